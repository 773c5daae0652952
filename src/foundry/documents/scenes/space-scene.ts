// A scene made for battles. Backgrounds are stored differently in v13 and v14, so it has none: we draw its stars.
import { FORMAT } from "../../../exchange/foundry-data/format.ts";
import { SYSTEM_ID } from "../../../exchange/system-id.ts";
import { updateDocument, type Data } from "../../platform/casts.ts";
import { plainGround } from "../../platform/compat.ts";
import { fullKey, t } from "../../platform/words/words.ts";
import { latticeOf } from "./scene-grid.ts";

const GRID_TYPES = { square: 1, hex: 4 } as const;
export type SceneGrid = keyof typeof GRID_TYPES;

const CELL_PIXELS = 100;
const CELL_KM = 10_000;
const CELLS = { across: 61, down: 41 };

function gridData(grid: SceneGrid): Data {
  return { type: GRID_TYPES[grid], distance: CELL_KM, units: "km", diagonals: 0 };
}

export function spaceSceneData(grid: SceneGrid, name: string = t("canvas.scene.name")): Data {
  return {
    name,
    width: CELLS.across * CELL_PIXELS,
    height: CELLS.down * CELL_PIXELS,
    padding: 0.1,
    grid: { ...gridData(grid), size: CELL_PIXELS, color: "#7fb4e0", alpha: 0.12 },
    ...plainGround(name, "#050912"),
    initial: { scale: 0.5 },
    // With no token vision there is no fog either.
    tokenVision: false,
    flags: { [SYSTEM_ID]: { space: { format: FORMAT, seed: Math.floor(Math.random() * 2 ** 31) } } },
  };
}

/** The seed of a space scene's stars, or `null` for any other scene. */
export function starSeedOf(scene: Scene.Implementation): number | null {
  const seed = foundry.utils.getProperty(scene.flags, `${SYSTEM_ID}.space.seed`);
  return typeof seed === "number" ? seed : null;
}

export async function askForGrid(words: "new" | "gridless"): Promise<SceneGrid | null> {
  const answer: unknown = await foundry.applications.api.DialogV2.wait({
    classes: ["vb"],
    window: { title: fullKey(`canvas.scene.${words}.title`) },
    position: { width: 420 },
    content: `<p>${foundry.utils.escapeHTML(t(`canvas.scene.${words}.text`))}</p>`,
    buttons: [
      { action: "square", label: fullKey("canvas.scene.square"), icon: "fa-solid fa-border-all", default: true },
      { action: "hex", label: fullKey("canvas.scene.hex"), icon: "fa-solid fa-hexagon" },
    ],
    rejectClose: false,
  });
  return answer === "square" || answer === "hex" ? answer : null;
}

/** Offers the GM a grid for a gridless scene. Resolves to whether the scene now has one. */
export async function offerGrid(scene: Scene.Implementation): Promise<boolean> {
  if (latticeOf(scene)) return true;
  const grid = await askForGrid("gridless");
  if (grid) await updateDocument(scene, { grid: gridData(grid) });
  return grid !== null;
}
