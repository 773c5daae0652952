import { attempt } from "../../../battle/state/refused.ts";
import { healthOf, wounded } from "../../../rules/character/wounds.ts";
import { isRefusal } from "../../../rules/words.ts";
import { postCard } from "../../documents/cards/post.ts";
import { armorOf } from "../../documents/characters/fighter.ts";
import { applyWrites } from "../../documents/writes/apply.ts";
import { idOf, onHook, sourceOf, updateDocument } from "../../platform/casts.ts";
import { currentRollMode } from "../../platform/compat.ts";
import { documentHooks } from "../../platform/document-hooks.ts";
import { isWriterOnline, showRefusal, writerItself } from "../../platform/relay/this-tab.ts";
import { inOrder } from "../../platform/windows/edits.ts";
import { notify, t } from "../../platform/words/words.ts";
import { askApplyDamage } from "../rolls/attack-requests.ts";
import { appliedRolls, APPLY_BUTTON, damageCard, type DamageOrder } from "../rolls/rolled-damage.ts";

export async function wound(actor: Actor.Implementation, damage: number): Promise<void> {
  const scores = sourceOf(actor, "character")?.characteristics;
  if (!scores) return;
  const armor = armorOf(actor);
  const after = wounded(scores, damage, armor);
  await updateDocument(actor, { "system.characteristics": after });
  const values = { name: actor.name, taken: Math.max(0, damage - armor), stopped: Math.min(damage, armor) };
  notify("info", t("character.tookDamage", { ...values, health: t(`health.${healthOf(after)}`) }));
}

/** The selected tokens, or else the user's own character. Never the attacker, who is selected for their turn. */
function selectedVictims(attacker: string | undefined): string[] {
  const selected = (canvas?.tokens?.controlled ?? []).map(({ actor }) => actor);
  const actors = selected.length > 0 ? selected : [game.user.character];
  const owned = actors.flatMap((actor) => (actor?.isOwner && sourceOf(actor, "character") ? [actor.uuid] : []));
  return owned.filter((uuid) => uuid !== attacker);
}

/** The victims' owner makes the writes. A player's card holds none, so it has no Undo. */
async function applyWithNoGm(order: DamageOrder): Promise<void> {
  const post = attempt(() => damageCard(order, { ...writerItself(), rollMode: currentRollMode() }));
  if (isRefusal(post)) return void showRefusal(post);
  const { events, writes = [] } = post.card;
  await postCard({ ...post, card: { events } });
  await applyWrites(writes);
}

async function apply(message: string, { victim, attacker }: DOMStringMap): Promise<unknown> {
  const order = { message, victims: victim ? [victim] : selectedVictims(attacker) };
  if (order.victims.length === 0) return notify("warn", t("task.selectVictim"));
  return isWriterOnline() ? askApplyDamage(order) : inOrder(() => applyWithNoGm(order));
}

function markApplied(within: ParentNode): void {
  const buttons = [...within.querySelectorAll<HTMLElement>(`${APPLY_BUTTON}[data-roll-id]`)];
  const applied = buttons.length > 0 ? appliedRolls() : undefined;
  for (const button of buttons) {
    const isApplied = Boolean(applied?.has(button.dataset.rollId));
    button.toggleAttribute("disabled", isApplied);
    button.textContent = isApplied ? t("foot.applied") : (button.dataset.label ?? "");
  }
}

export function registerWounding(): void {
  onHook("renderChatMessageHTML", (message: ChatMessage.Implementation, html: HTMLElement) => {
    const button = html.querySelector<HTMLElement>(APPLY_BUTTON);
    if (!button) return;
    Object.assign(button.dataset, { rollId: idOf(message), label: button.textContent });
    markApplied(html);
    button.addEventListener("click", ({ detail }) => {
      if (detail < 2) void apply(idOf(message), button.dataset);
    });
  });
  for (const hook of documentHooks("ChatMessage")) onHook(hook, () => markApplied(document));
}
