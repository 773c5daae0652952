import { expect, test } from "vitest";
import { wavOf } from "../../scripts/sounds/files.ts";
import { RECIPES } from "../../scripts/sounds/recipes.ts";
import { render, SAMPLE_RATE, tone } from "../../scripts/sounds/synth.ts";

test("a tone has its pitch", () => {
  const samples = render(
    tone(() => 440),
    1,
    1,
  ).slice(0, SAMPLE_RATE / 2);
  const rises = samples.filter((sample, at) => sample >= 0 && samples[at - 1] < 0).length;
  expect(Math.abs(rises - 220)).toBeLessThanOrEqual(1);
});

test.each(Object.entries(RECIPES))("the sound %s can be heard, never clips, and ends in silence", (_, recipe) => {
  const samples = render(recipe.voice(), recipe.seconds, recipe.peak);
  const power = samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length;
  expect(Math.sqrt(power)).toBeGreaterThan(0.02);
  expect(samples.every((sample) => Math.abs(sample) < 1)).toBe(true);
  expect(Math.abs(samples.at(-1))).toBe(0);
  expect(wavOf(samples).readUInt32LE(40)).toBe(2 * samples.length);
});
