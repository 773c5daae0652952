// A salvo in its target's cell meets ECM, then anti-missile fire, and then attacks.
import { roll, type Throw } from "../../rules/dice/dice.ts";
import { minus } from "../../rules/flight/cell.ts";
import { ECM_TARGET } from "../../rules/missiles/homing.ts";
import { mountStation, type Station } from "../../rules/ship/crew.ts";
import { missileOf, type Mount } from "../../rules/ship/mount.ts";
import { ratingsOf } from "../../rules/ship/ratings.ts";
import { lookValues, weaponName } from "../../rules/weapons/weapon.ts";
import type { Values } from "../../rules/words.ts";
import { resolveAttack } from "../fire/attack.ts";
import type { DecisionOf } from "../state/decision.ts";
import type { Draft } from "../state/draft.ts";
import { isAnythingHidden } from "../state/questions.ts";
import { findKnown, findVessel, nameOf, sheetOf, vesselOf } from "../state/roster.ts";
import type { Salvo } from "../state/salvo.ts";
import type { Battle, ShipId } from "../state/state.ts";
import { antiMissileAct, canJam, freeDefenders, lasersIn, missileStrike } from "./attack.ts";
import { defendersAgainstFirst } from "./plan.ts";

export type Loss = "burnedOut" | "planet" | "noTarget" | "aborted";

function valuesOf(battle: Battle, salvo: Salvo): Values {
  const missile = missileOf(salvo);
  const missiles = salvo.mounts * salvo.count;
  return { ship: nameOf(battle, salvo.ship), missile: weaponName(missile), ...lookValues(missile), missiles };
}

/** Missiles do not attack a ship that has gone, surrendered, blown up or been spared by the GM. */
export function hasTarget(battle: Battle, { target }: Salvo): boolean {
  if (findVessel(battle, target)?.status !== "active") return false;
  const ship = sheetOf(battle, target);
  return !ship.crippled && ratingsOf(ship).wreck !== "destroyed";
}

export function tellOfLoss(draft: Draft, salvo: Salvo, loss: Loss): void {
  draft.emit(`salvoLost.${loss}`, valuesOf(draft.battle, salvo), {
    ship: salvo.ship,
    quiet: true,
    ...(isAnythingHidden(draft.battle) && { audience: [salvo.side] }),
  });
}

export function dropSalvos(draft: Draft, ids: ReadonlySet<string>): void {
  draft.set({ salvos: draft.battle.salvos.filter(({ id }) => !ids.has(id)) });
}

function ask(draft: Draft, kind: "ecm" | "antiMissile", salvo: Salvo, rivals: number, stations: Station[]): false {
  const values = { ...valuesOf(draft.battle, salvo), ship: nameOf(draft.battle, salvo.target) };
  const options = kind === "ecm" ? ["jam", "staySilent"] : ["shootDown", "holdFire"];
  draft.ask({ kind, salvo: salvo.id, rivals, ship: salvo.target, stations, options, values });
  return false;
}

function jams(draft: Draft, salvo: Salvo): boolean {
  const { ship, target } = salvo;
  const rolled = roll(draft.dice, 2);
  const jammed = rolled.total >= ECM_TARGET;
  const throws: Throw[] = [
    { label: "ecm", ...rolled, outcome: jammed ? "jammed" : "noEffect", values: { target: ECM_TARGET } },
  ];
  const values = { ...valuesOf(draft.battle, salvo), target: nameOf(draft.battle, target) };
  draft.emit("ecm", values, { ship: target, target: ship, throws });
  if (jammed && !findKnown(draft.battle, target, ship))
    draft.tell(target, "jammedUnseen", { target: values.target }, { throws });
  return jammed;
}

