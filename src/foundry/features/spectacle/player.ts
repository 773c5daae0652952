// Plays steps one after another, on the canvas's ticker. With nothing to play it is off the ticker.
import type { ShipId } from "../../../battle/state/state.ts";
import { SYSTEM_PATH } from "../../../exchange/system-id.ts";
import { battleById, currentBattle } from "../../session/battle/client.ts";
import { chartOf, type Chart } from "../../surfaces/canvas/drawing/chart.ts";
import { viewedBattle, zoomNow, type MapState } from "../../surfaces/canvas/helm/map-state.ts";
import { wordsArea } from "../../surfaces/canvas/screen-area.ts";
import { refresh, repaint } from "../../surfaces/canvas/selection.ts";
import { forgetCaptions } from "./drawing/captions.ts";
import { Show } from "./drawing/show.ts";
import { spectacleLayer } from "./layer.ts";
import type { Script, SeenStep } from "./script/cues.ts";
import { changesIn, viewAt } from "./script/interim.ts";
import { scriptOf } from "./script/script.ts";
import { soundsOf, type Sounding } from "./script/sounds.ts";
import { animation, isCalm, volume } from "./settings.ts";
import { artOf, cellsOf, hasArrived, hidePictures, keepPicturesHidden, shownToken } from "./tokens.ts";

interface Act {
  readonly battleId: string;
  readonly script: Script;
  /** On the player's clock. */
  readonly starts: number;
  readonly show: Show | null;
  readonly tokens: ReadonlyMap<ShipId, Token.Implementation | null>;
  /** The sounds, and the times at which the map is drawn again, that are still to come. */
  readonly sounds: Sounding[];
  readonly changes: number[];
  waitsForToken: boolean;
}

/** In seconds. Earlier steps are hurried so that a new one waits no longer than this. */
const LONGEST_WAIT = 1.5;
/** A sound that is this late, as after a stall, is left out. */
const STALE = 0.4;
/** How long a hull may wait for its token, which Foundry moves at a pace of its own. */
const TOKEN_WAIT = 4;

let acts: Act[] = [];
let clock = 0;
let ticked = 0;
let hurry = 1;
let unwind = (): void => {};

function playSounds({ sounds }: Act, time: number): void {
  for (let next = sounds[0]; next && next.at <= time; next = sounds[0]) {
    sounds.shift();
    // Until the first click, Foundry would save sounds up and play them all at once.
    if (time - next.at > STALE || volume() === 0 || game.audio.locked) continue;
    const src = `${SYSTEM_PATH}/sounds/${next.name}.wav`;
    void foundry.audio.AudioHelper.play({ src, volume: volume(), channel: "interface" }, false);
  }
}

/** Each ship is shown by the first act that has something left for it to do, or else by its token. */
function castHulls(): void {
  const cast = new Map<ShipId, Token.Implementation | null>();
  for (const act of acts) {
    const time = clock - act.starts;
    act.waitsForToken = false;
    for (const [ship, hull] of act.show?.hulls ?? []) {
      const token = act.tokens.get(ship) ?? null;
      const isLast = !acts.some((later) => later.starts > act.starts && later.show?.hulls.has(ship));
      const isDone = time >= hull.ends;
      const waits = isDone && isLast && token !== null && time < hull.ends + TOKEN_WAIT && !hasArrived(token);
      hull.container.visible = !cast.has(ship) && (!isDone || waits);
      if (hull.container.visible) cast.set(ship, token);
      act.waitsForToken ||= waits;
    }
  }
  hidePictures(cast.values());
}

function isOver({ starts, show, script, changes, waitsForToken }: Act): boolean {
  return clock - starts > (show?.ends ?? script.length) && changes.length === 0 && !waitsForToken;
}

