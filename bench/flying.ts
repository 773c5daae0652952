// Whether flying pays, and whether more of a good thing ever loses. Each case is side `a`'s share of all its battles.
import { advice, type Player } from "../src/autopilot/advice.ts";
import { autopilot } from "../src/autopilot/autopilot.ts";
import { stillPlayer } from "../src/autopilot/still.ts";
import type { Command } from "../src/battle/commands.ts";
import { legalMoves, type Move } from "../src/battle/flight/moves.ts";
import { chosenEnemy } from "../src/battle/space/foes.ts";
import { expectedMotion } from "../src/battle/space/sky.ts";
import type { ShipId } from "../src/battle/state/state.ts";
import type { BattleView } from "../src/battle/view.ts";
import type { FireModelId } from "../src/rules/fire/models.ts";
import { distance } from "../src/rules/flight/cell.ts";
import {
  duel,
  fight,
  STOCK,
  withArmor,
  withMissiles,
  withSand,
  withScreens,
  withSkill,
  withThrust,
  type Refit,
} from "./duels.ts";
import { percent, report } from "./measure.ts";

interface Case {
  readonly name: string;
  readonly hulls: readonly string[];
  /** The least share that side `a` must win. */
  readonly least: number;
  readonly refits?: [Refit, Refit];
  /** How side `b` is flown, if not by the autopilot. */
  readonly pilot?: Player;
}

const MOST_DRAWN = 0.1;

/** The autopilot, with a pilot who makes the same kind of move every turn. */
function habit(command: (view: BattleView, ship: ShipId) => Command): Player {
  return {
    ...autopilot,
    answer: (view, waits) =>
      waits[0].action === "move" ? advice(command(view, waits[0].ship), "still") : autopilot.answer(view, waits),
  };
}

/** The hardest burn that there is, and of those the one that ends nearest the enemy. */
const alwaysBurns = habit((view, ship) => {
  const enemy = expectedMotion(view, chosenEnemy(view, ship) ?? ship).cell;
  const away = ({ cell }: Move): number => distance(view.map.grid, cell, enemy);
  const [move] = legalMoves(view, ship).sort((a, b) => b.g - a.g || away(a) - away(b));
  return { type: "move", ship, cell: move?.cell };
});

const alwaysCloses = habit((view, ship) =>
  chosenEnemy(view, ship) === null ? { type: "move", ship } : { type: "changeRange", ship, order: "close" },
);

export const FLYING: readonly Case[] = [
  { name: "Flying against sitting still", hulls: ["corsair", "raider", "guardship"], least: 0.65, pilot: stillPlayer },
  {
    name: "6 G against 3 G",
    hulls: ["corsair", "raider", "trader"],
    least: 0.6,
    refits: [withThrust(6), withThrust(3)],
  },
  {
    name: "3 G against 1 G",
    hulls: ["corsair", "raider", "trader"],
    least: 0.6,
    refits: [withThrust(3), withThrust(1)],
  },
];

export const HABITS: readonly Case[] = [
  { name: "Choosing against always burning hardest", hulls: ["corsair"], least: 0.5, pilot: alwaysBurns },
  { name: "Choosing against always closing", hulls: ["corsair"], least: 0.5, pilot: alwaysCloses },
];

export const FITTINGS: readonly Case[] = [
  { name: "Armor E against none", hulls: ["corsair", "raider"], least: 0.5, refits: [withArmor("E"), withArmor("EE")] },
  { name: "Armor C against E", hulls: ["corsair", "raider"], least: 0.5, refits: [withArmor("C"), withArmor("E")] },
  {
    name: "Screens of 2 against none",
    hulls: ["corsair", "raider"],
    least: 0.5,
    refits: [withScreens(2), withScreens(0)],
  },
  { name: "Sand against none", hulls: ["corsair", "raider"], least: 0.5, refits: [withSand(1), withSand(0)] },
  { name: "Stock against two triple missile turrets", hulls: ["corsair"], least: 0.4, refits: [STOCK, withMissiles] },
  { name: "Skill 2 against 1", hulls: ["corsair", "raider"], least: 0.5, refits: [withSkill(2), withSkill(1)] },
];

/** Ships that can do each other little harm. */
const ODD_PAIRS = [
  ["cutter", "freighter"],
  ["fighter", "interceptor"],
  ["skiff", "monitor"],
] as const;

export function fightCases(cases: readonly Case[], fireModel: FireModelId, battles: number): void {
  for (const { name, hulls, least, refits, pilot } of cases) {
    const figures = hulls.map((hull) => {
      const setup = duel(fireModel, [hull, hull], refits);
      const { wins, draws } = fight(setup, battles, pilot && { b: pilot });
      return { hull, share: (wins.a ?? 0) / battles, drawn: draws / battles };
    });
    const text = figures.map(({ hull, share, drawn }) => `${hull} ${percent(share)} (${percent(drawn)} drawn)`);
    report(
      `${name}, ${fireModel}`,
      text.join(", "),
      figures.every(({ share, drawn }) => share >= least && drawn <= MOST_DRAWN),
    );
  }
}

export function countDraws(fireModel: FireModelId, battles: number): void {
  const shares = ODD_PAIRS.map((pair) => fight(duel(fireModel, pair), battles).draws / battles);
  const text = ODD_PAIRS.map((pair, place) => `${pair.join(" against ")} ${percent(shares[place] ?? NaN)}`);
  report(
    `Draws, ${fireModel}`,
    text.join(", "),
    shares.every((share) => share <= MOST_DRAWN),
  );
}
