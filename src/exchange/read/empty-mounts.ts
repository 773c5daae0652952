// Mounts that are counted first and armed later: "There are three triple turrets. Each holds three pulse lasers."
import { sum } from "../../rules/numbers.ts";
import { countOfNumbered } from "./mount-counts.ts";
import { COUNT, numberOf } from "./numbers.ts";
import { mountKindIn, SIZE_NAMES, turretSizeIn, weaponIn, type Group, type Load } from "./weapon-words.ts";

const PLACE = "first|second|third|fourth|last|other|dorsal|ventral|port|starboard|upper|lower|top|bottom|forward|aft";
const SUBJECT = String.raw`(?:each|every|all|both|they|these|those|it|this|another|(?:the other )?half|${COUNT}|the(?: (?:${PLACE}|others|rest|remaining|remainder))?)`;
const MOUNTS = String.raw`(?: (?:of|the|them|these|those|which|one|its|${COUNT}|${SIZE_NAMES.join("|")}|dual|twin|turrets?|bays?|barbettes?|mounts?(?= (?:is|are|ha|hold|carr)))\b){0,4}`;
const VERB = String.raw`(?: (?:is|are|each|all|both|comes?)){0,2} (?:(?:armed|fitted|equipped|loaded) with|with|mount(?:s|ing)?|carr(?:y|ies|ying)|hold(?:s|ing)?|hous(?:es?|ing)|has|have|contains?|packs?|sports?|fires?)\b`;
/** The verb may be left out after the first: "one has lasers, the other missiles". */
const ARMING = new RegExp(
  String.raw`(?:^|[,:]|,? (?:and|while|but)\b) ?(?:(${SUBJECT}${MOUNTS})${VERB}|(the (?:${PLACE}|others|rest|remaining)(?: ${COUNT}(?= [a-z]+s\b))?)(?= (?!turret)))`,
  "gi",
);
const ALL = /\b(?:each|every|all|both|they|others|rest|remaining|remainder)\b|^(?:these|those)|^the .*s$/i;
const PER_MOUNT = /\b(?:per|(?:in|on|to) (?:each|every)) (?:turret|mount)\b/i;
const NUMBERED = new RegExp(String.raw`\bturrets? (\d\d?(?:(?:,? and |, | & | ?- ?| to )\d\d?){0,9})(?=${VERB})`, "gi");
const EXCEPTION = new RegExp(String.raw`\b(?:all but|except(?: for)?) (${COUNT})`, "i");
const NUMBER = new RegExp(COUNT, "i");
/** Nobody leaves more kinds of mount than this to be armed later. */
const MOST_WAITING = 8;
const MOST_DEALT = 1000;

/** "Turrets 1 and 2" and "turrets 3-4" are each "2 of them". */
function withNumberedCounted(part: string): string {
  return part.replace(NUMBERED, (_, list: string) => `${countOfNumbered(list)} of them`);
}

/** Weapons that are listed for all the mounts together, shared out evenly or else mount by mount. */
function dealt(mounts: Group, load: Load): Group[] {
  const { count, size } = mounts;
  const total = sum(load.map(([, each = 1]) => each));
  if (count === 1 || load.some(([, each]) => each === undefined) || total > MOST_DEALT) return [{ ...mounts, load }];
  if (total === size && total % count !== 0) return [{ ...mounts, load }];
  if (load.every(([, each = 1]) => each % count === 0))
    return [{ ...mounts, load: load.map(([weapon, each = 1]) => [weapon, each / count]) }];
  const weapons = load.flatMap(([weapon, each = 1]) => Array.from({ length: each }, () => [weapon, 1] as const));
  const share = Math.max(size ?? 1, Math.ceil(total / count));
  return Array.from({ length: Math.min(count, Math.ceil(total / share) + 1) }, (_, at) => ({
    ...{ ...mounts, count: 1 },
    load: weapons.slice(at * share, (at + 1) * share),
  }));
}

export class EmptyMounts {
  private waiting: Group[] = [];
  /** Weapons that followed a mount with no word of where they go. */
  private readonly listed = new Map<Group, Load[number][]>();
  private latest: Group | undefined;

  get isWaiting(): boolean {
    return this.waiting.some((mounts) => mounts.count > 0 && !this.listed.has(mounts));
  }

  /** Turns "two of them carry" into "; 2 triple turret with", and takes those two from the empty ones. */
  withMountsNamed(part: string): string {
    if (!this.isWaiting || !weaponIn(part)) return part;
    const whole = PER_MOUNT.test(part) ? `each has ${part.replace(PER_MOUNT, "")}` : withNumberedCounted(part);
    let half: number | undefined;
    let spared = numberOf(EXCEPTION.exec(whole)?.[1] ?? "0");
    const each = whole.replace(EXCEPTION, (words, count: string) => (/^all/i.test(words) ? "all" : `and ${count}`));
    return each.replace(ARMING, (words: string, full: string | undefined, short: string | undefined, at: number) => {
      const subject = full ?? short ?? "";
      const [kind, size] = [mountKindIn(subject), turretSizeIn(subject)];
      const mounts = this.waiting.find(
        (each) =>
          each.count > 0 &&
          !this.listed.has(each) &&
          (kind ?? each.kind) === each.kind &&
          (size ?? each.size) === each.size,
      );
      const [contents = ""] = each.slice(at + words.length, at + words.length + 200).split(/,|\band\b/i);
      // "It has a missile bay" is said of the ship, and "two triple turrets with lasers" are mounts of their own.
      const isOwn = /^it$/i.test(subject) ? mounts?.count !== 1 : size && /^\S+ \S+ \S+ with$/.test(words.trim());
      if (!mounts || isOwn || mountKindIn(contents) || !weaponIn(contents)) return words;
      const number = /^(?:each|every)/i.test(subject) ? undefined : NUMBER.exec(subject)?.[0];
      half ??= Math.ceil(mounts.count / 2);
      const share = /half/i.test(subject) ? half : ALL.test(subject) ? Math.max(0, mounts.count - spared) : 1;
      spared = 0;
      const count = Math.min(mounts.count, number ? numberOf(number) : share);
      mounts.count -= count;
      return `; ${count} ${SIZE_NAMES[(mounts.size ?? 0) - 1] ?? ""} ${mounts.kind} with`;
    });
  }

  /** Notes an empty mount, and takes the loose weapons that come right after one. */
  takes(group: Group): boolean {
    const { latest } = this;
    if (!group.kind && latest && latest.count > 0) {
      if (!this.listed.has(latest)) this.listed.set(latest, []);
      this.listed.get(latest)?.push(...group.load);
      return true;
    }
    this.latest = group.kind && group.load.length === 0 ? group : undefined;
    if (this.latest) this.waiting = [...this.waiting.slice(1 - MOST_WAITING), group];
    return false;
  }

  /** The mounts with the weapons that followed them, or none if all of them were armed by name. */
  filled(group: Group): Group[] {
    const load = this.listed.get(group);
    if (load) return dealt(group, load);
    return group.count === 0 && group.load.length === 0 ? [] : [group];
  }
}
