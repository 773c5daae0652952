import { sourceOf, updateDocument } from "../../platform/casts.ts";
import { ledgerLinesOf, storeLines } from "./ledger-pages.ts";

/** A character has a new UUID. Their wage, what they are owed and the lines that name them follow. */
export async function renamePayee(ship: Actor.Implementation, from: string, to: string): Promise<void> {
  const { wages = [], arrears = [] } = sourceOf(ship, "ship")?.ledger ?? {};
  const renamed = <Owed extends { payee: string }>(each: Owed): Owed =>
    each.payee === from ? { ...each, payee: to } : each;
  if ([...wages, ...arrears].some(({ payee }) => payee === from))
    await updateDocument(ship, { system: { ledger: { wages: wages.map(renamed), arrears: arrears.map(renamed) } } });
  const lines = ledgerLinesOf(ship).filter(({ party }) => party === from);
  await storeLines(ship, new Map(lines.map((line) => [line.index, JSON.stringify({ ...line, party: to })])));
}
