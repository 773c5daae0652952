// Foundry's selection and targets, as ships of the battle.
import { activeShips, areAllies, findVessel, isFoe, vesselOf } from "../../../../battle/state/roster.ts";
import type { ShipId } from "../../../../battle/state/state.ts";
import { onHook } from "../../../platform/casts.ts";
import { notify, t } from "../../../platform/words/words.ts";
import { accessIn, isAboard } from "../../../session/battle/access.ts";
import { maySend } from "../../../session/battle/authority.ts";
import { onBattleChanged, tokenOf, type TableBattle } from "../../../session/battle/client.ts";
import { chooseTarget, isChoosingTarget } from "../../../session/battle/target.ts";
import { battleOn, ownShips } from "../helm/map-state.ts";
import { selection, updateSelection } from "../selection.ts";

export function shipOfToken(battle: TableBattle, token: TokenDocument.Implementation): ShipId | undefined {
  return Object.keys(battle.view.vessels).find((ship) => battle.stage.ships[ship]?.token === token.uuid);
}

/** With none selected a GM aims the ships that no player here is aboard, and a player all of their own. */
function unselectedAimers(battle: TableBattle, target: ShipId): ShipId[] {
  const { view } = battle;
  const players = game.users.filter(({ isGM, active }) => active && !isGM);
  const isGms = (ship: ShipId): boolean => !players.some((user) => isAboard(user, accessIn(battle, ship)));
  const own = (game.user.isGM ? activeShips(view).filter(isGms) : ownShips(battle)).filter((ship) => ship !== target);
  return own.length === 1 && !game.user.isGM ? own : own.filter((ship) => isFoe(view, ship, target));
}

/** The ships for which this user means a target. */
function aimers(battle: TableBattle, target: ShipId): ShipId[] {
  const controlled = canvas?.tokens?.controlled.map(({ document }) => shipOfToken(battle, document)) ?? [];
  // A ship that was picked in the tracker is a later choice than the tokens that are still selected.
  const { selected: latest } = selection();
  const selected = (latest === null || controlled.includes(latest) ? controlled : [latest]).flatMap((ship) =>
    ship && ship !== target && findVessel(battle.view, ship) && maySend({ type: "target", ship, target }, battle)
      ? [ship]
      : [],
  );
  // Only the dialog aims at a friend.
  const { view } = battle;
  const isFriend = (ship: ShipId): boolean => areAllies(view, vesselOf(view, ship).side, vesselOf(view, target).side);
  return (selected.length > 0 ? selected : unselectedAimers(battle, target)).filter((ship) => !isFriend(ship));
}

export function toggleTarget(battle: TableBattle, target: ShipId): void {
  const ships = aimers(battle, target);
  if (ships.length === 0) return notify("info", t("canvas.selectFirst"));
  void chooseTarget(
    battle,
    ships,
    ships.every((ship) => findVessel(battle.view, ship)?.target === target) ? null : target,
  );
}

/**
 * Foundry drops a target when its token is hidden, the scene changes, or T is pressed on it again, which a GM does to
 * give a second ship the same target. So dropping clears a standing target only while the pointer is on that token.
 */
function followTarget(token: Token.Implementation, targeted: boolean): void {
  const battle = battleOn(token.document.parent);
  const target = battle && shipOfToken(battle, token.document);
  if (!battle || !target) return;
  if (targeted) void chooseTarget(battle, aimers(battle, target), target);
  else if (token.hover && !tokenOf(target, battle)?.hidden && aimers(battle, target).length > 0)
    toggleTarget(battle, target);
}

let isReleasing = false;
const begun = new Set<string>();

/** A token that was targeted as the battle began is the first target. Later, a token that no ship aims at is untargeted. */
function syncTargetedTokens(): void {
  const battle = canvas?.ready ? battleOn(canvas.scene) : undefined;
  if (!battle || battle.view.ended || battle.isReplay || isChoosingTarget()) return;
  const isFirstSight = !begun.has(battle.id);
  begun.add(battle.id);
  const own = battle.view.order.filter((ship) => maySend({ type: "target", ship, target: null }, battle));
  for (const token of own.length > 0 ? [...game.user.targets] : []) {
    const target = shipOfToken(battle, token.document);
    if (!target || own.some((ship) => vesselOf(battle.view, ship).target === target)) continue;
    if (isFirstSight) return followTarget(token, true);
    isReleasing = true;
    token.setTarget(false, { releaseOthers: false });
    isReleasing = false;
  }
}

export function followSelection(): void {
  onBattleChanged(syncTargetedTokens);
  onHook("controlToken", (token: Token.Implementation, controlled: boolean) => {
    const battle = battleOn(token.document.parent);
    const ship = battle && shipOfToken(battle, token.document);
    if (!ship || selection().prompt) return;
    if (controlled) updateSelection({ selected: ship });
    // Foundry also releases a token when it is hidden, and its ship should stay selected.
    else if (selection().selected === ship && !token.document.hidden) updateSelection({ selected: null });
  });
  onHook("targetToken", (user: User.Implementation, token: Token.Implementation, targeted: boolean) => {
    if (user === game.user && canvas?.ready && !isReleasing) followTarget(token, targeted);
  });
}
