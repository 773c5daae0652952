import { roll, type Throw } from "../../rules/dice/dice.ts";
import { FIRE_MODELS } from "../../rules/fire/models.ts";
import { harmed, type Harm } from "../../rules/ship/harm.ts";
import { isCrewLost, ratingsOf } from "../../rules/ship/ratings.ts";
import type { Ship } from "../../rules/ship/ship.ts";
import type { EventCode } from "../../rules/text-keys.ts";
import { fireStepOf } from "../orders/in-force.ts";
import type { DecisionOf, Impact } from "../state/decision.ts";
import type { Draft } from "../state/draft.ts";
import type { Line } from "../state/event.ts";
import { isAnythingHidden } from "../state/questions.ts";
import { findVessel, nameOf, sheetOf, vesselOf } from "../state/roster.ts";
import type { Battle, ShipId } from "../state/state.ts";
import { consequences, harmLines } from "./harm-report.ts";

export interface DamageReport {
  readonly throws: Throw[];
  readonly results: Line[];
}

const TO_SAVE_DRIVE = 5;

export function inflict(draft: Draft, id: ShipId, harm: Harm): Line[] {
  const before = sheetOf(draft.battle, id);
  const after = harmed(before, harm);
  if (after === before) return [];
  draft.sheet(id, after);
  draft.set({ lastAction: draft.battle.turn });
  if (ratingsOf(after).wreck === "destroyed") {
    // Nobody is asked where an earlier hit lands on a ship that has been destroyed.
    const pending = draft.battle.pending.filter((each) => each.kind !== "location" || each.impact.target !== id);
    draft.set({ pending });
  }
  return harmLines(before, after, harm);
}

function isFatal(ship: Ship, harm: Harm): boolean {
  if (ratingsOf(ship).wreck === "destroyed") return false;
  const after = harmed(ship, harm);
  return ratingsOf(after).wreck === "destroyed" || (isCrewLost(after) && !isCrewLost(ship));
}

/** Inflicts the harm, unless it would be the end of a player's ship or crew: that waits for the GM. */
function suffer(draft: Draft, rest: Impact, harm: Harm): { results: Line[]; waits: boolean } {
  const { battle } = draft;
  const { target } = rest;
  if (!vesselOf(battle, target).protected || !isFatal(sheetOf(battle, target), harm)) {
    return { results: inflict(draft, target, harm), waits: false };
  }
  const values = { ship: nameOf(battle, target) };
  if (!battle.pending.some(({ kind, ship }) => kind === "fatal" && ship === target)) {
    draft.ask({
      kind: "fatal",
      impact: rest,
      harm,
      ship: target,
      stations: [],
      options: ["cripple", "letStand"],
      values,
    });
  }
  return { results: [{ code: "fatalWaits", values }], waits: true };
}

function savesDrive({ dice }: Draft, { throws }: DamageReport): boolean {
  const rolled = roll(dice, 1);
  const saved = rolled.total >= TO_SAVE_DRIVE;
  throws.push({
    label: "driveSave",
    ...rolled,
    outcome: saved ? "holds" : "givesWay",
    values: { target: TO_SAVE_DRIVE },
  });
  return saved;
}

/** Lands blows one by one, as far as it can without an answer from somebody. */
export function land(draft: Draft, impact: Impact): DamageReport {
  const { battle } = draft;
  const { firer, target, aim } = impact;
  const model = FIRE_MODELS[battle.switches.fireModel];
  const report: DamageReport = { throws: [], results: [] };
  const blows = [...impact.blows];
  for (let blow = blows.shift(); blow; blow = blows.shift()) {
    const ship = sheetOf(battle, target);
    if (ratingsOf(ship).wreck === "destroyed") break;
    const options = blow.aimed && aim === undefined ? model.locations(ship, blow.only) : [];
    // A weapon that strikes one system leaves nothing to choose.
    if (options.length > (blow.only ? 1 : 0) && firer && findVessel(battle, firer.ship)) {
      const values = { target: ship.name };
      const asking = { ship: firer.ship, stations: [firer.station], options, values };
      draft.ask({ kind: "location", impact: { ...impact, blows: [blow, ...blows] }, ...asking });
      report.results.push({ code: "locationWaits", values });
      break;
    }
    const landing = model.land(blow, ship, draft.dice, blow.aimed ? aim : undefined, battle.switches.hitTables);
    report.throws.push(...landing.throws);
    blows.unshift(...(landing.blows ?? []));
    for (const harm of landing.harms) {
      if (impact.driveSave && harm.system === "maneuver" && savesDrive(draft, report)) continue;
      const { results, waits } = suffer(draft, { ...impact, blows }, harm);
      report.results.push(...results);
      if (waits) return report;
    }
  }
  return report;
}

