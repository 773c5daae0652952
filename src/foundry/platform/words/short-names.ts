// A name that is cut short keeps its number, since nothing else tells copies of a ship apart.

const LONGEST = 24;

export interface NameParts {
  readonly stem: string;
  /** Empty for a name that ends in none. */
  readonly number: string;
}

export function nameParts(name: string): NameParts {
  const [, stem = name, number = ""] = /^(.+) (\d{1,4})$/.exec(name) ?? [];
  return { stem, number };
}

export function shortName(name: string, longest = LONGEST): string {
  if (name.length <= longest) return name;
  const { stem, number } = nameParts(name);
  const end = number ? `… ${number}` : "…";
  return (
    Array.from(stem)
      .slice(0, longest - end.length)
      .join("")
      .trimEnd() + end
  );
}
