import { armOf, BASE_ARM, BASE_DAB, dabOf } from "../fire/margin/target.ts";
import { builtAgility, defensiveRating, G_PER_AGILITY, sizeDm, toughnessOf } from "../fire/salvo/target.ts";
import { keysOf } from "../numbers.ts";
import { builtPool } from "../points/tasks.ts";
import { computerSize } from "../programs/computer.ts";
import { hullArea, shapeShift, STANDARD_AREA, tasteShift } from "../ship/area.ts";
import { MATERIAL_STRENGTH, skinCapacity, structureCapacity } from "../ship/hull.ts";
import { armorRank } from "../ship/protection.ts";
import { builtJump, builtThrust } from "../ship/ratings.ts";
import { sandPerFactor } from "../ship/sand-screen.ts";
import { OVERRIDES, type Design, type Override } from "../ship/ship.ts";
import { sizeOf } from "../ship/size.ts";
import { word, type Values } from "../words.ts";
import { reservedShares, SHARES } from "./budget.ts";

export const FIGURE_GROUPS = ["hull", "flight", "salvo", "margin"] as const;

interface Derivation {
  readonly group: (typeof FIGURE_GROUPS)[number];
  value(design: Design): number;
  /** What its formula names, besides the tonnage. */
  inputs?(design: Design): Values;
}

const strength = ({ material }: Design): Values => ({
  material: word(`material.${material}`),
  strength: MATERIAL_STRENGTH[material],
});

const DERIVATIONS = {
  area: {
    group: "hull",
    value: hullArea,
    inputs: ({ configuration, builder }) => ({
      base: STANDARD_AREA,
      shape: shapeShift(configuration),
      taste: tasteShift(builder, configuration),
    }),
  },
  driveShare: {
    group: "hull",
    value: (design) => reservedShares(design).drives,
    inputs: (design) => ({ each: SHARES.perG, thrust: builtThrust(design) }),
  },
  gridShare: {
    group: "hull",
    value: (design) => reservedShares(design).jumpGrid,
    inputs: (design) => ({ each: SHARES.perJump, jump: builtJump(design) }),
  },
  fittingShare: { group: "hull", value: (design) => reservedShares(design).fittings },
  thrust: {
    group: "flight",
    value: builtThrust,
    inputs: ({ maneuverDrive, powerPlant }) => ({ drive: maneuverDrive || "–", plant: powerPlant || "–" }),
  },
  jump: {
    group: "flight",
    value: builtJump,
    inputs: ({ jumpDrive, powerPlant }) => ({ drive: jumpDrive || "–", plant: powerPlant || "–" }),
  },
  size: { group: "flight", value: sizeOf },
  computerPoints: { group: "flight", value: builtPool, inputs: ({ computer }) => ({ ...computerSize(computer) }) },
  sizeDm: { group: "salvo", value: sizeDm, inputs: (design) => ({ area: hullArea(design), base: STANDARD_AREA }) },
  agility: {
    group: "salvo",
    value: builtAgility,
    inputs: (design) => ({ thrust: builtThrust(design), each: G_PER_AGILITY }),
  },
  defensiveRating: { group: "salvo", value: defensiveRating },
  skinCapacity: { group: "salvo", value: skinCapacity, inputs: strength },
  structureCapacity: { group: "salvo", value: structureCapacity, inputs: strength },
  toughness: { group: "salvo", value: toughnessOf },
  sandPerFactor: { group: "salvo", value: sandPerFactor },
  arm: {
    group: "margin",
    value: (design) => armOf(design),
    inputs: ({ armor }) => ({ base: BASE_ARM, armor, classes: armorRank(armor) }),
  },
  dab: { group: "margin", value: dabOf, inputs: () => ({ base: BASE_DAB }) },
} satisfies Record<Override, Derivation> & Record<string, Derivation>;

type FigureId = keyof typeof DERIVATIONS;

/** A figure that follows from the design. Named by `VB.shipyard.figure.<id>.name`, beside its `.formula`. */
export interface Figure {
  readonly id: FigureId;
  readonly group: Derivation["group"];
  readonly value: number;
  /** What the formula gives, which differs from `value` only under an override. */
  readonly derived: number;
  readonly override: Override | null;
  readonly overridden: boolean;
  readonly inputs: Values;
}

export function figuresOf(design: Design): Figure[] {
  return keysOf(DERIVATIONS).map((id) => {
    const { group, value, inputs }: Derivation = DERIVATIONS[id];
    const override = OVERRIDES.find((each) => each === id) ?? null;
    const plain = override ? { ...design, overrides: { ...design.overrides, [override]: null } } : design;
    return {
      id,
      group,
      value: value(design),
      derived: value(plain),
      override,
      overridden: override !== null && design.overrides[override] !== null,
      inputs: { tons: design.tons, ...inputs?.(design) },
    };
  });
}
