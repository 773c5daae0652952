// The history of a shared state: a journal entry with the Combat's id, whose pages hold the steps in their flags.
// A step is written alone and a page holds few, so a step costs as much to send and store in any turn.
import { SYSTEM_ID } from "../../../exchange/system-id.ts";
import { createDocument, updateDocument } from "../../platform/casts.ts";
import { t } from "../../platform/words/words.ts";
import { decodeStored, encodeStored } from "./codec.ts";
import { keyForSeal } from "./keyring.ts";

const STEPS_PER_PAGE = 25;

export interface RecordEntry {
  /** Of the whole record. */
  readonly name: string;
  readonly index: number;
  readonly step: unknown;
}

/** The step just written is read back at once, to name it for Undo, and a fleet's is dear to decode. */
let latest: { readonly text: string; readonly step: unknown } | undefined;

function pageId(index: number): string {
  return `steps${String(Math.floor(index / STEPS_PER_PAGE)).padStart(11, "0")}`;
}

export async function writeRecord(id: string, { name, index, step }: RecordEntry, seal?: string): Promise<void> {
  const sealing = seal === undefined ? undefined : { seal };
  latest = { text: encodeStored(step, keyForSeal, sealing), step };
  const flags = { [SYSTEM_ID]: { [`step${index}`]: latest.text } };
  const entry = game.journal.get(id);
  const page = entry?.pages.get(pageId(index));
  if (page) return updateDocument(page, { flags }, { render: false });
  const first = index - (index % STEPS_PER_PAGE);
  const newPage = {
    _id: pageId(index),
    name: t("record.page", { first: first + 1, last: first + STEPS_PER_PAGE }),
    type: "text",
    text: { content: `<p>${t("record.about")}</p>` },
    flags,
  };
  if (entry) return createDocument(JournalEntryPage.implementation, newPage, { parent: entry, keepId: true });
  const newEntry = { _id: id, name: t("record.name", { name }), pages: [newPage] };
  return createDocument(JournalEntry.implementation, newEntry, { keepId: true });
}

/** `null` if the GM has deleted that part of the record. */
export function readRecord<Step>(id: string, index: number): Step | null {
  const page = game.journal.get(id)?.pages.get(pageId(index));
  const stored: unknown = page && foundry.utils.getProperty(page, `flags.${SYSTEM_ID}.step${index}`);
  if (typeof stored !== "string") return null;
  if (stored === latest?.text) return latest.step as Step;
  return decodeStored<Step>(stored, `${game.combats.get(id)?.type ?? "battle"}Step`, keyForSeal);
}

export async function deleteRecord(id: string): Promise<void> {
  await game.journal.get(id)?.delete();
}
