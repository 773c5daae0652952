// The hunt's buttons and badges for a ship in the tracker.
import { mayDeploy, planDeployment } from "../../../battle/hunt/deploy.ts";
import { intelOf, runningHunt, watchersOf } from "../../../battle/hunt/knowledge.ts";
import {
  cellsOf,
  planScan,
  scansLeft,
  sensorRefusal,
  signatureOf,
  typicalFind,
} from "../../../battle/hunt/scan-plan.ts";
import { switchSilenceRefusal } from "../../../battle/hunt/silence.ts";
import { skyOf } from "../../../battle/space/sky.ts";
import { isUnseen, sideKnows } from "../../../battle/state/questions.ts";
import { isActive, isBystander, vesselOf } from "../../../battle/state/roster.ts";
import type { Battle, ShipId } from "../../../battle/state/state.ts";
import { knowsSide } from "../../../battle/view.ts";
import { courseAhead } from "../../../rules/flight/gravity.ts";
import { areaDm, SCAN_AREAS, SENSORS } from "../../../rules/sensors/signal.ts";
import { isRefusal, type Refusal } from "../../../rules/words.ts";
import type { Button } from "../../platform/windows/control-window.ts";
import { listText, modifierText, plural, refusalText, signedText, t } from "../../platform/words/words.ts";
import { COLORS } from "../../surfaces/canvas/drawing/palette.ts";
import { ink } from "../../surfaces/canvas/drawing/pen.ts";
import { drawCourse, rangeOutline } from "../../surfaces/canvas/drawing/shapes.ts";
import { viewedBattle, zoomNow } from "../../surfaces/canvas/helm/map-state.ts";
import { updateSelection, type MapPrompt } from "../../surfaces/canvas/selection.ts";
import type { Badge, Row, ShipContext, TrackerContext } from "../../surfaces/tracker/context.ts";
import { aimScan, commitScan, currentScan } from "./aim.ts";

/** Of the screen's height, for the cells in which a ship may deploy. */
const ZONE_SHARE = 0.6;
const BLINDNESS = ["planet", "sun", "aft", "reach"] as const;

function reasonText(refused: Refusal | null): string | null {
  return refused && refusalText(refused);
}

export function scanActions({ tracker: { battle }, view, ship, awaited }: ShipContext): Row[] {
  if (awaited("scan").length === 0) return [];
  const aim = currentScan(battle);
  if (aim?.ship !== ship)
    return [{ controls: [{ key: `aim:${ship}`, label: t("hunt.scanHere"), press: () => aimScan(battle, { ship }) }] }];
  const plan = planScan(view, ship, aim);
  const cells = cellsOf(view, ship, aim);
  const blind = BLINDNESS.flatMap((cause) => {
    const count = cells.filter((cell) => cell.blind === cause).length;
    return count > 0 ? [t(`hunt.blind.${cause}`, { count })] : [];
  });
  const sensors = SENSORS.map((sensor): Button => ({
    key: `sensor:${sensor}`,
    label: t(`sensor.${sensor}`),
    hint: t(`hunt.sensorHint.${sensor}`),
    pressed: sensor === aim.sensor,
    whyDisabled: reasonText(sensorRefusal(view, ship, sensor)),
    press: () => aimScan(battle, { sensor }),
  }));
  const sizes = SCAN_AREAS.map(({ radius, dm }, index): Button => ({
    key: `radius:${radius}`,
    label: [...new Set([(SCAN_AREAS[index - 1]?.radius ?? -1) + 1, radius])].join("–"),
    hint: t("hunt.radiusHint", { radius, dm: signedText(dm) }),
    pressed: dm === areaDm(aim.radius),
    press: () => aimScan(battle, { radius }),
  }));
  const scan: Button = {
    key: `scan:${ship}`,
    label: t("action.scan"),
    icon: "fa-satellite-dish",
    variant: "primary",
    ...(isRefusal(plan)
      ? { whyDisabled: refusalText(plan) }
      : { figure: signedText(plan.strength), hint: listText(plan.modifiers.map(modifierText), "unit") }),
    press: () => commitScan(battle, aim),
  };
  const finds = (thrusting: boolean): string =>
    isRefusal(plan) ? "" : t(`sighting.${typicalFind(view, plan, thrusting)}`);
  const last = intelOf(view, vesselOf(view, ship).side).scans.findLast(({ turn }) => turn === view.turn);
  const notes = [
    isRefusal(plan) ? refusalText(plan) : t("hunt.typical", { coasting: finds(false), thrusting: finds(true) }),
    blind.length > 0 ? t("hunt.blind.some", { causes: listText(blind, "unit") }) : t("hunt.blind.none"),
    ...(aim.sensor === "radar" ? [t("hunt.sensorHint.radar")] : []),
  ];
  return [
    ...(last ? [{ label: t("hunt.lastScan"), text: t(`event.found.${last.found}`) }] : []),
    { label: t("hunt.scansLeft", { left: scansLeft(view, ship) }), notes: [t("hunt.howToScan")], controls: sensors },
    { label: t("hunt.radius", { radius: aim.radius, dm: signedText(areaDm(aim.radius)) }), controls: sizes },
    { notes, controls: [scan] },
  ];
}

