// The figures that sentences give.
import { sum } from "../../rules/numbers.ts";
import { DRIVE_LETTERS } from "../../rules/ship/drives.ts";
import type { ArmorClass } from "../../rules/ship/protection.ts";
import type { MountInput } from "../schema.ts";
import { Armament, COUNTED_MISSILES, mountKindIn, weaponIn, WEAPONS_PER_TURRET } from "./armament.ts";
import type { Figures } from "./figures.ts";
import { withHardpointsOf } from "./mount-counts.ts";
import { COUNT, numberIn } from "./numbers.ts";
import { carriedIn, CRAFT, LOW_BERTHS, priceIn, STATEROOMS, TECH_LEVEL, type Craft } from "./particulars.ts";
import {
  ARMOR,
  CARGO,
  FUEL,
  HULL,
  JUMP,
  NAMED_TONNAGE,
  pattern,
  phraseIn,
  shipTonnageIn,
  THRUST,
  type Phrase,
} from "./phrases.ts";
import type { Figure } from "./reading.ts";
import { refittedIn } from "./refits.ts";
import type { Sentences } from "./sentences.ts";
import { armorOfPoints, computerIn, configurationIn, materialIn, sensorClassIn, streamliningIn } from "./terms.ts";

const MISSILES = pattern(COUNTED_MISSILES);
const CANISTERS = pattern(String.raw`(${COUNT}) (?:\w{1,12} )?(?:cann?ister|barrel)s\b`);
const HARDPOINTS = pattern(String.raw`(${COUNT}) hardpoints?\b`);
const AMMUNITION = /ammunition|magazine|reloads|(?:missiles|cann?isters|barrels) (?:are|is) (?:carried|stored)/i;
const NOT_FITTED = /\b(?:if|may|can|could|optional)\b/i;
/** What a sentence goes on to say of a craft that the ship carries, or is carried by. */
const OTHER_CRAFT = pattern(
  String.raw`\bcarried (?:by|aboard|in an?)\b.*|(?<=\b(?:carr(?:y|ies|ying)|hang[ae]rs?|berths?)\b.{0,80})(?:\b${CRAFT},? (?:which|that|each|armed|with|mounting|capable)\b.*|\d-?g [\w' ]{0,12}${CRAFT}\b)`,
);
/** A sentence such as "The laser turrets are on the dorsal surface" describes mounts and adds none. */
const REFERS_BACK =
  /^(?:the|these|those|its|both) (?:[a-z-]{1,12} ){0,3}(?:turret|bay|barbette)s? (?:is|are|sits?|lies?)\b(?! (?:armed|fitted|equipped))/i;
const COMPUTER =
  /\b(?:computer:? )?model[ /-]{0,3}\d(?:\/?bis|\/?fib)?|\b(?:computer|core)[ :/-]{1,3}\d{1,3}(?:\/?bis)?/i;

/** Blanks what is said of other craft, so that places in the sentence stay as they are. */
export function ownPart(sentence: string): string {
  return sentence.replace(OTHER_CRAFT, (words) => " ".repeat(words.length));
}

export function ratingIn(sentences: Sentences, figure: "thrust" | "jump"): number | undefined {
  const phrase = figure === "jump" ? JUMP : THRUST;
  const read = (text: string): Phrase | undefined => phraseIn(ownPart(text), phrase);
  return (
    sentences.number(figure, (text) => refittedIn(ownPart(text), phrase)) ??
    sentences.number(figure, read, /performance/i) ??
    sentences.number(figure, read, /\bmakes\b|capable|acceleration|drive|^(?:jump|thrust|man\w+) ?[:=]/i) ??
    sentences.number(figure, read)
  );
}

export function armorIn(sentences: Sentences): ArmorClass | undefined {
  const points = sentences.number("armor", (text) => phraseIn(ownPart(text), ARMOR));
  return points === undefined ? undefined : armorOfPoints(points, sentences.remarks);
}

/** Small craft have letters of their own ("sK"), which do not match. */
function letterIn(sentences: Sentences, figure: Figure, drive: string): string | undefined {
  const named = pattern(String.raw`\b${drive}[ :-]{1,3}([a-z])(?![\w'-])`);
  return sentences.term(figure, named, (text) =>
    DRIVE_LETTERS.find((each) => each === named.exec(text)?.[1]?.toUpperCase()),
  );
}

/** A sentence without its ammunition, which would name the weapons and turrets again. */
function withoutAmmunition(sentence: string): string {
  const bare = sentence.replace(
    new RegExp(`(armed with )?(?:${MISSILES.source}|${CANISTERS.source})`, "gi"),
    (words, armed) => {
      const isStock = (numberIn(words, MISSILES) ?? Infinity) > WEAPONS_PER_TURRET || AMMUNITION.test(sentence);
      return !isStock ? words : armed ? "armed with missiles" : "";
    },
  );
  return bare.split(/ammunition|reloads|\b(?:are|is) (?:carried|stored) (?:as|for)\b/i)[0] ?? "";
}

/** From a sentence's first count or weapon to its end, which leaves out any figures that come before. */
function weaponsStart(text: string): number {
  const named = text.search(
    /turret|barbette|\bbays?\b|laser|missile|sand|particle|plasma|fusion|meson|spinal|fixed|\bion\b|rail|gauss|coil|mass driver|cannon|chain|disintegrator/i,
  );
  const clause = text.slice(0, Math.max(0, named)).search(/[^,;]{0,200}$/);
  return clause + Math.max(0, text.slice(clause).search(/\S/));
}

