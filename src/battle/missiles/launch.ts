import * as v from "valibot";
import { plus } from "../../rules/flight/cell.ts";
import { LIMITS, withinShotLimit } from "../../rules/limits.ts";
import { sum } from "../../rules/numbers.ts";
import { mountStation } from "../../rules/ship/crew.ts";
import { batteryName, missileOf, type Mount } from "../../rules/ship/mount.ts";
import { weaponName } from "../../rules/weapons/weapon.ts";
import { isRefusal } from "../../rules/words.ts";
import { ADJUSTMENTS } from "../fire/commands.ts";
import { checkReadiness, owesReadiness } from "../ship/readiness.ts";
import { spendRounds } from "../ship/rounds.ts";
import { provoke } from "../sides/realign.ts";
import { chosenEnemy } from "../space/foes.ts";
import { atStation, commandRule, ID, wholeNumber } from "../state/command.ts";
import type { Draft } from "../state/draft.ts";
import type { Line } from "../state/event.ts";
import { goRefusal } from "../state/go.ts";
import type { Choice } from "../state/phase.ts";
import { orRefuse, refuse, refuseIf } from "../state/refused.ts";
import { anyFoe, isFoe, vesselOf } from "../state/roster.ts";
import type { Salvo } from "../state/salvo.ts";
import { isOutOfBattle, type Battle, type ShipId } from "../state/state.ts";
import { strikeAll } from "./impact.ts";
import {
  canCatch,
  launchAct,
  launchRefusal,
  planLaunch,
  rackReachRefusal,
  rackRefusal,
  racksOf,
  type LaunchPlan,
  type Volley,
} from "./plan.ts";

export const MAX_CLOSING_SPEED = 100;

export function impactLine({ turn }: Battle, { impactTurn }: Volley): Line {
  if (impactTurn === null) return { code: "noImpact", values: {} };
  return { code: impactTurn === turn ? "impactNow" : "impactIn", values: { turn: impactTurn } };
}

function release(draft: Draft, volley: Volley, manual: boolean): Salvo {
  const { battle } = draft;
  const { mounts, warheads, attack } = volley;
  const { ship, target, count } = warheads;
  for (const mount of mounts) spendRounds(draft, ship, mount.id, "missiles", count);
  draft.spend(ship, ...mounts.map(launchAct));
  const { side, cell, vector, serial } = vesselOf(battle, ship);
  draft.vessel(ship, { serial: serial + 1 });
  const salvo = {
    id: `${ship}:${serial + 1}`,
    side,
    cell,
    vector,
    trail: [],
    flown: 0,
    manual,
    steered: null,
    ...warheads,
  };
  if (isOutOfBattle(battle)) {
    const struck = vesselOf(battle, target);
    return { ...salvo, cell: struck.cell, vector: plus(struck.vector, { x: attack.relativeSpeed, y: 0 }) };
  }
  const values = {
    ship: attack.firer.name,
    target: attack.target.name,
    mount: batteryName(mounts),
    missile: weaponName(attack.weapon),
    missiles: count * mounts.length,
  };
  draft.emit("launch", values, { ship, target, results: [impactLine(battle, volley)] });
  return salvo;
}

/** With no battle the missiles strike at once. */
function launchSalvos(draft: Draft, { ship, target, volleys }: LaunchPlan, manual = false): void {
  provoke(draft, ship, target);
  const salvos = volleys.map((volley) => release(draft, volley, manual));
  draft.set({ salvos: [...draft.battle.salvos, ...salvos] });
  for (const { id } of salvos) draft.callHooks("launch", ship, id);
  if (isOutOfBattle(draft.battle)) strikeAll(draft, salvos);
}

function isOversized({ volleys }: LaunchPlan): boolean {
  return sum(volleys.map(({ attack }) => attack.mounts * attack.count)) > LIMITS.shotsPerCommand;
}

export const launch = commandRule({
  schema: v.object({
    ship: ID,
    mounts: v.optional(v.pipe(v.array(ID), v.nonEmpty(), v.maxLength(LIMITS.mountsPerShip))),
    target: v.optional(ID),
    speed: v.optional(wholeNumber(0, MAX_CLOSING_SPEED)),
    /** The gunner steers them, and is waited for. */
    manual: v.optional(v.boolean()),
    ...ADJUSTMENTS,
  }),
  authority: (battle, { ship, mounts }) =>
    atStation(ship, ...(mounts ?? racksOf(battle, ship).map(({ id }) => id)).map(mountStation)),
  run(draft, order) {
    refuseIf(goRefusal(draft.battle, order.ship, "ordnance"));
    if (owesReadiness(draft.battle, order.ship)) checkReadiness(draft, order.ship);
    const plan = orRefuse(planLaunch(draft.battle, order));
    if (isOversized(plan)) refuse("tooManyRolls", { most: LIMITS.shotsPerCommand });
    draft.vessel(order.ship, { target: plan.target });
    launchSalvos(draft, plan, order.manual);
  },
});

function readyRacks(battle: Battle, id: ShipId): Mount[] {
  return racksOf(battle, id).filter((mount) => !rackRefusal(battle, id, mount));
}

function racksAgainst(battle: Battle, id: ShipId, racks: readonly Mount[], target: ShipId): Mount[] {
  if (!isFoe(battle, id, target) || launchRefusal(battle, id, target)) return [];
  return racks.filter(
    (mount) => !rackReachRefusal(battle, id, mount, target) && canCatch(battle, id, missileOf(mount), target),
  );
}

/** The gunners who asked to be asked, and have somebody in reach. */
export function launchChoices(battle: Battle, id: ShipId): Choice[] {
  const racks = vesselOf(battle, id).standing.launch === "ask" ? readyRacks(battle, id) : [];
  return racks
    .filter((mount) => anyFoe(battle, id, (other) => racksAgainst(battle, id, [mount], other).length > 0))
    .map((mount) => ({ station: mountStation(mount.id), action: "launch" }));
}

/** A ship set to launch by itself does so at its target, whenever it is in reach. With none it takes the nearest foe. */
export function launchAutomatically(draft: Draft, ship: ShipId): void {
  const { battle } = draft;
  const racks = vesselOf(battle, ship).standing.launch === "auto" ? readyRacks(battle, ship) : [];
  const target = racks.length > 0 ? chosenEnemy(battle, ship) : null;
  if (target === null) return;
  draft.vessel(ship, { target });
  // More missiles than one command may launch go in several batches, as a gunner's would.
  let waiting = racksAgainst(battle, ship, racks, target);
  while (waiting.length > 0) {
    const mounts = withinShotLimit(waiting, ({ weapons }) => weapons.missileRack).map(({ id }) => id);
    const plan = planLaunch(draft.battle, { ship, target, mounts });
    if (isRefusal(plan)) return;
    launchSalvos(draft, plan);
    waiting = waiting.slice(mounts.length);
  }
}
