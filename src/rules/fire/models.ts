import { withFocus } from "./focus.ts";
import { gunnery } from "./gunnery/model.ts";
import { margin } from "./margin/model.ts";
import type { FireModel } from "./model.ts";
import { salvo } from "./salvo/model.ts";

export const FIRE_MODELS = {
  gunnery: withFocus(gunnery),
  salvo: withFocus(salvo),
  margin: withFocus(margin),
} as const satisfies Record<string, FireModel>;
export type FireModelId = keyof typeof FIRE_MODELS;
export const FIRE_MODEL_IDS = Object.keys(FIRE_MODELS) as FireModelId[];
