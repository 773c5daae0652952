// What a step looks like, as timed cues. Places are cells, and times are seconds from the step's start.
import type { BattleEvent } from "../../../../battle/state/event.ts";
import type { ShipId } from "../../../../battle/state/state.ts";
import type { BattleView } from "../../../../battle/view.ts";
import type { Cell } from "../../../../rules/flight/cell.ts";
import type { Value } from "../../../../rules/words.ts";
import type { Appearance } from "../weapons.ts";

/** One step as one viewer knows it. Nothing else goes into a script, so it shows nothing that they do not know. */
export interface SeenStep {
  readonly before: BattleView;
  readonly after: BattleView;
  readonly events: readonly BattleEvent[];
}

interface Timed {
  readonly at: number;
  /** Until it has arrived or done its work. Sparks and smoke may linger after that. */
  readonly lasts: number;
}

interface AtShip extends Timed {
  readonly ship: ShipId;
  readonly cell: Cell;
}

export interface Glide extends Timed {
  readonly kind: "glide";
  readonly ship: ShipId;
  readonly from: Cell;
  readonly to: Cell;
  /** Its vector before the move. */
  readonly drift: Cell;
  readonly facings: readonly [from: number, to: number];
  readonly g: number;
}

/** What became of one shot or missile. One that is `stopped` met sand or a laser. */
export type ShotEnd = "hit" | "miss" | "stopped";

export interface BeamFire extends AtShip {
  readonly kind: "beam";
  readonly weapon: Appearance;
  readonly target: ShipId;
  readonly to: Cell;
  readonly shots: readonly ShotEnd[];
  /** The shots end on the target's screen. */
  readonly screened: boolean;
}

export interface MissileFlight extends Timed {
  readonly kind: "missiles";
  /** The salvo's id, if the map showed it before the step or does so after. */
  readonly salvo: string | null;
  readonly missile: Appearance;
  readonly from: Cell;
  readonly to: Cell;
  /** The ship that they attack at the end of this flight. */
  readonly target: ShipId | null;
  /** One for each missile that is drawn. With `flies`, it is still on its way. */
  readonly fates: readonly (ShotEnd | "flies" | "lost")[];
  /** The target's lasers fire at them. */
  readonly opposed: boolean;
}

export interface Hit extends AtShip {
  readonly kind: "hit";
  /** Where the blow came from, if that is known. */
  readonly from: Cell | null;
  /** The side that is struck has a screen. */
  readonly screened: boolean;
  /** How many systems it harmed. */
  readonly harms: number;
  /** It let the air out. */
  readonly vents: boolean;
}

export interface Caption extends AtShip {
  readonly kind: "caption";
  readonly text: Value;
  readonly tone: "dim" | "warn" | "bad";
}

/** Something that one ship does or suffers by itself. A ship that is `disabled` is a wreck, but in one piece. */
export interface ShipCue extends AtShip {
  readonly kind: "launch" | "sand" | "charge" | "jump" | "breakUp" | "disabled";
  readonly facing: number;
}

export type Cue = Glide | BeamFire | MissileFlight | Hit | Caption | ShipCue;

export interface Script extends SeenStep {
  /** In the order in which they start. */
  readonly cues: readonly Cue[];
  /** When the next step may begin to play. */
  readonly length: number;
}

export function endOf({ at, lasts }: Timed): number {
  return at + lasts;
}
