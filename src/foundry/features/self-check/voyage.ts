// Probes of a ship's books and voyage, and of a fight on its deck.
import { HOME_PORT, shippedSector } from "../../../exchange/sectors/shipped.ts";
import { SYSTEM_ID } from "../../../exchange/system-id.ts";
import { NO_HANDS } from "../../../rules/ship/complement.ts";
import { addressOf } from "../../../rules/worlds/world.ts";
import { itemData } from "../../documents/models/first-data.ts";
import { ledgerLinesOf } from "../../documents/ships/ledger-pages.ts";
import { createDocuments, idOf, offHook, onHook, updateDocument } from "../../platform/casts.ts";
import { tokenOnGround } from "../../platform/compat.ts";
import { sendDealing } from "../../session/dealings/send.ts";
import { showPanel } from "../deck/panel.ts";
import { createDeck, planOf } from "../deck/scene.ts";
import { openBodiesWindow } from "../looting/window.ts";
import { undoLastDealing } from "../voyage/api.ts";
import { openContact } from "../voyage/contacts/open.ts";
import { openVoyage } from "../voyage/open.ts";
import { given, granted, insist, MARK, temporary, until, type Probes } from "./probe.ts";

/** Far from any sector of the GM's. */
const FAR = { x: 99, y: 99 };

function shows(selector: string): Promise<unknown> {
  return until(() => document.querySelector(selector)?.clientHeight, selector);
}

async function visitEveryPage(ship: Actor.Implementation): Promise<void> {
  await openVoyage(ship);
  const window = await until(() => document.getElementById(`vb-voyage-Actor-${ship.id}`), "the voyage window");
  for (const { dataset } of window.querySelectorAll<HTMLElement>("nav button")) {
    window.querySelector<HTMLElement>(`nav [data-key="${dataset.key}"]`)?.click();
    const body = `[data-key="${dataset.key?.replace("page", "body")}"] > *`;
    await until(() => window.querySelector(body), body);
  }
}

export const VOYAGE_PROBES = {
  async books({ character }) {
    const ship = await temporary<Actor.Implementation>(Actor.implementation, { type: "ship" });
    await granted(sendDealing({ type: "enter", ship: ship.uuid, credits: 100 }));
    await granted(sendDealing({ type: "transfer", ship: ship.uuid, character: given(character).uuid, credits: 40 }));
    insist(ledgerLinesOf(ship).at(-1)?.balance === 60, "two lines in its ledger");
    await granted(sendDealing({ type: "addLot", ship: ship.uuid, name: MARK, tons: 1 }));
    insist(ship.itemTypes.cargo.length === 1, "a lot in its hold");
    for (let step = 0; step < 3; step++) await granted(undoLastDealing(ship));
    insist(ship.itemTypes.cargo.length + ledgerLinesOf(ship).length === 0, "undo to take all of it back");
  },

  async clock() {
    const start = game.time.worldTime;
    let heard = 0;
    const hook = onHook("updateWorldTime", () => void heard++);
    await game.time.advance(1);
    const isAhead = game.time.worldTime > start;
    await game.time.advance(-1).finally(() => offHook("updateWorldTime", hook));
    insist(isAhead && heard >= 2, "the world's time to go on by a second, and back");
  },

  async voyage() {
    const flags = { [SYSTEM_ID]: { sector: JSON.stringify({ ...FAR, worlds: shippedSector().worlds }) } };
    const sector = await temporary<JournalEntry.Implementation>(JournalEntry.implementation, { flags });
    const ship = await temporary<Actor.Implementation>(Actor.implementation, { type: "ship" });
    const prize = await temporary<Actor.Implementation>(Actor.implementation, { type: "ship" });
    await granted(sendDealing({ type: "place", ship: ship.uuid, at: addressOf(idOf(sector), HOME_PORT.slice(-4)) }));
    await granted(sendDealing({ type: "namePrize", ship: ship.uuid, prize: prize.uuid }));
    await visitEveryPage(ship);
    await openContact(ship);
    await shows(".vb-contact-window");
  },

  async deck({ ship, character, home }) {
    given(canvas?.initialized || undefined, "the canvas is switched off");
    const items = [itemData("gear", MARK, { weapon: { dice: 1 } })];
    const hand = await temporary<Actor.Implementation>(Actor.implementation, { type: "character", items });
    const token = { ...(await hand.getTokenDocument({ actorLink: false })).toObject(), ...tokenOnGround() };
    const party = { ship: MARK, name: MARK, fit: NO_HANDS, members: [] };
    const fight = { battle: MARK, turn: 1, boarders: party, defenders: party, home: null };
    const plan = planOf(given(ship));
    const more = {
      navigation: false,
      tokens: [token, token].map((each) => ({ ...each, _id: foundry.utils.randomID() })),
    };
    const scene = await createDeck(foundry.utils.randomID(), MARK, plan, fight, more);
    insist(scene.walls.filter(({ door }) => Boolean(door)).length === plan.doors.length, "a wall for each door");
    const combatants = scene.tokens.map(({ id }) => ({ tokenId: id, sceneId: scene.id, actorId: hand.id }));
    const data = { _id: scene.id, scene: scene.id, combatants, round: 1, turn: 0 };
    await createDocuments(Combat.implementation, [data], { keepId: true });
    try {
      await scene.view();
      await until(() => canvas?.ready && canvas.scene === scene, "the deck to be drawn");
      insist(
        scene.walls.contents.every(({ object }) => object),
        "every wall to be on the level in view",
      );
      await showPanel(true);
      await shows("#vb-deck");
      await shows("#vb-weapon-bar");

      const body = given(scene.tokens.contents[0]?.actor ?? undefined);
      await updateDocument(body, { "system.characteristics": { str: { damage: 7 }, end: { damage: 7 } } });
      insist(
        game.combats.get(idOf(scene))?.combatants.some(({ isDefeated }) => isDefeated),
        "a body to be defeated",
      );
      await openBodiesWindow({ body });
      await shows("#vb-bodies");
      await granted(sendDealing({ type: "lootBody", body: body.uuid, to: given(character).uuid }));
      insist(body.items.size === 0 && hand.items.size === 1, "gear to leave the token alone");
      await granted(undoLastDealing(body));
      insist(body.items.has(hand.items.contents[0]?.id ?? ""), "undo to bring it back");
    } finally {
      await game.combats.get(idOf(scene))?.delete();
      await home?.view();
    }
  },
} satisfies Probes;
