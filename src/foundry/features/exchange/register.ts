import type { TextKey } from "../../../rules/text-keys.ts";
import { onHook } from "../../platform/casts.ts";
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
