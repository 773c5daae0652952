// A deck plan as a scene. It has no background file: each browser paints the plan that is in its flags.
import { refuse } from "../../../battle/state/refused.ts";
import { FORMAT } from "../../../exchange/foundry-data/format.ts";
import { stableId } from "../../../exchange/stable-id.ts";
import { SYSTEM_ID } from "../../../exchange/system-id.ts";
import { deckPlanOf } from "../../../rules/deck/draw-up.ts";
import { SQUARE_METERS, type DeckPlan, type Segment } from "../../../rules/deck/plan.ts";
import { wallsOf } from "../../../rules/deck/walls.ts";
import { clamp } from "../../../rules/numbers.ts";
import { shipOf } from "../../documents/ships/ship-of.ts";
import { createDocuments, idOf, sourceOf, type Data } from "../../platform/casts.ts";
import { plainGround, wallOnGround } from "../../platform/compat.ts";
import { t } from "../../platform/words/words.ts";
import type { Fight, StoredDeck } from "./stored.ts";

export const SQUARE_PIXELS = 100;
const SQUARE_GRID = 1;
/** In screen pixels: what the controls and the sidebar leave of a small screen. */
const ROOM = { width: 900, height: 680 };
/** From further away, tokens cannot be told apart. */
const FIGHT_SCALE = { least: 0.34, most: 0.6 };
/** Squares from the airlock to the middle of the view, so that the bar of weapons does not hide the defenders. */
const INBOARD = 5;

export function planOf(ship: Actor.Implementation): DeckPlan {
  const { staterooms = 0, lowBerths = 0 } = sourceOf(ship, "ship")?.particulars ?? {};
  return deckPlanOf({ ...shipOf(ship), staterooms, lowBerths });
}

/** Foundry's defaults stop movement, sight, light and sound both ways, and leave a door closed. */
function wallData(segment: Segment, door: number): Data {
  return { c: segment.map((squares) => squares * SQUARE_PIXELS), door, ...wallOnGround() };
}

/** The whole ship, or for a fight on one too large for that, its airlock. */
function firstView({ width, height, rooms }: DeckPlan, isFight: boolean): Data {
  const whole = Math.min(ROOM.width / width, ROOM.height / height) / SQUARE_PIXELS;
  const scale = clamp(whole, isFight ? FIGHT_SCALE.least : 0, FIGHT_SCALE.most);
  const lock = scale > whole ? rooms.find(({ kind }) => kind === "airlock") : undefined;
  const [x, y] = lock ? [lock.x, Math.min(height / 2, lock.y + lock.height + INBOARD)] : [width / 2, height / 2];
  return { x: x * SQUARE_PIXELS, y: y * SQUARE_PIXELS, scale };
}

/** It is made in one piece, so a reload leaves the whole scene or none. */
export async function createDeck(
  id: string,
  name: string,
  plan: DeckPlan,
  fight: Fight | null,
  more: Data = {},
): Promise<Scene.Implementation> {
  const deck: StoredDeck = { format: FORMAT, plan, fight };
  const { NONE, DOOR } = CONST.WALL_DOOR_TYPES;
  const data = {
    _id: id,
    name,
    active: false,
    width: plan.width * SQUARE_PIXELS,
    height: plan.height * SQUARE_PIXELS,
    // So that the plan's corner is the canvas's. The picture has its own grid, on the floors only.
    padding: 0,
    grid: { type: SQUARE_GRID, size: SQUARE_PIXELS, distance: SQUARE_METERS, units: "m", alpha: 0 },
    ...plainGround(name, "#050912"),
    initial: firstView(plan, fight !== null),
    tokenVision: false,
    environment: { globalLight: { enabled: true } },
    walls: [...wallsOf(plan).map((wall) => wallData(wall, NONE)), ...plan.doors.map((door) => wallData(door, DOOR))],
    flags: { [SYSTEM_ID]: { deck } },
    ...more,
  };
  const options = { keepId: true, keepEmbeddedIds: true };
  const [scene] = await createDocuments<Scene.Implementation>(Scene.implementation, [data], options);
  return scene ?? refuse("notCreated", { name });
}

/** A ship has one such scene, until its design changes. */
export async function planSceneFor(uuid: string): Promise<string> {
  const ship: unknown = await foundry.utils.fromUuid(uuid);
  if (!(ship instanceof Actor) || !sourceOf(ship, "ship")) return refuse("notAShip", { ship: uuid });
  const plan = planOf(ship);
  const id = stableId(`deck/${uuid}/${JSON.stringify(plan)}`);
  return idOf(game.scenes.get(id) ?? (await createDeck(id, t("deck.planScene", { ship: ship.name }), plan, null)));
}
