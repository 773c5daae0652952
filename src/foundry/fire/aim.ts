// What a ship's guns point at for this user, in a battle or out of one, and what firing would come to.
import { attempt } from "../../battle/apply.ts";
import { targetBar } from "../../battle/fire/bars.ts";
import { planFire, type FireOrder, type FirePlan } from "../../battle/fire/plan.ts";
import { LOOSE_SHIP, LOOSE_TARGET } from "../../battle/loose.ts";
import { isFoe, rangeBetween, sheetOf } from "../../battle/roster.ts";
import type { Battle, ShipId } from "../../battle/state.ts";
import { lengthOf, minus } from "../../rules/flight/cell.ts";
import { hiddenByPlanet, sideToward } from "../../rules/flight/sight.ts";
import { mountStation } from "../../rules/ship/crew.ts";
import type { Refusal } from "../../rules/words.ts";
import { placeOf } from "../battle/client.ts";
import { berthsIn, commands, stationsHeld, type Berths } from "../battle/seats.ts";
import { shipActorAt } from "../battle/stage.ts";
import { chosenTarget } from "../battle/target.ts";
import { cellOfToken, facingOfToken, latticeOf } from "../canvas/scene-grid.ts";
import { sourceOf } from "../casts.ts";
import { isShip } from "../ships/ship-of.ts";
import { attackRefusal, looseState, type Parties } from "./parties.ts";

export type Mounts = readonly string[] | "all";

/** A ship in the state that its commands apply to. */
export interface Situation {
  readonly view: Battle;
  readonly ship: ShipId;
  readonly target: ShipId | null;
  readonly berths: Berths;
  /** Outside a battle, why the target cannot be attacked. */
  readonly blocked?: Refusal | null;
}

/** The range that is offered before any has been given. */
const FIRST_RANGE = 5;

const lastParties = new Map<string, Parties>();

function targetedTokens(): TokenDocument.Implementation[] {
  return [...game.user.targets].map((token) => token.document).reverse();
}

function visibleTokens(): TokenDocument.Implementation[] {
  return game.scenes.viewed?.tokens.filter((token) => game.user.isGM || !token.hidden) ?? [];
}

/** As their tokens stand on the viewed scene, or `null` when either has none. */
export function tokenAim(
  shipUuid: string,
  targetUuid: string | null,
): Pick<Parties, "range" | "side" | "behindPlanet"> | null {
  const lattice = latticeOf(game.scenes.viewed);
  const tokens = [...targetedTokens(), ...visibleTokens()];
  const [from, to] = [shipUuid, targetUuid].map((uuid) => tokens.find((token) => token.actor?.uuid === uuid));
  if (!lattice || !from || !to) return null;
  const attitude = { cell: cellOfToken(lattice, to), facing: facingOfToken(lattice, to), rolled: false };
  const bearing = minus(cellOfToken(lattice, from), attitude.cell);
  const planets = visibleTokens().filter(({ actor, hidden }) => sourceOf(actor, "planet") && !hidden);
  const behindPlanet = planets.some((planet) =>
    hiddenByPlanet(lattice.kind, cellOfToken(lattice, from), attitude.cell, cellOfToken(lattice, planet)),
  );
  return {
    range: lengthOf(lattice.kind, bearing),
    side: sideToward(lattice.kind, attitude, bearing),
    ...(behindPlanet && { behindPlanet }),
  };
}

/** The ships on the viewed scene, or if it has no other, those of the world that this user can see. */
export function looseTargets(actor: Actor.Implementation): Actor.Implementation[] {
  const others = (actors: (Actor.Implementation | null)[]): Actor.Implementation[] =>
    [...new Set(actors)].flatMap((other) => (other && other !== actor && isShip(other) ? [other] : []));
  const onScene = others(visibleTokens().map((token) => token.actor));
  return onScene.length > 0 ? onScene : others(game.actors.filter(({ visible }) => visible));
}

export function targetedShip(actor: Actor.Implementation): Actor.Implementation | null {
  return targetedTokens().find((token) => token.actor !== actor && isShip(token.actor))?.actor ?? null;
}

