import type { BattleEvent } from "../../../battle/state/event.ts";
import { onHook } from "../../platform/casts.ts";
import { register } from "../../platform/definition.ts";
import {
  battleById,
  battleLog,
  battles,
  onBattleChanged,
  onBattleEvents,
  type TableBattle,
} from "../../session/battle/client.ts";
import { BATTLES } from "../../session/battle/stored.ts";
import type { Chart } from "../../surfaces/canvas/drawing/chart.ts";
import { chartNow, type MapState } from "../../surfaces/canvas/helm/map-state.ts";
import { isReframing } from "../../surfaces/canvas/reframing.ts";
import { INTERIM_CHARTS, REPLAYED_STEPS } from "../../surfaces/canvas/slots.ts";
import { SPECTACLE_LAYER, SpectacleLayer } from "./layer.ts";
import type { SeenStep } from "./script/cues.ts";
import { animation, sound, volume } from "./settings.ts";

interface Followed {
  /** As it was first seen. A step's damage reaches the actors before its view arrives, so a later look shows too much. */
  readonly battle: TableBattle;
  readonly before: TableBattle | undefined;
  readonly lastEvent: BattleEvent | undefined;
}

let followed = new Map<string, Followed>();
let lastAnimation: string | undefined;
let player: typeof import("./player.ts") | undefined;

function isWanted(): boolean {
  return animation.get() !== "off" || volume() > 0;
}

function play(battleId: string, step: SeenStep): void {
  if (isReframing(step.events)) player?.stop(battleId);
  else if (isWanted()) player?.play(battleId, step);
}

function follow(battle: TableBattle): Followed {
  const last = followed.get(battle.id);
  const isSameSight = last?.battle.view.viewer === battle.view.viewer && !last.battle.isReplay && !battle.isReplay;
  if (last && (isSameSight ? last.battle.revision === battle.revision : last.battle.view === battle.view)) return last;
  const log = battleLog(battle);
  // An undo sends the log afresh, without the step that it took back.
  if (!isSameSight || (last.lastEvent && !log.includes(last.lastEvent))) player?.stop(battle.id);
  return { battle, before: isSameSight ? last.battle : undefined, lastEvent: log.at(-1) };
}

function followBattles(): void {
  // Whoever turns the animation down wants to be rid of what is playing too.
  if (lastAnimation !== animation.get()) player?.stop();
  lastAnimation = animation.get();
  const now = new Map(battles().map((battle) => [battle.id, follow(battle)]));
  for (const id of followed.keys()) if (!now.has(id)) player?.stop(id);
  followed = now;
  // The drawing and the sounds are loaded with the first battle.
  if (!player && now.size > 0 && isWanted()) void import("./player.ts").then((loaded) => (player = loaded));
}

/** Between a step's damage and its view, the map keeps the sheets that it had, or a wreck would show before the shot. */
function interimChart(now: MapState): Chart | null {
  const { id, revision } = now.battle;
  const [combat, sheets] = [BATTLES.find(id), followed.get(id)?.battle.view.sheets];
  const isMidStep = combat && sheets && animation.get() === "full" && BATTLES.summary(combat).revision > revision;
  if (!isMidStep) return player?.interimChart(now) ?? null;
  const held = { ...now, view: { ...now.view, sheets } };
  return player?.interimChart(held) ?? chartNow(held);
}

export function registerSpectacle(): void {
  register(animation, sound);
  Object.assign(CONFIG.Canvas.layers, { [SPECTACLE_LAYER]: { layerClass: SpectacleLayer, group: "interface" } });
  onBattleChanged(followBattles);
  onBattleEvents((events, id) => {
    const [before, after] = [followed.get(id)?.before?.view, battleById(id)?.view];
    if (before && after) play(id, { before, after, events });
  });
  onHook("canvasTearDown", () => player?.stop());
  REPLAYED_STEPS.add(10, (id, before, after, events) => play(id, { before, after, events }));
  INTERIM_CHARTS.add(10, interimChart);
}
