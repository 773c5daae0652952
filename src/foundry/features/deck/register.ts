import { REPORTS } from "../../../battle/boarding/report.ts";
import type { Decision } from "../../../battle/state/decision.ts";
import { isRefusal } from "../../../rules/words.ts";
import { idOf } from "../../platform/casts.ts";
import { register } from "../../platform/definition.ts";
import { optionText } from "../../platform/words/events.ts";
import { t } from "../../platform/words/words.ts";
import type { TableBattle } from "../../session/battle/client.ts";
import { DECISION_OFFERS, type Offer } from "../../session/battle/offers.ts";
import type { Panel } from "../../surfaces/sheets/layout.ts";
import type { ShipState } from "../../surfaces/sheets/ship/state.ts";
import { SHIP_DESIGN_PANELS } from "../../surfaces/sheets/slots.ts";
import { TRACKER_AWAY } from "../../surfaces/tracker/slots.ts";
import { followDecks, showPanel } from "./follow.ts";
import { askForPlan, askToFinish, askToPlayOut, DECK_REQUESTS } from "./requests.ts";
import { deckFor, openFightOn } from "./stored.ts";

/** Once there is a deck, an answer on the card does what the panel's does: it counts the fallen and brings the table back. */
function answersFrom(deck: Scene.Implementation, decision: Decision): Offer[] {
  return REPORTS.filter((outcome) => decision.options.includes(outcome)).map((outcome) => ({
    id: outcome,
    label: optionText(decision, outcome),
    press: () => askToFinish({ scene: idOf(deck), outcome, stay: false }),
  }));
}

function deckOffers({ id, view, isReplay }: TableBattle, decision: Decision): Offer[] {
  if (decision.kind !== "boarding" || isReplay) return [];
  const deck = deckFor(id, view);
  const label = t(deck ? "deck.goThere" : "deck.playOut");
  if (!game.user.isGM) return deck ? [{ id: "deck", label, press: () => deck.view() }] : [];
  const play: Offer = { id: "deck", label, press: () => askToPlayOut(id).then(() => showPanel(true)) };
  return [play, ...(deck ? answersFrom(deck, decision) : [])];
}

const planPanel: Panel<ShipState> = {
  template: "deck/plan",
  place: "side",
  context: ({ isGM }) => (isGM ? {} : null),
  actions: {
    async deckPlan({ actor }) {
      const scene = await askForPlan(actor.uuid);
      if (!isRefusal(scene)) await game.scenes.get(scene)?.view();
    },
  },
};

export function registerDecks(): void {
  register(...DECK_REQUESTS);
  DECISION_OFFERS.add(10, deckOffers);
  SHIP_DESIGN_PANELS.add(40, planPanel);
  TRACKER_AWAY.add(10, () => openFightOn(game.scenes.viewed) !== null);
  followDecks();
}
