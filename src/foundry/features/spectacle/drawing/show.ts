// The PIXI objects that play one script. They hold no clock: `show` is told the time.
import type { ShipId } from "../../../../battle/state/state.ts";
import { ratingsOf } from "../../../../rules/ship/ratings.ts";
import type { Box } from "../../../documents/scenes/lattice.ts";
import { endOf, type Glide, type Script, type ShipCue } from "../script/cues.ts";
import { CAPTION_SECONDS, Captions, type CaptionPlace } from "./captions.ts";
import { dartArt, Hull, type Art } from "./hull.ts";
import { particlesOf } from "./paint.ts";
import { particleMesh } from "./particle-mesh.ts";
import { sceneryOf, type SceneryOptions } from "./scenery.ts";
import { BURSTS } from "./ships.ts";

export interface ShowOptions extends SceneryOptions {
  readonly isCalm: boolean;
  /** Those of the steps before, on this step's clock. */
  readonly earlierCaptions?: readonly CaptionPlace[];
  /** The part of the canvas that no window covers. */
  readonly room?: Box | undefined;
  /** The picture of the token that shows a ship, if one does. */
  artOf(ship: ShipId): Art | null;
}

function hullCues({ cues }: Script): Map<ShipId, (Glide | ShipCue)[]> {
  const byShip = new Map<ShipId, (Glide | ShipCue)[]>();
  for (const cue of cues) {
    if (cue.kind === "glide" || cue.kind === "jump" || cue.kind === "breakUp")
      byShip.set(cue.ship, [...(byShip.get(cue.ship) ?? []), cue]);
  }
  return byShip;
}

function wreckedAt({ before }: Script, ship: ShipId, ends: readonly ShipCue[]): number {
  const sheet = before.sheets[ship];
  if (sheet && ratingsOf(sheet).wreck) return -Infinity;
  const end = ends.find((cue) => cue.ship === ship);
  return end ? end.at + end.lasts * BURSTS : Infinity;
}

export class Show {
  readonly container = new PIXI.Container();
  /** Whoever plays the show hides each one that a token or another show stands in for. */
  readonly hulls = new Map<ShipId, Hull>();
  /** When its last spark has died. */
  readonly ends: number;
  readonly #particles: PIXI.Mesh<PIXI.Shader>;
  readonly #captions: Captions;

  constructor(script: Script, options: ShowOptions) {
    const scenery = sceneryOf(script, options);
    const ends = script.cues.filter((cue): cue is ShipCue => cue.kind === "breakUp" || cue.kind === "disabled");
    for (const [ship, cues] of options.isCalm ? [] : hullCues(script)) {
      const hull = new Hull(
        options.artOf(ship) ?? dartArt(scenery.sizeOf(ship), scenery.colorOf(ship)),
        scenery,
        cues,
        wreckedAt(script, ship, ends),
      );
      this.hulls.set(ship, hull);
      this.container.addChild(hull.container);
    }
    const particles = particlesOf(script, scenery, options.isCalm);
    const captions = script.cues.filter((cue) => cue.kind === "caption");
    this.#particles = particleMesh(particles);
    this.#captions = new Captions(captions, scenery, options.isCalm, options.earlierCaptions ?? [], options.room);
    this.container.addChild(this.#particles, this.#captions.container);
    const lingers = Math.max(script.length, ...captions.map(({ at }) => at + CAPTION_SECONDS));
    this.ends = particles.reduce((latest, particle) => Math.max(latest, endOf(particle)), lingers);
  }

  get captions(): readonly CaptionPlace[] {
    return this.#captions.places;
  }

  show(time: number, zoom: number): void {
    this.#particles.shader.uniforms.uTime = time;
    for (const hull of this.hulls.values()) if (hull.container.visible) hull.show(time);
    this.#captions.show(time, zoom);
  }

  destroy(): void {
    if (!this.container.destroyed) this.container.destroy({ children: true });
  }
}
