// The contact that the story has in place of a rolled one.
import { outsideTheWell } from "../../../opposition/meeting.ts";
import { ORIGIN } from "../../../rules/flight/cell.ts";
import { isContactWaiting } from "../../../voyage/state/contact.ts";
import { planetOf } from "../../../voyage/travel/contact-scene.ts";
import { worldAtlas } from "../../documents/worlds/atlas.ts";
import { sourceOf } from "../../platform/casts.ts";
import { t } from "../../platform/words/words.ts";
import { sendDealing } from "../../session/dealings/send.ts";
import { playContact, type Form } from "../voyage/contacts/play.ts";
import { RAIDER_CHANGES, RAIDER_MORALE, RAIDER_PRICE, starterRaider } from "./cast.ts";
import { meetingWrite } from "./record.ts";

/** The raider takes its place, so the Jump panel should not offer it. */
export async function dropRolledContact(ship: Actor.Implementation): Promise<void> {
  const voyage = sourceOf(ship, "ship")?.voyage;
  if (voyage && isContactWaiting(voyage))
    await sendDealing({ type: "closeContact", ship: ship.uuid, number: voyage.contact.number });
}

/** At whichever world the ship is. A refusal has been shown. */
export async function meetRaider(ship: Actor.Implementation, form: Form): Promise<void> {
  const world = worldAtlas().worldAt(sourceOf(ship, "ship")?.voyage.at ?? "");
  if (!world) return;
  const { look, ...figures } = planetOf(world);
  const planet = outsideTheWell({ ...figures, name: world.name });
  const meeting = { planet, cells: [ORIGIN], goal: null, ships: [starterRaider(t("starter.raider"))], chance: null };
  const plan = {
    kind: "pirates",
    world: world.name,
    look,
    meeting,
    changes: { ...RAIDER_CHANGES, particulars: { price: RAIDER_PRICE } },
    morale: RAIDER_MORALE,
  } as const;
  const story = { dossier: t("starter.dossier"), advice: t("starter.advice"), writes: [meetingWrite(ship)] };
  await playContact(ship, plan, form, story);
}
