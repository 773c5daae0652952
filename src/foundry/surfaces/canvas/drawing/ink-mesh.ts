import { bufferData } from "../../../platform/casts.ts";
import { QUAD_FLOATS, VERTEX_FLOATS, type Pen } from "./pen.ts";

const VERTEX = `
attribute vec2 aVertexPosition;
attribute vec4 aStroke;
attribute float aDashes;
attribute vec4 aInk;
uniform mat3 translationMatrix;
uniform mat3 projectionMatrix;
varying vec4 vStroke;
varying float vDashes;
varying vec4 vInk;
uniform bool uWholePixels;
void main() {
  vec2 onScreen = (translationMatrix * vec3(aVertexPosition, 1.0)).xy;
  if (uWholePixels) onScreen = floor(onScreen + 0.5);
  gl_Position = vec4((projectionMatrix * vec3(onScreen, 1.0)).xy, 0.0, 1.0);
  vStroke = aStroke;
  vDashes = aDashes;
  vInk = vec4(aInk.rgb * aInk.a, aInk.a);
}`;

// Lines, dots and rings are all "within half a width of a circle"; for the first two its radius is 0.
const STROKES = `
precision highp float;
varying vec4 vStroke;
varying float vDashes;
varying vec4 vInk;
void main() {
  float cover = clamp(vStroke.w + 0.5 - abs(length(vStroke.xy) - vStroke.z), 0.0, 1.0);
  gl_FragColor = vInk * cover * step(fract(vDashes), 0.55);
}`;

const STAMPS = `
precision highp float;
uniform sampler2D uPicture;
varying vec4 vStroke;
varying float vDashes;
varying vec4 vInk;
void main() {
  gl_FragColor = vInk * texture2D(uPicture, vStroke.xy);
}`;

const QUAD_CORNERS = [0, 1, 2, 0, 2, 3];

/** Shows what a pen has drawn: its strokes or, given a picture, the parts of it that the pen has stamped. */
export class InkMesh {
  readonly mesh: PIXI.Mesh<PIXI.Shader>;
  readonly #vertices = new PIXI.Buffer(bufferData(new Float32Array(0)), false);
  readonly #indices = new PIXI.Buffer(bufferData(new Uint32Array(0)), true, true);
  #indexed = 0;

  constructor(picture?: PIXI.BaseTexture) {
    const { FLOAT, UNSIGNED_BYTE } = PIXI.TYPES;
    const stride = VERTEX_FLOATS * 4;
    const geometry = new PIXI.Geometry()
      .addAttribute("aVertexPosition", this.#vertices, 2, false, FLOAT, stride, 0)
      .addAttribute("aStroke", this.#vertices, 4, false, FLOAT, stride, 8)
      .addAttribute("aDashes", this.#vertices, 1, false, FLOAT, stride, 24)
      .addAttribute("aInk", this.#vertices, 4, true, UNSIGNED_BYTE, stride, 28)
      .addIndex(this.#indices);
    const shader = picture
      ? PIXI.Shader.from(VERTEX, STAMPS, { uWholePixels: true, uPicture: picture })
      : PIXI.Shader.from(VERTEX, STROKES, { uWholePixels: false });
    this.mesh = new PIXI.Mesh(geometry, shader);
    this.mesh.eventMode = "none";
    this.mesh.visible = false;
  }

  show({ floats, quads }: Pen): void {
    if (quads > this.#indexed) this.#index(floats.length / QUAD_FLOATS);
    this.#vertices.update(bufferData(floats.subarray(0, quads * QUAD_FLOATS)));
    this.mesh.size = quads * QUAD_CORNERS.length;
    // To PIXI a size of 0 means everything.
    this.mesh.visible = quads > 0;
  }

  #index(quads: number): void {
    const indices = new Uint32Array(quads * QUAD_CORNERS.length);
    for (let at = 0; at < indices.length; at++) indices[at] = Math.floor(at / 6) * 4 + (QUAD_CORNERS[at % 6] ?? 0);
    this.#indices.update(bufferData(indices));
    this.#indexed = quads;
  }
}
