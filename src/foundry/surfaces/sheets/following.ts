import { fullLoad, LAUNCHER_OF, READY_ROUNDS_PER_LAUNCHER } from "../../../rules/ship/mount.ts";
import { usualArc } from "../../../rules/ship/new-ship.ts";
import { storedValue } from "../../documents/writes/ship-writes.ts";
import { sourceOf, type Data, type SheetDocument } from "../../platform/casts.ts";
import { uncheckedText } from "../../platform/words/words.ts";

/** The words that name an item after its kind, until someone names it otherwise. */
const NAMED_BY = { mount: "mountKind", component: "componentKind", program: "program", skill: "skill" } as const;

function renamed(document: SheetDocument, kind: string): Data {
  for (const type of ["mount", "component", "program", "skill"] as const) {
    const was = sourceOf(document, type)?.kind;
    if (was === undefined || kind === "") continue;
    const plainNames = [game.i18n.localize(`TYPES.Item.${type}`), was && uncheckedText(`${NAMED_BY[type]}.${was}`)];
    if (plainNames.includes(document.name)) return { name: uncheckedText(`${NAMED_BY[type]}.${kind}`) };
  }
  return {};
}

/** An arc that nobody has chosen follows the kind of mount. */
function withUsualArc(document: SheetDocument, kind: string): Data {
  const mount = sourceOf(document, "mount");
  return mount && mount.arc === usualArc(mount.kind) ? { "system.arc": usualArc(kind) } : {};
}

/** A full store stays full when its room changes, and none holds more than its room. */
function refilled(held: number, room: number, newRoom: number): number {
  return held >= room ? newRoom : Math.min(held, newRoom);
}

/** The limit that another field sets to this one: no more patches than hits, nor rounds than the launchers hold. */
export function mostFor(document: SheetDocument, path: string): number | undefined {
  if (path === "system.weapon.rounds") return sourceOf(document, "gear")?.weapon.magazine;
  if (path.endsWith(".patched")) return Number(storedValue(document, path.replace(/patched$/, "hits")));
  const mount = sourceOf(document, "mount");
  const round = (["missiles", "sand"] as const).find((each) => path === `system.ready.${each}`);
  return mount && round ? fullLoad(mount.weapons)[round] : undefined;
}

/** What else a user means by changing one field. */
export function followingChanges(document: SheetDocument, path: string, value: unknown): Data {
  if (path === "system.kind" && typeof value === "string")
    return { ...renamed(document, value), ...withUsualArc(document, value) };
  if (typeof value !== "number") return {};
  if (path.endsWith(".hits")) {
    const patched = path.replace(/hits$/, "patched");
    return { [patched]: Math.min(Number(storedValue(document, patched)), value) };
  }
  const ship = sourceOf(document, "ship");
  const store = (["fuel", "missiles", "sand"] as const).find((each) => path === `system.capacity.${each}`);
  if (ship && store) return { [`system.stores.${store}`]: refilled(ship.stores[store], ship.capacity[store], value) };
  const mount = sourceOf(document, "mount");
  const round = (["missiles", "sand"] as const).find((each) => path === `system.weapons.${LAUNCHER_OF[each]}`);
  if (!mount || !round) return {};
  const room = mount.weapons[LAUNCHER_OF[round]] * READY_ROUNDS_PER_LAUNCHER;
  return { [`system.ready.${round}`]: refilled(mount.ready[round], room, value * READY_ROUNDS_PER_LAUNCHER) };
}
