import { isSummary, type Summary } from "../../../autopilot/summary.ts";
import { CARD_TYPE, cardOf, cardSchema, type Card, type StoredCard } from "../../documents/cards/card.ts";
import { isOthersSelfCard } from "../../documents/cards/self-card.ts";
import type { Schema } from "../../documents/models/fields.ts";
import { idOf, onHook, scrollChatToEnd } from "../../platform/casts.ts";
import { templatePath } from "../../platform/package.ts";
import { onBattleChanged } from "../../session/battle/client.ts";
import { controlsOf, press } from "./controls.ts";
import { digestLayout, foldLayout } from "./digest.ts";
import { layoutOf } from "./layout.ts";
import { rulesPageOf } from "./rules-page.ts";

type Templates = Record<"card" | "body" | "controls", Handlebars.TemplateDelegate>;

let loading: Promise<void> | undefined;
/** Once they are here a card is drawn within the hook, so that the chat log scrolls by its true height. */
let templates: Templates | undefined;
const drawnControls = new WeakMap<Element, string>();

async function loadTemplates(): Promise<void> {
  const load = (name: string): Promise<Handlebars.TemplateDelegate> =>
    foundry.applications.handlebars.getTemplate(templatePath(`chat/${name}`));
  const [card, body, controls] = await Promise.all([load("card"), load("body"), load("controls")]);
  templates = { card, body, controls };
}

function drawControls(element: Element, messageId: string, stored: StoredCard): void {
  const html = templates?.controls(controlsOf(messageId, stored)).trim() ?? "";
  // Left alone when nothing has changed, so that a button keeps the focus.
  if (drawnControls.get(element) !== html) element.innerHTML = html;
  drawnControls.set(element, html);
}

/** A fold is filled when it is first opened. `toggle` does not bubble, so it is caught on its way down. */
function fillFoldsOnOpening(root: Element, summary: Summary, card: Card): void {
  const fill = ({ target }: Event): void => {
    const fold = [...root.querySelectorAll<HTMLElement>("[data-fold][open]")].find((each) => each === target);
    if (fold?.childElementCount === 1 && templates)
      fold.insertAdjacentHTML("beforeend", templates.body(foldLayout(summary, card, fold.dataset)));
  };
  root.addEventListener("toggle", fill, { capture: true });
}

function drawCard(message: ChatMessage.Implementation, content: Element): void {
  const stored = cardOf(message);
  if (!stored || !templates) return;
  const { card, status } = stored;
  const id = idOf(message);
  const isSuperseded = card.proposal !== undefined && status === "followed";
  const shown: Card = isSuperseded || !message.isContentVisible ? { events: [] } : card;
  const [first] = shown.events;
  try {
    content.innerHTML = templates.card({
      body: templates.body(isSummary(first) ? digestLayout(first, shown) : layoutOf(shown)),
      rulesPage: rulesPageOf(card),
      id,
      status: stored.left.length > 0 ? "partlyUndone" : status,
      live: card.battle !== undefined,
    });
    if (isSummary(first) && content.firstElementChild) fillFoldsOnOpening(content.firstElementChild, first, shown);
  } catch {
    // A card that the system did not write keeps its plain content.
    return;
  }
  const controls = content.querySelector(".vb-card-controls");
  if (!controls) return;
  drawControls(controls, id, stored);
  controls.addEventListener("click", (event) => {
    // In a chat log with a browser window of its own, the target need not be an `instanceof` this one's Element.
    const button = [...controls.querySelectorAll("button")].find((each) => event.composedPath().includes(each));
    if (button) void press(id, card, button.dataset);
  });
}

/** The log has scrolled to its end by the plain cards' heights, as happens on a reload. */
async function drawLate(message: ChatMessage.Implementation, content: Element): Promise<void> {
  await (loading ??= loadTemplates());
  drawCard(message, content);
  if (message === game.messages.contents.at(-1)) await scrollChatToEnd();
}

function refreshControls(): void {
  for (const element of document.querySelectorAll<HTMLElement>(".vb-card-controls[data-live]")) {
    const id = element.dataset.live ?? "";
    const stored = cardOf(game.messages.get(id));
    if (stored) drawControls(element, id, stored);
  }
}

export function registerChat(): void {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- fields are read through `cardOf`
  class CardModel extends foundry.abstract.TypeDataModel<{}, foundry.abstract.Document.Any> {
    static override defineSchema(): Schema {
      return cardSchema();
    }
  }
  Object.assign(CONFIG.ChatMessage.dataModels, { [CARD_TYPE]: CardModel });

  Hooks.once("setup", () => void (loading ??= loadTemplates()));
  onHook("renderChatMessageHTML", (message: ChatMessage.Implementation, html: HTMLElement) => {
    const content = html.querySelector(".message-content");
    if (!content || !(message.isContentVisible || isOthersSelfCard(message))) return;
    if (templates) drawCard(message, content);
    else void drawLate(message, content);
  });
  onBattleChanged(refreshControls);
}
