// The autopilot's switches, badge and notices in the tracker.
import { hasGo, switchedOn } from "../../../autopilot/until-choice.ts";
import type { Command } from "../../../battle/commands.ts";
import { isOnAutopilot, STANCES } from "../../../battle/ship/autopilot.ts";
import { stationName } from "../../../battle/state/names.ts";
import { isExercise } from "../../../battle/state/questions.ts";
import { areAllies, isActive, nameOf, sheetOf, vesselOf } from "../../../battle/state/roster.ts";
import type { ShipId } from "../../../battle/state/state.ts";
import { isUnmanned, stationsOf, type Station } from "../../../rules/ship/crew.ts";
import { selectOf, type Button, type Control } from "../../platform/windows/control-window.ts";
import { listText, plural, t, valueText } from "../../platform/words/words.ts";
import { npcShips } from "../../session/battle/access.ts";
import { accessIn, commandsShip, stationsHeld } from "../../session/battle/access.ts";
import { maySend } from "../../session/battle/authority.ts";
import { announceChange, battleLog } from "../../session/battle/client.ts";
import { sendAll } from "../../session/battle/send.ts";
import type { Badge, Row, TrackerContext, TrackerTab } from "../../surfaces/tracker/context.ts";
import { playNpcs, playOnAfterPause, STALLED } from "./playing.ts";

type Switched = { readonly ship: ShipId; readonly station?: Station };

const ICON = "fa-robot";

/** The ship that the panel is about, so that it does not change with whose go it is. */
let chosen: ShipId | null = null;

function switchOf(
  { battle }: TrackerContext,
  key: string,
  label: string,
  isOn: boolean,
  what: readonly Switched[],
): Button {
  const commands = what.map((each): Command => ({ ...each, type: "setAutopilot", on: !isOn }));
  const press = (): unknown => sendAll(commands, battle.id);
  return { key: `autopilot:${key}`, label, pressed: isOn, ...(isOn && { icon: ICON }), press };
}

function npcRows(tracker: TrackerContext): Row[] {
  const { view, battle } = tracker;
  const npcs = game.user.isGM ? npcShips(view, battle) : [];
  const areOn = npcs.every((ship) => vesselOf(view, ship).autopilot.stations === "all");
  const ships = npcs.map((ship) => ({ ship }));
  return npcs.length > 0 ? [{ controls: [switchOf(tracker, "npcs", t("autopilot.allNpcs"), areOn, ships)] }] : [];
}

function stanceControls({ view, battle, send }: TrackerContext, ship: ShipId): Control[] {
  const { side, autopilot } = vesselOf(view, ship);
  if (!maySend({ type: "setAutopilot", ship }, battle)) return [];
  const allies = view.order.filter((other) => other !== ship && areAllies(view, side, vesselOf(view, other).side));
  const stance = selectOf(
    {
      key: "autopilot:stance",
      label: t("autopilot.stance"),
      value: autopilot.stance,
      change: (stance) => send({ type: "setAutopilot", ship, stance }),
    },
    STANCES,
    (each) => t(`stance.${each}`),
  );
  const ward = selectOf(
    {
      key: "autopilot:ward",
      label: t("autopilot.ward"),
      value: autopilot.ward ?? "",
      change: (ward) => send({ type: "setAutopilot", ship, ward: ward || null }),
    },
    ["", ...allies],
    (each) => (each ? nameOf(view, each) : t("autopilot.largestAlly")),
  );
  return autopilot.stance === "escort" ? [stance, ward] : [stance];
}

function stationRow(tracker: TrackerContext, ship: ShipId): Row {
  const [sheet, vessel] = [sheetOf(tracker.view, ship), vesselOf(tracker.view, ship)];
  const isOn = (station: Station): boolean => isOnAutopilot(vessel, station);
  const access = accessIn(tracker.battle, ship);
  const isWhole = commandsShip(game.user, access);
  const own = stationsHeld(game.user, access);
  // A player who steps away hands over their own stations, and leaves the shared mounts to the others.
  const held = stationsOf(sheet).filter((station) => isWhole || own.includes(station));
  const offered = held.filter((station) => !isUnmanned(sheet, station));
  const each = offered.map((station) =>
    switchOf(tracker, station, valueText(stationName(sheet, station)), isOn(station), [{ ship, station }]),
  );
  const isAll = held.length === stationsOf(sheet).length;
  const what = isAll ? [{ ship }] : held.map((station) => ({ ship, station }));
  const all = switchOf(
    tracker,
    "all",
    t(isAll ? "autopilot.wholeShip" : "autopilot.myStations"),
    held.every(isOn),
    what,
  );
  return { label: t("autopilot.plays", { ship: sheet.name }), controls: held.length > 1 ? [all, ...each] : each };
}

export const autopilotTab: TrackerTab = {
  id: "autopilot",
  icon: ICON,
  shows: ({ focus, view }) => focus !== null && !view.ended && !isExercise(view),
  rows(tracker) {
    const { view, own, focus } = tracker;
    const ship = (chosen = own.find((each) => each === chosen) ?? focus);
    if (ship === null) return [];
    const change = (other: ShipId): void => {
      chosen = other;
      announceChange();
    };
    const picker = selectOf({ key: "autopilot:ship", label: t("autopilot.ship"), value: ship, change }, own, (each) =>
      nameOf(view, each),
    );
    const controls = [...(own.length > 1 ? [picker] : []), ...stanceControls(tracker, ship)];
    return [...npcRows(tracker), { controls }, stationRow(tracker, ship)];
  },
};

export function autopilotBadges({ view }: TrackerContext, ship: ShipId): Badge[] {
  const { stations, stance } = vesselOf(view, ship).autopilot;
  if (stations.length === 0 || view.ended || !isActive(view, ship)) return [];
  const sheet = sheetOf(view, ship);
  const played = stationsOf(sheet).filter((station) => isOnAutopilot(vesselOf(view, ship), station));
  const names = listText(
    played.map((station) => valueText(stationName(sheet, station))),
    "unit",
  );
  const some = played.length > 1 ? plural("autopilot.someStations", played.length) : names;
  const text = t("autopilot.badge", { what: stations === "all" ? t(`stance.${stance}`) : some });
  return [{ text, icon: ICON, tone: "accent", hint: names }];
}

export function autopilotNotices({ battle, view }: TrackerContext): Row[] {
  const { id, pause } = battle;
  const { isGM } = game.user;
  const isOn = switchedOn(view);
  const playOn = { key: "playOn", label: t("autopilot.playOn"), icon: "fa-play", press: () => playOnAfterPause(id) };
  const stall = pause === "refused" ? battleLog(battle).at(-1) : undefined;
  if (stall?.code === STALLED) {
    const notes = [t("autopilot.pause.refused")];
    return [{ text: t(`event.${STALLED}`, stall.values), notes, controls: isGM ? [playOn] : [] }];
  }
  if (pause && (pause === "unattended" ? view.viewer !== null : isGM && hasGo(view, isOn)))
    return [{ text: t(`autopilot.pause.${pause}`), controls: [playOn] }];
  const npcs = isGM ? npcShips(view, battle) : [];
  if (!hasGo(view, (ship, station) => npcs.includes(ship) && !isOn(ship, station))) return [];
  const [label, hint] = [t("autopilot.playNpcs"), t("autopilot.playNpcsHint")];
  return [{ controls: [{ key: "playNpcs", label, hint, icon: ICON, press: () => playNpcs(id) }] }];
}
