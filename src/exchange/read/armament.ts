// Reads a list of weapons as people write one: "two triple turrets armed with missiles", "turret (B-Laser, sand) x2".
import { sum } from "../../rules/numbers.ts";
import { MISSILES, type Missile, type MountArc, type MountKind, type Weapon } from "../../rules/ship/mount.ts";
import type { MountInput } from "../schema.ts";
import { spaced } from "../text.ts";
import { COUNT, numberOf } from "./numbers.ts";
import { excerpt, type Remarks } from "./reading.ts";
import { termIn } from "./terms.ts";

/** "X-ray" and the like come before plain "laser", which is a beam laser. */
const WEAPON_WORDS: readonly (readonly [RegExp, Weapon])[] = [
  [/x-? ?ray(?: ?lasers?)?/i, "xrayLaser"],
  [/pulse(?:[ -]?lasers?)?|p-? ?lasers?/i, "pulseLaser"],
  [/particle(?: ?(?:beam|accelerator)s?)?|p-beams?/i, "particleBeam"],
  [/plasma/i, "plasmaGun"],
  [/fusion(?! (?:power|plant|drive|reactor))/i, "fusionGun"],
  [/meson(?! screen)/i, "mesonGun"],
  [/missiles?|torpedo(?:es)?/i, "missileRack"],
  [/sand[ -]?casters?|sand\b/i, "sandcaster"],
  [/(?:beam[ -]?|b-? ?)?lasers?(?! vanes?)|beams?\b/i, "beamLaser"],
];
const MOUNT_WORDS: readonly (readonly [RegExp, MountKind])[] = [
  [/spinal/i, "spinal"],
  [/(?<!(?:cargo|vehicle|craft|shuttle|boat|docking|medical|sick|repair|hangar) )bays?\b/i, "bay"],
  [/barbettes?/i, "barbette"],
  [/vanes?\b/i, "vane"],
  [/(?<!launch )tubes?\b/i, "tubes"],
  [/fixed/i, "fixed"],
  [/turrets?/i, "turret"],
];
const SIZE_WORDS: readonly (readonly [RegExp, number])[] = [
  [/\bsingle/i, 1],
  [/\b(?:double|dual|twin)/i, 2],
  [/\btriple/i, 3],
  [/\bquad/i, 4],
];
const ARC_WORDS: readonly (readonly [RegExp, MountArc])[] = [
  [/\b(?:forward|bow)\b/i, "forward"],
  [/\b(?:aft|stern)\b/i, "aft"],
  [/\bport\b/i, "port"],
  [/\bstarboard\b/i, "starboard"],
  [/\ball.?a?round\b/i, "all"],
];

