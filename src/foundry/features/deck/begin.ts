// Makes the scene and the Combat of a boarding, and takes the table there. It runs on the writer.
import { boardersOf, defendersOf, type Party } from "../../../battle/boarding/parties.ts";
import { trueState } from "../../../battle/optional-rules.ts";
import { isBoarding, type Docking } from "../../../battle/state/decision.ts";
import { refuse } from "../../../battle/state/refused.ts";
import { nameOf, sheetOf } from "../../../battle/state/roster.ts";
import type { Battle, ShipId } from "../../../battle/state/state.ts";
import { view } from "../../../battle/view.ts";
import { stableId } from "../../../exchange/stable-id.ts";
import { boardersPlaces, defendersPlaces } from "../../../rules/deck/places.ts";
import { scaleOf } from "../../../rules/deck/squads.ts";
import { complementOf } from "../../../rules/ship/complement.ts";
import { createDocuments } from "../../platform/casts.ts";
import { t } from "../../platform/words/words.ts";
import { accessIn, isAboard, viewerOf, type Crewing } from "../../session/battle/access.ts";
import { actorIn, withSheets } from "../../session/battle/stage.ts";
import { BATTLES } from "../../session/battle/stored.ts";
import { combatOf } from "../../session/battle/writer.ts";
import { placed, recruitsOf, squadFor, type Muster } from "./parties.ts";
import { createDeck, planOf } from "./scene.ts";
import { combatOn, deckFor, openDocking, type Fight, type Member, type StoredParty } from "./stored.ts";
import { goTo } from "./travel.ts";

async function createFightScene(
  id: string,
  battle: Battle,
  crewing: Crewing,
  { boarder, boarded }: Docking,
): Promise<Scene.Implementation> {
  const [ship, target] = [nameOf(battle, boarder), nameOf(battle, boarded)];
  const plan = planOf(actorIn(crewing.stage, boarded) ?? refuse("notAShip", { ship: target }));
  const [attack, defense] = [boardersOf(battle, boarder), defendersOf(battle, boarded)];
  const scale = scaleOf([attack.hands, defense.hands]);
  const playersOf = (which: ShipId): User.Implementation[] =>
    game.users.filter((user) => !user.isGM && isAboard(user, accessIn(crewing, which)));
  const muster = (which: ShipId, party: Party): Muster => {
    const players = playersOf(which);
    return { ...party, players, squad: squadFor(sheetOf(battle, which), party, scale, players.length > 0) };
  };
  const [attacking, holding] = [muster(boarder, attack), muster(boarded, defense)];
  const everyone = [...attacking.squad, ...holding.squad];
  const [attackers, holders] = [await recruitsOf(attacking, everyone), await recruitsOf(holding, everyone)];

  const arePlayersDefending = playersOf(boarded).length > 0;
  const together = Math.max(defense.characters.length, Math.ceil(holders.length / 2));
  const boarders = placed(attackers, boardersPlaces(plan), !arePlayersDefending || playersOf(boarder).length > 0);
  const defenders = placed(holders, defendersPlaces(plan, holders.length, together), arePlayersDefending);
  const stored = (which: ShipId, members: readonly Member[]): StoredParty => ({
    ship: which,
    name: nameOf(battle, which),
    fit: complementOf(sheetOf(battle, which)),
    members,
  });
  const fight: Fight = {
    battle: id,
    turn: battle.turn,
    boarders: stored(boarder, boarders.members),
    defenders: stored(boarded, defenders.members),
    home: crewing.stage.scene ?? game.scenes.active?.id ?? null,
  };
  // A player with no token would see nothing, so a fight in which no player has one is open to view.
  const tokenVision =
    (attackers.length > 0 && playersOf(boarder).length > 0) || (holders.length > 0 && arePlayersDefending);
  const sceneId = stableId(JSON.stringify([id, battle.turn, boarder, boarded]));
  const tokens = [...boarders.tokens, ...defenders.tokens];
  return createDeck(sceneId, t("deck.fightScene", { ship, target }), plan, fight, { tokenVision, tokens });
}

/** Rolled here, since core would post a card for each. */
async function initiativeOf({ actor }: TokenDocument.Implementation): Promise<number | null> {
  const { formula } = CONFIG.Combat.initiative;
  if (!actor || !formula) return null;
  return (await new Roll(formula, actor.getRollData()).evaluate({ allowInteractive: false })).total;
}

async function createFight(scene: Scene.Implementation): Promise<Combat.Implementation> {
  const combatants = await Promise.all(
    scene.tokens.map(async (token) => ({
      tokenId: token.id,
      sceneId: scene.id,
      actorId: token.actorId,
      initiative: await initiativeOf(token),
    })),
  );
  const data = { _id: scene.id, scene: scene.id, combatants, ...(combatants.length > 0 && { round: 1, turn: 0 }) };
  const [combat] = await createDocuments<Combat.Implementation>(Combat.implementation, [data], { keepId: true });
  return combat ?? refuse("notCreated", { name: scene.name });
}

export async function playOut(battleId: string): Promise<void> {
  const { play, lent } = BATTLES.read(combatOf(battleId));
  const crewing = { stage: play.stage, lent };
  const battle = trueState(withSheets(play.battle, play.stage));
  const docking = openDocking(battle) ?? refuse("noBoarding");
  const scene = deckFor(battleId, battle) ?? (await createFightScene(battleId, battle, crewing, docking));
  const combat = combatOn(scene) ?? (await createFight(scene));
  // In a hunt, a side that knows nothing of the boarding must not be shown it.
  const knows = (user: User.Implementation): boolean =>
    [docking.boarder, docking.boarded].some((ship) => isAboard(user, accessIn(crewing, ship))) ||
    view(battle, viewerOf(user, battle, crewing)).pending.some(isBoarding);
  const isElsewhere = (user: User.Implementation): boolean => viewerOf(user, battle, crewing) !== null && !knows(user);
  await goTo(scene, game.users.some(isElsewhere) ? game.users.filter(knows) : game.users.contents);
  await combat.activate();
}
