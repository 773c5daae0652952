import type { Data } from "../../shared/data.ts";
import { optionsFor } from "../apps/inputs.ts";
import { byId, h, type Child } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { game, isV14, ui } from "../core/state.ts";
import { escapeHTML, Semaphore } from "../core/utils.ts";
import { Roll } from "../dice/roll.ts";
import { ChatMessage, MODES, modeSetting } from "../documents/chat-message.ts";
import { AbstractSidebarTab } from "./sidebar.ts";

/** How many of the newest messages are drawn at first. */
const BATCH = 100;
const NOTIFICATION_MS = 5000;

async function say(text: string): Promise<void> {
  const speaker = ChatMessage.getSpeaker();
  const formula = /^\/r(?:oll)? (.+)/.exec(text)?.[1];
  if (!formula) await ChatMessage.create({ speaker, content: escapeHTML(text) });
  else if (Roll.validate(formula)) await Roll.create(formula).toMessage({ speaker });
  else ui.notifications.warn(`"${escapeHTML(formula)}" is no formula that the practice table can roll.`);
}

export class ChatLog extends AbstractSidebarTab {
  static override tabName = "chat";
  /** The log is light whatever the theme, so that cards must cope with one theme inside another (unconfirmed). */
  readonly #log = h("ol.chat-log.plain.themed.theme-light");
  readonly #scroller = h("div.chat-scroll", { tabindex: 0, role: "region", "aria-label": "Chat log" }, this.#log);
  readonly #drawing = new Semaphore();

  constructor(options?: Data) {
    super(options);
    Hooks.on("createChatMessage", (message: ChatMessage) => this.postOne(message));
    Hooks.on("createChatMessage", (message: ChatMessage) => this.#notify(message));
    Hooks.on("collapseSidebar", () => (byId("chat-notifications").replaceChildren(), this.scrollBottom()));
    Hooks.on("updateChatMessage", (message: ChatMessage) => this.updateMessage(message));
    Hooks.on("deleteChatMessage", ({ id }: ChatMessage) => this.#drawing.add(() => this.#shown(id)?.remove()));
    Hooks.on("changeSidebarTab", () => this.scrollBottom());
  }

  protected override async build(): Promise<Child[]> {
    const modes = Object.entries(MODES).map(([v13, v14]) => [isV14() ? v14 : v13, `CHAT.MODES.${v14}`]);
    const selected = game.settings.get("core", modeSetting());
    const change = (event: Event): unknown =>
      game.settings.set("core", modeSetting(), (event.target as HTMLSelectElement).value);
    const keydown = (event: KeyboardEvent): void => {
      const input = event.target as HTMLTextAreaElement;
      if (event.key !== "Enter" || event.shiftKey) return;
      event.preventDefault();
      if (input.value.trim()) void say(input.value.trim());
      input.value = "";
    };
    for (const message of game.messages.contents.slice(-BATCH)) void this.postOne(message);
    return [
      this.#scroller,
      h(
        "select",
        { id: "roll-mode", "aria-label": "Roll mode", change },
        ...optionsFor(Object.fromEntries(modes), { selected, localize: true }),
      ),
      h("textarea", {
        id: "chat-message",
        "aria-label": "Chat message",
        placeholder: "Say something, or /roll 2d6",
        rows: 2,
        keydown,
      }),
    ];
  }

  /** Beside a collapsed sidebar a new message shows for about five seconds, by one package's notes. */
  async #notify(message: ChatMessage): Promise<void> {
    const html = !ui.sidebar.expanded && message.visible && (await message.renderHTML());
    if (!html || ui.sidebar.expanded) return;
    byId("chat-notifications").replaceChildren(html);
    setTimeout(() => html.remove(), NOTIFICATION_MS);
  }

  #shown(id: string | null): Element | null {
    return this.#log.querySelector(`:scope > [data-message-id="${id}"]`);
  }

  updateMessage(message: ChatMessage): Promise<void> {
    return this.postOne(message);
  }

  postOne(message: ChatMessage): Promise<void> {
    return this.#drawing.add(async () => {
      const shown = this.#shown(message.id);
      if (!message.visible) return shown?.remove();
      const html = await message.renderHTML();
      const { scrollHeight, scrollTop, clientHeight } = this.#scroller;
      if (shown) shown.replaceWith(html);
      else this.#log.append(html);
      if (scrollHeight - scrollTop - clientHeight < clientHeight / 2 || (!shown && message.isAuthor))
        this.scrollBottom();
    });
  }

  scrollBottom(): void {
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
  }
}
