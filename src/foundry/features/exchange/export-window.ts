import { Unreadable } from "../../../exchange/read/reading.ts";
import { noticeText } from "../../../exchange/report.ts";
import { forumText, sheetText } from "../../../exchange/ship-text.ts";
import type { Parts } from "../../platform/casts.ts";
import { fileName } from "../../platform/file-name.ts";
import { templatePath } from "../../platform/package.ts";
import { SystemWindow } from "../../platform/windows/window.ts";
import { listText, notify, plural, t, uncheckedText } from "../../platform/words/words.ts";
import { allSets } from "../../session/house-rules/sets.ts";
import { printCards } from "./card.ts";
import { DESIGN_ONLY, entryOf, EXTRAS, fleetOf } from "./fleet-of.ts";
import { shipLists, type ShipList } from "./ship-lists.ts";

/** No forum takes a longer post. */
const MOST_AS_TEXT = 50;

export function saveSheet(text: string, name: string): void {
  // Without the byte order mark, Excel misreads accents.
  foundry.utils.saveDataToFile(`\ufeff${text}`, "text/csv", fileName(name, "csv"));
}

type ExportContext = {
  readonly groups: readonly { name: string; lists: { id: string; name: string; selected: boolean }[] }[];
  readonly count: string;
  readonly empty: boolean;
  readonly text: string;
  readonly extras: readonly { id: string; name: string; on: boolean }[];
  readonly sets: readonly { name: string; selected: boolean }[];
};

export class ExportWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["vb-exchange", "vb-export"],
    window: { title: "VB.exchange.export.title", icon: "fa-solid fa-share-nodes" },
    position: { width: 520 },
    actions: {
      fleet(this: ExportWindow): Promise<void> {
        return this.#withShips(async (ships, name) => {
          const { text, withoutArt } = await fleetOf(
            ships,
            this.#extras,
            allSets().filter((set) => set.name === this.#setName),
          );
          foundry.utils.saveDataToFile(text, "application/json", fileName(name, "fleet.json"));
          if (withoutArt.length > 0)
            notify("warn", t("exchange.export.withoutArt", { names: listText(withoutArt.slice(0, 10)) }));
        });
      },
      sheet(this: ExportWindow): Promise<void> {
        return this.#withShips(async (ships, name) => saveSheet(sheetText(ships.map(entryOf)), name));
      },
      print(this: ExportWindow): Promise<void> {
        return this.#withShips((ships) => printCards(ships.map(entryOf)));
      },
      async copy(this: ExportWindow): Promise<void> {
        await game.clipboard.copyPlainText(this.element.querySelector("textarea")?.value ?? "");
        notify("info", t("exchange.export.copied"));
      },
    },
  };

  static override PARTS: Parts = { main: { template: templatePath("exchange/export") } };

  readonly #ship: Actor.Implementation | undefined;
  #listId: string | undefined;
  #extras = DESIGN_ONLY;
  #setName = "";

  constructor(ship?: Actor.Implementation) {
    super();
    this.#ship = ship;
    this.#listId = ship?.uuid;
  }

  get #list(): ShipList | undefined {
    const all = shipLists(this.#ship);
    return all.find(({ id }) => id === this.#listId) ?? all[0];
  }

  async #withShips(work: (ships: Actor.Implementation[], name: string) => Promise<void>): Promise<void> {
    const list = this.#list;
    // The whole world must not go out in place of a ship or folder that was deleted.
    if (this.#listId !== undefined && list?.id !== this.#listId) {
      notify("warn", t("exchange.export.gone"));
      return void this.render();
    }
    try {
      if (list) await work(await list.ships(), list.name);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      notify("error", t("exchange.export.failed", { cause: noticeText(uncheckedText, error.notice) }));
    }
  }

  protected override async _prepareContext(): Promise<ExportContext> {
    const all = shipLists(this.#ship);
    const chosen = (this.#listId = this.#list?.id);
    let [count, text] = [0, ""];
    await this.#withShips(async (ships) => {
      count = ships.length;
      if (count <= MOST_AS_TEXT) text = ships.map((ship) => forumText(entryOf(ship))).join("\n");
    });
    return {
      groups: [...new Set(all.map(({ group }) => group))].map((group) => ({
        name: t(`exchange.export.${group}`),
        lists: all
          .filter((list) => list.group === group)
          .map(({ id, name }) => ({ id, name, selected: id === chosen })),
      })),
      count: plural("exchange.export.count", count),
      empty: count === 0,
      text,
      extras: EXTRAS.filter((id) => id !== "gmNotes" || game.user.isGM).map((id) => ({
        id,
        name: t(`exchange.extra.${id}`),
        on: this.#extras[id],
      })),
      sets: allSets().map(({ name }) => ({ name, selected: name === this.#setName })),
    };
  }

  protected override async _onFirstRender(): Promise<void> {
    this.element.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLInputElement) this.#extras = { ...this.#extras, [target.name]: target.checked };
      if (!(target instanceof HTMLSelectElement)) return;
      if (target.name === "houseRules") this.#setName = target.value;
      else this.#listId = target.value;
      void this.render();
    });
  }
}
