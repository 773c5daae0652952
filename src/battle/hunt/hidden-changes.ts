// Every client can read every ship's sheet. So what happens aboard a hidden ship is kept in the battle, as changes
// laid over its sheet, and reaches the sheet only once the ship is in the open.
import { differences } from "../../rules/diff.ts";
import { SHIP_SYSTEMS } from "../../rules/ship/damage.ts";
import { spentRoundsOf, withSpentRounds, type Mount } from "../../rules/ship/mount.ts";
import type { Ship } from "../../rules/ship/ship.ts";
import type { Draft } from "../state/draft.ts";
import { isInTheOpen } from "../state/questions.ts";
import type { Battle, ShipId } from "../state/state.ts";

/** One part of a ship's condition. It holds only while the sheet still says `before`, so the GM's edits win. */
export interface HiddenChange {
  readonly part: string;
  readonly before: unknown;
  readonly after: unknown;
}

const OWN_PARTS = ["readiness", "crippled", "losses"] as const;
const STORES = ["fuel", "cargo", "missiles", "sand"] as const;
const MOUNT_PARTS = ["ready", "damage", "folded", "burntOut"] as const;

/** A copy of the ship in which each part of its condition is what `change` makes of it. */
function mapWear(ship: Ship, change: (part: string, value: unknown) => unknown): Ship {
  const mapped = <Holder extends object>(
    holder: Holder,
    keys: readonly (keyof Holder & string)[],
    prefix: string,
  ): Holder => ({
    ...holder,
    ...Object.fromEntries(keys.map((key) => [key, change(prefix + key, holder[key])])),
  });
  const mappedMount = (mount: Mount): Mount => {
    const [prefix, { houseWeapons }] = [`mount.${mount.id}.`, mount];
    const worn = mapped(mount, MOUNT_PARTS, prefix);
    if (houseWeapons.length === 0) return worn;
    const { ammunition } = mapped({ ammunition: spentRoundsOf(houseWeapons) }, ["ammunition"], prefix);
    return { ...worn, houseWeapons: withSpentRounds(houseWeapons, ammunition) };
  };
  return {
    ...mapped(ship, OWN_PARTS, ""),
    stores: mapped(ship.stores, STORES, "stores."),
    damage: mapped(ship.damage, SHIP_SYSTEMS, "damage."),
    mounts: ship.mounts.map(mappedMount),
  };
}

function isSame(a: unknown, b: unknown): boolean {
  return a === b || differences(a, b).length === 0;
}

function wearChanges(before: Ship, after: Ship): HiddenChange[] {
  const was = new Map<string, unknown>();
  mapWear(before, (part, value) => {
    was.set(part, value);
    return value;
  });
  const changes: HiddenChange[] = [];
  mapWear(after, (part, value) => {
    if (!isSame(was.get(part), value)) changes.push({ part, before: was.get(part), after: value });
    return value;
  });
  return changes;
}

const laidOver = new WeakMap<readonly HiddenChange[], { readonly sheet: Ship; readonly truth: Ship }>();

function overlaid(sheet: Ship, changes: readonly HiddenChange[]): Ship {
  const known = laidOver.get(changes);
  if (known?.sheet === sheet || known?.truth === sheet) return known.truth;
  const truth = mapWear(sheet, (part, value) => {
    const change = changes.find((each) => each.part === part);
    return change && isSame(change.before, value) ? change.after : value;
  });
  laidOver.set(changes, { sheet, truth });
  return truth;
}

type Sheets = Battle["sheets"];

/** Most commands change no sheet, and a fleet's true sheets are asked for several times in each. */
const trueSheetsCache = new WeakMap<Sheets, { readonly vessels: Battle["vessels"]; readonly truths: Sheets }>();

function remember(sheets: Sheets, vessels: Battle["vessels"], truths: Sheets): Sheets {
  const entry = { vessels, truths };
  trueSheetsCache.set(sheets, entry).set(truths, entry);
  return truths;
}

/** The very same sheets if no ship has a secret. */
function allOverlaid({ order, vessels, sheets }: Battle): Sheets {
  let truths: Record<ShipId, Ship> | null = null;
  for (const id of order) {
    const [changes, sheet] = [vessels[id]?.veiled, sheets[id]];
    const truth = sheet && changes?.length ? overlaid(sheet, changes) : sheet;
    if (truth && truth !== sheet) (truths ??= { ...sheets })[id] = truth;
  }
  return truths ?? sheets;
}

function trueSheetsOf(battle: Battle): Sheets {
  const { order, vessels, sheets } = battle;
  const last = trueSheetsCache.get(sheets);
  if (last?.vessels === vessels) return last.truths;
  const holds = last && order.every((id) => vessels[id]?.veiled === last.vessels[id]?.veiled);
  return remember(sheets, vessels, holds ? last.truths : allOverlaid(battle));
}

/**
 * The battle, or a view of it, with its ships as they really are. Calling it twice is harmless. The result is cached,
 * so never pass a draft's battle.
 */
export function withHiddenChanges<Whole extends Battle>(battle: Whole): Whole {
  const sheets = battle.hunt ? trueSheetsOf(battle) : battle.sheets;
  return sheets === battle.sheets ? battle : { ...battle, sheets };
}

/** Whether the same ships are in the open in both, and the rest have the same secrets. */
function isKnownAlike(before: Battle, after: Battle): boolean {
  if (after.ended || after.hunt?.intel !== before.hunt?.intel || after.sides !== before.sides) return false;
  return after.order.every((id) => {
    const [was, is] = [before.vessels[id], after.vessels[id]];
    return was === is || (was?.side === is?.side && was?.veiled === is?.veiled);
  });
}

/** After a command: hidden ships get back the sheets that everyone knows, and ships in the open have no secrets left. */
export function hideChanges(draft: Draft, before: Battle): void {
  const { battle } = draft;
  if (!before.hunt) return;
  if (battle.sheets === trueSheetsOf(before) && isKnownAlike(before, battle)) {
    remember(before.sheets, battle.vessels, battle.sheets);
    return draft.set({ sheets: before.sheets });
  }
  for (const id of battle.order) {
    const [known, truth, changes] = [before.sheets[id], battle.sheets[id], battle.vessels[id]?.veiled];
    if (!known || !truth || !changes || (known === truth && changes.length === 0)) continue;
    if (isInTheOpen(battle, id)) {
      if (changes.length > 0) draft.vessel(id, { veiled: [] });
      continue;
    }
    const last = laidOver.get(changes);
    if (last?.sheet !== known || last.truth !== truth) draft.vessel(id, { veiled: wearChanges(known, truth) });
    draft.sheet(id, known);
  }
}
