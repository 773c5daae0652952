// When the tracker opens, and its own parts.
import { SYSTEM_ID } from "../../../exchange/system-id.ts";
import { onHook } from "../../platform/casts.ts";
import { isWriterOnline } from "../../platform/relay/this-tab.ts";
import { fullKey, notify } from "../../platform/words/words.ts";
import { battleById, onBattleChanged, onBattleEvents, type TableBattle } from "../../session/battle/client.ts";
import { mapState } from "../canvas/helm/map-state.ts";
import { helmActions } from "./actions/helm.ts";
import { jobActions } from "./actions/jobs.ts";
import { passActions, passJobActions } from "./actions/pass.ts";
import { effectBadges } from "./badges/effects.ts";
import { stateBadges } from "./badges/state.ts";
import { trackerContextOf } from "./context.ts";
import { frameShips, keepFramed } from "./framing.ts";
import { noShotNotices } from "./no-shot.ts";
import { addCombatButtons, addTools } from "./openers.ts";
import {
  AFTER_BATTLE_BUTTONS,
  OPENERS,
  TRACKER_ACTIONS,
  TRACKER_AWAY,
  TRACKER_BADGES,
  TRACKER_NOTICES,
  TRACKER_TABS,
  TRACKER_TOOLS,
  UNREADABLE_NOTICES,
} from "./slots.ts";
import { decisionRows, dismissButtons, isBattleWithheld, onlookerRows, withheldRows, yourGo } from "./status.ts";
import { absences, crewTab, returns } from "./tabs/crew.ts";
import { endingsTab } from "./tabs/endings.ts";
import { logTab } from "./tabs/log.ts";
import { recapTab } from "./tabs/recap.ts";
import { standingTab } from "./tabs/standing.ts";
import { paceTools } from "./tools.ts";
import { TrackerWindow } from "./window.ts";

let tracker: TrackerWindow | undefined;
const openedFor = new Set<string>();
const framed = new Set<string>();
let lastGo: string | null = null;
let lastSeen: TableBattle | undefined;
let wasAway = false;
let isRedrawDue = false;

/** One step may announce several changes, and a box drawn round many tokens selects them one by one. */
function redrawSoon(): void {
  if (isRedrawDue) return;
  isRedrawDue = true;
  setTimeout(() => {
    isRedrawDue = false;
    void tracker?.render();
  });
}

export async function openTracker(): Promise<void> {
  await (tracker ??= new TrackerWindow()).render({ force: true });
}

function isShowing(): boolean {
  return !!tracker && tracker.state > 0 && !tracker.minimized;
}

/** A battle that is under way when this tab first hears of it opens on its recap. */
function openForBattle({ id, revision }: TableBattle): void {
  openedFor.add(id);
  (tracker ??= new TrackerWindow()).panel = revision > 1 ? "recap" : null;
  void openTracker();
}

/** The tracker says so itself, so only a player who has put it away gets a notification. */
function announceGo(battle: TableBattle): void {
  const text = yourGo(trackerContextOf(battle, null));
  const go = text && `${battle.view.turn} ${battle.view.phase} ${text}`;
  if (text && go !== lastGo && !isShowing()) notify("info", text);
  lastGo = go;
}

/** A user may still open it meanwhile. On their return the ships are framed again, since the scene was drawn anew. */
function staysAway({ id }: TableBattle): boolean {
  const isAway = TRACKER_AWAY.parts.some((holds) => holds());
  if (isAway !== wasAway) void (isAway ? tracker?.close() : openTracker());
  if (isAway) {
    openedFor.add(id);
    framed.delete(id);
  }
  return (wasAway = isAway);
}

function follow(battle: TableBattle | null): void {
  if (!battle) {
    if (openedFor.size > 0) void tracker?.close();
    wasAway = false;
    return openedFor.clear();
  }
  if (staysAway(battle)) return redrawSoon();
  if (!framed.has(battle.id) && frameShips(battle, { isOpening: true })) framed.add(battle.id);
  if (lastSeen?.id === battle.id && lastSeen.revision !== battle.revision)
    keepFramed(lastSeen, battle, !!mapState()?.steering);
  lastSeen = battle;
  if (!openedFor.has(battle.id) && !battle.view.ended) return openForBattle(battle);
  redrawSoon();
  if (!game.user.isGM) announceGo(battle);
}

function addOwnParts(): void {
  TRACKER_ACTIONS.add(30, helmActions);
  TRACKER_ACTIONS.add(70, passActions);
  TRACKER_ACTIONS.add(90, jobActions, passJobActions);
  TRACKER_BADGES.add(10, stateBadges);
  TRACKER_BADGES.add(40, effectBadges);
  TRACKER_TABS.add(10, logTab, recapTab);
  TRACKER_TABS.add(40, standingTab);
  TRACKER_TABS.add(60, crewTab, endingsTab);
  TRACKER_TOOLS.add(10, paceTools);
  TRACKER_NOTICES.add(20, decisionRows);
  TRACKER_NOTICES.add(50, absences, returns, onlookerRows, noShotNotices);
  AFTER_BATTLE_BUTTONS.add(30, dismissButtons);
  UNREADABLE_NOTICES.add(10, withheldRows);
  OPENERS.add(20, {
    name: "vbTracker",
    title: "tracker.title",
    icon: "fa-solid fa-list-ol",
    gmOnly: false,
    open: openTracker,
  });
}

export function registerTracker(): void {
  addOwnParts();
  onBattleChanged(follow);
  onBattleEvents((events, battleId) => {
    const battle = battleById(battleId);
    if (battle && events.some(({ code }) => code === "recentered")) frameShips(battle);
  });
  onHook("controlToken", () => game.user.isGM && redrawSoon());
  onHook("getSceneControlButtons", addTools);
  onHook("renderCombatTracker", addCombatButtons);
  game.keybindings.register(SYSTEM_ID, "tracker", {
    name: fullKey("tracker.toggle"),
    editable: [{ key: "KeyB", modifiers: [] }],
    onDown: () => {
      void (isShowing() ? tracker?.close() : openTracker());
      return true;
    },
  });
  Hooks.once("ready", () => {
    if (!isWriterOnline() && isBattleWithheld()) void openTracker();
  });
}
