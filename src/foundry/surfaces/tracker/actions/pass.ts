import type { Button } from "../../../platform/windows/control-window.ts";
import { t } from "../../../platform/words/words.ts";
import type { Row, ShipContext } from "../context.ts";

/** The first three have a button of their own for doing nothing, and in upkeep Pass comes below the jobs. */
const NO_PASS: readonly string[] = ["orders", "move", "initiative", "upkeep"];

function passRows({ tracker, view, ship, awaited }: ShipContext, joins: boolean): Row[] {
  const stations = awaited();
  const pass: Button = {
    key: `pass:${ship}`,
    label: t(view.phase === "fire" ? "tracker.holdFire" : "tracker.pass"),
    press: () => tracker.send({ type: "pass", ship, stations }),
  };
  return stations.length > 0 ? [{ controls: [pass], joins }] : [];
}

export function passActions(shipContext: ShipContext): Row[] {
  return NO_PASS.includes(shipContext.view.phase) ? [] : passRows(shipContext, true);
}

export function passJobActions(shipContext: ShipContext): Row[] {
  return shipContext.view.phase === "upkeep" ? passRows(shipContext, false) : [];
}