function attack(draft: Draft, salvo: Salvo, defenders: readonly Mount[]): true {
  const { battle } = draft;
  const { ship, target } = salvo;
  if (defenders.length > 0) draft.spend(target, ...defenders.map(antiMissileAct));
  const closing = minus(salvo.vector, vesselOf(battle, target).vector);
  const strike = missileStrike(battle, salvo, closing, lasersIn(defenders));
  const values = { ...valuesOf(battle, salvo), target: nameOf(battle, target), speed: strike.attack.relativeSpeed };
  if (defenders.length > 0 && !findKnown(battle, target, ship))
    draft.tell(target, "firedOnUnseen", { target: values.target });
  const firer = { ship, station: mountStation(salvo.mount) };
  resolveAttack(draft, { code: "missileStrike", values }, strike.attack, strike.modifiers, { firer, target });
  return true;
}

// Each step returns whether the salvo is spent, or else waits for an answer. `rivals` counts it and the salvos that
// strike the same ship after it this turn.

function runLasers(draft: Draft, salvo: Salvo, rivals: number): boolean {
  const { antiMissile } = vesselOf(draft.battle, salvo.target).standing;
  const defenders = antiMissile === "never" ? [] : freeDefenders(draft.battle, salvo.target);
  if (antiMissile !== "ask" || defenders.length === 0)
    return attack(draft, salvo, defendersAgainstFirst(defenders, rivals));
  const stations = defenders.map(({ id }) => mountStation(id));
  return ask(draft, "antiMissile", salvo, rivals, stations);
}

function runEcm(draft: Draft, salvo: Salvo, rivals: number): boolean {
  const ecm = canJam(draft.battle, salvo.target) ? vesselOf(draft.battle, salvo.target).standing.ecm : "never";
  if (ecm === "ask") return ask(draft, "ecm", salvo, rivals, ["sensors"]);
  return (ecm === "auto" && jams(draft, salvo)) || runLasers(draft, salvo, rivals);
}

function lostTarget(draft: Draft, salvo: Salvo): boolean {
  const lost = !hasTarget(draft.battle, salvo);
  if (lost) tellOfLoss(draft, salvo, "noTarget");
  return lost;
}

/** Resolves salvos that are in their targets' cells, and takes the spent ones off the map. */
export function strikeAll(draft: Draft, salvos: readonly Salvo[]): void {
  const incoming = new Map<ShipId, number>();
  for (const { target } of salvos) incoming.set(target, (incoming.get(target) ?? 0) + 1);
  const spent = new Set<string>();
  for (const salvo of salvos) {
    const rivals = incoming.get(salvo.target) ?? 1;
    incoming.set(salvo.target, rivals - 1);
    if (lostTarget(draft, salvo) || runEcm(draft, salvo, rivals)) spent.add(salvo.id);
  }
  dropSalvos(draft, spent);
}

/** A gunner who was asked fires every free laser at this salvo, since they could have held fire for the next. */
export function answerMissiles(draft: Draft, decision: DecisionOf<"ecm" | "antiMissile">, option: string): void {
  const { battle } = draft;
  const salvo = battle.salvos.find(({ id }) => id === decision.salvo);
  if (!salvo) return;
  const spent =
    lostTarget(draft, salvo) ||
    (decision.kind === "ecm"
      ? (option === "jam" && jams(draft, salvo)) || runLasers(draft, salvo, decision.rivals)
      : attack(draft, salvo, option === "shootDown" ? freeDefenders(battle, salvo.target) : []));
  if (spent) dropSalvos(draft, new Set([salvo.id]));
}

function isIdle(battle: Battle, { kind, salvo: id }: DecisionOf<"ecm" | "antiMissile">): boolean {
  const salvo = battle.salvos.find((each) => each.id === id);
  if (!salvo || !hasTarget(battle, salvo)) return true;
  return kind === "ecm" ? !canJam(battle, salvo.target) : freeDefenders(battle, salvo.target).length === 0;
}

/** Salvos that arrive together each raise a question. Once the target has no defense left to use, the rest just attack. */
export function dropIdleQuestions(draft: Draft): void {
  const { battle } = draft;
  while (!battle.ended) {
    const idle = battle.pending.find((each) => "salvo" in each && isIdle(battle, each));
    if (!idle || !("salvo" in idle)) return;
    draft.set({ pending: battle.pending.filter((each) => each !== idle) });
    answerMissiles(draft, idle, idle.kind === "ecm" ? "staySilent" : "holdFire");
  }
}
