// The page on which a GM saves, uses, exports and deletes sets of house rules.
import { fleetText } from "../../../exchange/fleet.ts";
import { MOST_SET_NAME_LETTERS, type HouseRules } from "../../../exchange/house-rules.ts";
import { isSameJson } from "../../../rules/diff.ts";
import { isRefusal } from "../../../rules/words.ts";
import { fileName } from "../../platform/file-name.ts";
import { asGm } from "../../platform/relay/as-gm.ts";
import { confirmed } from "../../platform/windows/confirm.ts";
import type { Button, Control, ControlView } from "../../platform/windows/control-window.ts";
import { notify, plural, t } from "../../platform/words/words.ts";
import { setLines } from "../../session/house-rules/describe.ts";
import { allSets, clashes, deleteSet, shelves, storeSet } from "../../session/house-rules/sets.ts";
import { worldHitTables } from "../../session/out-of-battle/world-hit-tables.ts";
import { choiceOf } from "../start/named-rules.ts";
import type { OpenRules } from "../start/slots.ts";
import { lastChosenRules, setOfWorld, useSet } from "./world.ts";

interface SetView {
  readonly name: string;
  readonly from: string | null;
  readonly lines: readonly string[];
  readonly controls: readonly ControlView[];
}

export interface SetsPageView {
  readonly draft: Pick<SetView, "lines" | "controls">;
  readonly sets: readonly SetView[];
  readonly warnings: readonly string[];
}

async function use(set: HouseRules, setup: OpenRules): Promise<void> {
  const tables = worldHitTables();
  const isKept = isSameJson(tables, {}) || allSets().some(({ switches }) => isSameJson(switches.hitTables, tables));
  if (!isKept && !(await confirmed("houseRules.use", t("houseRules.useQuestion")))) return;
  if (isRefusal(await asGm(() => useSet(set)))) return;
  await setup.choose?.(choiceOf(set));
  notify("info", t("houseRules.inUse", { name: set.name }));
}

function setButtons(set: HouseRules, module: string | null, key: string, setup: OpenRules): Button[] {
  const { name } = set;
  const save = (): void =>
    foundry.utils.saveDataToFile(fleetText([], [], [set]), "application/json", fileName(name, "fleet.json"));
  const remove = async (): Promise<void> => {
    if (await confirmed("houseRules.delete", t("houseRules.deleteQuestion", { name }))) await deleteSet(name);
  };
  return [
    { key: `use:${key}`, label: t("houseRules.use"), hint: t("houseRules.useHint"), press: () => use(set, setup) },
    { key: `export:${key}`, label: t("houseRules.export"), icon: "fa-download", bare: true, press: save },
    ...(module === null
      ? [{ key: `delete:${key}`, label: t("houseRules.delete"), icon: "fa-trash", bare: true, press: remove }]
      : []),
  ];
}

export class SetsPage {
  /** The switches that a set is saved with. */
  setup: OpenRules = { rules: lastChosenRules };
  #name = "";

  async #save(): Promise<void> {
    const name = this.#name.trim();
    if (!name || name.length > MOST_SET_NAME_LETTERS)
      return notify("warn", t("houseRules.needsName", { most: MOST_SET_NAME_LETTERS }));
    const set = setOfWorld(name, this.setup.rules());
    if (clashes(set) && !(await confirmed("houseRules.save", t("houseRules.replaceQuestion", { name })))) return;
    await asGm(() => storeSet(set));
  }

  view(show: (control: Control) => ControlView): SetsPageView {
    const controls: Control[] = [
      {
        key: "name",
        type: "text",
        label: t("houseRules.name"),
        value: this.#name,
        change: (name) => (this.#name = name),
      },
      {
        key: "save",
        label: t("houseRules.save"),
        icon: "fa-floppy-disk",
        variant: "primary",
        press: () => this.#save(),
      },
    ];
    const all = shelves();
    return {
      draft: { lines: setLines(setOfWorld("", this.setup.rules())), controls: controls.map(show) },
      sets: all.flatMap(({ module, sets }, shelf) =>
        sets.map((set, place) => ({
          name: set.name,
          from: module,
          lines: setLines(set),
          controls: setButtons(set, module, `${shelf}:${place}`, this.setup).map(show),
        })),
      ),
      warnings: all
        .filter(({ unreadable }) => unreadable > 0)
        .map(({ module, unreadable }) =>
          plural("houseRules.unreadable", unreadable, { place: module ?? game.world.title }),
        ),
    };
  }
}
