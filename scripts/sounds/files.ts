import { writeFile } from "../../src/cli/files.ts";
import { RECIPES } from "./recipes.ts";
import { render, SAMPLE_RATE } from "./synth.ts";

const HEADER_BYTES = 44;

/** One channel of 16-bit PCM, which every browser plays. */
export function wavOf(samples: Float32Array): Buffer {
  const file = Buffer.alloc(HEADER_BYTES + 2 * samples.length);
  file.write("RIFF", 0);
  file.writeUInt32LE(file.length - 8, 4);
  file.write("WAVEfmt ", 8);
  file.writeUInt32LE(16, 16);
  file.writeUInt16LE(1, 20);
  file.writeUInt16LE(1, 22);
  file.writeUInt32LE(SAMPLE_RATE, 24);
  file.writeUInt32LE(2 * SAMPLE_RATE, 28);
  file.writeUInt16LE(2, 32);
  file.writeUInt16LE(16, 34);
  file.write("data", 36);
  file.writeUInt32LE(2 * samples.length, 40);
  samples.forEach((sample, at) => file.writeInt16LE(Math.round(sample * 0x7fff), HEADER_BYTES + 2 * at));
  return file;
}

export function writeSounds(folder: string): void {
  for (const [name, { voice, seconds, peak }] of Object.entries(RECIPES)) {
    writeFile(`${folder}/${name}.wav`, wavOf(render(voice(), seconds, peak)));
  }
}