function tick(): void {
  const now = performance.now() / 1000;
  const waiting = Math.max(0, (acts.at(-1)?.starts ?? 0) - clock);
  const passed = now - ticked;
  clock += passed + Math.min(passed, waiting / hurry) * (hurry - 1);
  ticked = now;
  let isChanged = false;
  for (const { changes, starts } of acts) {
    for (; (changes[0] ?? Infinity) <= clock - starts; isChanged = true) changes.shift();
  }
  if (isChanged) repaint();
  if (isChanged || acts.some(({ waitsForToken }) => waitsForToken)) castHulls();
  keepPicturesHidden();
  for (const act of acts) {
    playSounds(act, clock - act.starts);
    act.show?.show(clock - act.starts, zoomNow());
  }
  drop(isOver);
}

/** With no scene there is no canvas, and so no ticker, but the sounds still play. */
function wind(): void {
  const ticker = canvas?.ready ? canvas.app?.ticker : undefined;
  if (ticker) {
    ticker.add(tick);
    unwind = () => void ticker.remove(tick);
  } else {
    const timer = setInterval(tick, 30);
    unwind = () => clearInterval(timer);
  }
}

function drop(isDropped: (act: Act) => boolean): void {
  const over = acts.filter(isDropped);
  if (over.length === 0) return;
  acts = acts.filter((act) => !over.includes(act));
  for (const { show } of over) show?.destroy();
  castHulls();
  if (over.some(({ changes }) => changes.length > 0)) refresh();
  if (acts.length === 0) unwind();
}

/** Ends what is playing of one battle, or of all. */
export function stop(battleId?: string): void {
  drop((act) => act.battleId === (battleId ?? act.battleId));
  if (battleId === undefined) forgetCaptions();
}

export function play(battleId: string, step: SeenStep): void {
  const [battle, viewed] = [battleById(battleId), viewedBattle()];
  const lattice = viewed?.battle.id === battleId ? viewed.lattice : null;
  const isHeardOnly = battle === currentBattle() && (step.after.map.grid === "line" || battle?.stage.scene === null);
  if (!battle || document.hidden || !(lattice || isHeardOnly)) return;
  const script = scriptOf(step);
  if (script.cues.length === 0) return;

  if (acts.length === 0) {
    [clock, ticked] = [0, performance.now() / 1000];
    wind();
  }
  const starts = Math.max(clock, ...acts.map((act) => act.starts + act.script.length));
  hurry = Math.max(1, (starts - clock) / LONGEST_WAIT);
  const tokens = new Map(lattice ? step.after.order.map((ship) => [ship, shownToken(battle, ship)]) : []);
  const options = {
    zoom: zoomNow(),
    isCalm: isCalm(),
    room: wordsArea(),
    earlierCaptions: acts.flatMap(
      (act) => act.show?.captions.map((place) => ({ ...place, at: place.at + act.starts - starts })) ?? [],
    ),
    artOf: (ship: ShipId) => artOf(tokens.get(ship)),
    tokenCells: (ship: ShipId) => cellsOf(tokens.get(ship)),
  };
  const show = lattice && animation.get() !== "off" ? new Show(script, { lattice, ...options }) : null;
  if (show) spectacleLayer()?.addChild(show.container);
  const changes = show && !options.isCalm ? changesIn(script) : [];
  acts.push({ battleId, script, starts, show, tokens, changes, sounds: soundsOf(script), waitsForToken: false });
  castHulls();
  tick();
}

/** The map as it should look at this point of the action, or `null` when that is the battle's present. */
export function interimChart({ battle, view, lattice, focus }: MapState): Chart | null {
  const holding = acts.filter(({ battleId, changes }) => battleId === battle.id && changes.length > 0);
  if (holding.length === 0) return null;
  const shown = holding.reduceRight((later, { script, starts }) => viewAt(script, clock - starts, later), view);
  const tokenCells = ({ id }: { id: ShipId }): number =>
    cellsOf(holding.map(({ tokens }) => tokens.get(id)).find(Boolean));
  return chartOf(shown, lattice, { zoom: zoomNow(), focus, tokenCells });
}
