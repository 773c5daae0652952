import { plainRating, skillRating } from "../../rules/character/rating.ts";
import type { CheckKind, Modifier } from "../../rules/modifier.ts";
import type { Skill, Station } from "../../rules/ship/crew.ts";
import { damagePenalties } from "../../rules/ship/penalties.ts";
import { checkConditions } from "../conditions/in-force.ts";
import { sheetOf } from "../state/roster.ts";
import type { Battle, ShipId } from "../state/state.ts";
import { effectsFor } from "./effects.ts";
import { scanPoints } from "./points.ts";

/** What the person at a station brings to its check. */
export function skillModifiers(
  battle: Battle,
  id: ShipId,
  station: Station,
  skill: Skill,
  kind: CheckKind,
): Modifier[] {
  return (battle.switches.plainRolls ? plainRating : skillRating)(sheetOf(battle, id), station, skill, kind);
}

/** Everything but skill that bears on a station's check. */
export function checkModifiers(battle: Battle, id: ShipId, station: Station, kind: CheckKind): Modifier[] {
  return [
    ...damagePenalties(sheetOf(battle, id), kind),
    ...(kind === "scan" ? scanPoints(battle, id) : []),
    ...effectsFor(battle, id, { on: "own", applies: [kind], station }),
    ...checkConditions(battle, id, station, kind),
  ];
}
