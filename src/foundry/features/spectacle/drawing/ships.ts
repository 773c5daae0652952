// What is drawn on and around a ship: its drive, its sand, the hits that it takes, and its end.
import type { Point } from "../../../documents/scenes/lattice.ts";
import { bearing, gap, toward } from "../../../surfaces/canvas/drawing/pen.ts";
import type { Glide, Hit, ShipCue } from "../script/cues.ts";
import { FLAME, TURN, type Brush } from "./brush.ts";
import { glidePathOf } from "./glide-path.ts";
import { along, smooth } from "./particles.ts";

export const SAND = 0xe8c88a;
export const SCREEN = 0x4fc8ff;
export const JUMP = 0x7f9cff;
const DRIVE = 0x4aa0ff;
const AIR = 0xcfe6ff;
const EMBER = 0xffc060;
/** The part of a break-up after which the hull bursts, and of a jump after which it leaves. */
export const BURSTS = 0.3;
export const LEAVES = 0.6;
/** How far a ship streaks before it is gone, in its own lengths. */
export const JUMP_RUN = 9;

export function screenRadius(size: number): number {
  return size * 0.78;
}

export function drawGlide(brush: Brush, cue: Glide): void {
  const { scenery } = brush;
  const { from, via, to, headings } = glidePathOf(scenery, cue);
  const [size, color] = [scenery.sizeOf(cue.ship), scenery.colorOf(cue.ship)];
  const { at, lasts, g } = cue;
  const path = (part: number): Point => along(from, via, to, smooth(part));
  if (gap(from, to) > 0) brush.trail(path, at, lasts, { color, width: size * 0.2, lasts: 0.8, strength: 0.55 });
  if (g === 0) return;
  const angle = headings[1] + TURN / 2;
  const astern = (point: Point): Point => toward(point, angle, size * 0.3);
  const burn = {
    at,
    lasts,
    color: DRIVE,
    from: astern(from),
    via: astern(via),
    to: astern(to),
    ease: "gliding",
    angle,
    rise: 0.35,
    fall: 0.35,
  } as const;
  const reach = size * (1.1 + 0.3 * Math.min(g, 6));
  brush.add({ shape: "plume", ...burn, length: 2 * reach, width: size * 0.85, strength: 1.2 });
  brush.add({ shape: "glow", ...burn, length: size * 1.2, strength: 0.5 });
  for (let mote = brush.some(10); mote > 0; mote--) {
    const part = brush.random(0.25, 0.75);
    brush.sparks(astern(path(part)), at + lasts * part, DRIVE, {
      count: 1,
      reach: reach * 1.5,
      lasts: 0.5,
      angle,
      spread: 0.25,
    });
  }
}

export function drawHit(brush: Brush, { ship, cell, from, at, screened, harms, vents }: Hit): void {
  const { scenery } = brush;
  const [center, size] = [scenery.berthOf(ship, cell).at, scenery.sizeOf(ship, cell)];
  const source = from && scenery.lattice.center(from);
  const angle = source && gap(source, center) > 0 ? bearing(center, source) : brush.random(0, TURN);
  const struck = toward(center, angle, screened ? screenRadius(size) : size * 0.15);
  if (screened) {
    const length = (2 * screenRadius(size)) / 0.81;
    brush.add({
      shape: "screen",
      at,
      lasts: 0.95,
      color: SCREEN,
      from: center,
      angle,
      length,
      fall: 0.6,
      strength: 1.2,
    });
  }
  brush.sparks(struck, at, screened ? SCREEN : EMBER, {
    count: 10,
    reach: size * 1.2,
    lasts: 0.55,
    angle,
    spread: 1.9,
  });
  for (let harm = 0; harm < Math.min(harms, brush.some(4)); harm++) {
    const [point, when] = [brush.near(center, size * 0.28), at + 0.04 + harm * 0.11];
    const outward = angle + TURN / 2 + brush.random(-1.2, 1.2);
    brush.fireball(point, when, size * brush.random(1, 1.35), 0.95, toward(point, outward, size * 0.45));
    brush.flash(point, when, size * 1.7, FLAME, 0.25);
    brush.sparks(point, when, EMBER, { count: 12, reach: size * 2, lasts: 0.9, angle: outward, spread: 1.5 });
  }
  for (let puff = vents ? brush.some(9) : 0; puff > 0; puff--) {
    const to = toward(center, angle + 1.9 + brush.random(-0.18, 0.18), size * brush.random(1.2, 1.9));
    brush.add({
      shape: "dust",
      at: at + 0.2 + puff * 0.07,
      lasts: 1,
      color: AIR,
      from: center,
      to,
      ease: "slowing",
      length: size * 0.2,
      grows: 4.5,
      strength: 0.6,
    });
  }
}

type Figure = (brush: Brush, cue: ShipCue, center: Point, size: number) => void;

const launch: Figure = (brush, { at }, center, size) => {
  brush.flash(center, at, size * 1.3, FLAME);
  if (!brush.isCrowded) brush.ring(center, at, size * 1.7, FLAME, 0.5, 0.4);
};

