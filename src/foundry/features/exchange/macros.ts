// Importing and exporting with no window.
import { problemText } from "../../../exchange/report.ts";
import { t, uncheckedText } from "../../platform/words/words.ts";
import { createImported, DUPLICATE_CHOICES, type ImportRequest } from "./create.ts";
import { DESIGN_ONLY, fleetOf, type ExportOptions } from "./fleet-of.ts";
import { actorPack } from "./ship-lists.ts";

/** No preview, so nothing is made unless all of the text can be read. Resolves to the Actors. */
export async function importShips(
  text: string,
  { pack = "", duplicates = "keep" }: Partial<Pick<ImportRequest, "pack" | "duplicates">> = {},
): Promise<Actor.Implementation[]> {
  if (pack && !actorPack(pack)) throw new RangeError(`There is no compendium of Actors called "${pack}".`);
  if (!DUPLICATE_CHOICES.includes(duplicates))
    throw new RangeError(`duplicates is one of: ${DUPLICATE_CHOICES.join(", ")}.`);
  const { readAll } = await import("../../../exchange/read/importers.ts");
  const { ships, characters, houseRules, sectors, problems } = readAll([{ name: "", content: text }]);
  if (sectors.length > 0) throw new Error(t("notice.sector.notShips"));
  if (problems.length > 0) throw new Error(problems.map((problem) => problemText(uncheckedText, problem)).join("\n"));
  const request = {
    ships: ships.map(({ entry }) => entry),
    characters: characters.map(({ entry }) => entry),
    houseRules,
    pack,
    duplicates,
  };
  const { created, replaced, failure } = await createImported(request);
  if (failure) throw new Error(t("exchange.import.failed", { cause: failure }));
  return [...created, ...replaced];
}

/** The text of a fleet file. */
export async function exportShips(
  ships: readonly Actor.Implementation[],
  extras: Partial<ExportOptions> = {},
): Promise<string> {
  return (await fleetOf(ships, { ...DESIGN_ONLY, ...extras })).text;
}
