// What the import window shows of each ship and character before anything is made.
import { stockArt } from "../../../exchange/art.ts";
import { shipOfEntry } from "../../../exchange/entry.ts";
import { characterData } from "../../../exchange/foundry-data/to-documents.ts";
import type { Found } from "../../../exchange/read/reading.ts";
import { noticeText } from "../../../exchange/report.ts";
import type { CharacterEntry, CrewEntry, ShipEntry } from "../../../exchange/schema.ts";
import { CHARACTERISTICS, profileOf } from "../../../rules/character/characteristics.ts";
import { recordOf } from "../../../rules/numbers.ts";
import { isBuiltArmed } from "../../../rules/ship/arms.ts";
import { builtJump, builtThrust } from "../../../rules/ship/ratings.ts";
import type { Ship } from "../../../rules/ship/ship.ts";
import { t, uncheckedText } from "../../platform/words/words.ts";
import { weaponsText } from "../../surfaces/sheets/ship/describe.ts";

interface Summary {
  readonly img: string;
  readonly figures: readonly string[];
  readonly lines: readonly string[];
  readonly crew?: readonly string[];
}

export interface Preview extends Summary {
  readonly name: string;
  readonly assumed: readonly string[];
  readonly unplaced: readonly string[];
}

/** Identical mounts are counted together. */
function armamentOf({ mounts }: Ship): string[] {
  const texts = mounts.map((mount) => `${t(`mountKind.${mount.kind}`)} (${weaponsText(mount)})`);
  return [...new Set(texts)].map((name) =>
    t("ship.times", { count: texts.filter((text) => text === name).length, name }),
  );
}

export function previewFigures(ship: Ship): string[] {
  const { tons, armor, sensorClass, computer } = ship;
  const values = {
    tons,
    armor,
    sensorClass,
    thrust: builtThrust(ship),
    jump: builtJump(ship),
    model: `${computer.model}${computer.bis ? "bis" : ""}`,
  };
  return (["tons", "thrust", "jump", "armor", "computer", "sensors"] as const).map((figure) =>
    t(`exchange.figure.${figure}`, values),
  );
}

function skillsOf({ skills }: CharacterEntry): string {
  const each = skills.map(({ name, kind, level }) => {
    const serves = kind && t(`skill.${kind}`);
    return serves && serves !== name
      ? t("exchange.import.servesAs", { name, level, skill: serves })
      : `${name}-${level}`;
  });
  return each.join(", ");
}

function postOf(member: CrewEntry, { mounts }: Ship): string {
  const stations = member.stations.map((seat) =>
    typeof seat === "number" ? (mounts[seat - 1]?.name ?? "") : t(`station.${seat}`),
  );
  return t("exchange.import.post", {
    name: member.name,
    stations: stations.join(", ") || t("exchange.import.noStation"),
    skills: skillsOf(member),
  });
}

function shipLines(entry: ShipEntry): Summary {
  const ship = shipOfEntry(entry);
  const crew = entry.crew.map((member) => postOf(member, ship));
  return {
    img: entry.art || stockArt(ship, isBuiltArmed(ship)),
    figures: [...previewFigures(ship), t("exchange.card.stores", { ...ship.capacity })],
    lines: armamentOf(ship),
    crew,
  };
}

function characterLines(entry: CharacterEntry): Summary {
  const profile = profileOf(recordOf(CHARACTERISTICS, (each) => ({ value: entry.characteristics[each], damage: 0 })));
  const lines = [skillsOf(entry), entry.gear.map(({ name }) => name).join(", ")].filter(Boolean);
  return {
    img: characterData(entry).img,
    figures: [profile, ...(entry.credits ? [t("exchange.figure.credits", { credits: entry.credits })] : [])],
    lines,
  };
}

export function previewOf(found: Found): Preview {
  const { assumed, unplaced } = found.remarks;
  return {
    ...(found.type === "ship" ? shipLines(found.entry) : characterLines(found.entry)),
    name: found.entry.name,
    assumed: assumed.map((notice) => noticeText(uncheckedText, notice)),
    unplaced,
  };
}
