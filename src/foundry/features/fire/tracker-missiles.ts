import { planLaunch } from "../../../battle/missiles/plan.ts";
import { missileOdds } from "../../../battle/reports/attack-odds.ts";
import { mountStation } from "../../../rules/ship/crew.ts";
import { isRefusal } from "../../../rules/words.ts";
import type { Button } from "../../platform/windows/control-window.ts";
import { t } from "../../platform/words/words.ts";
import type { Row, ShipContext } from "../../surfaces/tracker/context.ts";
import { mountIds, weaponRows } from "./tracker-weapons.ts";

function steering(shipContext: ShipContext): Row[] {
  const { tracker, view, ship } = shipContext;
  const controls = view.salvos
    .filter(
      (salvo) =>
        salvo.ship === ship && salvo.manual && shipContext.awaited("steer").includes(mountStation(salvo.mount)),
    )
    .map(({ id: salvo }): Button => ({
      key: `home:${salvo}`,
      label: t("tracker.home"),
      press: () => tracker.send({ type: "steer", salvo, manual: false }),
    }));
  return controls.length > 0 ? [{ label: t("tracker.steerOnMap"), controls }] : [];
}

export function ordnanceActions(shipContext: ShipContext): Row[] {
  const { tracker, view, ship } = shipContext;
  const missiles = weaponRows(shipContext, mountIds(shipContext.awaited("launch")), {
    type: "launch",
    icon: "fa-rocket",
    oddsAt(target, mounts) {
      const plan = planLaunch(view, { ship, target, mounts });
      return isRefusal(plan) ? plan : missileOdds(view, plan);
    },
  });
  const sand: Button = {
    key: `sand:${ship}`,
    label: t("action.launchSand"),
    icon: "fa-cloud",
    variant: "primary",
    press: () => tracker.send({ type: "launchSand", ship }),
  };
  return [
    ...missiles,
    ...(shipContext.awaited("launchSand").length > 0 ? [{ controls: [sand] }] : []),
    ...steering(shipContext),
  ];
}
