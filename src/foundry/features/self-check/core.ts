// Probes of what core and modules do unasked. They run while the battle waits for its first move.
import { SYSTEM_ID } from "../../../exchange/system-id.ts";
import { cardPost, postCard } from "../../documents/cards/post.ts";
import { idOf, updateDocument } from "../../platform/casts.ts";
import { enqueue, writerItself } from "../../platform/relay/this-tab.ts";
import { battleById } from "../../session/battle/client.ts";
import { send, undo } from "../../session/battle/send.ts";
import { BATTLES } from "../../session/battle/stored.ts";
import { mapState } from "../../surfaces/canvas/helm/map-state.ts";
import { selection } from "../../surfaces/canvas/selection.ts";
import { openTracker } from "../../surfaces/tracker/register.ts";
import { showChat } from "../start/welcome.ts";
import { given, granted, insist, MARK, until, type Probes } from "./probe.ts";

/** Presses a key, and says whether it was left to the browser. */
function pressKey(on: Element, code: string, key = code): boolean {
  const fire = (type: string): boolean =>
    on.dispatchEvent(new KeyboardEvent(type, { key, code, bubbles: true, cancelable: true }));
  return [fire("keydown"), fire("keyup")].every(Boolean);
}

/** The build keeps the names of classes. */
function extendsOurs(Class: unknown): boolean {
  return (
    typeof Class === "function" && (Class.name.startsWith("Broadside") || extendsOurs(Object.getPrototypeOf(Class)))
  );
}

export const CORE_PROBES = {
  async manifest() {
    const warnings = game.issues.packageCompatibilityIssues[SYSTEM_ID]?.warning ?? [];
    insist(!warnings.some((text) => text.includes("unknown key")), `no unknown key: ${warnings.join(" ")}`);
  },

  async classes() {
    const { Combat, Token, User, ChatMessage, ui } = CONFIG;
    const documents = [Combat, Token, User, ChatMessage].map(({ documentClass }) => documentClass);
    const lost = [...documents, Token.objectClass, ui.combat].filter((Class) => !extendsOurs(Class));
    insist(lost.length === 0, `${lost.map(({ name }) => name).join(", ")} to extend the system's class`);
  },

  async minimizing({ ship }) {
    const { sheet } = given(ship);
    insist(sheet instanceof foundry.applications.api.ApplicationV2, "a sheet");
    await sheet.render({ force: true });
    await sheet.minimize();
    await until(() => sheet.element.offsetHeight < 100, "a sheet to shrink to its header");
    await sheet.maximize();
    await until(() => sheet.element.offsetHeight > 200, "it to open again");
  },

  async icons() {
    const holder = document.body.appendChild(Object.assign(document.createElement("div"), { hidden: true }));
    // Of all that we use, only this one is missing from the free set of v13's Font Awesome.
    const icon = holder.appendChild(Object.assign(document.createElement("i"), { className: "fa-solid fa-hexagon" }));
    const { content } = getComputedStyle(icon, "::before");
    holder.remove();
    insist(content.startsWith('"'), "a glyph for fa-hexagon");
  },

  async welcome() {
    const sidebar = given(ui.sidebar);
    const [wasExpanded, tab] = [sidebar.expanded, sidebar.tabGroups.primary];
    try {
      sidebar.collapse();
      showChat();
      await until(() => sidebar.expanded && ui.chat?.active, "the chat to come into view");
    } finally {
      sidebar.changeTab(tab, "primary");
      if (!wasExpanded) sidebar.collapse();
    }
  },

  async selfCard() {
    const user = given(
      game.users.find(({ isSelf }) => !isSelf),
      "the world has no other user",
    );
    const post = cardPost({ ...writerItself(), user, rollMode: "self" }, MARK, { events: [] });
    await postCard(post);
    const message = game.messages.get(post.id);
    insist(message?.isAuthor && !message.isContentVisible, "a card that its author cannot read");
  },

  async keys({ battle, scene }) {
    const id = given(battle);
    given(canvas?.ready || undefined, "the canvas is switched off");
    await openTracker();
    const button = await until(() => document.querySelector<HTMLElement>(".vb-tracker .vb-button"), "the tracker");
    const { paused } = game;
    button.focus();
    insist(pressKey(button, "Space", " ") && game.paused === paused, "Space to be left to our button");

    const { ship } = await until(() => mapState()?.steering, "a ship to steer");
    const token = given(scene?.tokens.get(ship));
    const revision = battleById(id)?.revision;
    token.object?.control();
    pressKey(button, "ArrowUp");
    insist(selection().cursor, "an arrow key in the tracker to aim");

    const { x, elevation } = token;
    // What core's own keys do, whichever they are bound to.
    await token.move({ elevation: elevation - 1 }, { method: "keyboard" });
    await token.move({ x: x + given(scene).grid.size }, { method: "keyboard" });
    await enqueue(async () => undefined);
    token.object?.release();
    insist(token.elevation === elevation, "core's keys not to lower a ship");
    insist(token.x === x && battleById(id)?.revision === revision, "core's keys not to make a move");
  },

  async onFoot({ battle, scene, linked }) {
    const [id, token] = [given(battle), given(linked)];
    given(scene?.isView || undefined, "the canvas is switched off");
    const wasActive = new Map(game.combats.map((combat) => [idOf(combat), combat.active]));
    await BATTLES.find(id)?.activate();
    await until(() => game.combats.viewed?.id === id, "core's tracker to show the battle");
    const [combatant] = await TokenDocument.implementation.createCombatants([token]);
    const fight = combatant?.parent;
    try {
      insist(fight && fight.id !== id, "a Combat of its own");
      await until(() => game.combats.viewed?.id === fight.id, "core's tracker to show it");
      // v14's tracker would now throw, which fails the step.
      await granted(send({ type: "place", ship: idOf(token), facing: 3 }, id));
      await granted(undo(id));
    } finally {
      await (fight && !wasActive.has(idOf(fight)) ? fight : combatant)?.delete();
      for (const combat of game.combats.filter((each) => each.id !== id))
        await updateDocument(combat, { active: wasActive.get(idOf(combat)) });
    }
  },
} satisfies Probes;
