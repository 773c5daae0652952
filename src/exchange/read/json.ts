// JSON: a fleet file, or actors exported from Foundry (one, a list, or one on each line).
import { isShareableArt, withEachArt, type Pictured } from "../art.ts";
import { FLEET_FORMAT, FLEET_KIND } from "../fleet.ts";
import { FORMAT } from "../foundry-data/format.ts";
import { characterInputOf, shipInputOf } from "../foundry-data/from-documents.ts";
import { HouseRules } from "../house-rules.ts";
import { CharacterEntry, ShipEntry } from "../schema.ts";
import { UncheckedData } from "../unchecked-data.ts";
import { mgt2Character, mgt2Ship, type NameOfActor } from "./mgt2.ts";
import { mgt2eCharacter, mgt2eShip } from "./mgt2e.ts";
import { sourceIdOf } from "./other-systems.ts";
import { parsedJson } from "./parse-json.ts";
import { checkCount, excerpt, Remarks, Unreadable, type Format, type Found, type Piece } from "./reading.ts";
import { twodsixCharacter, twodsixShip } from "./twodsix.ts";
import { checkName, validated } from "./validate.ts";

/** Animals, robots and vehicles have characteristics too. */
const CHARACTER_TYPES = ["traveller", "character", "npc", ""];

function checkFormat(stored: UncheckedData, known: number): void {
  const format = stored.number("format");
  if (format === undefined || !Number.isInteger(format) || format < 1)
    throw new Unreadable("missingField", { field: "format" });
  if (format > known) throw new Unreadable("newerFormat", { format, known });
}

function withSafeArt<Entry extends Pictured>(entry: Entry, remarks: Remarks): Entry {
  return withEachArt(entry, (art) => {
    if (isShareableArt(art)) return art;
    remarks.assume("artDropped", { text: excerpt(art) });
    return "";
  });
}

function ourShip(input: unknown): Found {
  const remarks = new Remarks();
  const entry = withSafeArt(validated(ShipEntry, input), remarks);
  return { type: "ship", entry: { ...entry, crew: entry.crew.map((member) => withSafeArt(member, remarks)) }, remarks };
}

function ourCharacter(input: unknown): Found {
  const remarks = new Remarks();
  return { type: "character", entry: withSafeArt(validated(CharacterEntry, input), remarks), remarks };
}

function readActor(actor: UncheckedData, nameOf: NameOfActor): Found {
  const { system } = actor;
  const has = (path: string): boolean => system.at(path).value !== undefined;
  const type = actor.term("type");
  if (has("format") && ((type === "ship" && has("tons")) || type === "character")) {
    checkFormat(system, FORMAT);
    return type === "ship"
      ? ourShip(shipInputOf(actor.value, { condition: true, gmNotes: true, presentation: true }))
      : ourCharacter(characterInputOf(actor.value));
  }
  checkName(actor.text("name"));
  if (type === "ship" && (has("shipStats") || has("ship"))) return twodsixShip(actor);
  if (type === "spacecraft") return has("spacecraft") ? mgt2eShip(actor) : mgt2Ship(actor, nameOf);
  if (has("characteristics") && !CHARACTER_TYPES.includes(type))
    throw new Unreadable("notACharacter", { type: excerpt(actor.label("type")) });
  if (has("characteristics.intellect")) return mgt2Character(actor);
  if (has("characteristics.strength")) return twodsixCharacter(actor);
  if (has("characteristics.STR")) return mgt2eCharacter(actor);
  throw type ? new Unreadable("otherActor", { type }) : new Unreadable("notAnEntry");
}

function piecesOf(
  entries: readonly UncheckedData[],
  read: (entry: UncheckedData) => ReturnType<Piece["read"]>,
): Piece[] {
  checkCount(entries.length);
  return entries.map((entry, at) => {
    const name = excerpt(entry.label("name"));
    return { place: { code: name ? "atNamed" : "atEntry", values: { number: at + 1, name } }, read: () => read(entry) };
  });
}

/** `null` for text that is not JSON at all. */
export function jsonPieces(text: string): { format: Format; pieces: Piece[] } | null {
  const bare = text.replace(/^[ \t]{0,40}(?:```\w*|\/\/.*)$/gm, "");
  // JSON with words around it must not be mistaken for prose.
  if (!/"(?:name|type)": ?"/.test(bare.slice(0, 2000)) && !/^(?:\{\s*["“'}]|\[\s*[{\]])/.test(bare.trimStart()))
    return null;
  const root = new UncheckedData(parsedJson(bare));
  if (root.text("kind") !== FLEET_KIND && !root.at("ships").isGroup) {
    const actors = Array.isArray(root.value) ? root.entries().map(([, actor]) => actor) : [root];
    const names = new Map(actors.map((actor) => [sourceIdOf(actor), actor.label("name")]));
    return { format: "actors", pieces: piecesOf(actors, (actor) => readActor(actor, (id) => names.get(id))) };
  }
  checkFormat(root, FLEET_FORMAT);
  const ships = piecesOf(root.list("ships"), ({ value }) => ourShip(value));
  const characters = piecesOf(root.list("characters"), ({ value }) => ourCharacter(value));
  const sets = piecesOf(root.list("houseRules"), ({ value }) => ({
    type: "houseRules",
    entry: validated(HouseRules, value),
  }));
  return { format: "fleet", pieces: [...ships, ...characters, ...sets] };
}
