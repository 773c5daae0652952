import { UNTRAINED_DM } from "../../rules/character/task.ts";
import { modifier, type CheckKind, type Modifier } from "../../rules/modifier.ts";
import { skillAt, type Skill, type Station } from "../../rules/ship/crew.ts";
import { damagePenalties } from "../../rules/ship/penalties.ts";
import type { Ship } from "../../rules/ship/ship.ts";
import { word } from "../../rules/words.ts";
import { sheetOf } from "../state/roster.ts";
import type { Battle, ShipId } from "../state/state.ts";
import { effectsFor } from "./effects.ts";
import { scanPoints } from "./points.ts";

export function skillModifier(ship: Ship, station: Station, skill: Skill, applies: CheckKind): Modifier[] {
  const level = skillAt(ship, station, skill);
  const values = { skill: word(`skill.${skill}`), level: level ?? 0 };
  return modifier(level === null ? "unskilled" : "skill", applies, level ?? UNTRAINED_DM, values);
}

/** Everything but skill that bears on a station's check. */
export function checkModifiers(battle: Battle, id: ShipId, station: Station, kind: CheckKind): Modifier[] {
  return [
    ...damagePenalties(sheetOf(battle, id), kind),
    ...(kind === "scan" ? scanPoints(battle, id) : []),
    ...effectsFor(battle, id, { on: "own", applies: [kind], station }),
  ];
}
