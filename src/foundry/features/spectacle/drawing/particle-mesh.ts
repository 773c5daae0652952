import { bufferData } from "../../../platform/casts.ts";
import { ALONG_PATH, EASES, SHAPES, VERTEX_FLOATS, verticesOf, type Particle } from "./particles.ts";

function numbered(names: readonly string[]): string {
  return names.map((name, index) => `#define ${name.toUpperCase()} ${index}`).join("\n");
}

const SHARED = `
precision highp float;
${numbered(SHAPES)}
${numbered(EASES)}
varying vec4 vPlace; // within the particle, from -1 to 1 (2); its length over its width; whether it peters out
varying vec4 vLife; // its shape; a random number; its age as a part of its life, and in seconds
varying vec4 vInk;`;

const VERTEX = `${SHARED}
attribute vec4 aVertexPosition;
attribute vec4 aCornerAndTime;
attribute vec4 aBend;
attribute vec4 aSize;
attribute vec4 aLook;
attribute vec4 aInk;
uniform mat3 translationMatrix;
uniform mat3 projectionMatrix;
uniform float uTime;
void main() {
  float seconds = uTime - aCornerAndTime.z;
  float age = seconds / aCornerAndTime.w;
  int ease = int(aSize.w + 0.5);
  float part = ease == SLOWING ? 1.0 - (1.0 - age) * (1.0 - age) * (1.0 - age)
    : ease == GLIDING ? age * age * (3.0 - 2.0 * age)
    : ease == QUICKENING ? age * age
    : age;
  vec2 near = mix(aVertexPosition.xy, aBend.xy, part);
  vec2 far = mix(aBend.xy, aVertexPosition.zw, part);
  vec2 ahead = aBend.z > ${ALONG_PATH - 1}.0 ? normalize(far - near + 0.001) : vec2(cos(aBend.z), sin(aBend.z));
  vec2 corner = aCornerAndTime.xy * aSize.xy * mix(1.0, aSize.z, part);
  vec2 place = mix(near, far, part) + ahead * corner.x + vec2(-ahead.y, ahead.x) * corner.y;
  bool alive = age >= 0.0 && age < 1.0;
  gl_Position = alive ? vec4((projectionMatrix * translationMatrix * vec3(place, 1.0)).xy, 0.0, 1.0) : vec4(2.0, 2.0, 0.0, 1.0);
  float fade = clamp(age / max(aLook.z, 0.001), 0.0, 1.0) * clamp((1.0 - age) / max(aLook.w, 0.001), 0.0, 1.0);
  vPlace = vec4(aCornerAndTime.xy, aSize.x / aSize.y, aBend.w);
  vLife = vec4(aLook.xy, age, seconds);
  vInk = vec4(aInk.rgb, aInk.a * fade * fade * (3.0 - 2.0 * fade));
}`;

