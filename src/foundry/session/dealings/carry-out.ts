// A dealing at the table: who may make it, and how the writer stores it. This loads with the first one.
import { orRefuse, refuseIf } from "../../../battle/state/refused.ts";
import type { Station } from "../../../rules/ship/crew.ts";
import { isRefusal, refusal, type Refusal } from "../../../rules/words.ts";
import { authorityToDeal, deal, type Dealing } from "../../../voyage/deal.ts";
import type { Campaign } from "../../../voyage/state/campaign.ts";
import type { DealingAuthority } from "../../../voyage/state/dealing.ts";
import type { Dealt } from "../../../voyage/state/draft.ts";
import { cardPost } from "../../documents/cards/post.ts";
import { isPattern } from "../../documents/ships/copies.ts";
import { characterAt } from "../../documents/ships/crew.ts";
import { refuseNewer } from "../../documents/writes/apply.ts";
import { tableDice } from "../../platform/dice.ts";
import type { Sender } from "../../platform/relay/requests.ts";
import { listText } from "../../platform/words/words.ts";
import { authorityRefusal, commandsShip, isAboard, stationsHeld } from "../battle/access.ts";
import { shipActorAt } from "../battle/stage.ts";
import { commitCard, isDone } from "../cards.ts";
import { patternRefusal } from "../patterns.ts";
import { campaignNow } from "./campaign.ts";
import { writeWithoutCard } from "./cardless.ts";
import { dealingWrites } from "./writes.ts";

function stationsRefusal(user: User.Implementation, ship: string, stations: readonly Station[]): Refusal | null {
  const access = { actor: shipActorAt(ship) };
  const holdsOne = (person: User.Implementation): boolean =>
    stations.some((station) => stationsHeld(person, access).includes(station));
  if (!isAboard(user, access)) return refusal("notAboard");
  const holders = game.users.filter((each) => !each.isGM && holdsOne(each));
  if (commandsShip(user, access) || holders.length === 0 || holdsOne(user)) return null;
  return refusal("voyage.othersStation", {
    players: listText(
      holders.map(({ name }) => name),
      "disjunction",
    ),
  });
}

function unmet(user: User.Implementation, authority: DealingAuthority): Refusal | null {
  if (authority.of === "stationsOrCrew") return stationsRefusal(user, authority.ship, authority.stations);
  if (authority.of !== "owner") return authorityRefusal(user, authority, (ship) => ({ actor: shipActorAt(ship) }));
  const character = characterAt(authority.character);
  if (!character) return refusal("books.noSuchCharacter");
  return character.testUserPermission(user, "OWNER") ? null : refusal("books.notYours", { name: character.name });
}

function userRefusal(user: User.Implementation, campaign: Campaign, dealing: Dealing): Refusal | null {
  const needed = authorityToDeal(campaign, dealing);
  return isRefusal(needed) ? needed : (needed.map((each) => unmet(user, each)).find(Boolean) ?? null);
}

/** Why this user could not make the dealing now. It is tried with middling dice, and nothing is changed. */
export function dealingRefusal(campaign: Campaign, dealing: Dealing): Refusal | null {
  let thrown = 0;
  const outcome = userRefusal(game.user, campaign, dealing) ?? deal(campaign, dealing, () => 3 + (thrown++ % 2));
  return isRefusal(outcome) ? outcome : null;
}

/** What the GM does with ships and people of their own is not for the players, who may be about to meet them. */
function isGmsAffair({ user }: Sender, dealing: Dealing, { ships, characters }: Dealt): boolean {
  return (
    user.isGM &&
    dealing.type !== "setDate" &&
    ![...ships.values()].some(({ isPlayers }) => isPlayers) &&
    ![...characters.keys()].some((ref) => characterAt(ref)?.hasPlayerOwner)
  );
}

export async function carryOut(dealing: Dealing, sender: Sender): Promise<void> {
  if (isDone(sender)) return;
  const campaign = campaignNow();
  refuseIf(userRefusal(sender.user, campaign, dealing));
  const dealt = orRefuse(deal(campaign, dealing, tableDice()));
  const pattern = [...dealt.ships.keys()].flatMap((ref) => shipActorAt(ref) ?? []).find(isPattern);
  if (pattern) refuseIf(patternRefusal(pattern));
  const writes = dealingWrites(campaign, dealt);
  const [first] = dealt.ships.values();
  const acting = "ship" in dealing && dealing.ship ? campaign.books(dealing.ship) : null;
  const alias = (acting ?? first)?.ship.name ?? [...dealt.characters.values()].at(-1)?.name ?? sender.user.name;
  const isWhispered = sender.rollMode === "public" && !acting?.isPlayers && isGmsAffair(sender, dealing, dealt);
  const teller: Sender = isWhispered ? { ...sender, rollMode: "gm" } : sender;
  if (dealt.events.length > 0) return commitCard(cardPost(teller, alias, { events: dealt.events, writes }));
  refuseNewer(writes);
  if (writes.length > 0) await writeWithoutCard(JSON.stringify(writes));
}
