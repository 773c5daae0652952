// Ships and characters as people post them.
import { describe, expect, test } from "vitest";
import { problemsOf, read, shipsOf } from "./support.ts";

const armed = (weapons) => shipsOf(`Name: Lark\nTons: 400\nThrust: 4\nWeapons: ${weapons}`)[0];
const told = (sentences) => shipsOf(`Using a 400-ton hull, the Lark is fast. ${sentences}`)[0];
const [LASERS, RACKS] = ["turret (3 beam lasers)", "turret (3 missile racks)"];

describe("a list of weapons", () => {
  test.each([
    ["\n- 2 triple beam laser turrets\n- 1 triple missile turret", [`2 x ${LASERS}`, `1 x ${RACKS}`]],
    ["\nTriple turret (beam laser)\nTriple turret (missile)", [`1 x ${LASERS}`, `1 x ${RACKS}`]],
    ["4 x triple beam laser turret / 2 x triple missile turret", [`4 x ${LASERS}`, `2 x ${RACKS}`]],
    ["six triple turrets (4 beam laser, 2 missile)", [`4 x ${LASERS}`, `2 x ${RACKS}`]],
    ["four triple turrets: three beam laser, one missile", [`3 x ${LASERS}`, `1 x ${RACKS}`]],
    ["2 triple turrets with 6 beam lasers", [`2 x ${LASERS}`]],
    ["2 x 3 beam laser turrets", [`2 x ${LASERS}`]],
    ["Triple turret (beam laser) (4)", [`4 x ${LASERS}`]],
    ["Triple beam laser turret x 2 dorsal", [`2 x ${LASERS}`]],
    ["Turret No. 1 beam laser", ["1 x turret (1 beam laser)"]],
    ["two triple laser turrets but no missiles", [`2 x ${LASERS}`]],
    ["triple turret (2 beam lasers, 1 missile rack, 24 missiles)", ["1 x turret (2 beam lasers, 1 missile rack)"]],
    ["Missile rack (12 missiles)", ["1 x turret (1 missile rack)"]],
  ])("%j", (weapons, arms) => expect(armed(weapons).arms).toEqual(arms));

  test.each([
    ["Double turret (beam laser + railgun)", "“Railgun” is not one of this game's weapons"],
    ["Double turret (beam laser + searchlight)", "“searchlight” is no weapon"],
    ["2 double turrets with 5 beam lasers", "puts 5 weapons in a turret for 2"],
  ])("that is in doubt says so: %s", (weapons, words) => expect(armed(weapons).assumed.join()).toContain(words));
});

describe("a paragraph", () => {
  test.each([
    ["It makes Jump-1 and 1-G. It carries a launch, which has 6-G acceleration.", 1, 1],
    ["It carries a 6-G launch. It has Jump-1 and 1-G.", 1, 1],
    ["It has no jump drive and makes 6-G. It is carried by a Jump-3 tender.", 6, 0],
    ["It replaces the old Jump-1, 2-G boats. It makes Jump-3 and 5-G.", 5, 3],
  ])("takes no figure from another craft: %s", (sentences, thrust, jump) => {
    expect(told(sentences)).toMatchObject({ thrust, jump });
  });

  test("says which of two figures it took", () => {
    expect(told("It hunts 1-G traders. It makes 5-G.").assumed.join()).toContain("Its thrust was taken to be 5");
  });

  test("fits no weapons that are spoken of again, or are a carried craft's", () => {
    const text =
      "It has 4 triple laser turrets. The laser turrets are dorsal. It carries a fighter armed with a laser.";
    expect(told(text).arms).toEqual([`4 x ${LASERS}`]);
  });

  test("ends where a titled one gives another tonnage and drive", () => {
    const second = "Osprey\nThe Osprey is a 300-ton corsair with Jump-1 and 3-G. It has two triple missile turrets.";
    expect(
      shipsOf(`Using a 200-ton hull, the Kestrel is slow, at 1-G. It has a triple laser turret.\n\n${second}`),
    ).toMatchObject([
      { name: "Kestrel", tons: 200, thrust: 1, arms: [`1 x ${LASERS}`] },
      { name: "Osprey", tons: 300, thrust: 3, arms: [`2 x ${RACKS}`] },
    ]);
  });

  test("may be a string of bare figures", () => {
    const text = "Picket. 300 tons. Jump-4, 4-G. 160 tons fuel. 4 hardpoints (2 triple laser turrets). Cargo 6 tons.";
    expect(shipsOf(text)).toMatchObject([
      { name: "Picket", tons: 300, thrust: 4, jump: 4, capacity: { fuel: 160, cargo: 6 }, arms: [`2 x ${LASERS}`] },
    ]);
  });

  test("that gives no fuel gets enough to jump", () => {
    expect(told("It makes Jump-2 and 1-G.").capacity.fuel).toBe(100);
  });
});

describe("labelled values", () => {
  test("may have a column for each weapon", () => {
    const [ship] = shipsOf("Ship,Tons,Man.,Jump Range,Beam Lasers,Pulse Lasers,Cargo Capacity\nLark,200,3,2,2,0,82");
    expect(ship).toMatchObject({ thrust: 3, jump: 2, capacity: { cargo: 82 }, arms: ["2 x turret (1 beam laser)"] });
  });

  test("in another unit are refused", () => {
    expect(problemsOf("Name,Size (kt),Thrust\nTigress,500,6")).toEqual([expect.stringContaining("is not in tons")]);
  });

  test("say that a ship in another form was passed over", () => {
    const [ship] = shipsOf("Name: Lark\nHull: 200 tons, streamlined\n\nUsing a 300-ton hull, the Tern makes 2-G.");
    expect([ship.tons, ship.assumed.join()]).toEqual([200, expect.stringContaining("only the labelled ones")]);
  });
});

test("a profile under a design program's heading", () => {
  const text = `Ship: Dunlin\nType: Escort\n\nUSP\n  FE-E1469J3-000000-30000-0 MCr 3,334.500 5.5 KTons\nBat Bear   4  Crew: 40\nBat   5  TL: 15`;
  expect(shipsOf(text)).toMatchObject([{ name: "Dunlin", tons: 5500, arms: [`5 x ${LASERS}`] }]);
});

test("characters are read with any digit and spacing, or named as unread", () => {
  const text =
    "Kay 9A8765\nGunnery-1 Rifle-2\n\nVoss 567BGA\nMedical-3\n\nNed 787A90 Pilot-2\n\nSal 7 8 7 A 9 8 Pilot-2";
  const skills = read(text).characters.map(({ entry }) => [entry.name, ...entry.skills.map(({ level }) => level)]);
  expect(skills).toEqual([
    ["Kay", 1, 2],
    ["Voss", 3],
    ["Ned", 2],
  ]);
  expect(read(text).characters[2].remarks.assumed).toEqual([{ code: "zeroScore", values: { name: "SOC" } }]);
  expect(problemsOf(text)).toEqual([expect.stringMatching(/line 9: “Sal/)]);
});
