import { SYSTEM_ID } from "../../exchange/system-id.ts";
import type { KeyUnder } from "../../rules/text-keys.ts";
import { settingValue, untypedSettings } from "./casts.ts";
import type { Definition } from "./definition.ts";

type SettingValue = string | number | boolean;

interface SettingSpec<Value> {
  readonly scope: "world" | "client";
  readonly default: Value;
  /** Left out of Foundry's settings window, so it needs no name or hint. */
  readonly hidden?: boolean;
  readonly choices?: readonly Value[];
  readonly onChange?: (value: Value) => void;
}

export interface Setting<Value> extends Definition {
  get(): Value;
  set(value: Value): Promise<void>;
}

const TYPES: Readonly<Record<string, unknown>> = { string: String, number: Number, boolean: Boolean };

type NamedIn<Key> = Key extends `${infer Name}.name` ? Name : never;

/** A setting that is not hidden needs the texts `VB.settings.<key>.name`, `.hint` and `.choices.<choice>`. */
export function defineSetting<Value extends SettingValue>(
  key: NamedIn<KeyUnder<"settings">>,
  spec: SettingSpec<Value>,
): Setting<Value>;
export function defineSetting<Value extends SettingValue>(
  key: string,
  spec: SettingSpec<Value> & { readonly hidden: true },
): Setting<Value>;
export function defineSetting<Value extends SettingValue>(key: string, spec: SettingSpec<Value>): Setting<Value> {
  const { hidden = false, choices, ...config } = spec;
  const words = `VB.settings.${key}`;
  const register = (): void =>
    untypedSettings().register(SYSTEM_ID, key, {
      ...config,
      type: TYPES[typeof spec.default],
      config: !hidden,
      ...(!hidden && { name: `${words}.name`, hint: `${words}.hint` }),
      ...(choices && { choices: Object.fromEntries(choices.map((each) => [each, `${words}.choices.${each}`])) }),
    });
  return {
    register,
    get: () => settingValue(SYSTEM_ID, key, spec.default),
    set: async (value) => void (await untypedSettings().set(SYSTEM_ID, key, value)),
  };
}
