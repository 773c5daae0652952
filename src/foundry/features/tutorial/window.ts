import type { Command } from "../../../battle/commands.ts";
import { escapeOf, type Escape } from "../../../battle/tutorial/escape.ts";
import { GUIDED_TURNS, lessonOf } from "../../../battle/tutorial/lessons.ts";
import { templatePath } from "../../platform/package.ts";
import { SystemWindow } from "../../platform/windows/window.ts";
import { t } from "../../platform/words/words.ts";
import { maySend } from "../../session/battle/authority.ts";
import { currentBattle, onBattleChanged, type TableBattle } from "../../session/battle/client.ts";
import { send } from "../../session/battle/send.ts";
import { tutorialChart, type TutorialChart } from "./chart.ts";
import { startAgain, takeBack } from "./retry.ts";

const WIDTH = 300;

function runningTutorial(): { battle: TableBattle; escape: Escape } | null {
  const battle = currentBattle();
  const escape = battle && escapeOf(battle.view);
  return battle && escape && { battle, escape };
}

/** The guided move while the saucer is on the route, and otherwise a drift. */
function nextMove({ view }: TableBattle, escape: Escape): Command {
  const { next } = lessonOf(view, escape);
  return { type: "move", ship: escape.saucer, ...(next && { cell: next }) };
}

async function retry(ask: (battle: TableBattle) => Promise<unknown>): Promise<void> {
  const running = runningTutorial();
  if (running) await ask(running.battle);
}

interface LessonView {
  readonly chart: TutorialChart;
  readonly turn: number;
  readonly seen: Escape["seen"];
  readonly heading: string;
  readonly text: string;
  readonly fly: string | false;
  readonly mayUndo: boolean;
  readonly mayStartAgain: boolean;
  readonly isOver: boolean;
}

class TutorialWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    id: "vb-tutorial",
    classes: ["vb-tutorial"],
    window: { title: "VB.tutorial.title", icon: "fa-solid fa-graduation-cap" },
    position: { width: WIDTH, height: "auto", top: 10 },
    actions: {
      async fly() {
        const running = runningTutorial();
        if (running) await send(nextMove(running.battle, running.escape), running.battle.id);
      },
      takeBack: () => retry(takeBack),
      startAgain: () => retry(startAgain),
    },
  };

  static override PARTS = { lesson: { template: templatePath("tutorial/lesson") } };

  protected override async _prepareContext(): Promise<Partial<LessonView>> {
    const running = runningTutorial();
    if (!running) return {};
    const { battle, escape } = running;
    const { view } = battle;
    const { id, next, thrusts } = lessonOf(view, escape);
    const values = { turn: view.turn, guided: GUIDED_TURNS };
    const isPilot = maySend(nextMove(battle, escape), battle);
    const hasFlown = view.turn > 1 || !!view.ended;
    return {
      chart: tutorialChart(view, escape, thrusts ? next : null),
      turn: view.turn,
      seen: escape.seen,
      heading: t(`tutorial.lesson.${id}.title`, values),
      text: t(`tutorial.lesson.${id}.text`, values),
      fly: !view.ended && isPilot && t(thrusts ? "tutorial.fly" : "tutorial.drift"),
      mayUndo: game.user.isGM ? battle.undoable !== null : isPilot && hasFlown,
      mayStartAgain: isPilot && hasFlown && next === null,
      isOver: !!view.ended,
    };
  }
}

let shown: TutorialWindow | undefined;

export function openTutorial(): void {
  // Over the sidebar, as the tracker has the left of the screen and the map needs the middle.
  shown ??= new TutorialWindow({ position: { left: Math.max(0, window.innerWidth - WIDTH - 2) } });
  void shown.render({ force: true });
}

/** The window opens by itself once for each tutorial, and closes when the table turns to another battle. */
export function followTutorial(): void {
  const greeted = new Set<string>();
  onBattleChanged(() => {
    const battle = runningTutorial()?.battle;
    if (battle && !battle.view.ended && !greeted.has(battle.id)) {
      greeted.add(battle.id);
      openTutorial();
    } else if (shown?.rendered) void (battle ? shown.render() : shown.close());
  });
}
