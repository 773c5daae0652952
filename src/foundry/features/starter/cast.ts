// The ships, people and places of the starter campaign, as plain data.
import * as v from "valibot";
import gear from "../../../../packs/gear.json" with { type: "json" };
import { catalogEntry } from "../../../exchange/catalog.ts";
import { shipOfEntry } from "../../../exchange/entry.ts";
import { scenarioEntry } from "../../../exchange/scenario-ships.ts";
import { GearEntry, type CrewStation, type ShipEntry } from "../../../exchange/schema.ts";
import { SHIPPED_SECTOR_ID } from "../../../exchange/sectors/shipped.ts";
import type { MetShip } from "../../../opposition/meeting.ts";
import { addressOf } from "../../../rules/worlds/world.ts";

/** Barleymow, one parsec from the home port. */
export const FIRST_STOP = addressOf(SHIPPED_SECTOR_ID, "0404");
/** No port pays such a fee, so it tells the lot from other freight whatever the lot is renamed to. */
export const CRATES = { tons: 6, fee: 5000 };
export const OPENING_BALANCE = 40_000;
/** So that it is due when the ship first arrives anywhere. */
export const DAYS_TO_FIRST_BILL = 7;

const FUEL_LEFT = 5;
const CREW: readonly { character: string; stations: CrewStation[]; more: string[] }[] = [
  { character: "captain", stations: ["captain"], more: ["Cutlass"] },
  { character: "pilot", stations: ["pilot"], more: [] },
  { character: "gunner", stations: [2], more: [] },
  { character: "engineer", stations: ["engineer", 1], more: ["Rivet gun"] },
  { character: "medic", stations: ["medic", "sensors"], more: ["Sleeve pistol"] },
];

export function starterTrader(name: string): ShipEntry {
  const entry = scenarioEntry({ ship: "trader", name, crew: CREW }, 0);
  const crew = entry.crew.map((member, at) => {
    const more = gear.filter((piece) => CREW[at]?.more.includes(piece.name));
    return { ...member, gear: [...member.gear, ...more.map((piece) => v.parse(GearEntry, piece))] };
  });
  // Two hands besides the five, so that one can be spared for a prize.
  return {
    ...entry,
    crew,
    complement: { crew: 2, marines: 0 },
    stores: { ...entry.capacity, fuel: FUEL_LEFT, cargo: 0 },
  };
}

/** Slower than the trader, she cannot run once she is beaten. Her hands are enough to resist a boarding, and to lose it. */
export const RAIDER_CHANGES = {
  crewSkill: 0,
  alertness: "alert",
  overrides: { thrust: 0.5 },
  complement: { crew: 7, marines: 2 },
} as const;
/** She is old and worn. At a new raider's price her sale would pay the crew's bills for two years. */
export const RAIDER_PRICE = 9_000_000;
/** A ship that surrenders is taken without a throw, which would teach nothing of boarding. */
export const RAIDER_MORALE = "off";

export function starterRaider(name: string): MetShip {
  const sheet = shipOfEntry({ ...catalogEntry("raider"), ...RAIDER_CHANGES, name });
  const { crewSkill, crewQuality, alertness } = sheet;
  return { slug: "raider", sheet, crew: { crewSkill, crewQuality, alertness }, cell: { x: 10, y: 2 }, stance: "board" };
}
