// An attack as the documents stand. The odds and the writer both start from this.
import type { Attack } from "../../../rules/character/attack.ts";
import { distanceOf, type Distance } from "../../../rules/character/distance.ts";
import type { Task } from "../../../rules/character/task.ts";
import { fighterOf } from "../../documents/characters/fighter.ts";
import { tokensOf } from "../../documents/ships/copies.ts";
import { idOf, sourceOf } from "../../platform/casts.ts";
import { shipMeant } from "../../session/patterns.ts";
import { itemAttempt } from "./task-roll.ts";

/** What the roller may choose. The rest is worked out. */
export type Choices = Partial<Pick<Task, "difficulty" | "characteristic" | "dm" | "cover">>;

/** From the nearest of the attacker's tokens, and from edge to edge for one that fills several cells. */
function distanceTo(attacker: Actor.Implementation, target: TokenDocument.Implementation): Distance | null {
  const scene = target.parent;
  if (!scene) return null;
  const { grid } = scene;
  const cells = tokensOf(attacker)
    .filter((token) => token.parent === scene && token.actor === attacker)
    .map((token) => {
      const { distance } = grid.measurePath([token.getCenterPoint(), target.getCenterPoint()], {});
      const bulk = (Math.max(1, token.width) + Math.max(1, target.width)) / 2 - 1;
      return Math.max(0, distance / grid.distance - bulk);
    });
  return cells.length > 0 ? distanceOf(Math.min(...cells), grid) : null;
}

/** `null` for an item that is no character's weapon. */
export function attackOf(
  item: Item.Implementation,
  token: TokenDocument.Implementation | null,
  choices: Choices = {},
): Attack | null {
  const [attempt, attacker, victim] = [itemAttempt(item), fighterOf(item.actor), fighterOf(token?.actor)];
  if (!attempt?.weapon || !attacker) return null;
  return {
    attacker,
    weapon: { ...attempt.weapon, name: item.name },
    task: { ...attempt.task, ...choices },
    target: token && victim && { ...victim, name: token.name },
    distance: token && distanceTo(attempt.actor, token),
  };
}

/** The character that this user targeted last, other than the attacker. */
export function targetFor(attacker: Actor.Implementation | null): TokenDocument.Implementation | null {
  const tokens = [...game.user.targets].map(({ document }) => document);
  return tokens.findLast(({ actor }) => actor !== attacker && sourceOf(actor, "character")) ?? null;
}

/** A pattern's weapon stands for that of its one copy, or of the selected one. With several and none selected, `null`. */
export function weaponMeant(item: Item.Implementation): Item.Implementation | null {
  return (item.actor && shipMeant(item.actor)?.items.get(idOf(item))) ?? null;
}
