// Most prizes live inside a token, which the GM may delete. Those that matter become actors of the world.
import { numbered } from "../../documents/ships/namesakes.ts";
import { shipOf } from "../../documents/ships/ship-of.ts";
import { isPirate } from "../../documents/ships/spoils.ts";
import { createSuccessor, successorOf } from "../../documents/ships/successors.ts";
import { actorsInside } from "../../documents/ships/token-actors.ts";
import { onHook, sourceOf, updateDocument } from "../../platform/casts.ts";
import { inBackground, onTakeover } from "../../platform/relay/this-tab.ts";
import { listText, notify, t } from "../../platform/words/words.ts";
import { allPrizes, prizeRecordOf } from "../../session/battle/prizes.ts";
import { shipActorAt } from "../../session/battle/stage.ts";
import { isFighting } from "../../session/battle/stored.ts";

function succeed(copy: Actor.Implementation): Promise<Actor.Implementation | undefined> {
  const [name] = numbered(
    [shipOf(copy).name],
    game.actors.map((each) => each.name),
  );
  return createSuccessor(copy, { name, prototypeToken: { name, actorLink: true } });
}

async function link(token: TokenDocument.Implementation, { id, name }: Actor.Implementation): Promise<void> {
  await updateDocument(token, { name, actorId: id, actorLink: true });
}

/** She has left the scene's story for her captor's. */
function sailsOn(actor: Actor.Implementation): boolean {
  const fate = actor.isToken && prizeRecordOf(actor)?.fate;
  return (fate === "crewed" || fate === "kept") && !isFighting(actor);
}

/** The token is linked last, so this can be repeated if it is cut off. */
async function moveToWorld(): Promise<void> {
  for (const copy of allPrizes().filter(sailsOn)) {
    const { token } = copy;
    const successor = await succeed(copy);
    if (token && successor) await link(token, successor);
  }
}

function keepsBooks(uuid: string): boolean {
  const source = sourceOf(shipActorAt(uuid), "ship");
  return source !== null && (source.voyage.at !== "" || source.ledger.account !== 0 || source.ledger.nextBill !== null);
}

/** A table that only fights battles does not want each beaten ship in its Actors tab. */
function isWanted(copy: Actor.Implementation): boolean {
  const prize = sourceOf(copy, "ship")?.voyage.prize;
  if (prize?.of !== copy.uuid || prize.fate === "freed" || !prize.by.some(shipActorAt)) return false;
  if (prize.fate === "sold") return !prize.isBountyPaid && (prize.bounty ?? Number(isPirate(copy))) > 0;
  const isNoticed = prize.isStocked || prize.isDealtWith || prize.how === "boarded" || prize.how === "named";
  return isNoticed || prize.by.some(keepsBooks);
}

function rescue(tokens: readonly TokenDocument.Implementation[]): void {
  const copies = actorsInside(tokens).filter(isWanted);
  if (copies.length === 0) return;
  inBackground(async () => {
    const names: string[] = [];
    for (const copy of copies) names.push((await succeed(copy))?.name ?? copy.name);
    notify("info", t("prize.rescued", { ships: listText(names, "unit") }));
  });
}

export function keepPrizesSafe(): void {
  onHook("updateActor", (actor: Actor.Implementation) => void (sailsOn(actor) && inBackground(moveToWorld)));
  onTakeover(moveToWorld);
  onHook("deleteScene", (scene: Scene.Implementation) => rescue(scene.tokens.contents));
  onHook("deleteToken", (token: TokenDocument.Implementation) => rescue([token]));
  // Undoing a token's deletion would otherwise make two of her.
  onHook("createToken", (token: TokenDocument.Implementation) => {
    if (token.actorLink || !sourceOf(token.actor, "ship")?.voyage.prize.of) return;
    inBackground(async () => {
      const successor = successorOf(token.uuid);
      if (successor) await link(token, successor);
    });
  });
}