const sand: Figure = (brush, { at }, center, size) => {
  const [puffs, first] = [brush.some(7), brush.random(0, TURN)];
  for (let puff = 0; puff < puffs; puff++) {
    const to = toward(center, first + (puff * TURN) / puffs, size * brush.random(0.75, 1.05));
    const timing = { at: at + brush.random(0, 0.15), lasts: brush.random(1.7, 2.3) };
    brush.add({
      shape: "dust",
      ...timing,
      color: SAND,
      from: center,
      to,
      ease: "slowing",
      length: size * 0.4,
      grows: 4,
      strength: 0.8,
      fall: 0.55,
    });
  }
};

const charge: Figure = (brush, { at, lasts }, center, size) => {
  for (const part of [0, 0.2, 0.4]) {
    const closing = { at: at + lasts * part, lasts: lasts * 0.6, rise: 0.6, fall: 0.2, grows: 0.3 };
    brush.add({
      shape: "ring",
      ...closing,
      color: JUMP,
      from: center,
      ease: "quickening",
      length: size * 3.2,
      strength: 0.6,
    });
  }
  brush.add({
    shape: "glow",
    at,
    lasts: lasts * 1.2,
    color: JUMP,
    from: center,
    length: size * 1.6,
    grows: 1.6,
    rise: 0.8,
    fall: 0.2,
    strength: 0.6,
  });
};

const jump: Figure = (brush, cue, center, size) => {
  const angle = brush.scenery.lattice.angleOf(cue.facing);
  const [leaves, far] = [cue.at + cue.lasts * LEAVES, toward(center, angle, size * JUMP_RUN)];
  charge(brush, { ...cue, lasts: cue.lasts * LEAVES }, center, size);
  brush.flash(center, leaves, size * 3.4, JUMP, 0.5);
  brush.stretch(center, far, { shape: "ray", at: leaves, lasts: 0.7, color: JUMP, width: size * 0.9, peters: true });
  for (let ripple = 0; ripple < 3; ripple++) {
    const from = toward(center, angle, size * ripple * 1.3);
    const width = (size * (3.4 - ripple * 0.8)) / 5;
    brush.add({
      shape: "ring",
      at: leaves + ripple * 0.06,
      lasts: 0.9,
      color: JUMP,
      from,
      angle,
      ease: "slowing",
      length: width * 0.35,
      width,
      grows: 5,
    });
  }
  brush.sparks(center, leaves, JUMP, { count: 16, reach: size * 5, lasts: 0.9, angle, spread: 0.25 });
};

const breakUp: Figure = (brush, { at, lasts }, center, size) => {
  const bursts = at + lasts * BURSTS;
  for (const part of [0, 0.3, 0.55, 0.8]) {
    const [point, when] = [brush.near(center, size * 0.35), at + lasts * BURSTS * part];
    brush.fireball(point, when, size * 0.7, 0.5);
    brush.flash(point, when, size * 1.1, FLAME, 0.2);
  }
  for (let ball = brush.some(7); ball > 0; ball--) {
    const to = toward(center, ball * 2.4, size * brush.random(0.5, 1.1));
    brush.fireball(center, bursts + brush.random(0, 0.15), size * brush.random(1.5, 2.3), brush.random(1, 1.6), to);
  }
  brush.fireball(center, bursts, size * 2.8, 1.2);
  brush.flash(center, bursts, size * 6, 0xffd9a0, 0.5);
  brush.ring(center, bursts, size * 5, FLAME, 0.8, 0.4);
  const wave = { length: size, width: size * 0.34, angle: brush.random(-0.6, 0.6), grows: 9, fall: 0.9 };
  brush.add({ shape: "ring", at: bursts, lasts: 1.4, color: 0x8fc8ff, from: center, ease: "slowing", ...wave });
  brush.sparks(center, bursts, EMBER, { count: 60, reach: size * 4.2, lasts: 1.7 });
  for (let ember = brush.some(16); ember > 0; ember--) {
    const timing = { at: bursts, lasts: brush.random(1.6, 2.6), fall: 0.5 };
    brush.add({
      shape: "glow",
      ...timing,
      color: 0xff6a28,
      from: center,
      to: brush.near(center, size * 2.2),
      ease: "slowing",
      length: size * 0.22,
    });
  }
};

/** Its power arcs over the hull and dies. */
const disabled: Figure = (brush, { at, lasts }, center, size) => {
  for (let arc = brush.some(6); arc > 0; arc--) {
    const [way, when] = [brush.random(0, TURN), at + lasts * brush.random()];
    const [from, to] = [toward(center, way, size * 0.6), toward(center, way + brush.random(2.2, 4), size * 0.6)];
    brush.stretch(from, to, { shape: "lightning", at: when, lasts: 0.3, color: SCREEN, width: size * 0.55, fall: 0.3 });
    brush.sparks(to, when + 0.1, EMBER, { count: 4, reach: size, lasts: 0.6 });
  }
};

const FIGURES: Readonly<Record<ShipCue["kind"], Figure>> = { launch, sand, charge, jump, breakUp, disabled };

export function drawShipCue(brush: Brush, cue: ShipCue): void {
  const { scenery } = brush;
  FIGURES[cue.kind](brush, cue, scenery.berthOf(cue.ship, cue.cell).at, scenery.sizeOf(cue.ship, cue.cell));
}
