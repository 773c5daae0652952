import { isProfile } from "../../../rules/worlds/profile.ts";
import { codesIn, codesOf, tradeCodes } from "../../../rules/worlds/trade-codes.ts";
import type { PlanetSource } from "../../documents/models/sources.ts";
import { sourceOf } from "../../platform/casts.ts";
import { t } from "../../platform/words/words.ts";
import { worldText } from "../../platform/words/worlds.ts";
import { field } from "./fields.ts";
import type { Panel, SheetState } from "./layout.ts";

const EXAMPLE = "B564612-9";

/** The planet's fields, with its profile as it was meant. */
function planetOf(document: unknown): PlanetSource | null {
  const planet = sourceOf(document, "planet");
  return planet && { ...planet, uwp: planet.uwp.trim().toUpperCase() };
}

/** In play it shows only when the profile needs mending. */
const profileFields: Panel<SheetState> = {
  template: "sheets/fields",
  context(sheet) {
    const planet = planetOf(sheet.document);
    if (!planet) return null;
    const { uwp } = planet;
    const warning = uwp !== "" && !isProfile(uwp) && t("worlds.notAProfile", { text: uwp });
    if (!sheet.editing && !warning) return null;
    const derived = isProfile(uwp) ? tradeCodes(uwp).join(" ") : "";
    const fields = [
      field(sheet, "uwp", { label: t("worlds.fact.uwp"), placeholder: t("worlds.suchAs", { text: EXAMPLE }) }),
      field(sheet, "codes", { label: t("worlds.fact.codes"), placeholder: derived }),
      field(sheet, "zone", { label: t("worlds.fact.zone"), words: "zoneName" }),
      field(sheet, "gasGiants", { label: t("worlds.fact.gasGiants") }),
    ];
    return { title: t("worlds.fact.uwp"), hint: t("worlds.codesHint"), fields, warning };
  },
};

const profileInWords: Panel<SheetState> = {
  template: "worlds/planet",
  context({ document }) {
    const planet = planetOf(document);
    if (!planet || !isProfile(planet.uwp)) return null;
    return { world: worldText({ ...planet, name: document.name, codes: codesOf(planet.uwp, codesIn(planet.codes)) }) };
  },
};

export const PLANET_PANELS = [profileFields, profileInWords];
