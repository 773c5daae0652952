import { expect, test } from "vitest";
import { read } from "./support.ts";

const SCORES = { str: 7, dex: 11, end: 5, int: 8, edu: 12, soc: 4 };
const LINE = "STR 7 DEX 11 END 5 INT 8 EDU 12 SOC 4";

function charactersOf(text: string) {
  const { characters, problems } = read(text);
  expect(problems).toEqual([]);
  return characters.map(({ entry: { name, characteristics, skills } }) => ({
    name,
    characteristics,
    skills: skills.map((skill) => `${skill.name}-${skill.level}`).join(),
  }));
}

test.each([
  `Ila Voss\n${LINE}\nPilot-2, Medic-1`,
  `Ila Voss, ${LINE}, Pilot-2, Medic-1`,
  `Ila Voss (${LINE}) Pilot-2 Medic-1`,
  `Ila Voss\r\n\r\n${LINE.toLowerCase()}\r\n\r\nSkills: Pilot 2, Medic 1`,
  "Ila Voss\nSoc: 4; Edu: 12; Int: 8; End: 5; Dex: 11; Str: 7\nPilot: 2\nMedic: 1",
  "Ila Voss\nSTR 7 (+0), DEX 11 (+1), END 5 (−1), INT 8 (0), EDU 12 [DM+2], SOC 4 (-1)\nPilot-2, Medic-1",
  "Ila Voss\nStr=7/Dex=B/End=5/Int=8/Edu=C/Soc=4\nPilot-2, Medic-1",
  "Name: Ila Voss\nAge: 34\nUPP: 7B58C4\nStrength 7\nDexterity 11\nEndurance 5\nIntellect 8\nEducation 12\nSocial Standing 4\nHomeworld: Tarn\nPilot-2\nMedic-1\nWeapons: Blade",
  "# Ila Voss\n\n## Characteristics\n- **Strength (STR):** 7\n- **Dexterity:** 11\n- **Endurance:** 5\n- **Intelligence:** 8\n- **Education:** 12\n- **Social:** 4\n\n## Skills\n\n- Pilot 2\n- Medic 1",
  "Ila Voss\nSTR\t7\tINT\t8\tSKILLS\nDEX\t11\tEDU\t12\tPilot 2, Medic 1\nEND\t5\tSOC\t4",
  "Ila Voss\nSTR\n7\nDEX\n11\nEND\n5\nINT\n8\nEDU\n12\nSOC\n4\nPilot-2, Medic-1",
  "Ila Voss\n| STR | DEX | END | INT | EDU | SOC |\n|---|---|---|---|---|---|\n| 7 (+0) | 11 (+1) | 5 (-1) | 8 | 12 | 4 |\n\nPilot-2, Medic-1",
  'Name,STR,DEX,END,INT,EDU,SOC,Skills\nIla Voss,7,11,5,8,12,4,"Pilot-2, Medic-1"',
  "Skills;SOC;EDU;INT;END;DEX;STR;Name\n;;;;;;;\nPilot-2, Medic-1;4;12;8;5;11;7.0;Ila Voss",
  "Ila Voss\nSTR\tDEX\tEND\tINT\tEDU\tSOC\n7\t11 (+1)\t5\t8\t12\t4\nPilot-2, Medic-1",
])("named scores: %j", (text) => {
  expect(charactersOf(text)).toEqual([{ name: "Ila Voss", characteristics: SCORES, skills: "Pilot-2,Medic-1" }]);
});

test.each(["\n", "\n\n"])("each of several characters keeps their own name and skills, parted by %j", (gap) => {
  const text = [`Ila\n${LINE}\nPilot 2`, `Name: Oren\n${LINE}`, `Tam\n${LINE}\nMedic-1`, "Wen 777A87 Broker-3"].join(
    gap,
  );
  expect(charactersOf(text).map(({ name, skills }) => `${name} ${skills}`)).toEqual([
    "Ila Pilot-2",
    "Oren ",
    "Tam Medic-1",
    "Wen Broker-3",
  ]);
});

test("a missing score, and a profile that disagrees, are warned of", () => {
  const codesOf = (text: string) => read(text).characters[0].remarks.assumed.map(({ code }) => code);
  expect(codesOf("Ila\nSTR 7 DEX 11 END 5 INT 8 EDU 12")).toEqual(["zeroScore"]);
  expect(codesOf(`Ila\nUPP 777777\n${LINE}`)).toEqual(["profileDiffers"]);
});

test("the name and the scores are marked in the source", () => {
  const { source, marks } = read(`Ila\n${LINE}`).characters[0].remarks;
  expect(marks.map(({ start, end }) => source.slice(start, end)).join(" ")).toBe(`Ila ${LINE}`);
});

test("a character beside a ship joins its crew, and the ship tells of their warnings", () => {
  const [{ entry, remarks }] = read(
    "Name: Knot\nTons: 200\nThrust: 2\n\nIla\nSTR 7 DEX 9 END 5 INT 8 EDU 6\nPilot-2",
  ).ships;
  expect(entry).toMatchObject({ name: "Knot", crew: [{ name: "Ila", stations: ["pilot"] }] });
  expect(remarks.assumed).toContainEqual({
    code: "ofCrew",
    values: { name: "Ila", text: { word: "notice.zeroScore", values: { name: "SOC" } } },
  });
});

test.each([
  "Name,STR,DEX,END,INT,EDU,SOC\nIla,,9,5,8,6,4\nTam,6,7,7,7,7,7\nTotal,6,16,12,15,13,11",
  "Ila\nDEX 9\nEND 5\nINT 8\nEDU 6\nSOC 4\nTam\nSTR 6\nDEX 7\nEND 7\nINT 7\nEDU 7\nSOC 7",
])("a character who lacks a score does not take the next one's: %j", (text) => {
  expect(charactersOf(text)).toMatchObject([
    { name: "Ila", characteristics: { str: 0, dex: 9 } },
    { name: "Tam", characteristics: { str: 6, dex: 7 } },
  ]);
});
