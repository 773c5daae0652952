import { catalogEntry } from "../../../exchange/catalog.ts";
import type { HouseRules } from "../../../exchange/house-rules.ts";
import type { Reading, Source } from "../../../exchange/read/read.ts";
import { MAX_BYTES, MAX_MEGABYTES, type Found } from "../../../exchange/read/reading.ts";
import { problemText } from "../../../exchange/report.ts";
import { sheetText } from "../../../exchange/ship-text.ts";
import { isRefusal, type Result } from "../../../rules/words.ts";
import { openSheet, type Parts } from "../../platform/casts.ts";
import { templatePath } from "../../platform/package.ts";
import { CONTROL_PARTIAL } from "../../platform/windows/control-window.ts";
import { saveInOrder } from "../../platform/windows/edits.ts";
import { patchKeepingFocus } from "../../platform/windows/patch.ts";
import { SystemWindow } from "../../platform/windows/window.ts";
import { listText, notify, plural, refusalText, t, uncheckedText } from "../../platform/words/words.ts";
import { setLines } from "../../session/house-rules/describe.ts";
import { clashes } from "../../session/house-rules/sets.ts";
import {
  createImported,
  DUPLICATE_CHOICES,
  existingActors,
  knownCrew,
  type ImportCounts,
  type ImportRequest,
} from "./create.ts";
import { duplicateKey } from "./duplicate-key.ts";
import { saveSheet } from "./export-window.ts";
import { PreviewList, type ListContext } from "./preview-list.ts";
import { fightingAmong } from "./replace.ts";
import { SectorList, type SectorView } from "./sector-list.ts";
import { actorPack, actorPacks, createActorPack } from "./ship-lists.ts";

const NEW_PACK = "new";
const PREVIEW = ".vb-import-preview";
const MOST_PROBLEMS = 100;
const TYPING_PAUSE = 250;
/** Milliseconds of reading between chances for the browser to paint. */
const SLICE = 30;

function countsText({ created, replaced, skipped, sets }: ImportCounts): string {
  const counts = { created: created.length, replaced: replaced.length, skipped };
  return (["created", "replaced", "skipped"] as const)
    .flatMap((key) => (counts[key] > 0 ? [t(`exchange.import.${key}`, { count: counts[key] })] : []))
    .concat(sets.map((name) => t("exchange.import.setStored", { name })))
    .join(" ");
}

interface ListOption {
  readonly id: string;
  readonly name: string;
  readonly selected: boolean;
}

type ImportContext = ListContext & {
  readonly text: string;
  readonly files: string;
  readonly formats: string | undefined;
  readonly problems: readonly string[];
  readonly problemCount: string | false;
  readonly hasFound: boolean;
  readonly sets: readonly { name: string; lines: string[]; chosen: boolean; duplicate: boolean }[];
  readonly mayTakeSets: boolean;
  readonly sectors: readonly SectorView[];
  readonly onlySectors: boolean;

  readonly targets: readonly ListOption[];
  readonly newPack: boolean;
  readonly packName: string;
  readonly duplicates: string | false;
  readonly replacesShips: boolean;
  readonly replacesSets: boolean;
  readonly fighting: string;
  readonly knownCrew: string;
  readonly reuseCrew: boolean;
  readonly choices: readonly ListOption[];
  readonly accept: string;
  readonly blocked: boolean;
};