const anyOf = (words: readonly (readonly [RegExp, unknown])[]): string => words.map(([{ source }]) => source).join("|");
const WEAPON = new RegExp(String.raw`\b(?:${anyOf(WEAPON_WORDS)})`, "gi");
const MOUNT = new RegExp(String.raw`\b(?:${anyOf(MOUNT_WORDS)})`, "i");
const NUMBER = new RegExp(String.raw`${COUNT}|\ban?\b`, "gi");
/** Numbers that count neither mounts nor weapons. */
const OTHER_NUMBERS = new RegExp(
  String.raw`${COUNT}[ -]?(?:d?tons?|hardpoints?|firmpoints?|d6?)\b|(?:#|\bno\. ?|\btl[ -]?|\bfactor[ -]?)\d+|\bhardpoint \d+`,
  "gi",
);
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
const SIZE_NAMES = ["single", "double", "triple", "quad"];
/** Where a mount's description ends and its contents begin. */
const HOLDING = /\b(?:with|mounting|containing|holding|carrying|housing|of)\b|[(:]/i;

/** A bay or barbette of launchers holds several. */
const LAUNCHERS_IN: Partial<Record<MountKind, number>> = { bay: 12, barbette: 4 };
export const WEAPONS_PER_TURRET = 3;

export const weaponIn = (text: string): Weapon | undefined => termIn(text.match(WEAPON)?.[0] ?? "", WEAPON_WORDS);
export const isWeaponName = (text: string): boolean =>
  weaponIn(text) !== undefined && /^\s*(?:s|racks?|guns?|turrets?)?\s*$/i.test(text.replace(WEAPON, ""));
export const mountKindIn = (text: string): MountKind | undefined => termIn(text, MOUNT_WORDS);
export const turretSizeIn = (text: string): number | undefined => termIn(text, SIZE_WORDS);

type Load = readonly (readonly [weapon: Weapon, each: number | undefined])[];

interface Group {
  text: string;
  count: number;
  kind: MountKind | undefined;
  size: number | undefined;
  load: Load;
  /** Whether the clauses that follow may list more of its contents. */
  open: boolean;
  /** Items of its contents that name no weapon of ours. */
  strays?: readonly string[];
}

function lastNumber(text: string): number | undefined {
  const written = text.match(NUMBER)?.at(-1);
  return written === undefined ? undefined : /^an?$/i.test(written) ? 1 : numberOf(written);
}

function loadIn(text: string): Load {
  const names = [...text.matchAll(WEAPON)];
  return names.map(({ 0: name, index }, at) => {
    const before = text.slice(names[at - 1]?.index ?? 0, index).replace(/[x×] ?\d+/i, "");
    const after = /^(?: (?:rack|gun|launcher)s?)? ?[x×] ?(\d{1,3})/i.exec(text.slice(index + name.length))?.[1];
    return [weaponIn(name) ?? "beamLaser", after ? Number(after) : lastNumber(before)];
  });
}

function groupOf(clause: string, mountAt: number): Group {
  const holdingAt = clause.slice(mountAt).search(HOLDING);
  const head = holdingAt < 0 ? clause : clause.slice(0, mountAt + holdingAt);
  const contents = clause.slice(head.length);
  const lead = head.slice(0, mountAt);
  const times = TIMES_AFTER.exec(head.slice(mountAt))?.[1];
  const count = times ? Number(times) : (lastNumber(lead) ?? 1);
  // "Six lasers in two turrets" counts the weapons, where "six laser turrets" counts the mounts.
  const shared = /\bin\b/i.test(lead.slice(Math.max(0, lead.search(WEAPON))));
  const named = loadIn(head).map(
    ([weapon, all]) => [weapon, shared && all ? Math.ceil(all / count) : undefined] as const,
  );
  const listed = loadIn(contents);
  const load = listed.length > 0 ? listed : named;
  return { text: clause, count, kind: mountKindIn(head), size: turretSizeIn(head), load, open: holdingAt >= 0 };
}

function groupsIn(text: string): Group[] {
  const groups: Group[] = [];
  for (const clause of text.split(/,(?!\d{3})|\band\b|\bplus\b|[+&]/i)) {
    const last = groups.at(-1);
    const mountAt = clause.search(MOUNT);
    const load = loadIn(clause);
    const share = lastNumber(/^(.{0,40}?)\b(?:with|mounting)\b/i.exec(clause)?.[1] ?? "");
    const inBrackets = last?.open && last.text.includes("(");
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
  let spare = Math.max(0, (size ?? 0) - sum(load.map(([, each]) => each ?? 1)));
  for (const [weapon, each] of load) {
    const launchers = weapon === "missileRack" || weapon === "sandcaster" ? LAUNCHERS_IN[kind] : undefined;
    weapons[weapon] = (weapons[weapon] ?? 0) + (each ?? launchers ?? 1 + spare);
    if (each === undefined) spare = 0;
  }
  const [only, other] = Object.keys(weapons);
  const label = `${other ? "mixed" : only} ${kind === "fixed" || kind === "spinal" ? `${kind} mount` : kind}`;
  const name = spaced(label.replace("Rack", ""));
  return { name: name.charAt(0).toUpperCase() + name.slice(1), kind, count, weapons };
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
  return text
    .replace(OTHER_NUMBERS, "")
    .replace(/,? but (?:no|not|without)\b[^,;]{0,60}/gi, "")
    .replace(
      /\b(\d{1,3}) ?[x×] ?([1-4]) (?=[a-z -]{1,30}turret)/gi,
      (_, count: string, size: string) => `${count} ${SIZE_NAMES[Number(size) - 1]} `,
    )
    .replace(/\) ?\((\d{1,3})\)/g, ") x$1")
    .replace(NEXT_MOUNT, ";")
    .split(/[;\n]/);
}

/** The armed mounts of a list. Clauses that name no weapon of ours come back as `rest`. */
export function armamentIn(text: string, remarks: Remarks): { mounts: MountInput[]; rest: string[] } {
  const groups = partsOf(text).flatMap((part) => groupsIn(withoutStock(part, remarks)));
  const armed = groups.filter(
    ({ load, count, text }) => load.length > 0 && count > 0 && !/\b(?:no|not|without)\b/i.test(text),
  );
  const rest = groups.filter((group) => !armed.includes(group));
  for (const { kind, text } of rest) if (kind) remarks.assume("emptyMount", { text: excerpt(text.trim()) });
  const mounts = armed.flatMap((group) => withinSize(group, remarks)).flatMap((group) => mountsOf(group, remarks));
  return { mounts, rest: rest.map(({ text }) => text.trim()) };
}
