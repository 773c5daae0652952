// What the writer does when documents that a battle depends on are deleted.
import { isShip, shipOf } from "../../documents/ships/ship-of.ts";
import { createSuccessor } from "../../documents/ships/successors.ts";
import { idOf } from "../../platform/casts.ts";
import { writerItself } from "../../platform/relay/this-tab.ts";
import { listText, notify, t } from "../../platform/words/words.ts";
import { actorIn, type ShipDocuments } from "./stage.ts";
import { BATTLES } from "./stored.ts";
import { rearrange } from "./writer.ts";

const knownHulks = new WeakMap<Combat.Implementation, readonly string[]>();

export function warnOfHulks(combat: Combat.Implementation): void {
  const { battle, stage } = BATTLES.read(combat).play;
  const hulks = battle.ended ? [] : Object.entries(stage.ships).filter(([id]) => !actorIn(stage, id));
  const fresh = hulks.filter(([id]) => !knownHulks.get(combat)?.includes(id));
  knownHulks.set(combat, Object.keys(Object.fromEntries(hulks)));
  for (const [, { name }] of fresh) notify("warn", t("loss.hulk", { ship: name }));
}

/** An unlinked ship lives inside its token, and would go with the scene. It becomes an actor of the world instead. */
export async function rescueFrom(scene: Scene.Implementation, combat: Combat.Implementation): Promise<void> {
  const { battle, stage } = BATTLES.read(combat).play;
  if (battle.ended || stage.scene !== scene.id) return;
  const ships: Record<string, ShipDocuments> = {};
  const rescued: string[] = [];
  for (const [id, documents] of Object.entries(stage.ships)) {
    ships[id] = { ...documents, token: null };
    const actor = scene.tokens.find((token) => token.uuid === documents.token && !token.actorLink)?.actor;
    if (!actor || !isShip(actor)) continue;
    const { name } = shipOf(actor);
    const successor = await createSuccessor(actor, { name });
    if (!successor) continue;
    ships[id] = { actor: successor.uuid, token: null, name: documents.name };
    rescued.push(name);
  }
  await rearrange(idOf(combat), writerItself(), () => ({ stage: { ...stage, scene: null, ships } }));
  if (rescued.length > 0) notify("info", t("loss.rescued", { ships: listText(rescued, "unit") }));
}
