// Reads a list of weapons as people write one: "two triple turrets armed with missiles", "turret (B-Laser, sand) x2".
import { sum } from "../../rules/numbers.ts";
import type { MountKind, Weapon } from "../../rules/ship/mount.ts";
import { MISSILES, type Missile, type WeaponDefinition } from "../../rules/weapons/weapon.ts";
import type { MountInput } from "../schema.ts";
import { spaced } from "../text.ts";
import { EmptyMounts } from "./empty-mounts.ts";
import { SOME_WEAPON, weaponNamed } from "./foreign-weapons.ts";
import { BOTH_SIDES, isPerSide, ON_EACH, ON_EACH_SIDE, withMountsCounted } from "./mount-counts.ts";
import { COUNT, numberOf } from "./numbers.ts";
import { excerpt, type Remarks } from "./reading.ts";
import { termIn } from "./terms.ts";
import {
  anyOf,
  ARC_WORDS,
  MOUNT,
  mountKindIn,
  SIZE_NAMES,
  SIZE_WORDS,
  turretSizeIn,
  WEAPON,
  WEAPON_WORDS,
  weaponIn,
  type Group,
  type Load,
} from "./weapon-words.ts";

export { mountKindIn, turretSizeIn, weaponIn };

const NUMBER = new RegExp(String.raw`${COUNT}|\ban?\b`, "gi");
/** Numbers that count neither mounts nor weapons. */
const OTHER_NUMBERS = new RegExp(
  String.raw`${COUNT}[ -]?(?:d?tons?|dt|t|g|hardpoints?|firmpoints?|d6?|mcr)\b|(?:#|\bno\. ?|\b(?:tl|factor|jump|thrust|armou?r|maneuver|j|m)[ -]?)\d+|\b(?:hard|firm)point \d+|(?<=\bturret )\d+(?= ?:)`,
  "gi",
);
const NUMBERED_SUBJECT = /\bturrets? #\d(?:[#\d ,&-]|and){1,40}(?=ha[sv]|are |is |carr|mount|hold)/gi;
const SIZE = anyOf(SIZE_WORDS);
/** Not the "x 2" of "turret x 2 lasers", which counts the weapons. */
const TIMES_AFTER = new RegExp(String.raw`[x×] ?(\d{1,4})\b(?! ?(?:${anyOf(WEAPON_WORDS)}|${SIZE}))`, "i");
/** Where one mount ends and the next begins with no comma between, as in a list whose lines were joined. */
const NEXT_MOUNT = new RegExp(
  String.raw`(?<=${MOUNT.source}|\))[ /]{1,3}(?=(?:${COUNT} ?[x×]? |(?:${SIZE}) )(?:(?!with |and |in )[\w-]{1,12} ){0,4}${MOUNT.source})`,
  "gi",
);
export const COUNTED_MISSILES = String.raw`(${COUNT}) (?:\w{1,12} )?missiles\b`;
const STOCK = new RegExp(COUNTED_MISSILES, "gi");
/** Where a mount's description ends and its contents begin. */
const HOLDING =
  /\b(?:with|mounting|containing|holding|carrying|housing|of|has|have|holds?|carry|carries|houses|contains|mounts(?= (?:an?|one|two|three|\d)\b))\b|[(:]| - /i;
/** The size of "turret: triple beam laser". After a verb, as in "with twin lasers", the word counts one weapon. */
const SIZE_FIRST = new RegExp(String.raw`^(?:([(:]| - )|[a-z]{1,12} ) ?(?:an? )?(?:${SIZE})`, "i");

/** A bay or barbette of launchers holds several. */
const LAUNCHERS_IN: Partial<Record<MountKind, number>> = { bay: 12, barbette: 4 };
export const WEAPONS_PER_TURRET = 3;

function lastNumber(text: string): number | undefined {
  const written = text.match(NUMBER)?.at(-1);
  return written === undefined ? undefined : /^an?$/i.test(written) ? 1 : numberOf(written);
}

/** `isHeld` is for what a mount is said to hold, where an unknown name may be a weapon too. */
function loadIn(text: string, isHeld = false): Load {
  const known = [...text.matchAll(WEAPON)];
  const names = known.length === 0 && isHeld ? [...text.matchAll(SOME_WEAPON)] : known;
  return names.map(({ 0: name, index }, at) => {
    const before = text.slice(names[at - 1]?.index ?? 0, index).replace(/[x×] ?\d+/i, "");
    const after = /^(?: (?:rack|gun|launcher)s?)? ?[x×] ?(\d{1,3})/i.exec(text.slice(index + name.length))?.[1];
    return [weaponIn(name) ?? weaponNamed(name.replace(/s$/i, "")), after ? Number(after) : lastNumber(before)];
  });
}

function groupOf(written: string, mountAt: number): Group {
  const clause = written.slice(0, mountAt) + written.slice(mountAt).replace(ON_EACH_SIDE, "");
  const holdingAt = clause.slice(mountAt).search(HOLDING);
  const head = holdingAt < 0 ? clause : clause.slice(0, mountAt + holdingAt);
  const contents = clause.slice(head.length);
  const lead = head.slice(0, mountAt);
  const times = TIMES_AFTER.exec(head.slice(mountAt))?.[1];
  const count = times ? Number(times) : (lastNumber(lead) ?? 1);
  // "Six lasers in two turrets" counts the weapons, where "six laser turrets" counts the mounts.
  const shared = /\bin\b/i.test(lead.slice(Math.max(0, lead.search(WEAPON))));
  const named = loadIn(head, true).map(
    ([weapon, all]) => [weapon, shared && all ? Math.ceil(all / count) : undefined] as const,
  );
  const [sized = "", isOfMount] = SIZE_FIRST.exec(contents) ?? [];
  const size = turretSizeIn(head) ?? (isOfMount ? turretSizeIn(sized) : undefined);
  const listed = loadIn(contents, true).map(([weapon, each], _, { length }) => {
    const isSized = sized && !isOfMount && length === 1;
    return [weapon, isSized ? turretSizeIn(sized) : each] as const;
  });
  const load = listed.length > 0 ? listed : named;
  const sides = isPerSide(written) ? 2 : 1;
  return { text: written, count: count * sides, kind: mountKindIn(head), size, load, open: holdingAt >= 0 };
}

function groupsIn(text: string): Group[] {
  const groups: Group[] = [];
  for (const clause of text.split(/,(?!\d{3})|\band\b|\bplus\b|[+&]/i)) {
    const last = groups.at(-1);
    const mountAt = clause.search(MOUNT);
    const share = lastNumber(/^(.{0,40}?)\b(?:with|mounting)\b/i.exec(clause)?.[1] ?? "");
    const inBrackets = last?.open && last.text.includes("(");
    const load = loadIn(clause, inBrackets);
    if (mountAt >= 0 && !inBrackets) groups.push(groupOf(clause, mountAt));
    else if (last?.kind && share !== undefined && load.length > 0) {
      // "Six turrets, four with lasers and two with sand".
      if (last.load.length === 0) groups.pop();
      groups.push({
        ...last,
        text: clause,
        count: share,
        load: loadIn(clause.slice(clause.search(HOLDING))),
        open: true,
      });
    } else if (last?.kind && (last.open || (last.load.length === 0 && HOLDING.test(clause)))) {
      const strays = [...(last.strays ?? []), ...(inBrackets && load.length === 0 ? [clause.split(")")[0] ?? ""] : [])];
      Object.assign(last, { text: `${last.text},${clause}`, load: [...last.load, ...load], open: true, strays });
    } else if (clause.trim())
      groups.push({ text: clause, count: 1, kind: undefined, size: turretSizeIn(clause), load, open: false });

    const closed = clause.includes(")") ? groups.at(-1) : undefined;
    if (!closed) continue;
    closed.open = false;
    closed.count = Number(TIMES_AFTER.exec(clause.slice(clause.lastIndexOf(")")))?.[1] ?? closed.count);
  }
  return groups;
}

/** Weapons with no number share the room that the others leave. */
export function mountWith(kind: MountKind, load: Load, count = 1, size?: number): MountInput {
  const weapons: Partial<Record<Weapon, number>> = {};
  const house = new Map<string, { weapon: WeaponDefinition; count: number }>();
  let spare = Math.max(0, (size ?? 0) - sum(load.map(([, each]) => each ?? 1)));
  for (const [weapon, each] of load) {
    const launchers = weapon === "missileRack" || weapon === "sandcaster" ? LAUNCHERS_IN[kind] : undefined;
    const added = each ?? launchers ?? 1 + spare;
    if (typeof weapon === "string") weapons[weapon] = (weapons[weapon] ?? 0) + added;
    else house.set(weapon.key, { weapon, count: (house.get(weapon.key)?.count ?? 0) + added });
    if (each === undefined) spare = 0;
  }
  const houseWeapons = [...house.values()];
  const [only, other] = [
    ...Object.keys(weapons).map((weapon) => spaced(weapon.replace("Rack", ""))),
    ...houseWeapons.map(({ weapon }) => weapon.name),
  ];
  const name = `${other ? "mixed" : only} ${kind === "fixed" || kind === "spinal" ? `${kind} mount` : kind}`;
  return {
    name: name.charAt(0).toUpperCase() + name.slice(1),
    kind,
    count,
    weapons,
    ...(house.size > 0 && { houseWeapons }),
  };
}

export function missileIn(text: string): Missile | undefined {
  return /torpedo/i.test(text) ? "large" : MISSILES.find((type) => new RegExp(`\\b${type} missile`, "i").test(text));
}

/** Numbers too high for one turret count the turrets of each weapon, or the weapons of all the turrets together. */
function withinSize(group: Group, remarks: Remarks): Group[] {
  const { kind, count, size, load, text } = group;
  const total = sum(load.map(([, each]) => each ?? 1));
  if (kind !== "turret" || size === undefined || total <= size) return [group];
  if (total === count) return load.map(([weapon, each = 1]) => ({ ...group, count: each, load: [[weapon, size]] }));
  if (total <= size * count && load.every(([, each = 1]) => each % count === 0))
    return [{ ...group, load: load.map(([weapon, each = 1]) => [weapon, each / count]) }];
  remarks.assume("overfull", { text: excerpt(text.trim()), total, size });
  return [group];
}

function mountsOf({ text, count, kind, size, load, strays = [] }: Group, remarks: Remarks): MountInput[] {
  const extras = { arc: termIn(text, ARC_WORDS), missile: missileIn(text) };
  for (const stray of strays.filter((each) => each.trim())) {
    remarks.assume("notAWeapon", { text: excerpt(stray.trim()) });
    remarks.keep(stray);
  }
  const isPlural = /\b(?:turret|barbette|bay)s\b/i.test(text) && !/\b(?:1|one|an?)\b|x1\b/i.test(text);
  // "Two turrets on either side" may be two or four.
  const isUnclear = count > 2 && isPerSide(text) && /\beither\b/i.test(text);
  if (
    isUnclear ||
    (count === 1 && (isPlural || /\b(?:each|every|either|per) (?:wing|side|flank|hardpoint)/i.test(text)))
  )
    remarks.assume("uncounted", { text: excerpt(text.trim()) });
  if (kind && count % 2 === 0 && text.includes(BOTH_SIDES))
    return (["port", "starboard"] as const).map((arc) => ({
      ...mountWith(kind, load, count / 2, size),
      ...extras,
      arc,
    }));
  if (kind) return [{ ...mountWith(kind, load, count, size), ...extras }];
  remarks.assume("looseWeapons", { text: excerpt(text.trim()) });
  return load.map(([weapon, number]) => ({ ...mountWith("turret", [[weapon, size]], number), ...extras }));
}

/** No turret has a dozen racks, so "12 missiles" is its ammunition. */
function withoutStock(part: string, remarks: Remarks): string {
  if ((mountKindIn(part) ?? "turret") !== "turret") return part;
  return part.replace(STOCK, (words, count: string) => {
    if (numberOf(count) <= SIZE_NAMES.length) return words;
    remarks.assume("stockNotRacks", { text: words });
    remarks.keep(words);
    return /missile|torpedo/i.test(part.replace(words, "")) ? "" : "missiles";
  });
}

/** One mount, or several alike, to each part. */
function partsOf(text: string): string[] {
  const plain = text
    .replace(/\b(?:weapons?|armament):/gi, "")
    .replace(/\bw\/o\b/gi, "without")
    .replace(/\bw\/ ?/gi, "with ")
    .replace(/\b(?:an? )?(?:pair|couple|brace) of\b/gi, "2")
    .replace(/\b(half )?a dozen\b/gi, (_, half) => (half ? "6" : "12"));
  return withMountsCounted(plain)
    .replace(NUMBERED_SUBJECT, (words) => words.replaceAll("#", ""))
    .replace(OTHER_NUMBERS, "")
    .replace(/,? but (?:no|not|without)\b[^,;]{0,60}/gi, "")
    .replace(
      /\b(\d{1,3}) ?[x×] ?([1-4]) (?=[a-z -]{1,30}turret)/gi,
      (_, count: string, size: string) => `${count} ${SIZE_NAMES[Number(size) - 1]} `,
    )
    .replace(/\) ?\((\d{1,3})\)/g, ") x$1")
    .replace(/ ?\([x×] ?(\d{1,3})\)/gi, " x$1")
    .replace(/\bturrets: (\d{1,3} ?x? ?(?:single|double|triple)?)(?= ?[(,.]| with)/gi, "$1 turrets")
    .replace(NEXT_MOUNT, ";")
    .split(/[;|\n]/);
}

const HYBRID_LETTERS: Readonly<Record<string, string>> = { l: "laser", m: "missile", s: "sand" };

/** A hybrid turret is named by its weapons' initials, as in "LMS". With none given, it holds one of each. */
function withHybridsSpelledOut(part: string, remarks: Remarks): string {
  if (!/turret/i.test(part)) return part;
  const spelled = part.replace(/\b[lms][-/]?[lms][-/]?[lms]\b|(?<=(?:hybrid|mixed) )[lms][-/]?[lms]\b/gi, (initials) =>
    [...initials.toLowerCase()].flatMap((letter) => HYBRID_LETTERS[letter] ?? []).join("/"),
  );
  if (!/\bhybrid/i.test(spelled) || weaponIn(spelled)) return spelled;
  remarks.assume("hybrid");
  return spelled.replace(/\bhybrid/gi, "laser/missile/sand");
}

const isDenied = ({ count, text }: Group): boolean => count === 0 || /\b(?:no|not|without|empty)\b/i.test(text);

/** Gathers a ship's mounts from one sentence or row after another, since one may arm the mounts of the last. */
export class Armament {
  private readonly remarks: Remarks;
  private readonly groups: Group[] = [];
  private readonly empty = new EmptyMounts();

  constructor(remarks: Remarks) {
    this.remarks = remarks;
  }

  /** Whether mounts were counted whose weapons have not been named. */
  get isWaiting(): boolean {
    return this.empty.isWaiting;
  }

  /** Whether the text named any mount, or any weapon of ours. */
  add(text: string): boolean {
    let isUsed = false;
    if (ON_EACH.test(text)) this.remarks.assume("uncounted", { text: excerpt(text) });
    for (const part of partsOf(text)) {
      const plain = withoutStock(withHybridsSpelledOut(part, this.remarks), this.remarks);
      const clauses = this.empty.withMountsNamed(plain).split(";");
      for (const group of clauses.flatMap((clause) => groupsIn(clause))) {
        const isFitted = !isDenied(group) && (group.kind !== undefined || group.load.length > 0);
        isUsed ||= isFitted;
        if (!isFitted || !this.empty.takes(group)) this.groups.push(group);
      }
    }
    return isUsed;
  }

  /** Clauses that name no weapon of ours come back as `rest`. */
  finish(): { mounts: MountInput[]; rest: string[] } {
    const { remarks } = this;
    const groups = this.groups.flatMap((group) => this.empty.filled(group));
    const isArmed = (group: Group): boolean => group.load.length > 0 && !isDenied(group);
    const rest = groups.filter((group) => !isArmed(group));
    for (const { kind, text } of rest)
      if (kind && !/\bno turrets/i.test(text)) remarks.assume("emptyMount", { text: excerpt(text.trim()) });
    const armed = groups.filter(isArmed).flatMap((group) => withinSize(group, remarks));
    return { mounts: armed.flatMap((group) => mountsOf(group, remarks)), rest: rest.map(({ text }) => text.trim()) };
  }
}

/** The armed mounts of a list. */
export function armamentIn(text: string, remarks: Remarks): { mounts: MountInput[]; rest: string[] } {
  const armament = new Armament(remarks);
  armament.add(text);
  return armament.finish();
}
