// What a deck's scene holds in its flags.
import type { Docking } from "../../../battle/state/decision.ts";
import type { Battle, ShipId } from "../../../battle/state/state.ts";
import { SYSTEM_ID } from "../../../exchange/system-id.ts";
import type { DeckPlan } from "../../../rules/deck/plan.ts";
import type { Rank } from "../../../rules/deck/squads.ts";
import type { Hands } from "../../../rules/ship/ship.ts";
import { battleById } from "../../session/battle/client.ts";

export interface Member {
  /** The token's id. */
  readonly token: string;
  /** Shown if the token is deleted. */
  readonly name: string;
  readonly rank: Rank | null;
  readonly count: number;
}

export interface StoredParty {
  readonly ship: ShipId;
  readonly name: string;
  /** The ship's whole complement as the fight began. */
  readonly fit: Hands;
  readonly members: readonly Member[];
}

export interface Fight {
  /** The id of the battle's Combat. The fight's own has its scene's id. */
  readonly battle: string;
  readonly turn: number;
  readonly boarders: StoredParty;
  readonly defenders: StoredParty;
  /** The id of the scene to which the table goes back. */
  readonly home: string | null;
}

export interface StoredDeck {
  readonly format: number;
  /** Kept whole, so that the picture fits its walls whatever becomes of the ship or of the way that plans are drawn. */
  readonly plan: DeckPlan;
  readonly fight: Fight | null;
}

export function deckOf(scene: Scene.Implementation | null | undefined): StoredDeck | null {
  const deck =
    scene && (foundry.utils.getProperty(scene.flags, `${SYSTEM_ID}.deck`) as Partial<StoredDeck> | undefined);
  return deck?.plan ? { format: deck.format ?? 0, plan: deck.plan, fight: deck.fight ?? null } : null;
}

/** The boarding that the battle waits for, unless it is being settled quickly. */
export function openDocking({ ended, pending }: Battle): Docking | undefined {
  return ended ? undefined : pending.find((decision) => decision.kind === "boarding");
}

/** That boarding, if it is the one that the fight was made for. */
export function dockingOf({ turn, boarders, defenders }: Fight, battle: Battle | undefined): Docking | undefined {
  const docking = battle?.turn === turn ? openDocking(battle) : undefined;
  return docking?.boarder === boarders.ship && docking.boarded === defenders.ship ? docking : undefined;
}

export function isAwaited(fight: Fight): boolean {
  return dockingOf(fight, battleById(fight.battle)?.view) !== undefined;
}

/** The deck that has been made for the boarding that a battle waits for. */
export function deckFor(battleId: string, battle: Battle): Scene.Implementation | undefined {
  return game.scenes.find((scene) => {
    const fight = deckOf(scene)?.fight;
    return fight?.battle === battleId && dockingOf(fight, battle) !== undefined;
  });
}

export function combatOn(scene: Scene.Implementation): Combat.Implementation | undefined {
  return game.combats.get(scene.id ?? "");
}

/** The fight on that scene, until it has been both reported and ended. */
export function openFightOn(scene: Scene.Implementation | null | undefined): Fight | null {
  const fight = deckOf(scene)?.fight;
  return scene && fight && (combatOn(scene) || isAwaited(fight)) ? fight : null;
}