export class ImportWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    id: "vb-import",
    classes: ["vb-exchange"],
    window: { title: "VB.exchange.import.title", icon: "fa-solid fa-file-import", resizable: true },
    position: { width: 640, height: 660 },
    actions: {
      choose(this: ImportWindow): void {
        this.element.querySelector<HTMLElement>("[name=files]")?.click();
      },
      forgetFiles(this: ImportWindow): Promise<void> {
        this.#files = [];
        return this.#takeFiles([]);
      },
      template: (): void => saveSheet(sheetText([catalogEntry("trader"), catalogEntry("frigate")]), "ships"),
      accept(this: ImportWindow): Promise<void> {
        return this.#accept();
      },
      turnPage(this: ImportWindow, _event: MouseEvent, button: HTMLElement): Promise<void> {
        this.#list.turnPage(Number(button.dataset.key));
        this.element.querySelector(PREVIEW)?.scrollTo(0, 0);
        return this.#redraw();
      },
      async toggleForm(this: ImportWindow, _event: MouseEvent, button: HTMLElement): Promise<void> {
        this.#list.toggleForm(Number(button.dataset.index));
        await this.#redraw();
        // The form opens below the source text, which is often out of sight.
        button.closest("article")?.querySelector(".vb-import-figures")?.scrollIntoView({ block: "nearest" });
      },
      undoCorrections(this: ImportWindow, _event: MouseEvent, button: HTMLElement): Promise<void> {
        if (!this.#busy) this.#list.undo(Number(button.dataset.index));
        return this.#redraw();
      },
      forgetLost(this: ImportWindow): Promise<void> {
        this.#list.forgetLost();
        return this.#redraw();
      },
      press(this: ImportWindow, event: MouseEvent, button: HTMLElement): Promise<void> {
        // By the second click of a double click, another mount's button may lie under the pointer.
        if (event.detail <= 1) this.#correct(button.dataset.key ?? "", "");
        return this.#redraw();
      },
    },
  };

  static override PARTS: Parts = {
    source: { template: templatePath("exchange/import-source") },
    preview: { template: templatePath("exchange/import-preview"), templates: [CONTROL_PARTIAL] },
    choices: { template: templatePath("exchange/import-choices") },
  };

  #text = "";
  #files: Source[] = [];
  #oversized: string[] = [];
  #reading: Reading | null = null;
  readonly #list = new PreviewList();
  readonly #sectors = new SectorList();
  /** The names of the sets of house rules that are unticked. */
  readonly #setsLeftOut = new Set<string>();
  #target = "";
  #packName = "";
  #duplicates: ImportRequest["duplicates"] = "keep";
  #reuseCrew = true;
  #busy = false;
  /** Counts changes of input, so that a reading can tell that it is out of date. */
  #edition = 0;
  readonly #readSoon = foundry.utils.debounce(() => void this.#read(), TYPING_PAUSE);

  protected override async _prepareContext(): Promise<ImportContext> {
    const existing = this.#target === NEW_PACK ? new Map() : existingActors(actorPack(this.#target));
    const hasDuplicate = ({ type, entry }: Found): boolean => existing.has(duplicateKey(type, entry.name));
    const problems = [
      ...this.#oversized,
      ...(this.#reading?.problems ?? []).map((problem) => problemText(uncheckedText, problem)),
    ];
    const unlocked = actorPacks().filter(({ locked }) => !locked);
    const targets = [
      { id: "", name: t("exchange.import.world") },
      ...unlocked.map(({ collection, title }) => ({ id: collection, name: title })),
      ...(game.user.isGM ? [{ id: NEW_PACK, name: t("exchange.import.newPack") }] : []),
    ];
    const { chosen } = this.#list;
    const duplicates = chosen.filter(hasDuplicate).length + this.#chosenSets.filter(clashes).length;
    const count = this.#chosenCount;
    const { ships: read = [], characters = [], houseRules = [], sectors = [] } = this.#reading ?? {};
    const others = read.length + characters.length + houseRules.length;
    const replacing = duplicates > 0 && this.#duplicates === "replace";
    const overwritten = replacing && this.#target === "" ? chosen : [];
    const ids = overwritten.flatMap(({ type, entry }) => existing.get(duplicateKey(type, entry.name)) ?? []);
    const { ships } = this.#requestFor(chosen);
    return {
      text: this.#text,
      files: listText(
        this.#files.map(({ name }) => name),
        "unit",
      ),
      formats: listText(this.#reading?.formats.map((format) => t(`exchange.format.${format}`)) ?? [], "unit"),
      problems: problems.slice(0, MOST_PROBLEMS),
      problemCount: problems.length > 0 && plural("exchange.import.problems", problems.length),
      ...this.#list.context(hasDuplicate),
      hasFound: others + sectors.length > 0,
      sectors: this.#sectors.views(),
      onlySectors: others === 0 && sectors.length > 0,
      sets: houseRules.map((set) => ({
        name: set.name,
        lines: setLines(set),
        chosen: this.#chosenSets.includes(set),
        duplicate: clashes(set),
      })),
      mayTakeSets: game.user.isGM,
      targets: targets.map((target) => ({ ...target, selected: target.id === this.#target })),
      newPack: this.#target === NEW_PACK,
      packName: this.#packName,
      duplicates: duplicates > 0 && plural("exchange.import.duplicates", duplicates),
      replacesShips: replacing && chosen.some(hasDuplicate),
      replacesSets: replacing && this.#chosenSets.some(clashes),
      fighting: listText(fightingAmong(ids).slice(0, 10)),
      knownCrew: this.#target === NEW_PACK ? "" : listText(knownCrew(ships, this.#target).slice(0, 10)),
      reuseCrew: this.#reuseCrew,
      choices: DUPLICATE_CHOICES.map((id) => ({
        id,
        name: t(`exchange.duplicates.${id}`),
        selected: id === this.#duplicates,
      })),
      accept: count > 0 ? t("exchange.import.acceptCount", { count }) : t("exchange.import.accept"),
      blocked: this.#busy || count === 0,
    };
  }

  get #chosenCount(): number {
    return this.#list.chosen.length + this.#chosenSets.length + this.#sectors.chosen.length;
  }

  get #chosenSets(): HouseRules[] {
    return (this.#reading?.houseRules ?? []).filter(({ name }) => game.user.isGM && !this.#setsLeftOut.has(name));
  }

  /** The preview changes in place, which keeps its scroll position, its unfolded sources and the field in focus. */
  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    const { preview, ...others } = parts;
    const shown = content.querySelector(PREVIEW);
    if (shown && preview) patchKeepingFocus(shown, preview);
    super._replaceHTML(shown ? others : parts, content, options);
  }

  async #redraw(): Promise<void> {
    if (this.rendered) await this.render({ parts: ["preview", "choices"] });
  }

  #correct(key: string, value: string): Result {
    const result = this.#busy ? undefined : this.#list.correct(key, value);
    if (isRefusal(result)) notify("warn", refusalText(result));
    return result;
  }

  /** A click on Import waits for this, and is dropped if the value is refused. */
  #saveField(field: HTMLInputElement | HTMLSelectElement, key: string): void {
    const value = field instanceof HTMLInputElement && field.type === "checkbox" ? String(field.checked) : field.value;
    saveInOrder(
      field,
      () => this.#correct(key, value),
      () => this.#redraw(),
    );
  }

  protected override async _onFirstRender(): Promise<void> {
    this.element.addEventListener("input", ({ target }) => {
      if (target instanceof HTMLInputElement && target.name === "packName") this.#packName = target.value;
      if (!(target instanceof HTMLTextAreaElement)) return;
      this.#text = target.value;
      this.#outdate();
      this.#readSoon();
    });
    this.element.addEventListener("change", ({ target }) => void this.#changed(target));
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      void this.#takeFiles([...event.dataTransfer.files]);
    });
  }

  async #changed(control: EventTarget | null): Promise<void> {
    const isField = control instanceof HTMLInputElement || control instanceof HTMLSelectElement;
    if (isField && control.dataset.key) return this.#saveField(control, control.dataset.key);
    if (control instanceof HTMLSelectElement) {
      if (control.name === "target") this.#target = control.value;
      else this.#duplicates = DUPLICATE_CHOICES.find((choice) => choice === control.value) ?? "keep";
      await this.#redraw();
    }
    if (!(control instanceof HTMLInputElement)) return;
    if (control.dataset.sector) {
      this.#sectors.change(control);
      // Redrawing the footer for a new name would drop the click on Import that ended the typing.
      return void (await this.render({ parts: control.type === "checkbox" ? ["choices"] : ["preview"] }));
    }
    if (control.name === "reuseCrew") this.#reuseCrew = control.checked;
    if (control.files) return this.#takeFiles([...control.files]);
    if (control.name === "houseRules") this.#setsLeftOut[control.checked ? "delete" : "add"](control.value);
    else if (control.dataset.index === undefined) return;
    else this.#list.choose(Number(control.dataset.index), control.checked);
    await this.render({ parts: ["choices"] });
  }

  async #takeFiles(files: readonly File[]): Promise<void> {
    this.#outdate();
    const tooLarge = t("notice.tooLarge", { most: MAX_MEGABYTES });
    this.#oversized = files.filter(({ size }) => size > MAX_BYTES).map(({ name }) => `${name}: ${tooLarge}`);
    // A dropped folder cannot be read, and so reads as empty.
    const contentOf = async (file: File): Promise<Uint8Array> =>
      new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
    const fitting = files.filter(({ size }) => size <= MAX_BYTES);
    const added = await Promise.all(fitting.map(async (file) => ({ name: file.name, content: await contentOf(file) })));
    this.#files = [...this.#files.filter(({ name }) => !added.some((file) => file.name === name)), ...added];
    await this.render({ parts: ["source"] });
    await this.#read();
  }

  /** Only what the preview shows may be imported. */
  #outdate(): void {
    this.#edition++;
    this.#reading = null;
    this.#list.show(null);
    this.#sectors.show([]);
    this.element.querySelector("[data-action=accept]")?.setAttribute("disabled", "");
  }

  #showProgress(share: number): void {
    const bar = this.rendered ? this.element.querySelector("progress") : null;
    if (bar) Object.assign(bar, { hidden: false, value: share });
  }

  async #read(): Promise<void> {
    const edition = this.#edition;
    const { reading } = await import("../../../exchange/read/importers.ts");
    if (edition !== this.#edition) return;
    const steps = reading([...this.#files, ...(this.#text.trim() ? [{ name: "", content: this.#text }] : [])]);
    let step = steps.next();
    for (let since = performance.now(); !step.done; step = steps.next()) {
      if (performance.now() - since < SLICE) continue;
      this.#showProgress(step.value);
      await new Promise((resume) => setTimeout(resume));
      if (edition !== this.#edition || !this.rendered) return;
      since = performance.now();
    }
    this.#reading = step.value;
    this.#list.show(step.value);
    this.#sectors.show(step.value.sectors);
    await this.#redraw();
  }

  #requestFor(chosen: readonly Found[]): ImportRequest {
    return {
      ships: chosen.flatMap((found) => (found.type === "ship" ? [found.entry] : [])),
      characters: chosen.flatMap((found) => (found.type === "character" ? [found.entry] : [])),
      houseRules: this.#chosenSets,
      pack: this.#target,
      duplicates: this.#duplicates,
      reuseCrew: this.#reuseCrew,
    };
  }

  async #accept(): Promise<void> {
    const { chosen } = this.#list;
    if (this.#busy || this.#chosenCount === 0) return;
    this.#busy = true;
    try {
      await this.render({ parts: ["choices"] });
      if (this.#target === NEW_PACK && chosen.length > 0)
        this.#target = await createActorPack(this.#packName.trim() || t("exchange.import.packDefault"));
      const counts = await createImported(this.#requestFor(chosen), (share) => this.#showProgress(share));
      if (counts.withoutArt.length > 0)
        notify("warn", t("exchange.import.withoutArt", { names: listText(counts.withoutArt.slice(0, 10)) }));
      if (counts.failure)
        return notify("error", `${t("exchange.import.failed", { cause: counts.failure })} ${countsText(counts)}`);
      notify("info", `${countsText(counts)} ${await this.#sectors.save()}`.trim());
      await this.close();
      const last = [...counts.created, ...counts.replaced].at(-1);
      if (last && chosen.length === 1) openSheet(last);
    } finally {
      this.#busy = false;
      await this.#redraw();
    }
  }
}
