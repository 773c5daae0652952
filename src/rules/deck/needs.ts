// What a design asks of its deck. Nothing here reads damage, stores, crew or the ship's name.
import { clamp } from "../numbers.ts";
import type { Mount } from "../ship/mount.ts";
import type { Component, Design } from "../ship/ship.ts";
import type { Purpose, RoomKind } from "./plan.ts";

export interface DeckDesign extends Pick<Design, "tons" | "configuration" | "capacity" | "jumpDrive"> {
  readonly mounts: readonly Pick<Mount, "kind">[];
  readonly components: readonly Pick<Component, "name" | "tons">[];
  /** With 0, a ship of 100 tons or more is given some by its size. */
  readonly staterooms: number;
  readonly lowBerths: number;
}

/** A deck grows until it has room for this many. It shows more staterooms where it has space for them. */
export const MOST_ROOMS = { guns: 8, staterooms: 12, fittings: 3 } as const;

/** A smaller hold is a room like any other, and no section of the hull. */
const LEAST_HOLD_TONS = 8;
const LEAST_FITTING_TONS = 4;
/** These are on the plan already. */
const DRAWN_ANYWAY = /state ?room|berth|suite|tube|air ?lock|bridge|drive|plant|fuel|cargo|armou?r\b/i;

export interface Needs {
  readonly isCraft: boolean;
  readonly hasJumpDrive: boolean;
  /** The squares that its tons warrant. */
  readonly area: number;
  /** Of the ship's tons. */
  readonly holdShare: number;
  readonly fuelShare: number;
  readonly guns: readonly Purpose[];
  /** From the bow aft. */
  readonly rooms: readonly Purpose[];
  readonly moreStaterooms: number;
}

function times(count: number, kind: RoomKind): Purpose[] {
  return Array.from({ length: count }, () => ({ kind }));
}

export function needsOf(design: DeckDesign): Needs {
  const { tons, capacity, mounts, components, lowBerths } = design;
  const isCraft = tons < 100;
  const staterooms = design.staterooms || (isCraft ? 0 : Math.ceil(Math.sqrt(tons) / 3));
  const shown = Math.min(staterooms, MOST_ROOMS.staterooms);
  const fittings = components
    .filter(({ name, tons: size }) => size >= LEAST_FITTING_TONS && !DRAWN_ANYWAY.test(name))
    .slice(0, MOST_ROOMS.fittings);
  const hasHoldSection = capacity.cargo >= LEAST_HOLD_TONS;
  return {
    isCraft,
    hasJumpDrive: design.jumpDrive !== "",
    area: 200 * (tons / 100) ** 0.55,
    holdShare: hasHoldSection ? clamp(capacity.cargo / tons, 0.01, 0.75) : 0,
    fuelShare: clamp(capacity.fuel / tons, 0, 0.5),
    // A fixed mount is fired from the bridge.
    guns: mounts
      .filter(({ kind }) => kind !== "fixed")
      .slice(0, MOST_ROOMS.guns)
      .map(({ kind }) => ({ kind: kind === "turret" || kind === "barbette" ? "turret" : "gunRoom" })),
    rooms: [
      ...times(Number(isCraft && tons >= 20), "cabin"),
      ...times(Number(shown >= 3), "lounge"),
      ...times(shown, "stateroom"),
      ...times(Number(lowBerths > 0), "lowBerths"),
      ...fittings.map(({ name }): Purpose => ({ kind: "fitting", name })),
      ...times(Number(capacity.cargo > 0 && !hasHoldSection), "hold"),
    ],
    moreStaterooms: staterooms - shown,
  };
}