/** The targeted token, else what this user last fired at with this ship. A choice in the dialog moves the token's mark. */
export function partiesFor(actor: Actor.Implementation): Parties {
  const last = lastParties.get(actor.uuid);
  const target = (targetedShip(actor) ?? shipActorAt(last?.target))?.uuid ?? null;
  const aim = tokenAim(actor.uuid, target) ?? { range: last?.range ?? FIRST_RANGE, side: last?.side ?? "fore" };
  return { ship: actor.uuid, target, ...aim, sand: 0 };
}

export function rememberParties(parties: Parties): void {
  lastParties.set(parties.ship, parties);
  if (targetedTokens().every(({ actor }) => actor?.uuid === parties.target)) return;
  const chosen = visibleTokens().find(({ actor }) => actor?.uuid === parties.target);
  for (const token of targetedTokens()) token.object?.setTarget(false, { releaseOthers: false });
  chosen?.object?.setTarget(true);
}

/** Ships that could be fired on, foes first and the nearest first. */
export function battleTargets(view: Battle, ship: ShipId): ShipId[] {
  const friendly = (other: ShipId): number => Number(!isFoe(view, ship, other));
  return view.order
    .filter((other) => targetBar(view, ship, other) === null)
    .sort((a, b) => friendly(a) - friendly(b) || rangeBetween(view, ship, a) - rangeBetween(view, ship, b));
}

/** The ship's chosen target, else the nearest foe. */
function battleTarget({ battle, ship }: NonNullable<ReturnType<typeof placeOf>>): ShipId | null {
  const { view } = battle;
  const target = chosenTarget(battle, ship);
  if (target !== null) return target;
  const foes = battleTargets(view, ship).filter((other) => isFoe(view, ship, other));
  return foes[0] ?? view.order.find((other) => isFoe(view, ship, other)) ?? null;
}

export function situationOf(actor: Actor.Implementation, parties?: Parties): Situation {
  const place = placeOf(actor);
  if (place) {
    const { battle, ship } = place;
    return { view: battle.view, ship, target: battleTarget(place), berths: berthsIn(battle, ship) };
  }
  const given = parties ?? partiesFor(actor);
  return {
    view: looseState(given, actor),
    ship: LOOSE_SHIP,
    target: LOOSE_TARGET,
    berths: { actor },
    blocked: attackRefusal(given),
  };
}

interface Aimed {
  readonly ship: ShipId;
  readonly target?: ShipId;
  readonly mounts?: string[];
}

/** An order and its plan. "All" is every mount that can carry it out and that this user may fire. */
export function planServed<Choices extends object, Plan extends object>(
  { view, ship, target, berths, blocked }: Situation,
  mounts: Mounts,
  choices: Choices,
  planner: (view: Battle, order: Aimed & Choices) => Plan | Refusal,
): { order: Aimed & Choices; plan: Plan | Refusal } {
  const planned = (ids?: readonly string[]): { order: Aimed & Choices; plan: Plan | Refusal } => {
    const order = { ship, ...(target !== null && { target }), ...choices, ...(ids && { mounts: [...ids] }) };
    const tried = attempt(() => ({ plan: blocked ?? planner(view, order) }));
    return { order, plan: "refusal" in tried ? tried.refusal : tried.plan };
  };
  if (mounts !== "all") return planned(mounts);
  const held = commands(game.user, berths) ? [] : stationsHeld(game.user, berths);
  const served = sheetOf(view, ship).mounts.flatMap(({ id }) => (held.includes(mountStation(id)) ? [id] : []));
  if (served.length === 0) return planned();
  const able = served.filter((id) => !("code" in planned([id]).plan));
  return planned(able.length > 0 ? able : served);
}

export function planShot(
  situation: Situation,
  mounts: Mounts,
  choices: Omit<FireOrder, "ship" | "mounts"> = {},
): { order: FireOrder; plan: FirePlan | Refusal } {
  return planServed(situation, mounts, choices, (view, order) => planFire(view, order));
}
