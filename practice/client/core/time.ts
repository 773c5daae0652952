import { Hooks } from "./hooks.ts";
import { game } from "./state.ts";

/**
 * The world's time is the world setting `core.time` (types, `SettingConfig`), so only a GM can change it. It may go back
 * (docs, `GameTime#advance`). `updateWorldTime` is given the time and the change; the options and the user's id are left out.
 */
export class GameTime {
  #told: number | undefined;

  constructor() {
    game.settings.register("core", "time", { scope: "world", default: 0, onChange: () => this.#tell() });
  }

  get worldTime(): number {
    const time = Number(game.settings.get("core", "time"));
    this.#told ??= time;
    return time;
  }

  async advance(seconds: number): Promise<number> {
    if (!Number.isFinite(seconds)) throw new TypeError(`The time cannot advance by ${seconds}.`);
    await game.settings.set("core", "time", this.worldTime + seconds);
    return this.worldTime;
  }

  #tell(): void {
    const [before, now] = [this.#told ?? 0, this.worldTime];
    this.#told = now;
    Hooks.callAll("updateWorldTime", now, now - before);
  }
}
