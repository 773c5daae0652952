// Reads where the table stands from the books, the encounter and the battle, so that an undo takes the guide back too.
import { isBoarding } from "../../../battle/state/decision.ts";
import type { Battle, ShipId } from "../../../battle/state/state.ts";
import type { EncounterView } from "../../../encounter/view.ts";
import { HOME_PORT } from "../../../exchange/sectors/shipped.ts";
import { ratingsOf } from "../../../rules/ship/ratings.ts";
import { owedBy } from "../../../voyage/books/bill.ts";
import { isAlongside, isHeld, isPrizeOf } from "../../../voyage/prizes/claims.ts";
import { bountyDue } from "../../../voyage/prizes/value.ts";
import type { Books, Campaign } from "../../../voyage/state/campaign.ts";
import type { LedgerLine } from "../../../voyage/state/ledger.ts";
import { freightAboard } from "../../../voyage/trade/deliver.ts";
import { fuelToJump } from "../../../voyage/travel/fuel.ts";
import { placeOf } from "../../session/battle/client.ts";
import { dealingRefusal } from "../../session/dealings/carry-out.ts";
import { deckFor, openFightOn } from "../deck/stored.ts";
import { currentEncounter } from "../encounter/client.ts";
import { CRATES } from "./cast.ts";
import type { StarterRecord } from "./record.ts";
import { stageInSpace } from "./stage.ts";
import type { BattleStage, Facts, PrizeFacts } from "./steps.ts";

const SETTLED: PrizeFacts = { isHeld: false, isAlongside: false, isPlundered: true, hasBounty: false };

function stageOf(battleId: string, view: Battle, ship: ShipId): BattleStage {
  const boarding = view.pending.find(isBoarding);
  if (boarding) return boarding.kind !== "boarding" ? "melee" : deckFor(battleId, view) ? "deck" : "docked";
  if (openFightOn(game.scenes.viewed)?.battle === battleId) return "search";
  return stageInSpace(view, ship);
}

function isPhaseDone({ phase, log, sightings, choice }: EncounterView): boolean {
  if (phase === "detection") return log.some(({ kind }) => kind === "detect");
  if (phase === "determination") return sightings.length > 0 && sightings.every(({ name }) => name !== undefined);
  return phase === "decision" && choice !== null;
}

function linesOf(campaign: Campaign, { ref }: Books, reason: string): LedgerLine[] {
  return campaign
    .lines(ref)
    .filter((line) => typeof line.reason === "object" && "word" in line.reason && line.reason.word === reason);
}

/** The ledger remembers a prize that was sold and then deleted. */
function prizeFacts(campaign: Campaign, books: Books): PrizeFacts | null {
  const prizes = campaign.prizes().flatMap((ref) => campaign.books(ref) ?? []);
  const taken = prizes.find((each) => isPrizeOf(campaign, each, books.ref));
  if (!taken) return linesOf(campaign, books, "ledger.reason.prizeSold").length > 0 ? SETTLED : null;
  const { prize } = taken.voyage;
  return {
    isHeld: isHeld(prize),
    isAlongside: isAlongside(prize, books),
    isPlundered: prize.isDealtWith,
    hasBounty: bountyDue(taken, campaign.rates) > 0,
  };
}

function placeIn({ atlas }: Campaign, { voyage: { at, jumpedOut } }: Books): Facts["place"] {
  if (!atlas.hexAt(at)) return "offMap";
  return jumpedOut || !atlas.worldAt(at) ? "space" : at === HOME_PORT ? "home" : "away";
}

export function cratesOf(campaign: Campaign, books: Books): "aboard" | "delivered" | "gone" {
  if (freightAboard(books).some(({ fee }) => fee === CRATES.fee)) return "aboard";
  const paidOverTheRate = ({ credits, reason }: LedgerLine): boolean =>
    typeof reason === "object" && "word" in reason && credits > Number(reason.values?.tons) * campaign.rates.freight;
  return linesOf(campaign, books, "ledger.reason.freight").some(paidOverTheRate) ? "delivered" : "gone";
}

export function factsOf(actor: Actor.Implementation, campaign: Campaign, books: Books, record: StarterRecord): Facts {
  const { ref, ship, ledger, voyage } = books;
  const [place, fight] = [placeIn(campaign, books), placeOf(actor)];
  const isLoaded = voyage.bookings.length > 0 || freightAboard(books).some(({ fee }) => fee !== CRATES.fee);
  const encounter = currentEncounter()?.view;
  return {
    place,
    couldLoad: place === "home" && !isLoaded && !dealingRefusal(campaign, { type: "fillShip", ship: ref }),
    needsFuel: ship.stores.fuel < fuelToJump(ship, 1),
    hasMet: record.metAt !== null,
    // A player is sent nothing of an encounter while the GM sets it up.
    encounter: books.isInEncounter ? (encounter?.phase ?? "setup") : null,
    isPhaseDone: !!encounter && isPhaseDone(encounter),
    battle: fight ? stageOf(fight.battle.id, fight.battle.view, fight.ship) : books.isFighting ? "battle" : null,
    isBeaten: !!ratingsOf(ship).wreck || (voyage.prize.of !== "" && isHeld(voyage.prize)),
    prize: prizeFacts(campaign, books),
    couldPay: ledger.account > 0 && owedBy(books, campaign.rates, campaign.time).length > 0,
    skipped: record.skipped,
  };
}
