// The list in the import window: its page, what is left out, and what has been corrected.
import { CorrectedShips } from "../../../exchange/corrected-ships.ts";
import { stillAssumed, type Correction } from "../../../exchange/correction.ts";
import { numbering } from "../../../exchange/foundry-data/fleet-documents.ts";
import type { Reading } from "../../../exchange/read/read.ts";
import type { Found } from "../../../exchange/read/reading.ts";
import type { ShipEntry } from "../../../exchange/schema.ts";
import { clamp } from "../../../rules/numbers.ts";
import type { Result } from "../../../rules/words.ts";
import { listText, t } from "../../platform/words/words.ts";
import { correctionForm, type CorrectionForm } from "./correction-form.ts";
import { previewOf, type Preview } from "./preview.ts";

const PAGE = 25;
/** With more entries than this, a source is unfolded only if it holds a warning. */
const FEW = 2;
const MOST_NAMED = 5;

interface Row extends Preview {
  readonly index: number;
  /** Differs from one reading to the next, so that a redraw carries nothing over. */
  readonly key: string;
  readonly chosen: boolean;
  readonly duplicate: boolean;
  readonly sourceOpen: boolean;
  readonly isShip: boolean;
  readonly corrected: boolean;
  readonly form: CorrectionForm | null;
}

export type ListContext = {
  readonly found: readonly Row[];
  readonly pager: { readonly text: string; readonly first: boolean; readonly last: boolean } | null;
  readonly lost: string;
};

export class PreviewList {
  #read: readonly Found[] = [];
  #readings = 0;
  #page = 0;
  /** Each entry's type, name and place among its namesakes, by which it stays unticked when the source is edited. */
  #identities: readonly string[] = [];
  readonly #leftOut = new Set<string | undefined>();
  readonly #withForm = new Set<number>();
  readonly #corrections = new CorrectedShips();
  readonly #controls = new Map<string, { ship: ShipEntry; correction(value: string): Correction }>();

  /** What is to be imported, as it is shown. */
  get chosen(): Found[] {
    return this.#read.filter((_, index) => this.#isChosen(index)).map((found) => this.#asCorrected(found));
  }

  #isChosen(index: number): boolean {
    return !this.#leftOut.has(this.#identities[index]);
  }

  #asCorrected(found: Found): Found {
    return found.type === "ship" ? { ...found, entry: this.#corrections.finalOf(found.entry) } : found;
  }

  /** `null` while the source is being read again. */
  show(reading: Reading | null): void {
    this.#read = reading ? [...reading.ships, ...reading.characters] : [];
    this.#readings++;
    this.#page = 0;
    for (const each of [this.#withForm, this.#controls]) each.clear();
    if (!reading) return;
    const numbered = numbering();
    this.#identities = this.#read.map(({ type, entry }) => numbered(`${type}/${entry.name}`));
    this.#corrections.carryOver(reading.ships.map(({ entry }) => entry));
  }

  turnPage(by: number): void {
    this.#page = clamp(this.#page + by, 0, Math.max(0, Math.ceil(this.#read.length / PAGE) - 1));
  }

  choose(index: number, isChosen: boolean): void {
    this.#leftOut[isChosen ? "delete" : "add"](this.#identities[index]);
  }

  toggleForm(index: number): void {
    if (!this.#withForm.delete(index)) this.#withForm.add(index);
  }

  /** `key` is that of a control of a form. */
  correct(key: string, value: string): Result {
    const control = this.#controls.get(key);
    return control && this.#corrections.correct(control.ship, control.correction(value));
  }

  undo(index: number): void {
    const found = this.#read[index];
    if (found?.type === "ship") this.#corrections.undo(found.entry);
  }

  forgetLost(): void {
    this.#corrections.forgetLost();
  }

  #formOf(ship: ShipEntry, rowKey: string): CorrectionForm {
    return correctionForm(this.#corrections.entryOf(ship), (name, control) => {
      const key = `${rowKey}-${name}`;
      this.#controls.set(key, { ship, correction: control.correction });
      return { ...control, key, id: `vb-import-${key}` };
    });
  }

  #rowOf(read: Found, index: number, isDuplicate: (found: Found) => boolean): Row {
    const [found, key] = [this.#asCorrected(read), `${this.#readings}-${index}`];
    const { assumed } = read.remarks;
    const ship = read.type === "ship" ? read.entry : null;
    const preview = previewOf(found, ship ? stillAssumed(assumed, ship, this.#corrections.entryOf(ship)) : assumed);
    return {
      ...preview,
      index,
      key,
      chosen: this.#isChosen(index),
      duplicate: isDuplicate(found),
      sourceOpen: this.#read.length <= FEW || preview.unused !== "",
      isShip: ship !== null,
      corrected: ship !== null && this.#corrections.entryOf(ship) !== ship,
      form: ship && this.#withForm.has(index) ? this.#formOf(ship, key) : null,
    };
  }

  context(isDuplicate: (found: Found) => boolean): ListContext {
    const [start, count, { lost }] = [this.#page * PAGE, this.#read.length, this.#corrections];
    const end = Math.min(count, start + PAGE);
    const text = t("exchange.import.page", { first: start + 1, last: end, count });
    const names = listText(lost.length > MOST_NAMED ? [...lost.slice(0, MOST_NAMED), "…"] : lost);
    return {
      found: this.#read.slice(start, end).map((found, at) => this.#rowOf(found, start + at, isDuplicate)),
      pager: count > PAGE ? { text, first: start === 0, last: end === count } : null,
      lost: names && t("exchange.correct.lost", { names }),
    };
  }
}
