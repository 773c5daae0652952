import { bestArmor, healthOf, wounded } from "../../../rules/character/wounds.ts";
import { sourcesOf } from "../../documents/ships/items.ts";
import { onHook, sourceOf, updateDocument } from "../../platform/casts.ts";
import { notify, t } from "../../platform/words/words.ts";

export function armorOf(actor: Actor.Implementation): number {
  return bestArmor(sourcesOf(actor, "gear"));
}

export async function wound(actor: Actor.Implementation, damage: number): Promise<void> {
  const scores = sourceOf(actor, "character")?.characteristics;
  if (!scores) return;
  const armor = armorOf(actor);
  const after = wounded(scores, damage, armor);
  await updateDocument(actor, { "system.characteristics": after });
  const values = { name: actor.name, taken: Math.max(0, damage - armor), stopped: Math.min(damage, armor) };
  notify("info", t("character.tookDamage", { ...values, health: t(`health.${healthOf(after)}`) }));
}

/** The selected tokens take it. With none selected, the user's own character does. */
async function woundSelected(damage: number): Promise<void> {
  const selected = (canvas.tokens?.controlled ?? []).map(({ actor }) => actor);
  const victims = new Set(selected.length > 0 ? selected : [game.user.character]);
  const characters = [...victims].flatMap((actor) => (actor?.isOwner && sourceOf(actor, "character") ? [actor] : []));
  if (characters.length === 0) notify("warn", t("task.selectVictim"));
  for (const actor of characters) await wound(actor, damage);
}

export function registerWounding(): void {
  onHook("renderChatMessageHTML", (_message: unknown, html: HTMLElement) => {
    const button = html.querySelector<HTMLElement>(".vb-task-card [data-damage]");
    button?.addEventListener("click", ({ detail }) => {
      if (detail < 2) void woundSelected(Number(button.dataset.damage) || 0);
    });
  });
}
