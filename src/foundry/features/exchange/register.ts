import { problemText } from "../../../exchange/report.ts";
import type { TextKey } from "../../../rules/text-keys.ts";
import { onHook } from "../../platform/casts.ts";
import { notify, t, uncheckedText } from "../../platform/words/words.ts";
import { SHIP_HEADER_BUTTONS } from "../../surfaces/sheets/slots.ts";
import { registerArrivingCrew } from "./arriving-crew.ts";
import { createImported, DUPLICATE_CHOICES, type ImportRequest } from "./create.ts";
import { ExportWindow } from "./export-window.ts";
import { DESIGN_ONLY, fleetOf, type ExportOptions } from "./fleet-of.ts";
import { ImportWindow } from "./import-window.ts";
import { actorPack } from "./ship-lists.ts";

let importWindow: ImportWindow | undefined;

export async function openImport(): Promise<void> {
  if (!game.user.can("ACTOR_CREATE")) return notify("warn", t("exchange.import.notAllowed"));
  if (!importWindow?.rendered) importWindow = new ImportWindow();
  await importWindow.render({ force: true });
}

export async function openExport(ship?: Actor.Implementation): Promise<void> {
  await new ExportWindow(ship).render({ force: true });
}

/** For macros: no preview, so nothing is made unless all of the text can be read. Resolves to the Actors. */
export async function importShips(
  text: string,
  { pack = "", duplicates = "keep" }: Partial<Pick<ImportRequest, "pack" | "duplicates">> = {},
): Promise<Actor.Implementation[]> {
  if (pack && !actorPack(pack)) throw new RangeError(`There is no compendium of Actors called "${pack}".`);
  if (!DUPLICATE_CHOICES.includes(duplicates))
    throw new RangeError(`duplicates is one of: ${DUPLICATE_CHOICES.join(", ")}.`);
  const { readAll } = await import("../../../exchange/read/importers.ts");
  const { ships, characters, problems } = readAll([{ name: "", content: text }]);
  if (problems.length > 0) throw new Error(problems.map((problem) => problemText(uncheckedText, problem)).join("\n"));
  const request = {
    ships: ships.map(({ entry }) => entry),
    characters: characters.map(({ entry }) => entry),
    pack,
    duplicates,
  };
  const { created, replaced, failure } = await createImported(request);
  if (failure) throw new Error(t("exchange.import.failed", { cause: failure }));
  return [...created, ...replaced];
}

/** For macros: the text of a fleet file. */
export async function exportShips(
  ships: readonly Actor.Implementation[],
  extras: Partial<ExportOptions> = {},
): Promise<string> {
  return (await fleetOf(ships, { ...DESIGN_ONLY, ...extras })).text;
}

function directoryButton(words: TextKey, icon: string, open: () => Promise<void>): HTMLElement {
  const button = Object.assign(document.createElement("button"), { type: "button" });
  button.innerHTML = `<i class="fa-solid ${icon}" inert></i>`;
  button.append(t(words));
  button.addEventListener("click", () => void open());
  return button;
}

export function registerExchange(): void {
  registerArrivingCrew();
  SHIP_HEADER_BUTTONS.add(10, {
    id: "share",
    icon: "fa-share-nodes",
    label: "exchange.export.one",
    press: ({ actor }) => openExport(actor),
  });
  onHook("renderActorDirectory", (_directory: unknown, html: HTMLElement) => {
    if (html.querySelector(".vb-exchange-buttons")) return;
    const row = Object.assign(document.createElement("div"), { className: "vb-exchange-buttons" });
    if (game.user.can("ACTOR_CREATE"))
      row.append(directoryButton("exchange.import.title", "fa-file-import", openImport));
    row.append(directoryButton("exchange.export.title", "fa-share-nodes", openExport));
    (html.querySelector(".directory-footer") ?? html).append(row);
  });
}
