// The scene of a contact, with its world and its ships. Their actors are patterns, which every later contact uses again.
import { refuse } from "../../../../battle/state/refused.ts";
import { catalogEntry, type ShipSlug } from "../../../../exchange/catalog.ts";
import { catalogPlanetData, catalogShipData } from "../../../../exchange/foundry-data/catalog-documents.ts";
import { SYSTEM_ID } from "../../../../exchange/system-id.ts";
import type { Meeting } from "../../../../opposition/meeting.ts";
import type { MoraleLevel } from "../../../../rules/morale.ts";
import type { ContactKind } from "../../../../voyage/state/contact.ts";
import { CONTACT_PARTS, type ContactPlanet } from "../../../../voyage/travel/contact-scene.ts";
import { spaceSceneData } from "../../../documents/scenes/space-scene.ts";
import { createDocuments, idOf, sourceOf, type Data } from "../../../platform/casts.ts";
import { t } from "../../../platform/words/words.ts";
import { isFighting } from "../../../session/battle/stored.ts";
import { actorPacks } from "../../exchange/ship-lists.ts";
import { lineupOfScene } from "../../start/lineup.ts";
import { addShips, type Newcomer } from "../../start/staging/adding.ts";
import { createActorFrom, patternOf, tokenData, type ActorSource } from "../../start/staging/documents.ts";
import { sideFor } from "../../start/staging/staged.ts";
import { Staging } from "../../start/staging/staging.ts";

export interface ContactPlan {
  readonly kind: ContactKind;
  readonly world: string;
  readonly look: ContactPlanet["look"];
  readonly meeting: Meeting;
  /** Written over the sheet of each ship that is met. */
  readonly changes?: Data;
  /** Left out, it is usual for their kind. */
  readonly morale?: MoraleLevel;
}

const ADRIFT = { damage: { maneuver: { level: "critical" } } };

/** It holds a scene's first name, a planet's look, or `true` on the folder. */
function marked(value: string | true): Data {
  return { flags: { [SYSTEM_ID]: { contact: value } } };
}

function markOf({ flags }: { flags: object }): unknown {
  return foundry.utils.getProperty(flags, `${SYSTEM_ID}.contact`);
}

/** A pattern is made in its folder, since a later contact would not know one that a reload had left outside. */
async function inFolder(): Promise<Data> {
  const data = { name: t("contact.folder"), type: "Actor", ...marked(true) };
  const known = game.folders.filter((each) => markOf(each) === true);
  const [folder] =
    known.length > 0 ? known : await createDocuments<Folder.Implementation>(Folder.implementation, [data]);
  return folder ? { folder: idOf(folder) } : {};
}

async function stockShip(slug: ShipSlug): Promise<ActorSource> {
  const { name } = catalogEntry(slug);
  for (const pack of actorPacks().filter(({ collection }) => collection.startsWith(`${SYSTEM_ID}.`))) {
    const entry = pack.index.find((each) => each.type === "ship" && each.name === name);
    const actor = entry && (await pack.getDocument(entry._id));
    if (actor) return actor;
  }
  return catalogShipData(slug);
}

async function planetToken(scene: Scene.Implementation, { look, meeting }: ContactPlan): Promise<Data> {
  const { id: _id, cell, name, ...system } = meeting.planet;
  const known = game.actors.find((actor) => markOf(actor) === look);
  const pattern =
    known ?? (await createActorFrom(catalogPlanetData(look), { ...marked(look), ...(await inFolder()) }, false));
  return {
    ...(await tokenData(pattern, scene, cell)),
    name,
    actorLink: false,
    disposition: 0,
    delta: { name, system },
  };
}

export async function createContactScene(world: string): Promise<Scene.Implementation> {
  const name = t("contact.sceneName", { world });
  const more = { ...marked(name), active: false, initial: { scale: 0.25 } };
  const data = foundry.utils.mergeObject(spaceSceneData("square", name), more);
  const [scene] = await createDocuments<Scene.Implementation>(Scene.implementation, [data]);
  return scene ?? refuse("notCreated", { name });
}

/** The set-up is stored as the start window's are, so the GM can open it there. */
export async function stageContact(
  scene: Scene.Implementation,
  party: readonly Actor.Implementation[],
  plan: ContactPlan,
): Promise<Staging> {
  const { ships, cells, goal } = plan.meeting;
  const { isAdrift, isAmbush = false, ships: sort } = CONTACT_PARTS[plan.kind];
  const tokens = [await planetToken(scene, plan)];
  for (const [at, actor] of party.entries())
    tokens.push({ ...(await tokenData(actor, scene, cells[at])), name: actor.name, actorLink: true, disposition: 1 });
  await createDocuments(TokenDocument.implementation, tokens, { parent: scene });
  const staging = new Staging(lineupOfScene(scene, []));
  const side = sideFor(staging.lineup, "hostile");
  const newcomers: Newcomer[] = [];
  for (const { slug, sheet, crew, cell, stance } of ships) {
    const choices = { stance, takesCraft: false, course: sort === "merchants" ? "rest" : "inbound" } as const;
    const system = { ...crew, ...(isAdrift && ADRIFT), ...plan.changes };
    newcomers.push({
      source: await patternOf(await stockShip(slug), inFolder),
      part: "opposition",
      side,
      name: sheet.name,
      cell,
      system,
      choices: { ...choices, ...(plan.morale && { morale: plan.morale }) },
    });
  }
  await addShips(staging, newcomers);
  await staging.choose({
    sides: {
      friendly: { name: party[0]?.name ?? "", surprised: isAmbush, goal },
      [side.id]: { name: t(`contact.kind.${plan.kind}`) },
    },
  });
  return staging;
}

/** A copy lives in its token, and would be lost with the scene. */
function isStillWanted({ actor }: TokenDocument.Implementation): boolean {
  const voyage = actor?.isToken ? sourceOf(actor, "ship")?.voyage : undefined;
  if (!actor || !voyage) return false;
  const isPrize = voyage.prize.of !== "" && voyage.prize.fate !== "sold" && voyage.prize.fate !== "freed";
  return isPrize || voyage.at !== "" || isFighting(actor);
}

/** The GM keeps the scene of an earlier contact by renaming it. */
export async function clearSpentScenes(present: Scene.Implementation): Promise<void> {
  // The scene that was active may not have heard yet that it no longer is.
  const isInView = (scene: Scene.Implementation): boolean => scene === present || (scene.active && !present.active);
  const earlier = game.scenes.filter((scene) => !isInView(scene) && markOf(scene) === scene.name);
  for (const scene of earlier) if (!scene.tokens.some(isStillWanted)) await scene.delete();
}