function deployment({ tracker, view, ship }: ShipContext, cells: number): MapPrompt {
  return {
    id: "deploy",
    text: plural("hunt.deployPrompt", cells),
    preview(pen, { lattice }, cell) {
      const plan = planDeployment(view, ship, cell);
      pen.outline(rangeOutline(lattice, vesselOf(view, ship).cell, cells), 2, ink(COLORS.helm), 12);
      if (isRefusal(plan)) return pen.cross(lattice.center(cell), 10, 3, ink(COLORS.bad));
      const course = [plan, ...courseAhead(skyOf(view.map), plan, 6)].map((motion) => lattice.center(motion.cell));
      drawCourse(pen, course, COLORS.helm);
    },
    refusalAt(cell) {
      const plan = planDeployment(viewedBattle()?.view ?? view, ship, cell);
      return isRefusal(plan) && plan.code === "outsideDeployment" ? plan : null;
    },
    answer: (cell) => void tracker.send({ type: "deploy", ship, cell }),
  };
}

/** Deploying and running silent, both of which come before the move. */
export function stealthActions(shipContext: ShipContext): Row[] {
  const { tracker, view, ship, stations } = shipContext;
  const isHelm = stations.includes("pilot") || stations.includes("captain");
  if (!(isHelm || stations.includes("engineer")) || switchSilenceRefusal(view, ship)) return [];
  const { silent } = vesselOf(view, ship);
  const cells = view.hunt?.deployment ?? 0;
  const silence: Button = {
    key: `silent:${ship}`,
    label: t("step.runSilent"),
    icon: "fa-volume-xmark",
    hint: t("hunt.silentHint"),
    pressed: silent,
    press: () => tracker.send({ type: "runSilent", ship, silent: !silent }),
  };
  const deploy: Button = {
    key: `deploy:${ship}`,
    label: t("step.deploy"),
    icon: "fa-user-secret",
    press() {
      updateSelection({ prompt: deployment(shipContext, cells) });
      const lattice = viewedBattle()?.lattice;
      if (!lattice) return;
      const scale = Math.min(zoomNow(), (ZONE_SHARE * window.innerHeight) / ((2 * cells + 1) * lattice.size));
      void canvas?.animatePan({ ...lattice.center(vesselOf(view, ship).cell), scale });
    },
  };
  return isHelm && mayDeploy(view, ship)
    ? [{ notes: [plural("hunt.deployHint", cells)], controls: [deploy, silence] }]
    : [{ controls: [silence] }];
}

export function beamWarning({ view, ship, awaited }: ShipContext): Row[] {
  return awaited("fire").length > 0 && isUnseen(view, ship) ? [{ notes: [t("hunt.beamsBetray")] }] : [];
}

/** When every enemy tracks it, there is no need to say which. */
function spottedText(view: Battle, ship: ShipId): string {
  const enemies = watchersOf(view, vesselOf(view, ship).side);
  const observers = enemies.filter(({ id }) => sideKnows(view, id, ship)).map(({ name }) => name);
  return observers.length < enemies.length
    ? t("hunt.spottedBy", { sides: listText(observers, "unit") })
    : t("sighting.spotted");
}

export function huntBadges(tracker: TrackerContext, ship: ShipId): Badge[] {
  // A replay's frames are marked as ended, but should still show who saw whom.
  const view = tracker.battle.isReplay ? { ...tracker.view, ended: null } : tracker.view;
  if (!runningHunt(view) || !isActive(view, ship) || isBystander(view, ship)) return [];
  const { side, silent } = vesselOf(view, ship);
  const state: Badge = isUnseen(view, ship)
    ? { text: t("hunt.unspotted"), icon: "fa-eye-slash", tone: "good" }
    : { text: spottedText(view, ship), icon: "fa-eye", tone: "warn" };
  if (!knowsSide(view, view.viewer, side)) return [state];
  const figures = Object.fromEntries(SENSORS.map((sensor) => [sensor, signedText(signatureOf(view, ship, sensor))]));
  const signature = { text: t("hunt.signature", figures), icon: "fa-wave-square", hint: t("hunt.signatureHint") };
  return [state, ...(silent ? [{ text: t("hunt.silent"), icon: "fa-volume-xmark" }] : []), signature];
}
