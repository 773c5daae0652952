// The writer's one way of telling anybody about a battle: each user gets their own side's view and events.
import type { BattleEvent } from "../../../battle/state/event.ts";
import { withoutSheets, type Battle } from "../../../battle/state/state.ts";
import { eventsFor, GM, view, type Viewer } from "../../../battle/view.ts";
import { idOf } from "../../platform/casts.ts";
import { updateTo, type Edition } from "../../platform/relay/editions.ts";
import { viewerOf } from "./access.ts";
import { deliverView, LOG_LENGTH, type SentBattle } from "./client.ts";
import { withSheets } from "./stage.ts";
import { BATTLES, stepsBack, undoableStep } from "./stored.ts";

const STEPS_IN_LOG = 200;

type Sent = Edition<SentBattle>;

/** What each user was last sent, by battle. */
const sent = new WeakMap<Combat.Implementation, Map<string, Sent>>();

/** These users, or all, are next sent the whole view, with its log. */
export function forgetSent(combat: Combat.Implementation, userId?: string): void {
  if (userId === undefined) sent.delete(combat);
  else sent.get(combat)?.delete(userId);
}

function logFor(combat: Combat.Implementation, viewer: Viewer): BattleEvent[] {
  const { battle } = BATTLES.read(combat).play;
  const steps: BattleEvent[][] = [];
  let length = 0;
  for (const { events } of stepsBack(combat)) {
    const heard = eventsFor(battle, viewer, events);
    length += heard.length;
    if (steps.push(heard) === STEPS_IN_LOG || length >= LOG_LENGTH) break;
  }
  return steps.reverse().flat().slice(-LOG_LENGTH);
}

function editionFor(combat: Combat.Implementation, battle: Battle, viewer: Viewer): Sent {
  const { play, lent, pause, seal } = BATTLES.read(combat);
  const step = viewer === GM ? undoableStep(combat) : null;
  const value = {
    id: idOf(combat),
    revision: BATTLES.summary(combat).revision,
    view: withoutSheets(view(battle, viewer)),
    stage: play.stage,
    lent,
    sealed: !!seal,
    pause,
    undoable: step?.label ?? null,
    undoableCard: step?.card ?? null,
  };
  return { id: foundry.utils.randomID(), value };
}

/**
 * Brings every user who is online up to date. `events` are those of the latest revision. Whoever has their side's view
 * of the revision before is sent only what has changed in it.
 */
export function publish(combat: Combat.Implementation, events: readonly BattleEvent[] = []): void {
  const { play, lent } = BATTLES.read(combat);
  const { revision } = BATTLES.summary(combat);
  const { stage } = play;
  const known = sent.get(combat) ?? new Map<string, Sent>();
  sent.set(combat, known);

  const groups = new Map<string, { viewer: Viewer; base: Sent | undefined; userIds: string[] }>();
  for (const user of game.users.filter(({ active }) => active)) {
    const viewer = viewerOf(user, play.battle, { stage, lent });
    const had = known.get(idOf(user));
    const behindBy = had?.value.view.viewer === viewer ? revision - had.value.revision : Infinity;
    if (behindBy === 0) continue;
    const base = behindBy === 1 ? had : undefined;
    const key = JSON.stringify([viewer, base?.id]);
    groups.set(key, { viewer, base, userIds: [...(groups.get(key)?.userIds ?? []), idOf(user)] });
  }
  if (groups.size === 0) return;

  const battle = withSheets(play.battle, stage);
  const editions = new Map<Viewer, Sent>();
  for (const { viewer, base, userIds } of groups.values()) {
    const edition = editions.get(viewer) ?? editionFor(combat, battle, viewer);
    editions.set(viewer, edition);
    deliverView(userIds, {
      id: idOf(combat),
      update: updateTo(edition, base),
      events: eventsFor(battle, viewer, events),
      ...(!base && { log: logFor(combat, viewer) }),
    });
    for (const userId of userIds) known.set(userId, edition);
  }
}
