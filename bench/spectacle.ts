// A frame while the autopilot's turn of 100 ships plays, against a frame of the same map with nothing playing.
import { playOn } from "../src/autopilot/play.ts";
import { absentReferee, withCopies } from "../src/autopilot/simulate.ts";
import { startBattle } from "../src/battle/setup.ts";
import { orRefuse } from "../src/battle/state/refused.ts";
import { GM, view } from "../src/battle/view.ts";
import type { SeenStep } from "../src/foundry/features/spectacle/script/cues.ts";
import { seededDice } from "../src/rules/dice/sources.ts";
import { scenario } from "./measure.ts";
import { compareInPage } from "./page.ts";

const SHIPS = 100;
const TURNS = 4;
/** Five seconds at 60 frames a second. */
const FRAMES = 300;

/** Of the first few turns, the one in which most happens. */
function busiestTurn(): SeenStep {
  const [dice, mirror] = [seededDice(1), scenario("mirror")];
  let { state } = orRefuse(startBattle(withCopies(mirror, SHIPS / mirror.ships.length), dice));
  const turns = Array.from({ length: TURNS }, (): SeenStep => {
    const before = state;
    const played = playOn(
      before,
      dice,
      { plays: () => true, referee: absentReferee },
      ({ turn }) => turn > before.turn,
    );
    ({ state } = played);
    return { before: view(before, GM), after: view(state, GM), events: played.events };
  });
  return turns.reduce((most, turn) => (turn.events.length > most.events.length ? turn : most));
}

/** Milliseconds of the page's thread for a frame with the turn playing, and for one without. */
export function measureSpectacle(): Promise<readonly [number, number]> {
  return compareInPage("bench/browser/spectacle.ts", busiestTurn(), ["playing", "still"], FRAMES);
}
