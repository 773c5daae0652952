// Every sound of a battle, made from sines and noise.
import type { SoundName } from "../../src/foundry/features/spectacle/weapons.ts";
import { after, climb, crackle, filter, mix, noise, note, sweep, tone, tremolo, type Voice } from "./synth.ts";

interface Recipe {
  readonly seconds: number;
  /** Of its loudest sample, up to 1. What is heard every turn is kept low. */
  readonly peak: number;
  voice(): Voice;
}

function steady(hertz: number): Voice {
  return () => hertz;
}

function thump(hertz: number, level: number, decay: number): Voice {
  return note(tone(sweep(hertz * 3, hertz, 0.12), 0.6), level, 0.003, decay);
}

function blast(seed: number, level: number, decay: number): Voice {
  return mix(
    note(filter("low", noise(seed), sweep(4200, 170, decay * 0.55)), 2.2 * level, 0.004, decay),
    thump(48, level, decay * 0.7),
  );
}

function zap(from: number, to: number, decay: number): Voice {
  return note(tone(sweep(from, to, decay * 0.7), 1.1, 0.5), 0.7, 0.002, decay);
}

/** Struck metal, whose overtones are no multiples of its pitch. */
function clang(hertz: number, level: number, decay: number): Voice {
  return mix(
    ...[1, 1.59, 2.31, 3.42].map((ratio) => note(tone(steady(hertz * ratio)), level / ratio, 0.002, decay / ratio)),
  );
}

function winding(seconds: number): Voice {
  const chord = mix(...[1, 1.5, 2.01].map((ratio) => tone(climb(90 * ratio, 440 * ratio, seconds), 0.5)));
  return note(tremolo(chord, 15, 0.35), 0.25, seconds, 0.2);
}

function bolt(seed: number, hertz: number, decay: number): Voice {
  const roar = filter("band", noise(seed), sweep(hertz * 22, hertz * 3, decay * 0.7), 1.6);
  return mix(thump(hertz, 0.8, decay * 0.6), note(roar, 2, 0.02, decay), zap(hertz * 9, hertz * 1.5, decay * 0.6));
}

export const RECIPES: Readonly<Record<SoundName, Recipe>> = {
  beam: {
    seconds: 0.9,
    peak: 0.5,
    voice: () =>
      mix(
        zap(2400, 420, 0.16),
        note(mix(tone(sweep(330, 196, 0.5), 1.8), tone(sweep(334, 199, 0.5), 1.2, 2)), 0.4, 0.04, 1.1),
      ),
  },
  pulse: {
    seconds: 0.75,
    peak: 0.5,
    voice: () => mix(...[0, 1, 2, 3].map((shot) => after(shot * 0.1, zap(1900 - shot * 90, 260, 0.17)))),
  },
  xray: {
    seconds: 0.9,
    peak: 0.4,
    voice: () =>
      mix(
        zap(3600, 900, 0.12),
        note(tremolo(tone(sweep(1250, 740, 0.6), 1.3, 1.41), 31, 0.6), 0.5, 0.03, 1),
        thump(110, 0.3, 0.6),
      ),
  },
  particle: {
    seconds: 0.9,
    peak: 0.55,
    voice: () =>
      mix(
        note(filter("band", crackle(1, 700), steady(2600)), 1.3, 0.005, 1),
        note(tone(sweep(130, 78, 0.5), 5), 0.5, 0.01, 1),
      ),
  },
  plasma: { seconds: 0.9, peak: 0.6, voice: () => bolt(3, 95, 0.8) },
  fusion: { seconds: 1.2, peak: 0.7, voice: () => bolt(4, 58, 1.2) },
  meson: {
    seconds: 1.2,
    peak: 0.6,
    voice: () =>
      mix(
        note(
          mix(tone(climb(900, 130, 0.55), 1, 1.5), filter("band", noise(5), climb(300, 3000, 0.55), 3)),
          0.5,
          0.55,
          0.05,
        ),
        after(0.55, thump(52, 1, 0.7)),
      ),
  },
  drive: {
    seconds: 1.2,
    peak: 0.3,
    voice: () =>
      note(
        mix(filter("low", noise(6), sweep(160, 420, 0.6), 1.2), note(tone(sweep(48, 66, 0.8), 1.5), 0.08, 0.1, 9)),
        3,
        0.35,
        1.1,
      ),
  },
  launch: {
    seconds: 1.2,
    peak: 0.45,
    voice: () => mix(thump(85, 0.7, 0.18), note(filter("band", noise(7), climb(450, 2600, 0.9), 1.5), 1.5, 0.16, 1.4)),
  },
  intercept: {
    seconds: 0.7,
    peak: 0.45,
    voice: () => mix(zap(3400, 1300, 0.07), after(0.07, blast(8, 0.5, 0.3)), after(0.14, zap(3100, 1200, 0.07))),
  },
  sand: {
    seconds: 1.1,
    peak: 0.25,
    voice: () =>
      mix(
        thump(120, 0.5, 0.1),
        note(filter("band", mix(noise(9), crackle(10, 400)), sweep(5200, 2800, 1)), 0.6, 0.1, 1.2),
      ),
  },
  screen: {
    seconds: 1,
    peak: 0.45,
    voice: () =>
      mix(
        note(tremolo(mix(tone(sweep(700, 520, 0.3), 0.8, 2), tone(sweep(1050, 784, 0.3))), 19, 0.5), 0.35, 0.008, 0.9),
        thump(100, 0.5, 0.3),
      ),
  },
  glance: {
    seconds: 0.6,
    peak: 0.35,
    voice: () => mix(clang(410, 0.4, 0.5), note(filter("band", noise(12), steady(3000)), 0.9, 0.002, 0.15)),
  },
  hit: {
    seconds: 1.3,
    peak: 0.8,
    voice: () =>
      mix(
        blast(13, 1, 1.1),
        clang(150, 0.3, 0.9),
        note(filter("band", crackle(14, 60), steady(1800), 2), 1.2, 0.15, 1.1),
      ),
  },
  breakUp: {
    seconds: 3,
    peak: 0.95,
    voice: () =>
      mix(
        ...[0, 0.14, 0.25, 0.36].map((at, index) => after(at, blast(16 + index, 0.3, 0.25))),
        after(
          0.45,
          mix(
            blast(20, 1.7, 2.8),
            clang(74, 0.4, 2),
            note(filter("band", crackle(21, 45), steady(1300), 2), 1.5, 0.4, 2.4),
          ),
        ),
      ),
  },
  powerDown: {
    seconds: 1.5,
    peak: 0.5,
    voice: () =>
      mix(
        note(tone(sweep(420, 36, 1.3), 1.6), 0.6, 0.02, 2.2),
        note(filter("band", crackle(23, 160), steady(2400)), 1, 0.01, 1),
      ),
  },
  charge: { seconds: 1.2, peak: 0.35, voice: () => winding(0.9) },
  jump: {
    seconds: 2,
    peak: 0.7,
    voice: () =>
      mix(
        winding(0.66),
        after(
          0.66,
          mix(
            thump(44, 1.1, 1),
            zap(2800, 110, 0.8),
            note(filter("band", noise(25), sweep(6000, 400, 0.9), 2), 1.4, 0.005, 1.2),
          ),
        ),
      ),
  },
};
