// Whose weapons the bar shows: only in a fight on foot on the viewed scene.
import { onHook, sourceOf, type Data } from "../../platform/casts.ts";
import { documentHooks } from "../../platform/document-hooks.ts";
import type { WeaponBar } from "./weapon-bar.ts";

const CHANGES = [
  "canvasReady",
  "controlToken",
  "targetToken",
  ...documentHooks("Actor", "Item", "Token", "Combat", "Combatant"),
];
const SETTLE_MS = 30;

let bar: Promise<WeaponBar> | undefined;

function isCharacterHere(
  token: TokenDocument.Implementation | null | undefined,
): token is TokenDocument.Implementation {
  return Boolean(token && token.parent === game.scenes.viewed && sourceOf(token.actor, "character"));
}

/** Battles and encounters have no combatants. */
function fightHere(): Combat.Implementation | undefined {
  const fights = game.combats.filter(({ combatants }) => combatants.some(({ token }) => isCharacterHere(token)));
  return fights.find(({ active }) => active) ?? fights[0];
}

/** A player's own character comes before the hands, who are unlinked. */
function playersTokens(fight: Combat.Implementation): TokenDocument.Implementation[] {
  const rank = ({ actor, actorLink }: TokenDocument.Implementation): number =>
    actor === game.user.character ? 0 : actorLink ? 1 : 2;
  return fight.turns.flatMap(({ token }) => token ?? []).sort((a, b) => rank(a) - rank(b));
}

/** The selected character, else the one whose turn it is, else a player's own. */
function tokenInHand(fight: Combat.Implementation): TokenDocument.Implementation | undefined {
  const selected = (canvas?.tokens?.controlled ?? []).map(({ document }) => document);
  const others = game.user.isGM ? [] : playersTokens(fight);
  const acting = fight.combatant?.token;
  const tokens = [...selected.filter((token) => token === acting), ...selected, acting, ...others];
  return tokens.filter(isCharacterHere).find(({ isOwner }) => isOwner);
}

async function refreshBar(): Promise<void> {
  const fight = fightHere();
  if (fight) bar ??= import("./weapon-bar.ts").then(({ WeaponBar }) => new WeaponBar());
  const shown = await bar;
  const token = fight && tokenInHand(fight);
  shown?.follow(fight && token ? { fight, token } : null);
}

/** So the bar and the map both follow the turn. The GM is handed only those that no player runs. */
function selectActing(fight: Combat.Implementation, changes: Data): void {
  const token = fight.combatant?.token;
  if (!("turn" in changes || "round" in changes) || !isCharacterHere(token)) return;
  // A hand was selected for its turn only.
  const holdsHand = canvas?.tokens?.controlled.some(({ document }) => !document.actorLink);
  const isTheirs = game.user.isGM ? !token.actor?.hasPlayerOwner : token.isOwner;
  if (isTheirs) token.object?.control();
  else if (game.user.isGM || holdsHand) canvas?.tokens?.releaseAll();
}

export function registerFight(): void {
  const refresh = foundry.utils.debounce(() => void refreshBar(), SETTLE_MS);
  onHook("updateCombat", selectActing);
  Hooks.once("ready", () => {
    for (const hook of CHANGES) onHook(hook, () => void refresh());
    void refreshBar();
  });
}
