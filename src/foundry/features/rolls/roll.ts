import { CHARACTERISTICS } from "../../../rules/character/characteristics.ts";
import { isShip } from "../../documents/ships/ship-of.ts";
import { idOf, sourceOf } from "../../platform/casts.ts";
import { notify, t } from "../../platform/words/words.ts";
import { act } from "../../session/act.ts";
import { fire } from "../fire/actions.ts";
import { attackWith } from "./attack.ts";
import { characteristicAttempt, itemAttempt, rollTask, untrainedAttempt, type Attempt } from "./task-roll.ts";
import { TaskWindow } from "./task-window.ts";

/** `dialog` overrides the default of each roll: a task asks first, and a mount or a weapon with a target fires at once. */
export interface RollOptions {
  readonly dialog?: boolean;
}

interface Rollable {
  readonly name: string;
  run(options: RollOptions): Promise<unknown>;
}

function task(attempt: Attempt | null): Rollable | null {
  if (!attempt) return null;
  return {
    name: attempt.title,
    async run({ dialog = true }) {
      if (!attempt.actor.isOwner) return notify("warn", t("task.notYours", { name: attempt.actor.name }));
      await (dialog ? new TaskWindow(attempt).render({ force: true }) : rollTask(attempt));
    },
  };
}

function itemRoll(item: Item.Implementation): Rollable | null {
  const { actor } = item;
  const attempt = itemAttempt(item);
  if (attempt?.weapon) return { name: item.name, run: ({ dialog }) => attackWith(item, dialog) };
  if (!actor || !sourceOf(item, "mount")) return task(attempt);
  return { name: item.name, run: ({ dialog = false }) => fire(actor, [idOf(item)], { dialog }) };
}

function shipRoll(ship: Actor.Implementation, what: string): Rollable | null {
  if (what === "fireAll")
    return { name: t("ship.fireAll"), run: ({ dialog = false }) => fire(ship, "all", { dialog }) };
  if (what === "readiness") return { name: t("panel.readiness"), run: () => act(ship, { type: "rollReadiness" }) };
  return what === "repair" ? { name: t("ship.damageControl"), run: () => act(ship, { type: "repair" }) } : null;
}

/** What the document with this UUID can roll under that name, if anything. */
export async function rollableAt(
  uuid: string,
  what: string,
): Promise<(Rollable & { owner: string; img: string }) | null> {
  const found: unknown = await foundry.utils.fromUuid(uuid);
  if (found instanceof Item) {
    const rollable = itemRoll(found);
    return rollable && { ...rollable, owner: found.actor?.name ?? "", img: found.img ?? "" };
  }
  if (!(found instanceof Actor)) return null;
  const characteristic = CHARACTERISTICS.find((each) => each === what);
  const attempt = characteristic
    ? characteristicAttempt(found, characteristic)
    : what === "untrained"
      ? untrainedAttempt(found)
      : null;
  const rollable = isShip(found) ? shipRoll(found, what) : task(attempt);
  return rollable && { ...rollable, owner: found.name, img: found.img ?? "" };
}

/**
 * Makes any roll of a sheet. A skill, a weapon or a mount is named by its UUID alone. For a character `what` is a
 * characteristic, such as "dex", or "untrained"; for a ship it is "fireAll", "readiness" or "repair".
 */
export async function rollByUuid(uuid: string, what = "", options: RollOptions = {}): Promise<void> {
  const rollable = await rollableAt(uuid, what);
  if (rollable) await rollable.run(options);
  else notify("warn", t("task.gone"));
}
