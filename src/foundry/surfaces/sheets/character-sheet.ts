import { profileOf } from "../../../rules/character/characteristics.ts";
import { healthOf, type Health } from "../../../rules/character/wounds.ts";
import type { CharacterSource } from "../../documents/models/sources.ts";
import { sourceOf } from "../../platform/casts.ts";
import type { Tone } from "../../platform/words/events.ts";
import { t } from "../../platform/words/words.ts";
import { textPanel } from "./common-panels.ts";
import { actorState, type Layout, type SheetState } from "./layout.ts";
import { systemSheet } from "./sheet.ts";
import { CHARACTER_PANELS } from "./slots.ts";

export const HEALTH_TONES: Partial<Record<Health, Tone>> = { unhurt: "good", wounded: "warn" };

const LAYOUT: Layout<CharacterState> = {
  state(sheet) {
    const source = sourceOf(sheet.document, "character");
    if (!source) throw new TypeError(`"${sheet.document.name}" is not a character.`);
    return { ...actorState(sheet), source };
  },
  summary({ source: { characteristics } }) {
    const health = healthOf(characteristics);
    return {
      line: t("character.profile", { profile: profileOf(characteristics) }),
      pills: [{ text: t(`health.${health}`), tone: HEALTH_TONES[health] ?? "bad" }],
    };
  },
  tabs: () => [
    {
      id: "character",
      rules: () => "characters",
      icon: "fa-user",
      panels: () => CHARACTER_PANELS.parts,
    },
    { id: "notes", icon: "fa-book", panels: () => [textPanel("notes")], rules: () => "characters" },
  ],
  holds: ["skill", "gear", "condition"],
};

export class CharacterSheet extends systemSheet("Actor", LAYOUT) {
  static override DEFAULT_OPTIONS: object = { classes: ["vb-character"], position: { width: 640, height: 640 } };
}

export interface CharacterState extends SheetState<Actor.Implementation> {
  readonly source: CharacterSource;
}
