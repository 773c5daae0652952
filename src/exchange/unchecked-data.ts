import { keyOf } from "./text.ts";

/** Data that no schema has checked, such as an exported Actor, where any value may be missing or of another type. */
export class UncheckedData {
  readonly value: unknown;

  constructor(value: unknown) {
    this.value = value;
  }

  at(path: string): UncheckedData {
    return path.split(".").reduce<UncheckedData>((parent, key) => parent.child(key), this);
  }

  child(key: string): UncheckedData {
    const { value } = this;
    return new UncheckedData(
      this.isGroup && Object.hasOwn(value as object, key) ? (value as Record<string, unknown>)[key] : undefined,
    );
  }

  get isGroup(): boolean {
    return typeof this.value === "object" && this.value !== null;
  }

  /** Before Foundry 10 this was `data`. */
  get system(): UncheckedData {
    return this.at("system").isGroup ? this.at("system") : this.at("data");
  }

  entries(): [string, UncheckedData][] {
    return this.isGroup
      ? Object.entries(this.value as object).map(([key, value]) => [key, new UncheckedData(value)])
      : [];
  }

  list(path: string): UncheckedData[] {
    return this.at(path)
      .entries()
      .map(([, each]) => each);
  }

  text(path: string): string {
    const { value } = this.at(path);
    return typeof value === "string" || typeof value === "number" ? String(value).trim() : "";
  }

  /** A name or other short text, cut to a length that patterns can be run on. */
  label(path: string): string {
    return this.text(path).slice(0, 300);
  }

  /** One of a system's own terms, in lower case and without its punctuation. */
  term(path: string): string {
    return keyOf(this.label(path).normalize("NFKC"));
  }

  flag(path: string): boolean {
    return this.at(path).value === true || this.text(path) === "true";
  }

  /** The first number in the value, so "2-G" is 2 and "1,200" is 1200. */
  number(path: string): number | undefined {
    const { value } = this.at(path);
    if (typeof value === "number") return value;
    const written = /(?:^-)?\d+(?:[.,]\d+)?/.exec(this.label(path).replace(/(?<=\d)[,\s](?=\d{3}(?!\d))/g, ""))?.[0];
    return written === undefined ? undefined : Number(written.replace(",", "."));
  }

  /** These systems store 0 for "not entered". */
  entered(path: string): number | undefined {
    return this.number(path) || undefined;
  }
}

export function itemsOfType(actor: UncheckedData, ...types: string[]): UncheckedData[] {
  return actor.list("items").filter((item) => types.some((type) => keyOf(type) === item.term("type")));
}
