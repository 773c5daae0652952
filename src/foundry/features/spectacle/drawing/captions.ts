// The word or two that rise from a ship when it is fired on.
import { clamp } from "../../../../rules/numbers.ts";
import type { Box, Point } from "../../../documents/scenes/lattice.ts";
import { shortName } from "../../../platform/words/short-names.ts";
import { valueText } from "../../../platform/words/words.ts";
import { holds } from "../../../surfaces/canvas/drawing/label-layout.ts";
import { COLORS } from "../../../surfaces/canvas/drawing/palette.ts";
import type { Caption } from "../script/cues.ts";
import { smooth } from "./particles.ts";
import type { Scenery } from "./scenery.ts";

export const CAPTION_SECONDS = 1.9;
const LONGEST = 22;
/** In screen pixels. */
const SIZES = { dim: 14, warn: 17, bad: 24 };
const LINE = 22;
const CLIMB = 12;

/** Painting a caption costs more than many frames do, and a battle uses the same few words again and again. */
const painted = new Map<string, PIXI.Text>();

function lettering({ text, tone }: Caption): PIXI.Sprite {
  const words = shortName(valueText(text).toLocaleUpperCase(game.i18n.lang), LONGEST);
  let original = painted.get(`${tone} ${words}`);
  if (!original) {
    original = new PIXI.Text(words, {
      fontFamily: ["Signika", "Segoe UI", "sans-serif"],
      fontSize: SIZES[tone],
      fontWeight: "bold",
      letterSpacing: 1.5,
      fill: tone === "dim" ? COLORS.text : COLORS[tone],
      stroke: COLORS.void,
      strokeThickness: 4,
      lineJoin: "round",
    });
    original.resolution = 2;
    original.updateText(false);
    painted.set(`${tone} ${words}`, original);
  }
  const letters = new PIXI.Sprite(original.texture);
  letters.anchor.set(0.5, 1);
  return letters;
}

/** Only while no caption is showing. */
export function forgetCaptions(): void {
  for (const original of painted.values()) original.destroy(true);
  painted.clear();
}

/** Where a caption stands, and from when. */
export interface CaptionPlace {
  readonly at: number;
  readonly from: Point;
  /** Above that point, or if negative below it. */
  readonly line: number;
}

export class Captions {
  readonly container = new PIXI.Container();
  readonly #all: (CaptionPlace & { readonly cue: Caption; readonly within: Box | undefined; letters?: PIXI.Sprite })[] =
    [];

  /** `earlier` are those of other steps, which may still be showing, on this step's clock. The words of a ship in `room` stay within it. */
  constructor(
    cues: readonly Caption[],
    scenery: Scenery,
    private readonly isCalm: boolean,
    earlier: readonly CaptionPlace[],
    room?: Box,
  ) {
    for (const cue of cues) {
      const { x, y } = scenery.berthOf(cue.ship, cue.cell).at;
      const clear = scenery.sizeOf(cue.ship, cue.cell) * 0.85;
      const from = { x, y: y - clear };
      const within = room && holds(room, { x, y }) ? room : undefined;
      // Words that would lie on others go a line higher, and at the screen's top under the ship and its name.
      const near = [...earlier, ...this.#all].filter(
        (other) => cue.at - other.at < CAPTION_SECONDS && Math.abs(other.from.x - x) * scenery.zoom < 5 * LINE,
      );
      const isTaken = (line: number): boolean =>
        near.some((other) => Math.abs((other.from.y - from.y) * scenery.zoom + (line - other.line) * LINE) < LINE);
      let line = 0;
      while (isTaken(line)) line++;
      if (within && (from.y - within.y) * scenery.zoom < (line + 1) * LINE + CLIMB) {
        line = -Math.ceil((2 * clear * scenery.zoom + CLIMB) / LINE) - 1;
        while (isTaken(line)) line--;
      }
      this.#all.push({ cue, at: cue.at, from, line, within });
    }
  }

  get places(): readonly CaptionPlace[] {
    return this.#all;
  }

  show(time: number, zoom: number): void {
    for (const caption of this.#all) {
      const age = (time - caption.cue.at) / CAPTION_SECONDS;
      const visible = age >= 0 && age < 1;
      if (visible) caption.letters ??= this.container.addChild(lettering(caption.cue));
      const { letters, from, line, within } = caption;
      if (!letters) continue;
      letters.visible = visible;
      if (!visible) continue;
      const arrived = this.isCalm ? 1 : 1 - (1 - Math.min(1, age * 5)) ** 3;
      const half = letters.texture.width / 2 / zoom;
      const x = within ? clamp(from.x, within.x + half, within.x + within.width - half) : from.x;
      letters.position.set(x, from.y - (line * LINE + CLIMB * arrived) / zoom);
      letters.scale.set((1.35 - 0.35 * arrived) / zoom);
      letters.alpha = smooth(age / (this.isCalm ? 0.25 : 0.06)) * smooth((1 - age) / 0.2);
    }
  }
}
