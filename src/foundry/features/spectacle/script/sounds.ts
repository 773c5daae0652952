// Which sounds a script makes, and when.
import { lookOf, type SoundName } from "../weapons.ts";
import { endOf, type Cue, type Script } from "./cues.ts";

export interface Sounding {
  readonly name: SoundName;
  readonly at: number;
}

/** A fleet that fires together makes one sound, and not one for each ship. In seconds. */
const LEAST_GAP = 0.3;
/** The part of its flight after which a salvo meets the lasers. */
const INTERCEPTED = 0.75;

function soundsOfCue(cue: Cue): Sounding[] {
  const { at } = cue;
  switch (cue.kind) {
    case "caption":
      return [];
    case "glide":
      return cue.g > 0 ? [{ name: "drive", at }] : [];
    case "beam":
      return [{ name: lookOf(cue.weapon).sound, at }];
    case "missiles":
      return [
        ...(cue.fates.includes("stopped") ? [{ name: "intercept", at: at + cue.lasts * INTERCEPTED } as const] : []),
        ...(cue.fates.includes("lost") ? [{ name: "glance", at: endOf(cue) } as const] : []),
      ];
    case "hit":
      return [{ name: cue.harms > 0 ? "hit" : cue.screened ? "screen" : "glance", at }];
    case "disabled":
      return [{ name: "powerDown", at }];
    default:
      return [{ name: cue.kind, at }];
  }
}

/** In order. */
export function soundsOf({ cues }: Script): Sounding[] {
  const last = new Map<SoundName, number>();
  return cues
    .flatMap(soundsOfCue)
    .sort((a, b) => a.at - b.at)
    .filter(({ name, at }) => at - (last.get(name) ?? -Infinity) >= LEAST_GAP && last.set(name, at));
}
