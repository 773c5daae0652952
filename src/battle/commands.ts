import { boardBeaten, dock } from "./boarding/dock.ts";
import { endBoarding } from "./boarding/report.ts";
import { removeCondition, setCondition } from "./conditions/commands.ts";
import { dockCraft, launchCraft } from "./craft.ts";
import { hail } from "./endings/hail.ts";
import { breakOff, jumpOut, surrender } from "./endings/leave.ts";
import { setMorale } from "./endings/morale.ts";
import { fireBeams, target } from "./fire/commands.ts";
import { reload } from "./fire/reload.ts";
import { foldVane } from "./fire/vanes.ts";
import { skipSteps } from "./flight/initiative.ts";
import { move } from "./flight/move.ts";
import { changeRange } from "./flight/range-track.ts";
import { cancelVelocity, recenter, removePlanet, setGrid, setPlanet, setSun } from "./gm/map.ts";
import { addShip, place, removeShip } from "./gm/ships.ts";
import { changeSide, setGoal } from "./gm/sides.ts";
import { job } from "./jobs/work.ts";
import { launch } from "./missiles/launch.ts";
import { steer } from "./missiles/phase.ts";
import { OPTIONAL_COMMANDS } from "./optional-rules.ts";
import { giveOrders } from "./orders/writing.ts";
import { launchSand } from "./ordnance/sand.ts";
import { setAutopilot } from "./ship/autopilot.ts";
import { allocatePoints } from "./ship/points.ts";
import { rollReadiness } from "./ship/readiness.ts";
import { setStanding } from "./ship/standing.ts";
import type { CommandRule } from "./state/command.ts";
import { pass, pushOn } from "./turn/commands.ts";
import { decide } from "./turn/decide.ts";
import { end } from "./turn/end.ts";
import { repair } from "./upkeep/repair.ts";

/** Every command, by its `type`. */
export const COMMANDS = {
  pass,
  pushOn,
  decide,
  setStanding,
  setAutopilot,
  end,

  place,
  addShip,
  removeShip,
  changeSide,
  setGoal,
  setMorale,
  setCondition,
  removeCondition,
  setPlanet,
  removePlanet,
  setSun,
  recenter,
  cancelVelocity,
  setGrid,

  giveOrders,

  skipSteps,
  move,
  changeRange,

  launch,
  steer,
  launchSand,
  reload,

  ...OPTIONAL_COMMANDS,

  target,
  fire: fireBeams,
  foldVane,
  allocatePoints,

  breakOff,
  jumpOut,
  surrender,
  hail,
  dock,
  boardBeaten,
  endBoarding,
  launchCraft,
  dockCraft,
  job,
  repair,
  rollReadiness,
};

type Commands = typeof COMMANDS;
export type CommandType = keyof Commands;
export type CommandOf<Type extends CommandType> =
  Commands[Type] extends CommandRule<infer Fields> ? { readonly type: Type } & Fields : never;
export type Command = { [Type in CommandType]: CommandOf<Type> }[CommandType];
