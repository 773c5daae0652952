// What the self-check's probes are made of. Their findings are for a bug report, and so are not translated.
import type { KeyUnder } from "../../../rules/text-keys.ts";
import { isRefusal, type Result } from "../../../rules/words.ts";
import { createDocuments, type Data } from "../../platform/casts.ts";

/** In the name of every temporary document, so that even a run that a reload cut short is cleared away by the next. */
export const MARK = "Self-check 7QZK";
const PATIENCE_MS = 15_000;
const POLL_MS = 25;

/** What earlier probes have made for later ones. */
export interface Fixtures {
  /** The scene that the GM was looking at. */
  readonly home: Scene.Implementation | undefined;
  ship?: Actor.Implementation;
  character?: Actor.Implementation;
  planet?: Actor.Implementation;
  scene?: Scene.Implementation;
  linked?: TokenDocument.Implementation;
  unlinked?: TokenDocument.Implementation;
  battle?: string;
}

export type ProbeId = KeyUnder<"selfCheck.probe">;

/** It fails by throwing. */
export type Probe = (fixtures: Fixtures) => Promise<void>;
export type Probes = Readonly<Partial<Record<ProbeId, Probe>>>;

export class Skipped extends Error {}

export function given<Value>(value: Value | undefined, lack = "an earlier step failed"): Value {
  if (value === undefined) throw new Skipped(lack);
  return value;
}

export function insist(holds: unknown, what: string): asserts holds {
  if (!holds) throw new Error(`expected ${what}`);
}

export async function until<Value>(look: () => Value, what: string): Promise<NonNullable<Value>> {
  const deadline = performance.now() + PATIENCE_MS;
  while (!look() && performance.now() < deadline) await new Promise((resume) => setTimeout(resume, POLL_MS));
  const found = look();
  insist(found, what);
  return found;
}

export async function granted<Success>(request: Promise<Result<Success>>): Promise<Success> {
  const result = await request;
  if (isRefusal(result)) throw new Error(`refused: ${result.code}`);
  return result;
}

export async function temporary<Made>(documentClass: unknown, data: Data, options: Data = {}): Promise<Made> {
  const [made] = await createDocuments<Made>(documentClass, [{ ...data, name: MARK }], options);
  insist(made, "a new document");
  return made;
}
