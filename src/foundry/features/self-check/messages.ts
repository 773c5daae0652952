// Probes of the writer, the socket and the chat.
import { cardOf } from "../../documents/cards/card.ts";
import { cardPost, postCard } from "../../documents/cards/post.ts";
import { createDocument, idOf, systemSocket } from "../../platform/casts.ts";
import { withRollMode } from "../../platform/compat.ts";
import { CHANNEL, enqueue, isWriter, TAB, takeOver, writerItself } from "../../platform/relay/this-tab.ts";
import { renderTemplate } from "../../platform/words/templates.ts";
import { act } from "../../session/act.ts";
import { rollByUuid } from "../rolls/roll.ts";
import { call, echoes } from "./echo.ts";
import { given, granted, insist, MARK, until, type Probes } from "./probe.ts";

/** The message that `post` makes, once it is known to show `selector`. */
async function posted(post: () => Promise<unknown>, selector: string): Promise<ChatMessage.Implementation> {
  const earlier = new Set(game.messages.contents);
  await post();
  const message = game.messages.find((each) => !earlier.has(each) && each.speaker.alias === MARK);
  insist(message && (await message.renderHTML()).querySelector(selector), `a card with ${selector}`);
  return message;
}

export const MESSAGE_PROBES = {
  async writer() {
    await takeOver();
    await until(isWriter, "this tab to be the writer");
    await enqueue(async () => undefined);
  },

  async socket() {
    const other = idOf(
      given(
        game.users.find(({ active, isSelf }) => active && !isSelf),
        "nobody else is online",
      ),
    );
    echoes.clear();
    // The other user would answer this one too, if the server passed it on to more than its recipients.
    const overheard = { kind: "call", tab: TAB, to: [other], body: "overheard" };
    systemSocket().emit(CHANNEL, overheard, { recipients: [idOf(game.user)] });
    call([other], "addressed");
    await until(() => echoes.has(`${other} addressed`), "an answer, with its sender named");
    insist(!echoes.has(`${other} overheard`), "a packet to reach only its recipients");
  },

  async plainCards({ character }) {
    const task = await posted(() => rollByUuid(given(character).uuid, "dex", { dialog: false }), ".vb-task-card");
    insist(task.rolls.length === 1, "the task's Roll");
    const data = withRollMode(
      { content: await renderTemplate("start/welcome", {}), speaker: { alias: MARK } },
      "blind",
    );
    const post = (): Promise<void> => createDocument(ChatMessage.implementation, data);
    const { blind, whisper } = await posted(post, "button[data-vb-welcome]");
    insist(blind && whisper.includes(idOf(game.user)), "a blind message to the GMs");
  },

  async fireCards({ ship }) {
    const parties = { ship: given(ship).uuid, target: null, range: 1, sand: 0 };
    const message = await posted(() => granted(act(given(ship), { type: "fire" }, parties)), ".vb-card-die");
    const throws = cardOf(message)?.card.events.flatMap((event) => event.throws ?? []) ?? [];
    const thrown = throws.flatMap(({ faces, total }) => (faces.length > 0 ? [[faces, total]] : []));
    const stored = message.rolls.map(({ dice, total }) => [dice[0]?.results.map(({ result }) => result), total]);
    insist(String(stored) === String(thrown), `the Rolls ${thrown.join(" ")}, not ${stored.join(" ")}`);

    const proposal = { order: { parties, command: { type: "fire", ship: "" } }, faces: [] } as const;
    const post = cardPost(writerItself(), MARK, { events: [], proposal });
    const { id, whisper } = await posted(() => postCard(post), ".vb-card-question button");
    insist(id === post.id && whisper.length === 0, "a public card with the id that it was given");
  },
} satisfies Probes;
