// What the tracker knows while it renders, and the kinds of part that it is built from. `slots.ts` lists them.
import type { Command } from "../../../battle/commands.ts";
import { findVessel, isActive, sheetOf } from "../../../battle/state/roster.ts";
import type { ShipId } from "../../../battle/state/state.ts";
import { awaited, type Wait } from "../../../battle/turn/waiting.ts";
import { knowsSide, type BattleView } from "../../../battle/view.ts";
import { stationsOf, type Station } from "../../../rules/ship/crew.ts";
import type { KeyUnder } from "../../../rules/text-keys.ts";
import type { Result } from "../../../rules/words.ts";
import type { Button, Control } from "../../platform/windows/control-window.ts";
import type { Tone } from "../../platform/words/events.ts";
import { holdersOf, isAutomatic, mayAct } from "../../session/battle/authority.ts";
import type { TableBattle } from "../../session/battle/client.ts";
import { sendAfterWarning } from "../../session/battle/warnings.ts";
import { selection } from "../canvas/selection.ts";

export interface TrackerContext {
  readonly battle: TableBattle;
  readonly view: BattleView;
  readonly waits: readonly Wait[];
  /** The ships that this user may act for. */
  readonly own: readonly ShipId[];
  /** The ships that are waiting for this user, in order. */
  readonly up: readonly ShipId[];
  /** The ship whose console shows, that ranges are measured from and that the panels are about. */
  readonly focus: ShipId | null;
  /** The ship that the user has clicked in the tracker. A GM then acts at all its stations. */
  readonly picked: ShipId | null;
  /** Whether a station is this user's to play, and not merely one that they could stand in at. */
  plays(ship: ShipId, station: Station): boolean;
  /** The players at a station or, with nobody there, those who own the ship. */
  holders(ship: ShipId, station: Station): readonly User.Implementation[];
  send(command: Command): Promise<Result<unknown>>;
}

/** One ship, with the stations on it that this user plays. */
export interface ShipContext {
  readonly tracker: TrackerContext;
  readonly view: BattleView;
  readonly ship: ShipId;
  readonly stations: readonly Station[];
  /** The stations of these that the phase is waiting for, for one action or for any. */
  awaited(action?: string): Station[];
}

/** A line of a notice, of a tab or of a console, which is the box of buttons for one ship. */
export interface Row {
  readonly label?: string | undefined;
  readonly text?: string | undefined;
  /** Smaller lines under the text. */
  readonly notes?: readonly string[];
  /** Lines that the text unfolds to. */
  readonly details?: readonly string[];
  readonly tone?: Tone | undefined;
  readonly controls?: readonly Control[];
  /** In a console, its controls go at the end of the row before. */
  readonly joins?: boolean;
  /** Among the notices, it stays above the console though it has no controls. */
  readonly pinned?: boolean;
  /** A strip above the label, which chooses whose row this is. */
  readonly tabs?: readonly Button[];
  /** In a console, a line for each of several ships. Such a row stands above the console, in a box of its own. */
  readonly table?: readonly TableLine[];
}

export interface TableLine {
  readonly ship: ShipId;
  readonly name: Button;
  readonly cells: readonly Button[];
}

/** What this user can do aboard that ship now. */
export type ActionProvider = (shipContext: ShipContext) => Row[];

export interface Badge {
  readonly text: string;
  readonly icon?: string;
  readonly hint?: string;
  readonly tone?: Tone;
}

/** Marks on a ship's line in the order. */
export type BadgeProvider = (tracker: TrackerContext, ship: ShipId) => Badge[];

/** A tab at the foot of the tracker, named `VB.tracker.panel.<id>`. */
export interface TrackerTab {
  readonly id: KeyUnder<"tracker.panel">;
  readonly icon: string;
  shows(tracker: TrackerContext): boolean;
  /** Only as many are taken as the user has scrolled to, so a long list is best a generator. */
  rows(tracker: TrackerContext): Iterable<Row>;
}

/** The GM's buttons beside the turn. */
export type ToolProvider = (tracker: TrackerContext) => Button[];

/** A render asks about the same stations many times, and each answer looks up documents. */
function onceForEach<Answer>(ask: (ship: ShipId, station: Station) => Answer): typeof ask {
  const answers = new Map<string, Answer>();
  return (ship, station) => {
    const key = `${ship} ${station}`;
    const answer = answers.get(key) ?? ask(ship, station);
    answers.set(key, answer);
    return answer;
  };
}

/** `asked` is a ship that the user wants to see now, whoever is waited for. */
export function trackerContextOf(
  battle: TableBattle,
  chosen: ShipId | null,
  asked: ShipId | null = null,
): TrackerContext {
  const { view } = battle;
  const holders = onceForEach((ship, station) => holdersOf(ship, station, battle));
  const plays = onceForEach((ship, station) => {
    if (isAutomatic(ship, station, battle)) return false;
    const users = holders(ship, station);
    return users.includes(game.user) || (mayAct(ship, station, battle) && !users.some(({ active }) => active));
  });
  const own = view.order.filter(
    (ship) =>
      knowsSide(view, view.viewer, view.vessels[ship]?.side ?? "") &&
      stationsOf(sheetOf(view, ship)).some((station) => mayAct(ship, station, battle)),
  );
  const waits = view.ended ? [] : awaited(view);
  const picked = findVessel(view, chosen) && chosen !== null && own.includes(chosen) ? chosen : null;
  const ours = new Set<ShipId>();
  for (const { ship, station } of waits)
    if (!ours.has(ship) && (ship === picked ? mayAct(ship, station, battle) : plays(ship, station))) ours.add(ship);
  const up = [...ours];
  const deciding = view.pending.find(({ ship, stations }) => ship && stations.some((each) => plays(ship, each)));
  const active = own.filter((ship) => isActive(view, ship));
  const candidates = [
    asked,
    deciding?.ship,
    // The map steers the selected ship, if it is one of several that may move.
    ...[selection().selected, picked].filter((ship) => ship !== null && ours.has(ship)),
    up[0],
    picked,
    waits.find(({ ship }) => own.includes(ship))?.ship,
    active.find((ship) => view.vessels[ship]?.autopilot.stations !== "all"),
    active[0],
    own[0],
  ];
  const focus = candidates.find((ship) => ship && own.includes(ship)) ?? null;
  return {
    battle,
    view,
    waits,
    own,
    up,
    focus,
    picked,
    plays,
    holders,
    send: (command) => sendAfterWarning(command, battle.id),
  };
}

export function shipContextOf(tracker: TrackerContext, ship: ShipId): ShipContext {
  const { view, battle, waits } = tracker;
  const standsIn = tracker.picked === ship;
  const stations = stationsOf(sheetOf(view, ship)).filter((station) =>
    standsIn ? mayAct(ship, station, battle) : tracker.plays(ship, station),
  );
  const isOurs = (wait: Wait): boolean => wait.ship === ship && stations.includes(wait.station);
  const awaitedFor = (action?: string): Station[] => [
    ...new Set(
      waits.filter((wait) => isOurs(wait) && wait.action === (action ?? wait.action)).map(({ station }) => station),
    ),
  ];
  return { tracker, view, ship, stations, awaited: awaitedFor };
}
