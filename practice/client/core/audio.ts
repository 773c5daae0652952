import { lacks } from "./strict.ts";

interface PlayData {
  src: string;
  volume?: number;
  channel?: string;
}

const CHANNELS = ["music", "environment", "interface"];
/** Types: `core.globalInterfaceVolume` starts at this. The table has no sliders. */
const CHANNEL_VOLUME = 0.5;

/** Types: `client/audio/helper.d.mts`. */
export class AudioHelper {
  /** Browsers play nothing before the user's first click or key. */
  locked = true;

  constructor() {
    const unlock = (): void => void (this.locked = false);
    for (const gesture of ["pointerdown", "keydown"]) addEventListener(gesture, unlock, { once: true, capture: true });
  }

  static async play({ src, volume = 1, channel = "interface" }: PlayData, toOthers: unknown = false): Promise<void> {
    if (!CHANNELS.includes(channel)) throw new Error(`"${channel}" is not an audio channel.`);
    if (toOthers) throw lacks("way to play a sound to other users");
    await Object.assign(new Audio(src), { volume: volume * CHANNEL_VOLUME }).play();
  }
}
