// The battles as this user knows them: only what the writer has delivered, with sheets read from the actors.
import { trueState } from "../../../battle/optional-rules.ts";
import type { BattleEvent, Line } from "../../../battle/state/event.ts";
import { findVessel } from "../../../battle/state/roster.ts";
import type { ShipId } from "../../../battle/state/state.ts";
import { eventsFor, GM, view, type BattleView, type Viewer } from "../../../battle/view.ts";
import { callHook, onHook } from "../../platform/casts.ts";
import { updated, type Edition, type Update } from "../../platform/relay/editions.ts";
import { defineGmSignal } from "../../platform/relay/this-tab.ts";
import { defineSetting } from "../../platform/settings.ts";
import { actorIn, tokenIn, withSheets, type Lent, type Stage } from "./stage.ts";
import { BATTLES, type Pause } from "./stored.ts";

const BATTLE_CHANGED = "vectorBroadside.battleChanged";
const BATTLE_EVENTS = "vectorBroadside.battleEvents";
export const LOG_LENGTH = 2000;

export interface TableBattle {
  /** The Combat's. */
  readonly id: string;
  readonly revision: number;
  readonly view: BattleView;
  readonly stage: Stage;
  readonly lent: Lent;
  readonly sealed: boolean;
  /** The view is of an earlier step, shown by the replay. */
  readonly isReplay?: boolean;
  readonly pause?: Pause | undefined;
  /** The step that undo would take back. Only a GM is told. */
  readonly undoable: Line | null;
  /** The chat card of that step. */
  readonly undoableCard: string | null;
}

/** A battle as the writer sends it. */
export interface SentBattle extends Omit<TableBattle, "view"> {
  readonly view: Omit<BattleView, "sheets">;
}

interface ViewMessage {
  readonly id: string;
  readonly update: Update<SentBattle>;
  /** What has just happened. */
  readonly events: readonly BattleEvent[];
  /** The log up to now, in place of the one that the client has. */
  readonly log?: readonly BattleEvent[];
}

interface Held {
  readonly edition: Edition<SentBattle>;
  readonly log: readonly BattleEvent[];
  /** Kept while no sheet changes, so that what is derived from a view can be remembered. */
  hydrated?: { readonly whole: BattleView; readonly viewer: Viewer; readonly battle: TableBattle };
  replayed?: BattleView;
}

const held = new Map<string, Held>();
/** The battles whose last patch was for a view that never came. */
const missed = new Set<string>();
/** A battle and the side whose view a GM has chosen, as `battle/side`. */
const chosenViewer = defineSetting<string>("eyes", {
  scope: "client",
  default: "",
  hidden: true,
  onChange: announceChange,
});
/** Sheets are compared once for all the calls of one render. */
let checked: TableBattle[] | null = null;

export function announceChange(): void {
  checked = null;
  callHook(BATTLE_CHANGED, currentBattle());
}

/** Also called when a sheet, the holder of a station or the viewed scene changes. */
export function onBattleChanged(listener: (battle: TableBattle | null) => void): number {
  return onHook(BATTLE_CHANGED, listener);
}

/** Events as they happen, never those of a log that is sent again. */
export function onBattleEvents(listener: (events: readonly BattleEvent[], battleId: string) => void): number {
  return onHook(BATTLE_EVENTS, listener);
}

/** The viewer that a GM has chosen, if this battle has that side. */
function viewerFor({ id: battle, view: { viewer, sides } }: SentBattle): Viewer {
  return (viewer === GM && sides.find(({ id }) => `${battle}/${id}` === chosenViewer.get())?.id) || viewer;
}

function knownEvents(sent: SentBattle, events: readonly BattleEvent[]): readonly BattleEvent[] {
  const viewer = viewerFor(sent);
  return viewer === sent.view.viewer ? events : eventsFor(sent.view, viewer, events);
}

export const deliverView = defineGmSignal<ViewMessage>("battle", ({ id, update, events, log: wholeLog }) => {
  const known = held.get(id);
  const edition = updated(known?.edition, update);
  if (!edition) return void missed.add(id);
  if (edition.value.revision < revisionHeld(id)) return;
  missed.delete(id);
  const isNews = edition.value.revision > revisionHeld(id);
  const log = wholeLog ?? [...(known?.log ?? []), ...(isNews ? events : [])].slice(-LOG_LENGTH);
  held.set(id, { edition, log, replayed: isNews ? undefined : known?.replayed });
  announceChange();
  if (isNews && events.length > 0) callHook(BATTLE_EVENTS, knownEvents(edition.value, events), id);
});

