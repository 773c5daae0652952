import { defineSetting } from "../../platform/settings.ts";
import { announceChange } from "../../session/battle/client.ts";

const VOLUMES = { full: 0.8, quiet: 0.25, off: 0 };

export const animation = defineSetting<"full" | "calm" | "off">("animation", {
  scope: "client",
  default: "full",
  choices: ["full", "calm", "off"],
  onChange: announceChange,
});

export const sound = defineSetting<keyof typeof VOLUMES>("sound", {
  scope: "client",
  default: "full",
  choices: ["full", "quiet", "off"],
  onChange: announceChange,
});

export function isCalm(): boolean {
  return (
    animation.get() === "calm" || !!canvas?.photosensitiveMode || matchMedia("(prefers-reduced-motion: reduce)").matches
  );
}

/** Before Foundry's interface volume. */
export function volume(): number {
  return VOLUMES[sound.get()];
}
