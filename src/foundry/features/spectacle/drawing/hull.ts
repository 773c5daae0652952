// A ship's picture while it glides, jumps out or breaks up. It stands in for the token, which is already where the
// step has left it.
import type { Point } from "../../../documents/scenes/lattice.ts";
import { bufferData } from "../../../platform/casts.ts";
import { toward } from "../../../surfaces/canvas/drawing/pen.ts";
import { endOf, type Glide, type ShipCue } from "../script/cues.ts";
import { TURN } from "./brush.ts";
import { glidePathOf, type GlidePath } from "./glide-path.ts";
import { along, smooth } from "./particles.ts";
import type { Scenery } from "./scenery.ts";
import { BURSTS, JUMP_RUN, LEAVES } from "./ships.ts";

/** Nose down, as a token's is. */
export interface Art {
  readonly texture: PIXI.Texture;
  readonly width: number;
  readonly height: number;
  readonly tint: PIXI.ColorSource;
}

/** The part of a glide that the ship takes to turn, before its burn and after. */
const TURNING = 0.25;
/** The part of a jump for which the ship is a streak. */
const STREAK = 0.14;
const SHARDS = 7;
const CHARRED = 0xffc8a8;
/** About as dark as the map makes a wreck. */
const WRECKED = 0x70747c;

let dart: PIXI.Texture | undefined;

/** For a ship that no token shows: the map's own dart. */
export function dartArt(size: number, tint: number): Art {
  if (!dart) {
    const picture = Object.assign(document.createElement("canvas"), { width: 128, height: 128 });
    const paint = picture.getContext("2d");
    if (paint) Object.assign(paint, { fillStyle: "#fff" }).fill(new Path2D("M64 111 34 28 64 48 94 28z"));
    dart = new PIXI.Texture(new PIXI.BaseTexture(picture));
  }
  return { texture: dart, width: size, height: size, tint };
}

/** A jagged wedge of the picture, which turns about its own middle. */
function shardOf({ texture, width, height }: Art, index: number): PIXI.SimpleMesh {
  const middle = { x: 0.5, y: 0.5 };
  const crack = (edge: number): Point[] => {
    const angle = ((edge % SHARDS) + 0.3 * Math.sin((edge % SHARDS) * 5)) * (TURN / SHARDS);
    return [toward(middle, angle + 0.35, 0.14), toward(middle, angle - 0.1, 0.27), toward(middle, angle, 0.62)];
  };
  const corners = [middle, ...crack(index), ...crack(index + 1)];
  const uvs = Float32Array.from(corners.flatMap(({ x, y }) => [x, y]));
  const vertices = uvs.map((part, at) => (part - 0.5) * (at % 2 ? height : width));
  const triangles = Uint16Array.from([0, 1, 4, 1, 2, 4, 2, 5, 4, 2, 3, 5, 3, 6, 5]);
  const shard = new PIXI.SimpleMesh(texture, bufferData(vertices), bufferData(uvs), bufferData(triangles));
  shard.autoUpdate = false;
  shard.pivot.copyFrom(toward({ x: 0, y: 0 }, ((index + 0.5) * TURN) / SHARDS, width * 0.2));
  return shard;
}

export class Hull {
  readonly container = new PIXI.Container();
  readonly #sprite: PIXI.Sprite;
  readonly #shards: PIXI.SimpleMesh[] = [];
  readonly #paths = new Map<Glide, GlidePath>();

  /** `cues` are in order, and there is at least one. `wreckedAt` is when the hull goes dark. */
  constructor(
    private readonly art: Art,
    private readonly scenery: Scenery,
    readonly cues: readonly (Glide | ShipCue)[],
    private readonly wreckedAt: number,
  ) {
    this.#sprite = Object.assign(new PIXI.Sprite(art.texture), {
      width: art.width,
      height: art.height,
      tint: art.tint,
    });
    this.#sprite.anchor.set(0.5);
    this.container.addChild(this.#sprite);
    for (const cue of cues) if (cue.kind === "glide") this.#paths.set(cue, glidePathOf(scenery, cue));
    if (cues.some(({ kind }) => kind === "breakUp")) {
      for (let index = 0; index < SHARDS; index++)
        this.#shards.push(Object.assign(shardOf(art, index), { tint: CHARRED, visible: false }));
      this.container.addChild(...this.#shards);
    }
  }

  get ends(): number {
    return Math.max(...this.cues.map(endOf));
  }

  show(time: number): void {
    const cue = this.cues.findLast(({ at }) => at <= time) ?? this.cues[0];
    if (!cue) return;
    if (time >= this.wreckedAt) this.#sprite.tint = WRECKED;
    const part = Math.min(1, Math.max(0, (time - cue.at) / cue.lasts));
    if (cue.kind === "glide") return this.#glide(cue, part);
    const { at: center, scale } = this.scenery.berthOf(cue.ship, cue.cell);
    const angle = this.scenery.lattice.angleOf(cue.facing);
    this.container.scale.set(scale);
    if (cue.kind === "jump") this.#jump(center, angle, part, scale);
    else this.#breakUp(center, angle, part);
  }

  #place({ x, y }: Point, angle: number): void {
    this.container.position.set(x, y);
    this.container.rotation = angle - TURN / 4;
  }

  #glide(cue: Glide, part: number): void {
    const path = this.#paths.get(cue);
    if (!path) return;
    const [first, burn, last] = path.headings;
    const angle = first + (burn - first) * smooth(part / TURNING) + (last - burn) * smooth((part - 1) / TURNING + 1);
    this.#place(along(path.from, path.via, path.to, smooth(part)), angle);
    const [from, to] = path.scales;
    this.container.scale.set(from + (to - from) * smooth(part));
  }

  #jump(center: Point, angle: number, part: number, scale: number): void {
    const run = Math.min(1, Math.max(0, (part - LEAVES) / STREAK));
    this.#place(toward(center, angle, scale * this.art.height * JUMP_RUN * 0.6 * run * run), angle);
    this.container.scale.set(scale * (1 - 0.7 * run), scale * (1 + 4 * run));
    this.container.alpha = 1 - run * run;
  }

  /** The hull shudders and flies apart, and the wreck that stays on the map comes out of the smoke. */
  #breakUp(center: Point, angle: number, part: number): void {
    const since = Math.max(0, (part - BURSTS) / (1 - BURSTS));
    const shudder = since > 0 ? 0 : (part / BURSTS) * this.art.width * 0.035;
    this.#place(toward(center, part * 170, shudder), angle);
    this.#sprite.alpha = since > 0 ? smooth((since - 0.75) / 0.25) : 1;
    this.#shards.forEach((shard, index) => {
      const flung = 1 + (1 - (1 - since) ** 2) * (9 + 3 * Math.sin(index * 7));
      shard.position.set(shard.pivot.x * flung, shard.pivot.y * flung);
      shard.rotation = since * 3 * Math.cos(index * 4);
      shard.alpha = smooth((1 - since) / 0.25);
      shard.visible = since > 0;
    });
  }
}
