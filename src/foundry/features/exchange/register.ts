import { addDirectoryButtons } from "../../platform/directory-buttons.ts";
import { notify, t } from "../../platform/words/words.ts";
import { SHIP_HEADER_BUTTONS } from "../../surfaces/sheets/slots.ts";
import { registerArrivingCrew } from "./arriving-crew.ts";
import type { ImportWindow } from "./import-window.ts";

let importWindow: ImportWindow | undefined;

export async function openImport(): Promise<void> {
  if (!game.user.can("ACTOR_CREATE")) return notify("warn", t("exchange.import.notAllowed"));
  const loaded = await import("./import-window.ts");
  if (!importWindow?.rendered) importWindow = new loaded.ImportWindow();
  await importWindow.render({ force: true });
}

export async function openExport(ship?: Actor.Implementation): Promise<void> {
  const { ExportWindow } = await import("./export-window.ts");
  await new ExportWindow(ship).render({ force: true });
}

export function registerExchange(): void {
  registerArrivingCrew();
  SHIP_HEADER_BUTTONS.add(10, {
    id: "share",
    icon: "fa-share-nodes",
    label: "exchange.export.one",
    press: ({ actor }) => openExport(actor),
  });
  const importing = { words: "exchange.import.title", icon: "fa-file-import", open: openImport } as const;
  const exporting = { words: "exchange.export.title", icon: "fa-share-nodes", open: openExport } as const;
  addDirectoryButtons("Actor", () => (game.user.can("ACTOR_CREATE") ? [importing, exporting] : [exporting]));
}
