import { lengthOf, minus } from "../../../rules/flight/cell.ts";
import { hiddenByPlanet, sideToward } from "../../../rules/flight/sight.ts";
import type { FirerAndTarget } from "../../documents/cards/firer-and-target.ts";
import { cellOfToken, facingOfToken, latticeOf } from "../../documents/scenes/scene-grid.ts";
import { isPattern } from "../../documents/ships/copies.ts";
import { isShip } from "../../documents/ships/ship-of.ts";
import { sourceOf } from "../../platform/casts.ts";
import { shipActorAt } from "../battle/stage.ts";
import { knownCopies } from "../patterns.ts";

/** The range that is offered before any has been given. */
const FIRST_RANGE = 5;

const lastTargets = new Map<string, FirerAndTarget>();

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
): Pick<FirerAndTarget, "range" | "side" | "behindPlanet"> | null {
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
export function outOfBattleTargets(actor: Actor.Implementation): Actor.Implementation[] {
  const others = (actors: (Actor.Implementation | null)[]): Actor.Implementation[] =>
    [...new Set(actors)].flatMap((other) => (other && other !== actor && isShip(other) ? [other] : []));
  const onScene = others(visibleTokens().map((token) => token.actor));
  return onScene.length > 0
    ? onScene
    : others(
        game.actors.filter(({ visible }) => visible).flatMap((each) => (isPattern(each) ? knownCopies(each) : each)),
      );
}

export function targetedShip(actor: Actor.Implementation): Actor.Implementation | null {
  return targetedTokens().find((token) => token.actor !== actor && isShip(token.actor))?.actor ?? null;
}

/** The targeted token, else what this user last fired at with this ship. A choice in the dialog targets its token. */
export function firerAndTargetOf(actor: Actor.Implementation): FirerAndTarget {
  const last = lastTargets.get(actor.uuid);
  const target = (targetedShip(actor) ?? shipActorAt(last?.target))?.uuid ?? null;
  const aim = tokenAim(actor.uuid, target) ?? { range: last?.range ?? FIRST_RANGE, side: last?.side ?? "fore" };
  return { ship: actor.uuid, target, ...aim, sand: 0 };
}

export function rememberTarget(parties: FirerAndTarget): void {
  lastTargets.set(parties.ship, parties);
  if (targetedTokens().every(({ actor }) => actor?.uuid === parties.target)) return;
  const chosen = visibleTokens().find(({ actor }) => actor?.uuid === parties.target);
  for (const token of targetedTokens()) token.object?.setTarget(false, { releaseOthers: false });
  chosen?.object?.setTarget(true);
}
