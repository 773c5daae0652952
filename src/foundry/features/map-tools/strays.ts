import { activeShips, vesselOf } from "../../../battle/state/roster.ts";
import { t } from "../../platform/words/words.ts";
import { viewedBattle } from "../../surfaces/canvas/helm/map-state.ts";
import type { Row, TrackerContext } from "../../surfaces/tracker/context.ts";

/** For the GM, once most of the fight has left the scene. */
export function strayNotices({ battle, view, send }: TrackerContext): Row[] {
  const viewed = game.user.isGM ? viewedBattle() : null;
  if (viewed?.battle.id !== battle.id) return [];
  const ships = activeShips(view);
  const strays = ships.filter((ship) => !viewed.lattice.holds(vesselOf(view, ship).cell));
  const [label, hint] = [t("canvas.tools.recenter"), t("canvas.tools.recenterHint")];
  const button = { key: "recenter", label, hint, press: () => send({ type: "recenter" }) };
  return strays.length > ships.length / 2 ? [{ text: t("tracker.strayed"), controls: [button] }] : [];
}
