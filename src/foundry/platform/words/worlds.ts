// A world in words, for a planet's sheet, the star map and the port.
import { PROFILE_DIGITS, profileOf } from "../../../rules/worlds/profile.ts";
import { isTradeCode } from "../../../rules/worlds/trade-codes.ts";
import type { World, Zone } from "../../../rules/worlds/world.ts";
import { templatePath } from "../package.ts";
import { isTextKey, listText, plural, t } from "./words.ts";

/** Shows a `WorldText`, without its name. */
export const WORLD_PARTIAL = templatePath("worlds/facts");

export interface WorldText {
  readonly name: string;
  readonly uwp: string;
  readonly zone: Zone;
  /** "" in a green zone. */
  readonly warning: string;
  readonly gasGiants: number;
  readonly codes: readonly { readonly code: string; readonly name: string }[];
  /** Its port, codes, gas giants and zone, in one line. */
  readonly summary: string;
  /** Each digit of the profile, the gas giants and the zone. */
  readonly facts: readonly { readonly label: string; readonly text: string }[];
}

const KM_PER_SIZE = 1600;
const MOST_WATER = 10;
/** For the digits whose words cover a band: where each band starts. */
const BANDS = { law: [10, 8, 5, 2, 1, 0], tech: [15, 12, 9, 7, 4, 1, 0], population: [12] };

function digitText(name: (typeof PROFILE_DIGITS)[number], digit: number | null): string {
  if (digit === null) return t("worlds.unknown");
  if (name === "size" && digit > 0) return t("worlds.size.across", { km: digit * KM_PER_SIZE });
  if (name === "water" && digit > 0 && digit < MOST_WATER) return t("worlds.water.share", { share: digit * 10 });
  const bands: Partial<Record<typeof name, number[]>> = BANDS;
  const key = `worlds.${name}.${bands[name]?.find((least) => digit >= least) ?? digit}`;
  return t(isTextKey(key) ? key : "worlds.unusual", { digit });
}

export function worldText({ name, uwp, zone, gasGiants, codes: given }: Omit<World, "hex">): WorldText {
  const profile = profileOf(uwp);
  const { starport } = profile;
  const codes = given.map((code) => ({ code, name: isTradeCode(code) ? t(`worlds.code.${code}`) : code }));
  const giants = gasGiants > 0 ? plural("worlds.gasGiants", gasGiants) : t("worlds.noGasGiant");
  const warning = zone === "green" ? "" : t(`zoneName.${zone}`);
  const port =
    starport && starport !== "X" ? t("worlds.portClass", { starport }) : t(`worlds.port.${starport ?? "unknown"}`);
  const summary = listText([port, ...codes.map((code) => code.name), giants, warning].filter(Boolean), "unit");
  const facts = [
    { label: t("worlds.fact.starport"), text: t(`worlds.port.${starport ?? "unknown"}`) },
    ...PROFILE_DIGITS.map((digit) => ({ label: t(`worlds.fact.${digit}`), text: digitText(digit, profile[digit]) })),
    { label: t("worlds.fact.gasGiants"), text: giants },
    { label: t("worlds.fact.zone"), text: t(`worlds.zone.${zone}`) },
  ];
  return { name, uwp, zone, warning, gasGiants, codes, summary, facts };
}
