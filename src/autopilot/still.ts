// The ship that flying is measured against.
import { advice, type Player } from "./advice.ts";
import { autopilot } from "./autopilot.ts";

/** It does all else as the autopilot would, but never turns or thrusts. */
export const stillPlayer: Player = {
  ...autopilot,
  answer: (view, waits) =>
    waits[0].action === "move" ? advice({ type: "move", ship: waits[0].ship }, "still") : autopilot.answer(view, waits),
};
