// Launching a carrier's craft, and bringing them back.
import { craftAboard, craftDockRefusal, craftLaunchRefusal } from "../../../battle/craft.ts";
import { areAllies, findVessel, isActive, nameOf, rangeBetween, vesselOf } from "../../../battle/state/roster.ts";
import type { ShipId } from "../../../battle/state/state.ts";
import type { Button } from "../../platform/windows/control-window.ts";
import { t } from "../../platform/words/words.ts";
import { sendAll } from "../../session/battle/send.ts";
import type { Row, ShipContext } from "../../surfaces/tracker/context.ts";

/** The next come up as these leave. */
const MOST_SINGLES = 3;
const ICON = "fa-shuttle-space";

function launches({ tracker, view, ship }: ShipContext): Button[] {
  const ready = craftAboard(view, ship).filter((craft) => !craftLaunchRefusal(view, craft));
  const button = (key: string, label: string, craft: readonly ShipId[]): Button => {
    const commands = craft.map((each) => ({ type: "launchCraft", ship, craft: each }) as const);
    const press = (): unknown => sendAll(commands, tracker.battle.id);
    return { key: `launchCraft:${key}`, label, hint: t("goals.launchHint"), icon: ICON, press };
  };
  // In a hunt a player's commands go one at a time.
  const isBatchAllowed = game.user.isGM || !view.hunt;
  return [
    ...(ready.length > 1 && isBatchAllowed ? [button(ship, t("goals.launchAll", { count: ready.length }), ready)] : []),
    ...ready.slice(0, MOST_SINGLES).map((id) => button(id, t("goals.launch", { ship: nameOf(view, id) }), [id])),
  ];
}

/** A craft docks if it can, and otherwise flies toward its carrier when it has the move. */
function homing({ tracker, view, ship, awaited }: ShipContext): Button[] {
  const { side, carrier: id } = vesselOf(view, ship);
  const carrier = findVessel(view, id);
  if (!carrier || !isActive(view, carrier.id) || !areAllies(view, side, carrier.side)) return [];
  const values = { carrier: nameOf(view, carrier.id) };
  const refused = craftDockRefusal(view, ship);
  if (!refused) {
    const press = (): unknown => tracker.send({ type: "dockCraft", ship });
    return [{ key: `dockCraft:${ship}`, label: t("goals.dock", values), icon: ICON, press }];
  }
  if (refused.code !== "notMatched" || awaited("move").length === 0) return [];
  return [
    {
      key: `home:${ship}`,
      label: t("goals.home", values),
      hint: t("goals.homeHint", values),
      figure: String(rangeBetween(view, ship, carrier.id)),
      icon: ICON,
      press: () => tracker.send({ type: "changeRange", ship, order: "close", enemy: carrier.id }),
    },
  ];
}

export function craftActions(shipContext: ShipContext): Row[] {
  const isInCommand = shipContext.stations.some((station) => station === "captain" || station === "pilot");
  const controls = isInCommand ? [...launches(shipContext), ...homing(shipContext)] : [];
  return controls.length > 0 ? [{ controls }] : [];
}
