// The ship from above, bow up: a tile for each compartment inside its hull, and its screens around it.
import { partName } from "../../../../battle/damage/harm-report.ts";
import {
  decksOf,
  PART_STATES,
  partsIn,
  stateOf,
  type Compartment,
  type PartState,
} from "../../../../battle/reports/diagram.ts";
import type { ShipSystem } from "../../../../rules/ship/damage.ts";
import { damageOf, type Part } from "../../../../rules/ship/harm.ts";
import type { Configuration } from "../../../../rules/ship/hull.ts";
import { FACINGS } from "../../../../rules/ship/protection.ts";
import { builtThrust, protectionOf, ratingsOf } from "../../../../rules/ship/ratings.ts";
import { isSmallCraft, type Ship } from "../../../../rules/ship/ship.ts";
import { listText, percent, t, valueText } from "../../../platform/words/words.ts";
import type { Panel } from "../layout.ts";
import { effectText, harmTexts } from "./damage.ts";
import { mountsText } from "./describe.ts";
import { mayRepair, nextToRepair, partKey, repair, repairOffer } from "./repairs.ts";
import type { ShipState } from "./state.ts";

const ICONS: Partial<Record<ShipSystem, string>> = {
  power: "fa-bolt",
  maneuver: "fa-fire",
  jump: "fa-atom",
  computer: "fa-microchip",
  sensors: "fa-satellite-dish",
  crew: "fa-users",
  hull: "fa-shuttle-space",
  structure: "fa-cubes",
  skin: "fa-layer-group",
  surface: "fa-gears",
  comms: "fa-tower-broadcast",
  sandGrid: "fa-cloud",
  jumpGrid: "fa-border-all",
  fuel: "fa-droplet",
  hold: "fa-box",
};

/** The bow, as a path across a box of 100 by 30. */
const POINTED = "M0 30L50 1L100 30";
const ROUND = "M0 30A50 29 0 0 1 100 30";
const BLUNT = "M0 30L14 8H86L100 30";
const BOWS: Partial<Record<Configuration, string>> = {
  wedge: POINTED,
  cone: "M0 30Q22 8 50 1Q78 8 100 30",
  needle: "M0 30Q42 24 50 1Q58 24 100 30",
  cylinder: ROUND,
  sphere: ROUND,
  disk: ROUND,
};

interface TileView {
  readonly key: string;
  readonly name: string;
  readonly icon: string;
  readonly isMounts: boolean;
  readonly state: PartState;
  readonly status: string;
  readonly hint: string;
  /** For a battery, the state of each mount. */
  readonly pips: readonly PartState[];
  /** The part that a click tries. It stays a button when the try is spent, to keep the focus and to say why not. */
  readonly part: string | false;
  readonly chance: string | null;
}

function partStatus(ship: Ship, part: Part, state: PartState): string {
  return state === "hurt" ? listText(harmTexts(damageOf(ship, part)), "unit") : t(`diagram.state.${state}`);
}

function batteryStatus(states: readonly PartState[]): string {
  const counts = (["out", "hurt", "patched"] as const).flatMap((counted) => {
    const count = states.filter((each) => (each === "lost" ? "out" : each) === counted).length;
    return count > 0 ? [t(`diagram.count.${counted}`, { count })] : [];
  });
  return listText(counts, "unit") || t("diagram.state.sound");
}

/** A battery that has a mount left is only hurt. */
function overallState(states: readonly PartState[]): PartState {
  const [best, worst] = [
    PART_STATES.find((each) => states.includes(each)),
    PART_STATES.findLast((each) => states.includes(each)),
  ];
  if (best === "out" || best === "lost") return best;
  return worst === "out" || worst === "lost" ? "hurt" : (worst ?? "sound");
}

function tileOf(sheet: ShipState, compartment: Compartment): TileView {
  const { ship } = sheet;
  const parts = partsIn(compartment);
  const [first] = parts;
  const states = parts.map((part) => stateOf(ship, part));
  const state = overallState(states);
  const isBattery = parts.length > 1;
  const next = nextToRepair(ship, parts);
  const offer = repairOffer(sheet, parts);
  const batteryHint = offer ? t("diagram.repairNext", { name: valueText(partName(ship, offer.part)) }) : "";
  return {
    ...("system" in compartment
      ? { name: t(`diagram.part.${compartment.system}`), icon: ICONS[compartment.system] ?? "fa-shield-halved" }
      : { name: mountsText(compartment.mounts), icon: "fa-crosshairs" }),
    key: partKey(first),
    isMounts: first.system === "mount",
    state,
    status: isBattery ? batteryStatus(states) : partStatus(ship, first, state),
    hint: isBattery || state === "sound" ? batteryHint : effectText(ship, first),
    pips: isBattery ? states : [],
    part: state !== "sound" && mayRepair(sheet) && partKey(next ?? first),
    chance: offer && percent(offer.chance),
  };
}

export const diagramPanel: Panel<ShipState> = {
  template: "ship/diagram",
  place: "side",
  context(state) {
    const { ship, rules } = state;
    const { screens, drive, wreck } = ratingsOf(ship);
    return {
      armor: ship.armor,
      bow: BOWS[ship.configuration] ?? BLUNT,
      isWreck: wreck !== null,
      isCraft: isSmallCraft(ship),
      drive: builtThrust(ship) > 0 && { share: drive / builtThrust(ship) },
      decks: decksOf(ship, rules).map((deck) => deck.map((compartment) => tileOf(state, compartment))),
      facings: FACINGS.map((id) => {
        const [now, built] = [screens[id], ship.screens[id]];
        return {
          id,
          name: t(`facing.${id}`),
          protection: protectionOf(ship, id),
          weakened: now < built,
          now,
          screen: built > 0 && t(now < built ? "ship.screenOf" : "ship.screen", { now, built }),
        };
      }),
    };
  },
  actions: { repair },
};
