// Everything that only the writer should read, a shared state and its history, is stored through here.
import { refuse } from "../../../battle/state/refused.ts";
import { FORMAT } from "../../../exchange/foundry-data/format.ts";
import { MIGRATIONS } from "../../documents/format/list.ts";
import { upgraded } from "../../documents/format/migration.ts";
import { storedText, valueIn, type StoredText } from "../../documents/format/stored-text.ts";
import { decrypt, encrypt } from "./seal.ts";

export interface Sealing {
  readonly seal: string;
  /** Stored in clear beside the secret, to go on from if the passphrase is forgotten. */
  readonly open?: unknown;
}

/** The key that this tab holds for a seal, if any. */
export type KeyForSeal = (seal: string) => string | undefined;

type Coded<Value> = StoredText<Value> | (Sealing & { readonly format: number; readonly box: string });

function readable<Value>(read: () => Value): Value {
  try {
    return read();
  } catch {
    refuse("unreadable");
  }
}

function parse<Value>(text: string): Coded<Value> {
  const stored = readable<Coded<Value>>(() => JSON.parse(text));
  return stored.format <= FORMAT ? stored : refuse("newerFormat");
}

export function encodeStored(value: unknown, keyForSeal: KeyForSeal, sealing?: Sealing): string {
  if (!sealing) return storedText(FORMAT, value);
  // Not compressed: a player could put guesses in a ship's name, and tell the right one by the length of the box.
  const box = encrypt(keyForSeal(sealing.seal) ?? refuse("sealed"), JSON.stringify({ format: FORMAT, value }));
  return JSON.stringify({ format: FORMAT, ...sealing, box });
}

/** Migrates what is older, as a `kind`. Refuses what it cannot read, which is then left as it is. */
export function decodeStored<Value>(text: string, kind: string, keyForSeal: KeyForSeal): Value {
  const stored = parse<Value>(text);
  if (!("box" in stored))
    return upgraded(
      MIGRATIONS,
      kind,
      readable(() => valueIn(stored)),
      stored.format,
    );
  const key = keyForSeal(stored.seal) ?? refuse("sealed");
  return decodeStored(
    readable(() => decrypt(key, stored.box)),
    kind,
    keyForSeal,
  );
}

/** What can be read of a sealed text without its key. */
export function sealingOf(text: string): Sealing | undefined {
  const stored = parse(text);
  if (!("box" in stored)) return undefined;
  return { seal: stored.seal, open: stored.open && upgraded(MIGRATIONS, "inClear", stored.open, stored.format) };
}