export function hasMissedView(battleId: string): boolean {
  return missed.has(battleId);
}

/** 0 for a battle of which this tab has been sent nothing. */
export function revisionHeld(battleId: string): number {
  return held.get(battleId)?.edition.value.revision ?? 0;
}

function hydrate(entry: Held): TableBattle {
  const { edition, hydrated, replayed } = entry;
  const sent = edition.value;
  if (replayed) return { ...sent, view: replayed, isReplay: true };
  const viewer = viewerFor(sent);
  const whole = withSheets(sent.view, sent.stage);
  const isSame = Object.entries(whole.sheets).every(([id, sheet]) => hydrated?.whole.sheets[id] === sheet);
  if (hydrated && isSame && hydrated.viewer === viewer) return hydrated.battle;
  const battle = { ...sent, view: viewer === whole.viewer ? trueState(whole) : view(whole, viewer) };
  entry.hydrated = { whole, viewer, battle };
  return battle;
}

export function battles(): readonly TableBattle[] {
  if (checked) return checked;
  queueMicrotask(() => (checked = null));
  checked = [...held.values()].filter(({ edition }) => BATTLES.find(edition.value.id)).map(hydrate);
  return checked;
}

export function battleById(id: string): TableBattle | null {
  return battles().find((battle) => battle.id === id) ?? null;
}

/** The battle of the viewed scene, else any other; a running one before one that is over, and the newest first. */
export function currentBattle(): TableBattle | null {
  const rank = ({ stage, view: { ended } }: TableBattle): number =>
    (stage.scene === (game.scenes.viewed?.id ?? null) ? 2 : 0) + (ended ? 0 : 3);
  return battles().reduce<TableBattle | null>((best, next) => (best && rank(best) > rank(next) ? best : next), null);
}

export function currentView(): BattleView | null {
  return currentBattle()?.view ?? null;
}

/** The running battle in which this user knows that actor or token to be, and its id there. */
export function placeOf(
  subject: Actor.Implementation | TokenDocument.Implementation | null | undefined,
): { battle: TableBattle; ship: ShipId } | null {
  const actor = subject instanceof TokenDocument ? subject.actor : subject;
  const uuids = [subject?.uuid, actor?.uuid, actor?.token?.uuid].filter(Boolean);
  for (const battle of battles()) {
    if (battle.view.ended) continue;
    for (const [ship, documents] of Object.entries(battle.stage.ships)) {
      // A copy may have been linked to this actor since it joined.
      const isLinkedSince =
        actor && !actor.isToken && documents.actor.startsWith("Scene.") && actorIn(battle.stage, ship) === actor;
      const isIt = isLinkedSince || uuids.some((uuid) => uuid === documents.actor || uuid === documents.token);
      if (isIt && findVessel(battle.view, ship)) return { battle, ship };
    }
  }
  return null;
}

export function actorOf(ship: ShipId, battle = currentBattle()): Actor.Implementation | null {
  return battle && actorIn(battle.stage, ship);
}

export function tokenOf(ship: ShipId, battle = currentBattle()): TokenDocument.Implementation | null {
  return battle && tokenIn(battle.stage, ship);
}

/** The latest events that this user's side knows of, oldest first. */
export function battleLog(battle = currentBattle()): readonly BattleEvent[] {
  const entry = battle && held.get(battle.id);
  return entry ? knownEvents(entry.edition.value, entry.log) : [];
}

/** Shows a GM only what one side knows, in this browser. `GM` sees everything again. */
export function viewAs(side: string, battleId: string): Promise<void> {
  return chosenViewer.set(`${battleId}/${side}`);
}

/** Shows this tab a moment of a battle's past or, with none, its present. */
export function showInstead(battleId: string, replayed?: BattleView): void {
  const entry = held.get(battleId);
  if (entry) entry.replayed = replayed;
  announceChange();
}

export const CLIENT = [chosenViewer, deliverView];
