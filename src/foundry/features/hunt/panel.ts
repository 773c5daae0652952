// The tracker's Hunt tab: the terms for everyone, and the GM's controls for who sees what.
import { isUndeployed } from "../../../battle/hunt/deploy.ts";
import { runningHunt, watchersOf } from "../../../battle/hunt/knowledge.ts";
import { HUNT_TERMS } from "../../../battle/hunt/terms.ts";
import { sideKnows } from "../../../battle/state/questions.ts";
import { isBystander, isPresent, nameOf } from "../../../battle/state/roster.ts";
import { rangeAt } from "../../../battle/turn/malformed.ts";
import { GM } from "../../../battle/view.ts";
import type { Button, Input } from "../../platform/windows/control-window.ts";
import { plural, t } from "../../platform/words/words.ts";
import { npcShips } from "../../session/battle/access.ts";
import { viewAs } from "../../session/battle/client.ts";
import { sendAll } from "../../session/battle/send.ts";
import { viewedBattle } from "../../surfaces/canvas/helm/map-state.ts";
import { updateSelection } from "../../surfaces/canvas/selection.ts";
import type { Row, TrackerContext, TrackerTab } from "../../surfaces/tracker/context.ts";
import { shipPrompt, sunPrompt } from "../map-tools/arranging.ts";

const TERMS = ["radius", "lastTurn", "sunFactor", "deployment"] as const;

function viewAsButtons({ battle, view }: TrackerContext): Button[] {
  return [{ id: GM, name: t("hunt.everything") }, ...view.sides].map(({ id, name }) => ({
    key: `eyes:${id}`,
    label: name,
    pressed: id === view.viewer,
    press: () => viewAs(id, battle.id),
  }));
}

/** A GM who sees only what one side knows is always told so. */
export function viewAsRows({ battle, view }: TrackerContext): Row[] {
  const side = game.user.isGM && !view.ended && view.sides.find(({ id }) => id === view.viewer);
  const all = { key: "seeAll", label: t("hunt.seeAll"), icon: "fa-eye", press: () => viewAs(GM, battle.id) };
  return side ? [{ text: t("hunt.seeingAs", { side: side.name }), controls: [all] }] : [];
}

/** The autopilot does not wait to deploy, so the GM is reminded all through the first turn. */
export function scatterRows({ battle, view }: TrackerContext): Row[] {
  if (!game.user.isGM || !view.hunt || view.turn > 1) return [];
  const ships = npcShips(view, battle).filter((ship) => isUndeployed(view, ship));
  const scatter: Button = {
    key: "scatter",
    label: t("hunt.scatter"),
    icon: "fa-dice",
    hint: plural("hunt.scatterHint", view.hunt.deployment),
    press: () =>
      sendAll(
        ships.map((ship) => ({ type: "scatter", ship })),
        battle.id,
      ),
  };
  return ships.length > 0 ? [{ notes: [t("hunt.undeployed")], controls: [scatter] }] : [];
}

function shipRows({ view, send }: TrackerContext): Row[] {
  const vessels = view.viewer === GM ? Object.values(view.vessels).filter(isPresent) : [];
  return vessels.map(({ id: ship, side }) => {
    const observers = isBystander(view, ship) ? [] : watchersOf(view, side);
    const toggles = observers.map(({ id: by, name }): Button => {
      const spotted = !sideKnows(view, by, ship);
      const label = t(spotted ? "hunt.reveal" : "hunt.hide", { side: name });
      return { key: `spot:${ship}:${by}`, label, press: () => send({ type: "setSpotted", ship, by, spotted }) };
    });
    const place = (): void => {
      const viewed = viewedBattle();
      updateSelection({ prompt: viewed && shipPrompt("position", viewed, ship) });
    };
    const controls = [{ key: `place:${ship}`, label: t("hunt.place"), press: place }, ...toggles];
    return { label: nameOf(view, ship), controls };
  });
}

function sunRow({ view }: TrackerContext): Row {
  const press = (): void => {
    const viewed = viewedBattle();
    updateSelection({ prompt: viewed && sunPrompt(viewed) });
  };
  const notes = view.map.sun === null ? [t("hunt.noSun")] : [];
  return { notes, controls: [{ key: "sun", label: t("hunt.setSun"), icon: "fa-sun", press }] };
}

export const huntTab: TrackerTab = {
  id: "hunt",
  icon: "fa-satellite-dish",
  shows: ({ view }) => runningHunt(view) !== null,
  rows(tracker) {
    const { hunt } = tracker.view;
    if (!hunt) return [];
    const secrecy: Row = tracker.battle.sealed
      ? { text: t("hunt.sealed") }
      : { text: t("hunt.unsealed"), tone: "warn" };
    if (!game.user.isGM) return [{ text: plural("hunt.terms", hunt.radius, { lastTurn: hunt.lastTurn }) }, secrecy];
    const terms = TERMS.map((term): Input => ({
      key: `hunt:${term}`,
      label: t(`hunt.term.${term}`),
      type: "number",
      value: String(hunt[term]),
      range: rangeAt(HUNT_TERMS[term], []),
      change: (value) => tracker.send({ type: "setHunt", [term]: Number(value) }),
    }));
    return [
      { label: t("hunt.eyes"), controls: viewAsButtons(tracker) },
      ...shipRows(tracker),
      sunRow(tracker),
      { controls: terms },
      secrecy,
    ];
  },
};
