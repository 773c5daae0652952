// Whose weapons the bar shows: only in a fight on foot on the viewed scene.
import { onHook, sourceOf, type Data } from "../../platform/casts.ts";
import { documentHooks } from "../../platform/document-hooks.ts";
import type { WeaponBar } from "./weapon-bar.ts";

const CHANGES = [
  "canvasReady",
  "controlToken",
  "targetToken",
  "userConnected",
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

/** The GM owns everybody, but runs only those who have no player at the table. */
function runs({ actor, isOwner }: TokenDocument.Implementation): boolean {
  if (!game.user.isGM) return isOwner;
  return !game.users.some((user) => user.active && !user.isGM && !!actor?.testUserPermission(user, "OWNER"));
}

/** The selected character, else the one whose turn it is if this user runs it, else a player's own. */
function tokenInHand(fight: Combat.Implementation): TokenDocument.Implementation | undefined {
  const selected = (canvas?.tokens?.controlled ?? []).map(({ document }) => document);
  const others = game.user.isGM ? [] : playersTokens(fight);
  const acting = fight.combatant?.token;
  const tokens = [
    ...selected.filter((token) => token === acting),
    ...selected,
    acting && runs(acting) ? acting : null,
    ...others,
  ];
  return tokens.filter(isCharacterHere).find(({ isOwner }) => isOwner);
}

async function refreshBar(): Promise<void> {
  const fight = fightHere();
  if (fight) bar ??= import("./weapon-bar.ts").then(({ WeaponBar }) => new WeaponBar());
  const shown = await bar;
  const token = fight && tokenInHand(fight);
  shown?.follow(fight && token ? { fight, token } : null);
}

/** A GM who runs both sides would otherwise be offered a shot at the last turn's target, who is now a friend. */
function dropFriendlyTargets({ disposition, actor }: TokenDocument.Implementation): void {
  for (const target of [...game.user.targets]) {
    const isFriend =
      target.document.disposition === disposition && target.actor?.hasPlayerOwner === actor?.hasPlayerOwner;
    if (isFriend) target.setTarget(false, { releaseOthers: false });
  }
}

/** So the bar and the map both follow the turn. */
function selectActing(fight: Combat.Implementation | undefined): void {
  const token = fight?.started ? fight.combatant?.token : null;
  if (!isCharacterHere(token)) return;
  // A hand was selected for its turn only.
  const holdsHand = canvas?.tokens?.controlled.some(({ document }) => !document.actorLink);
  if (runs(token)) {
    token.object?.control();
    if (game.user.isGM) dropFriendlyTargets(token);
  } else if (game.user.isGM || holdsHand) canvas?.tokens?.releaseAll();
}

export function registerFight(): void {
  const refresh = foundry.utils.debounce(() => void refreshBar(), SETTLE_MS);
  onHook("updateCombat", (fight: Combat.Implementation, changes: Data) => {
    if ("turn" in changes || "round" in changes) selectActing(fight);
  });
  // A deck's fight is made with its first turn begun, and a tab may come to it at any time.
  onHook("createCombat", selectActing);
  onHook("canvasReady", () => selectActing(fightHere()));
  Hooks.once("ready", () => {
    for (const hook of CHANGES) onHook(hook, () => void refresh());
    void refreshBar();
  });
}