export function mountsIn(sentences: Sentences): MountInput[] {
  const { remarks } = sentences;
  const armament = new Armament(remarks);
  let isArmed = false;
  for (const [at, whole] of sentences.all.entries()) {
    const text = withHardpointsOf(sentences.all[at - 1]?.text ?? "", withoutAmmunition(ownPart(whole.text)).trim());
    const isNamed =
      weaponIn(text) &&
      (armament.isWaiting || /\barmed\b|nstalled|\bmounts\b|armament|^weapons|^hardpoint/i.test(text));
    const isDescribed = isArmed && !armament.isWaiting && REFERS_BACK.test(text) && !pattern(COUNT).test(text);
    const isOption = NOT_FITTED.test(text.slice(0, Math.max(0, text.search(/turret|bay|barbette|armed/i))));
    if (!isDescribed && !isOption && (mountKindIn(text) || isNamed) && armament.add(text)) {
      sentences.use("weapons", whole, { start: weaponsStart(whole.text), end: ownPart(whole.text).trimEnd().length });
      isArmed = true;
    } else if (isDescribed) remarks.mark("weapons", whole);
    else if (
      AMMUNITION.test(whole.text) &&
      (MISSILES.test(whole.text) || CANISTERS.test(whole.text)) &&
      !weaponIn(text)
    )
      remarks.mark("weapons", whole);
  }
  const { mounts } = armament.finish();
  const hardpoints = sentences.number("weapons", HARDPOINTS);
  const fitted = sum(mounts.map(({ count = 1 }) => count));
  if (hardpoints !== undefined && fitted > hardpoints) remarks.assume("pastHardpoints", { fitted, hardpoints });
  if (fitted === 0) remarks.assume("unarmed");
  return mounts;
}

function craftIn(sentences: Sentences): Craft[] {
  return sentences.all.flatMap((sentence) => {
    const other = OTHER_CRAFT.exec(sentence.text);
    const start = sentence.start + (other?.index ?? 0);
    if (other) sentences.remarks.mark("other", { start, end: start + other[0].length });
    return carriedIn(sentence.text).map(({ name, quantity, ...words }) => {
      sentences.use("other", sentence, words);
      return { name, quantity };
    });
  });
}

/** `title` holds the ship's title, which may give a tonnage or a tech level too. */
function tonnageIn(sentences: Sentences, title: Sentences): number | undefined {
  const certain = sentences.number("tons", HULL) ?? sentences.number("tons", NAMED_TONNAGE);
  if (certain) return certain;
  const tons = title.number("tons", shipTonnageIn) ?? sentences.number("tons", (text) => shipTonnageIn(ownPart(text)));
  if (tons) sentences.remarks.assume("tonnageGuessed", { tons });
  return tons;
}

export function proseFigures(sentences: Sentences, title: Sentences): Figures {
  return {
    tons: tonnageIn(sentences, title),
    thrust: ratingIn(sentences, "thrust") ?? ratingIn(title, "thrust"),
    jump: ratingIn(sentences, "jump") ?? ratingIn(title, "jump"),
    maneuverDrive: letterIn(sentences, "thrust", "(?:man(?:eu|oeu)v(?:er|re)|m)[ -]?drive"),
    jumpDrive: letterIn(sentences, "jump", "(?:jump|j)[ -]?drive"),
    powerPlant: letterIn(sentences, "power", "power[ -]?plant"),
    computer: sentences.term("computer", COMPUTER, computerIn),
    sensorClass: sentences.term("other", /sensors?\b/i, (text) =>
      sensorClassIn(/.{0,30}sensors?\b.{0,20}/i.exec(text)?.[0] ?? ""),
    ),
    armor: armorIn(sentences),
    material: sentences.term("other", /crystal\w*|(?:bonded )?superdense|titanium|steel|\bhull\b/i, (text) =>
      /armou?r|hull/i.test(text) ? materialIn(text) : undefined,
    ),
    streamlining: sentences.term("other", /\w*streamlined|(?<=hull )(?:is|has)\b/i, streamliningIn),
    configuration: sentences.term(
      "other",
      /configuration|(?<=hull )is\b|(?<=(?:cone|wedge|needle|sphere|cylinder) )hull/i,
      configurationIn,
    ),
    mounts: mountsIn(sentences),
    capacity: {
      fuel: sentences.number("fuel", FUEL),
      cargo: sentences.number("cargo", CARGO),
      missiles:
        sentences.number("other", MISSILES, AMMUNITION) ?? sentences.number("other", MISSILES, /carr(?:y|ies)|stor/i),
      sand: sentences.number("other", CANISTERS),
    },
    particulars: {
      techLevel: title.number("other", TECH_LEVEL) ?? sentences.number("other", TECH_LEVEL),
      source: sentences.term("other", /^source:.*/i, (text) => text.replace(/^source: ?|\.$/gi, "")),
      price: sentences.number(
        "other",
        priceIn,
        /(?<!maintenance |running |support )\b(?:costs?|price[ds]?)\b|^(?:mcr ?[\d.,]+|[\d.,]+ ?mcr\.?)$/i,
      ),
      staterooms: sentences.number("other", STATEROOMS),
      lowBerths: sentences.number("other", LOW_BERTHS),
    },
    craft: craftIn(sentences),
  };
}
