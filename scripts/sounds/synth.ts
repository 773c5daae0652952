// A small synthesizer. A voice is called once for each sample, in order, with the time in seconds.
import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

export type Voice = (time: number) => number;

export const SAMPLE_RATE = 22_050;
const TURN = 2 * Math.PI;

/** Runs from one value toward another, and is most of the way there after `seconds`. */
export function sweep(from: number, to: number, seconds: number): Voice {
  return (time) => to + (from - to) * Math.exp((-3 * time) / seconds);
}

/** Climbs evenly in pitch, ever faster in hertz, and then holds. */
export function climb(from: number, to: number, seconds: number): Voice {
  return (time) => from * (to / from) ** Math.min(1, time / seconds);
}

/** A sine. `bite` bends its phase by a second sine at `ratio` times the pitch, which adds overtones. */
export function tone(pitch: Voice, bite = 0, ratio = 1): Voice {
  let phase = 0;
  return (time) => Math.sin((phase += (TURN * pitch(time)) / SAMPLE_RATE) + bite * Math.sin(phase * ratio));
}

/** The same noise at every build. */
export function noise(seed: number): Voice {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return () => 2 * uniformFloat32(generator) - 1;
}

/** About so many clicks a second. */
export function crackle(seed: number, rate: number): Voice {
  const [chance, size] = [noise(seed), noise(seed + 1)];
  return (time) => (Math.abs(chance(time)) < rate / SAMPLE_RATE ? 6 * size(time) : 0);
}

/** A two-pole filter, which lets through what is below the cutoff or what is near it. */
export function filter(pass: "low" | "band", voice: Voice, cutoff: Voice, resonance = 0.8): Voice {
  let [first, second] = [0, 0];
  return (time) => {
    const gain = Math.tan((Math.PI * Math.min(cutoff(time), 0.45 * SAMPLE_RATE)) / SAMPLE_RATE);
    const band = (first + gain * (voice(time) - second)) / (1 + gain * (gain + 1 / resonance));
    const low = second + gain * band;
    [first, second] = [2 * band - first, 2 * low - second];
    return pass === "low" ? low : band / resonance;
  };
}

/** Swells for `attack` seconds, and has all but died `decay` seconds later. */
export function note(voice: Voice, level: number, attack: number, decay: number): Voice {
  return (time) =>
    voice(time) * level * (time < attack ? (time / attack) ** 2 : Math.exp((-5 * (time - attack)) / decay));
}

export function after(seconds: number, voice: Voice): Voice {
  return (time) => (time < seconds ? 0 : voice(time - seconds));
}

export function mix(...voices: Voice[]): Voice {
  return (time) => voices.reduce((sum, voice) => sum + voice(time), 0);
}

export function tremolo(voice: Voice, rate: number, depth: number): Voice {
  return (time) => voice(time) * (1 - depth * (0.5 + 0.5 * Math.sin(TURN * rate * time)));
}

const ECHOES = [0.043, 0.059, 0.071, 0.097];
const FADE_SECONDS = 0.15;

/** The samples, as if heard through a hull, with their loudest at `peak` and silence at the end. */
export function render(voice: Voice, seconds: number, peak: number): Float32Array {
  const dry = new Float32Array(Math.round(seconds * SAMPLE_RATE)).map((_, at) => Math.tanh(voice(at / SAMPLE_RATE)));
  const samples = dry.slice();
  for (const delay of ECHOES.map((echo) => Math.round(echo * SAMPLE_RATE))) {
    const echo = new Float32Array(dry.length);
    for (let at = delay; at < dry.length; at++) {
      const returned = (dry[at - delay] ?? 0) + 0.55 * (echo[at - delay] ?? 0);
      echo[at] = (returned + (echo[at - 1] ?? 0)) / 2;
      samples[at] = (samples[at] ?? 0) + 0.1 * (echo[at] ?? 0);
    }
  }
  const loudest = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return samples.map(
    (sample, at) => ((sample * peak) / loudest) * Math.min(1, (samples.length - 1 - at) / (FADE_SECONDS * SAMPLE_RATE)),
  );
}
