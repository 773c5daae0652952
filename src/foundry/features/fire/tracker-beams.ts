import { planFire } from "../../../battle/fire/plan.ts";
import { reloadRefusal } from "../../../battle/fire/reload.ts";
import { beamOdds } from "../../../battle/reports/attack-odds.ts";
import { mountOf, sheetOf } from "../../../battle/state/roster.ts";
import { isRefusal } from "../../../rules/words.ts";
import type { Button } from "../../platform/windows/control-window.ts";
import { t } from "../../platform/words/words.ts";
import { sendAll } from "../../session/battle/send.ts";
import type { Row, ShipContext } from "../../surfaces/tracker/context.ts";
import { mountIds, weaponRows } from "./tracker-weapons.ts";

function reloads(shipContext: ShipContext): Row[] {
  const { tracker, view, ship } = shipContext;
  if (view.phase !== "fire") return [];
  const empty = mountIds(shipContext.awaited())
    .map((id) => mountOf(sheetOf(view, ship), id))
    .filter((mount) => mount.ready.missiles + mount.ready.sand === 0 && !reloadRefusal(view, ship, mount));
  const [first] = empty;
  if (!first) return [];
  const commands = empty.map(({ id: mount }) => ({ type: "reload", ship, mount }) as const);
  const button: Button = {
    key: `reload:${ship}`,
    label:
      empty.length > 1 ? t("tracker.reloadAll", { count: empty.length }) : t("tracker.reload", { mount: first.name }),
    icon: "fa-arrows-rotate",
    hint: t("tracker.reloadHint"),
    press: () => sendAll(commands, tracker.battle.id),
  };
  return [{ controls: [button] }];
}

export function fireActions(shipContext: ShipContext): Row[] {
  const { view, ship } = shipContext;
  const beams = weaponRows(shipContext, mountIds(shipContext.awaited("fire")), {
    type: "fire",
    icon: "fa-crosshairs",
    oddsAt(target, mounts) {
      const plan = planFire(view, { ship, target, mounts });
      return isRefusal(plan) ? plan : beamOdds(view, plan);
    },
  });
  return [...beams, ...reloads(shipContext)];
}
