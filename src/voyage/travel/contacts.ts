// Whom a ship may meet as it arrives or skims. Nothing here makes an event, so no card tells of it.
import * as v from "valibot";
import { GM_ONLY, wholeNumber } from "../../battle/state/command.ts";
import { BOUNDS } from "../../rules/bounds.ts";
import type { Dice } from "../../rules/dice/dice.ts";
import { clamp } from "../../rules/numbers.ts";
import { profileOf, type Starport } from "../../rules/worlds/profile.ts";
import type { World, Zone } from "../../rules/worlds/world.ts";
import type { Ref } from "../state/campaign.ts";
import { CONTACT_KINDS, isContactWaiting, type ContactKind } from "../state/contact.ts";
import { dealingRule, REF } from "../state/dealing.ts";
import type { Draft } from "../state/draft.ts";
import type { Rates } from "../state/rates.ts";

type Weights = Readonly<Record<ContactKind, number>>;

const BUSY: Weights = { pirates: 0, patrol: 3, customs: 4, traders: 6, distress: 1, decoy: 0, warships: 1 };
const QUIET: Weights = { pirates: 2, patrol: 2, customs: 2, traders: 4, distress: 2, decoy: 0, warships: 0 };
const WILD: Weights = { pirates: 5, patrol: 1, customs: 0, traders: 2, distress: 2, decoy: 1, warships: 0 };
const BY_PORT: Readonly<Record<Starport, Weights>> = { A: BUSY, B: BUSY, C: QUIET, D: QUIET, E: WILD, X: WILD };

const LAX_LAW = 3;
const STRICT_LAW = 8;
const LAX: Partial<Weights> = { pirates: 2, decoy: 1, patrol: -1, customs: -2 };
const STRICT: Partial<Weights> = { pirates: -1, patrol: 2, customs: 2 };
const BY_ZONE: Readonly<Record<Zone, Partial<Weights>>> = {
  green: {},
  amber: { pirates: 2, decoy: 1, warships: 1, traders: -1 },
  red: { pirates: 2, patrol: 2, warships: 6, customs: -4, traders: -6 },
};
/** A gas giant is far from the port and its officers. */
const SKIMMING: Partial<Weights> = { pirates: 3, distress: 1, customs: -6, traders: -1 };

/** How many times the world's chance is taken. */
const TRAFFIC: Readonly<Record<Starport, number>> = { A: 1.5, B: 1.25, C: 1, D: 1, E: 0.75, X: 0.5 };
const DANGER: Readonly<Record<Zone, number>> = { green: 1, amber: 2, red: 4 };

export function contactWeights({ uwp, zone }: World, isSkimming: boolean): [ContactKind, number][] {
  const { starport, law } = profileOf(uwp);
  const byLaw = law === null ? {} : law <= LAX_LAW ? LAX : law >= STRICT_LAW ? STRICT : {};
  const tables = [BY_PORT[starport ?? "D"], byLaw, BY_ZONE[zone], isSkimming ? SKIMMING : {}];
  const weightOf = (kind: ContactKind): number => tables.reduce((total, table) => total + (table[kind] ?? 0), 0);
  return CONTACT_KINDS.map((kind) => [kind, Math.max(0, weightOf(kind))]);
}

export function contactChance({ uwp, zone }: World, rates: Rates): number {
  const times = TRAFFIC[profileOf(uwp).starport ?? "D"] * DANGER[zone];
  return 1 - (1 - clamp(rates.contactChance / 100, 0, 1)) ** times;
}

/** Four dice as one number, from 0 up to 1. */
function fraction(dice: Dice): number {
  return [1, 2, 3, 4].reduce((value, place) => value + (dice() - 1) / 6 ** place, 0);
}

function happens(dice: Dice, chance: number): boolean {
  return chance > 0 && fraction(dice) < chance;
}

export function rollContactKind(dice: Dice, world: World, isSkimming: boolean): ContactKind {
  const slips = contactWeights(world, isSkimming).flatMap(([kind, weight]) => Array<ContactKind>(weight).fill(kind));
  return slips[Math.floor(fraction(dice) * slips.length)] ?? "traders";
}

/** One that the GM has not taken up stays behind when the ship moves on. */
export function leaveContact(draft: Draft, ref: Ref): void {
  const { voyage } = draft.books(ref);
  if (isContactWaiting(voyage)) draft.setVoyage(ref, { contact: { ...voyage.contact, kind: "" } });
}

export function mayMeetContact(draft: Draft, ref: Ref, isSkimming: boolean): void {
  const { voyage } = draft.books(ref);
  const world = draft.campaign.atlas.worldAt(voyage.at);
  if (!world || isContactWaiting(voyage) || !happens(draft.dice, contactChance(world, draft.campaign.rates))) return;
  const number = Math.max(voyage.contact.number, voyage.contactsSeen) + 1;
  draft.setVoyage(ref, { contact: { kind: rollContactKind(draft.dice, world, isSkimming), number, isSkimming } });
}

/** The GM has dismissed the contact of that number, or made something of it. */
export const closeContact = dealingRule({
  schema: v.object({ ship: REF, number: wholeNumber(0, BOUNDS.count.max) }),
  authority: () => [GM_ONLY],
  run(draft, { ship, number }) {
    draft.setVoyage(ship, { contactsSeen: Math.max(number, draft.books(ship).voyage.contactsSeen) });
  },
});
