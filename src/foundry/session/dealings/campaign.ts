// The campaign as the world's documents hold it.
import type { Books, Campaign, Character, Gear } from "../../../voyage/state/campaign.ts";
import type { LedgerLine } from "../../../voyage/state/ledger.ts";
import type { PortCall } from "../../../voyage/state/port-call.ts";
import { characterAt } from "../../documents/ships/crew.ts";
import { itemsOf } from "../../documents/ships/items.ts";
import { lastLineOf, ledgerLinesOf } from "../../documents/ships/ledger-pages.ts";
import { shipOf } from "../../documents/ships/ship-of.ts";
import { isBody, isPirate } from "../../documents/ships/spoils.ts";
import { everyActor } from "../../documents/ships/token-actors.ts";
import { worldAtlas } from "../../documents/worlds/atlas.ts";
import { idOf, sourceOf } from "../../platform/casts.ts";
import { valueText } from "../../platform/words/words.ts";
import { isPlayersShip } from "../battle/access.ts";
import { allPrizes } from "../battle/prizes.ts";
import { shipActorAt } from "../battle/stage.ts";
import { isFighting } from "../battle/stored.ts";
import { isInEncounter } from "../encounter.ts";
import { voyagingShips } from "./fleet.ts";
import { worldRates } from "./rates.ts";

function gearOf(actor: Actor.Implementation): Gear[] {
  return itemsOf(actor, "gear").map(({ item, source: { quantity, ...traits } }) => ({
    id: idOf(item),
    name: item.name,
    quantity,
    likeness: JSON.stringify(traits),
    ref: item.uuid,
  }));
}

function readBooks(ref: string): Books | null {
  const actor = shipActorAt(ref);
  const source = sourceOf(actor, "ship");
  if (actor?.uuid !== ref || !source) return null;
  // Foundry changes its source objects in place.
  const { ledger, voyage, particulars } = structuredClone(source);
  const [lastLine, locker] = [lastLineOf(actor), gearOf(actor)];
  return {
    ref,
    ship: shipOf(actor),
    isFighting: isFighting(actor),
    isInEncounter: isInEncounter(actor),
    isPlayers: isPlayersShip(actor),
    isPirate: isPirate(actor),
    particulars,
    ledger,
    lastLine,
    voyage,
    locker,
  };
}

function readCharacter(ref: string): Character | null {
  const actor = characterAt(ref);
  const source = sourceOf(actor, "character");
  if (!actor || !source) return null;
  const name = actor.token?.name ?? actor.name;
  return { ref, name, credits: source.credits, gear: gearOf(actor), isBody: isBody(actor) };
}

function readPortCalls(): PortCall[] {
  return everyActor().flatMap((actor) => sourceOf(actor, "ship")?.voyage.calls ?? []);
}

function readOnce<Read>(read: (ref: string) => Read | null): (ref: string) => Read | null {
  const known = new Map<string, Read | null>();
  return (ref) => {
    if (!known.has(ref)) known.set(ref, read(ref));
    return known.get(ref) ?? null;
  };
}

/** Each Reverse button of a page looks through all later lines, so those are read once. */
function lineReader(): Campaign["lines"] {
  const tails = new Map<string, { readonly from: number; readonly lines: readonly LedgerLine[] }>();
  return (ref, from = 0, to) => {
    const tail = tails.get(ref);
    if (tail && tail.from <= from) return tail.lines.filter(({ index }) => index >= from && index < (to ?? Infinity));
    const actor = shipActorAt(ref);
    const lines = actor ? ledgerLinesOf(actor, from, to) : [];
    if (to === undefined) tails.set(ref, { from, lines });
    return lines;
  };
}

/** It keeps what it has read, so make a new one for each dealing and each render. */
export function campaignNow(): Campaign {
  let prizes: readonly string[] | undefined;
  let calls: readonly PortCall[] | undefined;
  return {
    time: game.time.worldTime,
    atlas: worldAtlas(),
    rates: worldRates(),
    books: readOnce(readBooks),
    character: readOnce(readCharacter),
    portCalls: () => (calls ??= readPortCalls()),
    nameFor: valueText,
    lines: lineReader(),
    fleet: () => voyagingShips().map(({ uuid }) => uuid),
    prizes: () => (prizes ??= allPrizes().map(({ uuid }) => uuid)),
    refNow: (ref) => shipActorAt(ref)?.uuid ?? ref,
    newId: () => foundry.utils.randomID(),
  };
}
