// Tables whose columns, titles and headings are not the usual ones.
import { describe, expect, test } from "vitest";
import { problemsOf, read, shipsOf } from "./support.ts";

const ROWS = [
  ["Section", "Item", "Tons", "Cost"],
  ["Hull", "300 tons", "-", "15"],
  ["M-Drive", "Thrust 4", "12", "24"],
  ["Fuel Tanks", "6 weeks", "63", "-"],
  ["Weapons", "Double Turret (sandcasters)", "1", "1"],
  ["Cargo", "", "41", "-"],
];
const LARK = { name: "Lark", tons: 300, thrust: 4, capacity: { fuel: 63, cargo: 41 } };
const table = (order: number[], mark = ",", edge = "") =>
  ROWS.map((cells) => edge + order.map((at) => cells[at]).join(mark) + edge).join("\n");
const orders = (rest: number[]): number[][] =>
  rest.length === 0
    ? [[]]
    : rest.flatMap((first) => orders(rest.filter((each) => each !== first)).map((order) => [first, ...order]));

describe("a component table", () => {
  test.each(orders([0, 1, 2, 3]))("reads with its columns as %i %i %i %i", (...order) => {
    for (const text of [table(order), table(order, "\t"), table(order, ";"), table(order, "|", "|")])
      expect(shipsOf(`Lark\n${text}`), text).toMatchObject([{ ...LARK, arms: ["1 x turret (2 sandcasters)"] }]);
  });

  test("takes no cost for a tonnage", () => {
    for (const text of [table([0, 2, 3]), table([0, 2, 3]).replace(/.*\n/, "")])
      expect(problemsOf(text)).toEqual([expect.stringContaining("gives a cost and no tonnage")]);
  });

  test("may describe each row in its label", () => {
    const text = "Lark\nComponent,Tons,Cost\nHull,300,15\nM-Drive (Thrust 4),12,24\nFuel,63,\nCargo,41,";
    expect(shipsOf(text)).toMatchObject([LARK]);
  });

  test.each(["Fleet report,,,\n,,,", "Exported: 2025-11-02", ",,Amounts,"])("is not named %j", (caption) => {
    expect(shipsOf(`Lark\n${caption}\n${table([0, 1, 2, 3])}`)).toMatchObject([LARK]);
  });

  test("says which of two titles it took", () => {
    const [ship] = shipsOf(`Border Navy\n\nLark\n${table([0, 1, 2, 3])}`);
    expect(ship.assumed.join()).toContain("“Lark” was taken for the name, and not “Border Navy”");
  });
});

test.each([
  "Ana Roake\nSTR 7 (+0) DEX 9 (+1) END 8 (+0) INT 10 (+1) EDU 6 (+0) SOC 5 (-1)\nSkills: Pilot (spacecraft) 2, Medic 1",
  "Bo Tarn\nSTR DEX END INT EDU SOC\n7 9 8 10 6 5\nPilot-2, Medic-1",
  "Cy Vell\nStr: 7, Dex: 9, End: 8, Int: A, Edu: 6, Soc: 5\nPilot 2, Medic 1",
  "Di Orr\nSTR 7 INT 10\nDEX 9 EDU 6\nEND 8 SOC 5\nSkills\nPilot 2, Medic 1",
  "Ed Marsh\n7 STR, 9 DEX, 8 END, 10 INT, 6 EDU, 5 SOC\nPilot-2, Medic-1",
  'Name,STR,DEX,END,INT,EDU,SOC,Skills\nFay Lund,7,9,8,10,6,5,"Pilot-2, Medic-1"',
  'Name,STR,DEX,END,INT,EDU,SOC,Skills,Remarks\nFay,7,9,8,10,6,5,"Pilot-2, Medic-1",checked',
  "Name,STR,DEX,END,INT,EDU,SOC,Skill 1,Skill 2,Armor\nFay,7,9,8,10,6,5,Pilot-2,Medic-1,Cloth",
  "Name\tSTR\tDEX\tEND\tINT\tEDU\tSOC\tAge\tSkills\nFay\t7\t9\t8\t10\t6\t5\t34\tPilot-2, Medic-1",
  "Name\tSTR\tDEX\tEND\tINT\tEDU\tSOC\tSkills\nFay\t\t7\t9\t8\t10\t6\t5\tPilot-2, Medic-1",
])("a character's scores keep their places: %j", (text) => {
  expect(problemsOf(text)).toEqual([]);
  expect(read(text).characters.map(({ entry }) => entry)).toMatchObject([
    { characteristics: { str: 7, dex: 9, end: 8, int: 10, edu: 6, soc: 5 }, skills: [{ level: 2 }, { level: 1 }] },
  ]);
});
