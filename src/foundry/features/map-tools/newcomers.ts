// Ships that the GM brings into a battle that is under way.
import type { Side } from "../../../battle/state/state.ts";
import type { BattleView } from "../../../battle/view.ts";
import { isRefusal } from "../../../rules/words.ts";
import { cellOfToken, facingOfToken } from "../../documents/scenes/scene-grid.ts";
import { numberCopies } from "../../documents/ships/namesakes.ts";
import { isShip } from "../../documents/ships/ship-of.ts";
import { idOf } from "../../platform/casts.ts";
import type { Button } from "../../platform/windows/control-window.ts";
import { listText, t } from "../../platform/words/words.ts";
import { isPlayersShip } from "../../session/battle/access.ts";
import { joinBattle } from "../../session/battle/launch.ts";
import { viewedBattle, type ViewedBattle } from "../../surfaces/canvas/helm/map-state.ts";
import { shipOfToken } from "../../surfaces/canvas/input/targeting.ts";
import { updateSelection } from "../../surfaces/canvas/selection.ts";
import type { Row, TrackerContext } from "../../surfaces/tracker/context.ts";

/** The selected ship tokens that are not in the battle. */
export function newcomers({ battle }: ViewedBattle): TokenDocument.Implementation[] {
  const selected = canvas?.tokens?.controlled.map(({ document }) => document) ?? [];
  return selected.filter((token) => isShip(token.actor) && !shipOfToken(battle, token));
}

export function fightingSides({ sides }: BattleView): Side[] {
  return sides.filter(({ bystander }) => !bystander);
}

/** With no side, each joins as a bystander. */
export async function addNewcomers(viewed: ViewedBattle, side?: string): Promise<void> {
  const { battle, view, lattice } = viewed;
  await numberCopies(
    newcomers(viewed),
    Object.values(view.sheets).map(({ name }) => name),
  );
  for (const token of newcomers(viewed)) {
    const { actor, name, uuid } = token;
    if (!actor) continue;
    const placing = { cell: cellOfToken(lattice, token), facing: facingOfToken(lattice, token) };
    const taking = side === undefined ? { bystander: true, side: foundry.utils.randomID() } : { side };
    const joining = { ship: idOf(token), ...taking, protected: isPlayersShip(actor), ...placing };
    const joined = await joinBattle(battle.id, { actor: actor.uuid, token: uuid, name }, joining);
    if (!isRefusal(joined)) updateSelection({ selected: joining.ship });
  }
}

/** The tracker's offer, for a GM who has dropped a ship on the scene and selected it. */
export function newcomerNotices({ battle, view }: TrackerContext): Row[] {
  const viewed = game.user.isGM ? viewedBattle() : null;
  const names = viewed?.battle.id === battle.id ? newcomers(viewed).map(({ name }) => name) : [];
  if (!viewed || names.length === 0) return [];
  const joins = fightingSides(view).map(({ id, name }): Button => ({
    key: `join:${id}`,
    label: t("canvas.tools.addTo", { side: name }),
    press: () => addNewcomers(viewed, id),
  }));
  const aside: Button = { key: "standBy", label: t("canvas.tools.addAsBystander"), press: () => addNewcomers(viewed) };
  const areNeutral = newcomers(viewed).every(({ disposition }) => disposition === CONST.TOKEN_DISPOSITIONS.NEUTRAL);
  const controls = areNeutral ? [{ ...aside, variant: "primary" } as const, ...joins] : [...joins, aside];
  return [{ text: t("canvas.tools.notInBattle", { ships: listText(names, "unit") }), controls }];
}