function askToConfirm(draft: Draft, impact: Impact, harm?: Harm): void {
  const values = { target: nameOf(draft.battle, impact.target) };
  draft.ask({
    kind: "confirmDamage",
    impact,
    ...(harm && { harm }),
    ship: impact.target,
    stations: [],
    options: ["apply", "discard"],
    values,
  });
}

/** Whatever one order to fire leaves for the GM to confirm becomes a single question. */
export function confirmAsOne(draft: Draft, fire: () => void): void {
  const earlier = new Set(draft.battle.pending);
  fire();
  const { pending } = draft.battle;
  const asked = pending.flatMap((each) => (each.kind === "confirmDamage" && !earlier.has(each) ? [each] : []));
  const [first, second] = asked;
  if (!first || !second) return;
  const joined = { ...first, impact: { ...first.impact, blows: asked.flatMap(({ impact }) => impact.blows) } };
  draft.set({ pending: [...pending.filter((each) => !asked.some(({ id }) => id === each.id)), joined] });
}

/** While ships hide, one that fires first or last alone counts too: else its card would show that no hidden ship does. */
function firesTogether(battle: Battle, id: ShipId): boolean {
  const [firing = []] = battle.phase === "fire" ? battle.queue : [];
  return (
    firing.includes(id) && (firing.length > 1 || (isAnythingHidden(battle) && fireStepOf(battle, id) !== "normal"))
  );
}

/** All damage from an attack goes through here. It lands now, or waits for simultaneous fire or for the GM. */
export function deliver(draft: Draft, impact: Impact): DamageReport {
  const { battle } = draft;
  const told = (code: EventCode): DamageReport => ({
    throws: [],
    results: [{ code, values: { target: nameOf(battle, impact.target) } }],
  });
  if (impact.blows.length === 0) return told("unharmed");
  if (impact.firer && firesTogether(battle, impact.firer.ship)) {
    draft.set({ held: [...battle.held, impact] });
    return told("damageHeld");
  }
  if (!battle.switches.confirmDamage) return land(draft, impact);
  askToConfirm(draft, impact);
  return told("damageWaits");
}

/** All damage from a crash or a collision goes through here. */
export function deliverCrash(draft: Draft, target: ShipId, harm: Harm): Line[] {
  const { battle } = draft;
  const impact = { firer: null, target, blows: [] };
  const ship = sheetOf(battle, target);
  if (!battle.switches.confirmDamage || harmed(ship, harm) === ship) return suffer(draft, impact, harm).results;
  askToConfirm(draft, impact, harm);
  return [{ code: "damageWaits", values: { target: ship.name } }];
}

/** Lands the damage that was held back while several ships fired at the same time. */
export function releaseHeld(draft: Draft): void {
  const { battle } = draft;
  const impacts = battle.held.filter(({ target }) => findVessel(battle, target));
  draft.set({ held: [] });
  for (const impact of impacts) (battle.switches.confirmDamage ? askToConfirm : landLater)(draft, impact);
}

/** Lands blows that have waited, and tells of them in an event of their own. */
export function landLater(draft: Draft, impact: Impact, earlier: readonly Line[] = []): void {
  const { target, firer } = impact;
  if (!findVessel(draft.battle, target)) return;
  const { throws, results } = land(draft, impact);
  const details = { ...(firer && { ship: firer.ship }), target, throws, results: [...earlier, ...results] };
  draft.emit("damage", { target: nameOf(draft.battle, target) }, details);
}

export function answerLocation(draft: Draft, { impact }: DecisionOf<"location">, aim: string): void {
  landLater(draft, { ...impact, aim });
}

export function answerConfirmDamage(
  draft: Draft,
  { impact, harm, values }: DecisionOf<"confirmDamage">,
  option: string,
): void {
  const { target } = impact;
  if (option !== "apply") draft.emit("damageDiscarded", values, { target });
  else if (findVessel(draft.battle, target)) landLater(draft, impact, harm && suffer(draft, impact, harm).results);
}

export function answerFatal(draft: Draft, { impact, harm }: DecisionOf<"fatal">, option: string): void {
  const { target } = impact;
  if (!findVessel(draft.battle, target)) return;
  if (option === "letStand") return landLater(draft, impact, inflict(draft, target, harm));
  const before = sheetOf(draft.battle, target);
  const after = { ...before, crippled: true };
  draft.sheet(target, after);
  draft.emit("spared", { ship: after.name }, { target, results: consequences(before, after) });
}