// Each shape gives its colored light, its white-hot core, and how much of the map it hides. Light is added to the map.
const FRAGMENT = `${SHARED}
float hash(vec2 p) {
  vec3 q = fract(p.xyx * 0.1031);
  q += dot(q, q.yzx + 33.33);
  return fract((q.x + q.y) * q.z);
}
float noise(vec2 p) {
  vec2 cell = floor(p), f = smoothstep(0.0, 1.0, fract(p)), e = vec2(1.0, 0.0);
  return mix(mix(hash(cell), hash(cell + e), f.x), mix(hash(cell + e.yx), hash(cell + 1.0), f.x), f.y);
}
float billows(vec2 p) {
  return 0.55 * noise(p) + 0.3 * noise(p * 2.1 + 7.0) + 0.15 * noise(p * 4.3 + 3.0);
}
float bell(float x, float width) {
  return exp(-x * x / (width * width));
}
void main() {
  int shape = int(vLife.x + 0.5);
  vec2 p = vPlace.xy;
  float r = length(p), y = abs(p.y), x = 0.5 + 0.5 * p.x;
  float seed = vLife.y * 61.0, age = vLife.z, seconds = vLife.w;
  float rim = max(0.0, 1.0 - r * r), light = 0.0, core = 0.0, cover = 0.0;
  vec3 color = vInk.rgb;
  if (shape == GLOW) {
    light = rim * rim * (0.35 * exp(-r * 2.0) + bell(r, 0.36));
    core = bell(r, 0.17);
  } else if (shape == RAY || shape == HELIX || shape == LIGHTNING) {
    float run = x * vPlace.z * 2.0, left = vPlace.z * 2.0 - run;
    float ends = smoothstep(0.0, 0.5, run) * smoothstep(0.0, 0.4, left) * (1.0 - smoothstep(-0.1, 0.0, x - seconds * 9.0));
    ends *= mix(1.0, (1.0 - x) * (1.0 - x * 0.4) * 1.3, vPlace.w);
    float pinned = smoothstep(0.0, 2.0, run) * smoothstep(0.0, 1.5, left);
    float haze = (1.0 - y) * exp(-y * 3.0);
    if (shape == RAY) {
      float swell = (1.0 - 0.55 * age * age) * (0.92 + 0.12 * sin(run * 0.8 - seconds * 46.0 + seed));
      light = 0.6 * haze + bell(y, 0.22 * swell);
      core = bell(y, 0.095 * swell);
    } else if (shape == HELIX) {
      float turn = run * 1.3 - seconds * 30.0 + seed, off = 0.42 * pinned * sin(turn), front = 0.3 * cos(turn);
      light = 0.55 * haze + (0.7 + front) * bell(p.y - off, 0.12) + (0.7 - front) * bell(p.y + off, 0.12);
      core = 0.9 * bell(y, 0.07);
    } else {
      float flicker = floor(seconds * 18.0) * 7.0 + seed;
      float trunk = abs(p.y - pinned * 0.75 * (billows(vec2(run * 1.1, flicker)) - 0.5));
      float fork = abs(p.y - pinned * 1.5 * (billows(vec2(run * 0.8, flicker + 31.0)) - 0.5));
      light = 0.45 * haze + (1.0 - y) * (bell(trunk, 0.15) + 0.7 * bell(fork, 0.06));
      core = bell(trunk, 0.05) + 0.25 * bell(fork, 0.035);
    }
    light *= ends;
    core *= ends;
  } else if (shape == COMET) {
    float nose = min(0.4, 0.5 / vPlace.z), behind = min(1.0, x / (1.0 - nose));
    float d = length(vec2(max(0.0, x - 1.0 + nose) / nose, y / (0.3 + 0.7 * behind)));
    light = behind * behind * max(0.0, 1.0 - d) * (0.6 + 1.2 * bell(d, 0.5));
    core = behind * behind * behind * behind * bell(d, 0.3);
  } else if (shape == PLUME) {
    // The nozzle is at the middle, so that the plume moves with it.
    float aft = max(0.0, p.x), lit = smoothstep(-0.05, 0.02, p.x) * (1.0 - aft);
    float waver = 0.85 + 0.3 * noise(vec2(aft * 6.0 - seconds * 30.0, seed));
    float girth = (0.3 + 0.5 * sqrt(aft)) * (1.0 - 0.75 * aft) * waver;
    light = lit * (1.0 - y) * (1.5 * bell(y, girth) + 0.25);
    core = lit * lit * bell(y, girth * 0.5) * (0.9 + 0.45 * cos(aft * 30.0));
  } else if (shape == TRAIL) {
    // Laid half over each other, these add up to an even ribbon.
    light = (1.0 - abs(p.x)) * (1.0 - y) * bell(y, 0.55);
  } else if (shape == LINE) {
    light = (1.0 - y) * bell(y, 0.55) * smoothstep(0.0, 0.05, 1.0 - abs(p.x));
  } else if (shape == RING) {
    // A sharp front, with streaks that trail behind it.
    vec2 way = p / max(r, 0.001);
    float uneven = 0.35 + 0.9 * noise(way * 2.2 + seed), streaks = noise(way * 13.0 + seed);
    float wake = pow(min(1.0, r / 0.9), 9.0 - 5.0 * streaks);
    light = (1.0 - smoothstep(0.9, 0.96, r)) * uneven * (0.55 * bell(r - 0.9, 0.03) + 0.65 * wake);
    core = 0.3 * uneven * bell(r - 0.9, 0.018) * (1.0 - age);
  } else if (shape == FIRE) {
    float cloud = billows(p * (3.2 - age) + seed + 0.8 * noise(p * 2.0 - age * 1.5 + seed));
    float body = smoothstep(0.0, 0.55, 1.0 - r - 0.75 * (1.0 - cloud) * r) * smoothstep(0.0, 0.2, rim);
    float heat = body * (0.55 + 1.1 * cloud) - 1.15 * age * (1.3 - cloud);
    color = mix(color * vec3(0.75, 0.25, 0.15), color, smoothstep(0.15, 0.65, heat));
    light = 1.15 * smoothstep(-0.1, 0.5, heat) * body;
    core = 0.7 * smoothstep(0.6, 1.25, heat);
    cover = 0.65 * body;
  } else if (shape == DUST) {
    float cloud = rim * rim * smoothstep(0.25, 0.85, billows(p * 2.6 + seed + age * 0.5));
    vec2 grain = p * 9.0 + seed;
    float pick = hash(floor(grain));
    float glint = bell(length(fract(grain) - 0.25 - 0.5 * fract(pick * vec2(17.0, 43.0))), 0.2) * step(0.72, pick);
    light = 0.75 * cloud + glint * rim * (1.2 + 0.8 * sin(seconds * 7.0 + pick * 90.0));
    cover = 0.4 * cloud;
  } else {
    // A honeycomb on a sphere, lit by a ripple from the point that is struck.
    float inside = 1.0 - smoothstep(0.8, 0.83, r), far = length(p - vec2(0.8, 0.0));
    vec2 comb = p * 4.6 / (0.55 + 0.45 * sqrt(max(0.0, 1.0 - r * r / 0.72))), tile = vec2(1.0, 1.732);
    vec2 a = mod(comb, tile) - 0.5 * tile, b = mod(comb - 0.5 * tile, tile) - 0.5 * tile;
    vec2 cell = abs(dot(a, a) < dot(b, b) ? a : b);
    float wall = smoothstep(0.34, 0.5, max(cell.x, dot(cell, vec2(0.5, 0.866))));
    float lit = bell(far, 0.85), ripple = bell(far - age * 1.5, 0.22);
    light = lit * (inside * (0.22 + wall * (0.45 + ripple)) + 1.3 * bell(r - 0.81, 0.06) * smoothstep(0.0, 0.2, rim));
    core = bell(far, 0.5) * bell(r - 0.81, 0.035);
  }
  gl_FragColor = vec4(color * light + core, min(1.0, cover + 0.3 * light)) * vInk.a;
}`;

const ATTRIBUTES = ["aVertexPosition", "aCornerAndTime", "aBend", "aSize", "aLook", "aInk"];
const QUAD_CORNERS = [0, 1, 2, 0, 2, 3];

/** Shows particles as they are at the time in its shader's `uTime`. */
export function particleMesh(particles: readonly Particle[]): PIXI.Mesh<PIXI.Shader> {
  const vertices = new PIXI.Buffer(bufferData(verticesOf(particles)), true);
  const indices = new Uint32Array(particles.length * 6);
  for (let at = 0; at < indices.length; at++) indices[at] = Math.floor(at / 6) * 4 + (QUAD_CORNERS[at % 6] ?? 0);
  const geometry = new PIXI.Geometry().addIndex(new PIXI.Buffer(bufferData(indices), true, true));
  ATTRIBUTES.forEach((name, index) =>
    geometry.addAttribute(name, vertices, 4, false, PIXI.TYPES.FLOAT, VERTEX_FLOATS * 4, index * 16),
  );
  const mesh = new PIXI.Mesh(geometry, PIXI.Shader.from(VERTEX, FRAGMENT, { uTime: -1 }));
  mesh.visible = particles.length > 0;
  return mesh;
}
