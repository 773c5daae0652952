// When the tracker opens, and the ways to it and to the start window.
import { isEnding } from "../../../battle/event.ts";
import { openEncounter } from "../../features/encounter/register.ts";
import { reportEnding } from "../../features/report/report.ts";
import { registerWelcome } from "../../features/start/welcome.ts";
import { openStart } from "../../features/start/window.ts";
import { onHook } from "../../platform/casts.ts";
import { SYSTEM_ID } from "../../platform/package.ts";
import { notify, t } from "../../platform/words/words.ts";
import { battleById, onBattleChanged, onBattleEvents, type TableBattle } from "../../session/battle/client.ts";
import { mapState } from "../canvas/helm/map-state.ts";
import { trackerContextOf } from "./context.ts";
import { frameShips, keepFramed } from "./framing.ts";
import { yourGo } from "./status.ts";
import { TrackerWindow } from "./window.ts";

let tracker: TrackerWindow | undefined;
const greeted = new Set<string>();
const framed = new Set<string>();
let lastGo: string | null = null;
let lastSeen: TableBattle | undefined;

export async function openTracker(): Promise<void> {
  await (tracker ??= new TrackerWindow()).render({ force: true });
}

function isShowing(): boolean {
  return !!tracker && tracker.state > 0 && !tracker.minimized;
}

/** A battle that is under way when this tab first hears of it opens on its recap. */
function greet({ id, revision }: TableBattle): void {
  greeted.add(id);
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

function follow(battle: TableBattle | null): void {
  if (!battle) {
    if (greeted.size > 0) void tracker?.close();
    return greeted.clear();
  }
  if (!framed.has(battle.id) && frameShips(battle)) framed.add(battle.id);
  // A pilot's view follows the move in hand instead.
  if (lastSeen?.id === battle.id && lastSeen.revision !== battle.revision && !mapState()?.steering)
    keepFramed(lastSeen, battle);
  lastSeen = battle;
  if (!greeted.has(battle.id) && !battle.view.ended) return greet(battle);
  void tracker?.render();
  if (!game.user.isGM) announceGo(battle);
}

const OPENERS = [
  { name: "vbStart", title: "start.title", icon: "fa-solid fa-flag", gmOnly: true, open: () => openStart() },
  { name: "vbTracker", title: "tracker.title", icon: "fa-solid fa-list-ol", gmOnly: false, open: openTracker },
  {
    name: "vbEncounter",
    title: "encounter.title",
    icon: "fa-solid fa-satellite-dish",
    gmOnly: false,
    open: openEncounter,
  },
];

function addTools(controls: Record<string, { tools: Record<string, object> } | undefined>): void {
  const tools = controls.tokens?.tools ?? {};
  for (const { name, title, icon, gmOnly, open } of OPENERS) {
    const order = Object.keys(tools).length + 1;
    tools[name] = {
      name,
      order,
      title: `VB.${title}`,
      icon,
      button: true,
      visible: !gmOnly || game.user.isGM,
      onChange: () => void open(),
    };
  }
}

function addCombatButtons(_tab: unknown, html: HTMLElement): void {
  if (html.querySelector(".vb-doors")) return;
  const doors = Object.assign(document.createElement("div"), { className: "vb vb-row vb-wrap vb-doors" });
  for (const { title, icon, open } of OPENERS.filter(({ gmOnly }) => !gmOnly || game.user.isGM)) {
    const button = Object.assign(document.createElement("button"), { type: "button", className: "vb-button" });
    button.append(Object.assign(document.createElement("i"), { className: icon, inert: true }), t(title));
    button.addEventListener("click", () => void open());
    doors.append(button);
  }
  (html.querySelector(".combat-tracker-header") ?? html).prepend(doors);
}

export function registerTracker(): void {
  onBattleChanged(follow);
  onBattleEvents((events, battleId) => {
    const battle = battleById(battleId);
    if (battle && events.some(({ code }) => code === "recentered")) frameShips(battle);
    if (events.some(isEnding)) void reportEnding(battleId);
  });
  // A box drawn round many tokens selects them one by one.
  const followSelection = foundry.utils.debounce(() => void tracker?.render(), 50);
  onHook("controlToken", () => game.user.isGM && followSelection());
  onHook("getSceneControlButtons", addTools);
  onHook("renderCombatTracker", addCombatButtons);
  game.keybindings.register(SYSTEM_ID, "tracker", {
    name: "VB.tracker.toggle",
    editable: [{ key: "KeyB", modifiers: [] }],
    onDown: () => {
      void (isShowing() ? tracker?.close() : openTracker());
      return true;
    },
  });
  registerWelcome(openTracker);
}
