// The writer's one way of telling anybody about a battle: each user gets their own side's view and events.
import type { BattleEvent } from "../../../battle/state/event.ts";
import { withoutSheets } from "../../../battle/state/state.ts";
import { eventsFor, GM, view, type Viewer } from "../../../battle/view.ts";
import { idOf } from "../../platform/casts.ts";
import { viewerOf } from "./access.ts";
import { deliverView } from "./client.ts";
import { withSheets } from "./stage.ts";
import { BATTLES, lastSteps, undoableStep } from "./stored.ts";

const STEPS_IN_LOG = 200;

/** What each user was last sent, by battle. */
const sent = new WeakMap<Combat.Implementation, Map<string, { viewer: Viewer; revision: number }>>();

/** These users, or all, are next sent the view with its whole log. */
export function forgetSent(combat: Combat.Implementation, userId?: string): void {
  if (userId === undefined) sent.delete(combat);
  else sent.get(combat)?.delete(userId);
}

/** Brings every user who is online up to date. `events` are those of the latest revision. */
export function publish(combat: Combat.Implementation, events: readonly BattleEvent[] = []): void {
  const { play, lent, pause, seal } = BATTLES.read(combat);
  const { revision } = BATTLES.summary(combat);
  const { stage } = play;
  const known = sent.get(combat) ?? new Map<string, { viewer: Viewer; revision: number }>();
  sent.set(combat, known);

  const groups = new Map<string, { viewer: Viewer; withLog: boolean; userIds: string[] }>();
  for (const user of game.users.filter(({ active }) => active)) {
    const viewer = viewerOf(user, play.battle, { stage, lent });
    const had = known.get(idOf(user));
    if (had?.viewer === viewer && had.revision === revision) continue;
    const withLog = had?.viewer !== viewer || had.revision !== revision - 1;
    const key = JSON.stringify([viewer, withLog]);
    groups.set(key, { viewer, withLog, userIds: [...(groups.get(key)?.userIds ?? []), idOf(user)] });
    known.set(idOf(user), { viewer, revision });
  }
  if (groups.size === 0) return;

  const battle = withSheets(play.battle, stage);
  for (const { viewer, withLog, userIds } of groups.values()) {
    const step = viewer === GM ? undoableStep(combat) : null;
    const log = withLog && lastSteps(combat, STEPS_IN_LOG).flatMap((each) => eventsFor(battle, viewer, each.events));
    deliverView(userIds, {
      id: idOf(combat),
      revision,
      view: withoutSheets(view(battle, viewer)),
      stage,
      lent,
      sealed: !!seal,
      pause,
      undoable: step?.label ?? null,
      undoableCard: step?.card ?? null,
      events: eventsFor(battle, viewer, events),
      ...(log && { log }),
    });
  }
}
