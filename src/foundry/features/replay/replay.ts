// Stepping through a finished battle, with nothing hidden that was on the map. Each user has a replay of their own.
import { ID } from "../../../battle/state/command.ts";
import type { BattleEvent } from "../../../battle/state/event.ts";
import { refuse } from "../../../battle/state/refused.ts";
import { revert } from "../../../battle/storage/journal.ts";
import { hindsight, type BattleView } from "../../../battle/view.ts";
import { spentRoundsOf, withSpentRounds, type Mount } from "../../../rules/ship/mount.ts";
import type { Ship } from "../../../rules/ship/ship.ts";
import type { KeyUnder } from "../../../rules/text-keys.ts";
import { isRefusal } from "../../../rules/words.ts";
import type { Write } from "../../documents/writes/write.ts";
import { defineRequest } from "../../platform/relay/this-tab.ts";
import type { Button } from "../../platform/windows/control-window.ts";
import { toldInFull } from "../../platform/words/events.ts";
import { t } from "../../platform/words/words.ts";
import { showInstead, type TableBattle } from "../../session/battle/client.ts";
import { playBefore } from "../../session/battle/defaults.ts";
import { withSheets } from "../../session/battle/stage.ts";
import { BATTLES, lastSteps, type Step, type UndoablePart } from "../../session/battle/stored.ts";
import { combatOf } from "../../session/battle/writer.ts";
import { REPLAYED_STEPS } from "../../surfaces/canvas/slots.ts";
import type { Row, TrackerContext } from "../../surfaces/tracker/context.ts";
import { frameShips } from "../../surfaces/tracker/framing.ts";

interface Past {
  readonly play: UndoablePart;
  readonly steps: readonly Step[];
}

interface ReplayFrame {
  readonly view: BattleView;
  readonly events: readonly BattleEvent[];
}

export const askPast = defineRequest("replay", ID, async (id): Promise<Past> => {
  const combat = combatOf(id);
  const { play } = BATTLES.read(combat);
  if (!play.battle.ended) refuse("notOverYet");
  const steps = lastSteps(combat, Infinity);
  return steps.length > 0 ? { play, steps } : refuse("noRecord");
});

/** The ship as it was before these writes, which are the latest first. */
function earlier(ship: Ship, actor: string | undefined, writes: readonly Write[]): Ship {
  const undone = <Part>(part: Part, uuid: string | undefined): Part =>
    revert(
      part,
      writes.flatMap(({ uuid: of, path, before }) => (of === uuid ? [{ path: path.split(".").slice(1), before }] : [])),
    );
  const mounts = ship.mounts.map((mount): Mount => {
    const written = { ...mount, ammunition: spentRoundsOf(mount.houseWeapons) };
    const { ammunition, ...was } = undone(written, `${actor}.Item.${mount.id}`);
    return { ...was, houseWeapons: withSpentRounds(was.houseWeapons, ammunition) };
  });
  return { ...undone(ship, actor), mounts };
}

/** One for each step in which something happened, oldest first. */
function framesOf({ play: last, steps }: Past): ReplayFrame[] {
  const frames: ReplayFrame[] = [];
  const writes: Write[] = [];
  let play = last;
  for (const step of steps.toReversed()) {
    const { stage } = play;
    const battle = withSheets(play.battle, stage);
    const sheets = Object.entries(battle.sheets).map(([id, ship]) => [
      id,
      earlier(ship, stage.ships[id]?.actor, writes),
    ]);
    // Being over, it takes no commands.
    const shown = { ...battle, sheets: Object.fromEntries(sheets), pending: [], ended: last.battle.ended };
    const frame = hindsight(
      shown,
      step.events.filter(({ code }) => code !== "turn"),
    );
    if (frame.events.length > 0 || step === steps[0]) frames.push(frame);
    writes.push(...step.writes);
    play = playBefore(play, step);
  }
  return frames.reverse();
}

let frames: readonly ReplayFrame[] = [];
let at = 0;

function turnAt(index: number): number {
  return frames[index]?.view.turn ?? 0;
}

/** From the last turn it leads to the end. */
function nextTurn(): number {
  return frames.findIndex((_, index) => index > at && (turnAt(index) > turnAt(at) || index === frames.length - 1));
}

/** Each button, with the frame that it leads to from the one that is shown. */
const JUMPS: readonly (readonly [key: KeyUnder<"replay">, icon: string, to: () => number])[] = [
  ["turnBack", "fa-backward", () => frames.findLastIndex((_, index) => turnAt(index) < turnAt(at))],
  ["back", "fa-backward-step", () => at - 1],
  ["on", "fa-forward-step", () => at + 1],
  ["turnOn", "fa-forward", nextTurn],
];

function show(battle: TableBattle, index: number): void {
  const frame = frames[index];
  if (!frame) return;
  const [left, passed] = [frames[at], frames.slice(at + 1, index + 1)];
  at = index;
  showInstead(battle.id, frame.view);
  frameShips({ ...battle, view: frame.view });
  const events = passed.flatMap((each) => each.events);
  if (left && passed.length > 0)
    for (const play of REPLAYED_STEPS.parts) play(battle.id, left.view, frame.view, events);
}

async function start(battle: TableBattle): Promise<void> {
  const past = await askPast(battle.id);
  if (isRefusal(past)) return;
  frames = framesOf(past);
  show(battle, 0);
}

export function replayButton(battle: TableBattle): Button {
  return { key: "replay", label: t("replay.start"), icon: "fa-film", press: () => start(battle) };
}

export function replayRows({ battle }: TrackerContext): Row[] {
  const jumps = JUMPS.map(([key, icon, to]): Button => ({
    key: `replay:${key}`,
    label: t(`replay.${key}`),
    icon,
    bare: true,
    repeats: true,
    whyDisabled: frames[to()] ? null : t("replay.noMore"),
    press: () => show(battle, to()),
  }));
  const leave = { key: "replay:leave", label: t("replay.leave"), press: () => showInstead(battle.id) };
  const story = frames[at]?.events.map(toldInFull) ?? [];
  return [
    { label: t("replay.step", { step: at + 1, steps: frames.length }), controls: [...jumps, leave] },
    { notes: story.length > 0 ? story : [t("replay.opening")] },
  ];
}
