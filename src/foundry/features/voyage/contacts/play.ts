// From a contact to its encounter or its battle.
import { refuse, refuseIf } from "../../../../battle/state/refused.ts";
import { isRefusal, type Result } from "../../../../rules/words.ts";
import { engagedRefusal } from "../../../../voyage/state/engaged.ts";
import { CONTACT_PARTS } from "../../../../voyage/travel/contact-scene.ts";
import { makeOneOfAKind } from "../../../documents/ships/copies.ts";
import { asGm } from "../../../platform/relay/as-gm.ts";
import { isPlayersShip } from "../../../session/battle/access.ts";
import { shipActorAt } from "../../../session/battle/stage.ts";
import { campaignNow } from "../../../session/dealings/campaign.ts";
import { begin, type EncounterParts, type Story } from "../../encounter/launch.ts";
import { ENCOUNTERS } from "../../encounter/stored.ts";
import { carrierOf, launchLineup } from "../../start/launch.ts";
import type { Lineup } from "../../start/lineup.ts";
import { clearSpentScenes, createContactScene, stageContact, type ContactPlan } from "./scene.ts";

export const FORMS = ["encounter", "short", "battle"] as const;
export type Form = (typeof FORMS)[number];

/** The ship, and the players' other ships that came with it. */
export function partyWith(ship: Actor.Implementation): Actor.Implementation[] {
  const campaign = campaignNow();
  const own = campaign.books(ship.uuid)?.voyage;
  const cameAlong = (actor: Actor.Implementation): boolean => {
    const books = campaign.books(actor.uuid);
    if (!books || books.voyage.jumpedOut || engagedRefusal(books)) return false;
    return books.voyage.at === own?.at && books.voyage.daysHere === own.daysHere && isPlayersShip(actor);
  };
  const others = campaign.fleet().flatMap((ref) => shipActorAt(ref) ?? []);
  return [ship, ...others.filter((actor) => actor !== ship && !actor.isToken && cameAlong(actor))];
}

/** A copy cannot leave its token's scene, so it becomes an actor of the world first. */
async function freeToTravel(ship: Actor.Implementation): Promise<Actor.Implementation> {
  const { token } = ship;
  if (!token) return ship;
  await makeOneOfAKind(ship);
  return token.actor ?? refuse("books.noSuchShip");
}

function beginEncounter(
  lineup: Lineup,
  own: Actor.Implementation,
  plan: ContactPlan,
  short: boolean,
  story: Story,
): Promise<Result<unknown>> {
  const ships = lineup.ships.filter((ship) => !carrierOf(lineup, ship));
  const met = CONTACT_PARTS[plan.kind].isHostile ? "hostile" : "harmless";
  const parts: EncounterParts = new Map(
    ships.map(({ id, actor, side }) => [id, actor === own ? "own" : side === "friendly" ? "ally" : met]),
  );
  return begin({ ...lineup, ships }, parts, short, story);
}

/** The story's writes say that the contact has been met. A refusal has been shown, and leaves no scene behind. */
export async function playContact(
  given: Actor.Implementation,
  plan: ContactPlan,
  form: Form,
  story: Story,
): Promise<Result<unknown>> {
  const made = await asGm(async () => {
    refuseIf(engagedRefusal(campaignNow().books(given.uuid) ?? refuse("books.noSuchShip")));
    if (form !== "battle" && ENCOUNTERS.all().length > 0) refuse("encounter.running");
    const ship = await freeToTravel(given);
    const scene = await createContactScene(plan.world);
    const staging = await stageContact(scene, partyWith(ship).slice(0, plan.meeting.cells.length), plan);
    if (form === "battle") await staging.readyToStart();
    return { ship, scene, lineup: staging.lineup };
  });
  if (isRefusal(made)) return made;
  const { ship, scene, lineup } = made;
  const begun = await (form === "battle"
    ? launchLineup(lineup, story)
    : beginEncounter(lineup, ship, plan, form === "short", story));
  await (isRefusal(begun) ? scene.delete() : clearSpentScenes(scene));
  return begun;
}
