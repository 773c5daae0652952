import { Hooks } from "./hooks.ts";
import { game } from "./state.ts";

/** The world's time is a world setting, so only a GM can change it (docs: `GameTime#advance`, `updateWorldTime`). */
export class GameTime {
  #told: number | undefined;

  constructor() {
    game.settings.register("core", "time", { scope: "world", default: 0, onChange: () => this.#tell() });
  }

  get worldTime(): number {
    return (this.#told = Number(game.settings.get("core", "time")));
  }

  async advance(seconds: number): Promise<number> {
    if (!Number.isFinite(seconds)) throw new TypeError(`The time cannot advance by ${seconds}.`);
    await game.settings.set("core", "time", this.worldTime + seconds);
    return this.worldTime;
  }

  #tell(): void {
    const before = this.#told ?? 0;
    Hooks.callAll("updateWorldTime", this.worldTime, this.worldTime - before);
  }
}
