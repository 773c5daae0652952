// What changes hands outside a prize's hold: a body's gear, and a lot between two ships.
import * as v from "valibot";
import { refuse } from "../../battle/state/refused.ts";
import { word } from "../../rules/words.ts";
import { anyoneAboard, dealingRule, REF } from "../state/dealing.ts";
import { takenLines, type Spoil } from "./plunder.ts";

/** The key of a body's credits, among the ids of its gear. */
export const PURSE = "credits";

/** From an NPC who is dead or unconscious, to a character or a locker. With nothing named, it takes all. */
export const lootBody = dealingRule({
  schema: v.object({ body: REF, to: REF, take: v.optional(v.pipe(v.array(REF), v.maxLength(2000))) }),
  authority: ({ to }, campaign) =>
    campaign.character(to) ? [{ of: "owner", character: to }] : anyoneAboard({ ship: to }),
  run(draft, { body, to, take }) {
    const { name, isBody, credits, gear } = draft.character(body);
    if (!isBody || body === to) refuse("prize.notABody", { name });
    const isWanted = (key: string): boolean => take?.includes(key) ?? true;
    const taken: Pick<Spoil, "kind" | "name" | "amount">[] = [];
    if (credits > 0 && isWanted(PURSE)) {
      draft.giveCredits(body, -credits);
      if (draft.campaign.character(to)) draft.giveCredits(to, credits);
      else draft.earn(to, credits, { word: "ledger.reason.plunder", values: { prize: name } }, body);
      taken.push({ kind: "cash", name: word("prize.cash"), amount: credits });
    }
    for (const { id, name: what, quantity } of gear.filter(({ id, quantity }) => quantity > 0 && isWanted(id))) {
      draft.moveGear(body, to, id);
      taken.push({ kind: "gear", name: what, amount: quantity });
    }
    if (taken.length === 0) refuse(take ? "books.noSuchGear" : "prize.nothingLeft", { prize: name });
    draft.emit("prize.looted", { name: draft.nameOf(to), body: name }, { results: takenLines(taken) });
  },
});

/** The whole lot, as it is: freight stays freight. It takes the say of the ship that gives it up. */
export const moveLot = dealingRule({
  schema: v.object({ from: REF, to: REF, lot: REF }),
  authority: ({ from }) => anyoneAboard({ ship: from }),
  run(draft, { from, to, lot: id }) {
    if (from === to) return;
    const lot = draft.unload(from, id);
    draft.load(to, lot);
    draft.emit("prize.lotMoved", { from: draft.nameOf(from), to: draft.nameOf(to), lot: lot.name, tons: lot.tons });
  },
});
