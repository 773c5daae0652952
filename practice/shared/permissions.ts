import { asData, readKey, type Source } from "./data.ts";
import { LEVELS, ROLES, type Operation } from "./protocol.ts";
import { parseUuid, uuidOf, type Store } from "./store.ts";

const LOCKED = 2;

export function isGM(user: Source): boolean {
  return Number(user.role) >= ROLES.ASSISTANT;
}

function owns(user: Source, source: Source | undefined): boolean {
  const ownership = asData(source?.ownership);
  return (ownership[user._id] ?? ownership.default) === LEVELS.OWNER;
}

function ownsActorOf(store: Store, user: Source, holder: Source | undefined): boolean {
  const base = store.get(`Actor.${String(holder?.actorId)}`);
  const ownership = holder?.actorLink ? {} : asData(asData(holder?.delta).ownership);
  return owns(user, base && { ...base, ownership: { ...asData(base.ownership), ...ownership } });
}

/** What a player may do by default (types: each document's `metadata.permissions`; `CONST.USER_PERMISSIONS`). */
function playerMay(store: Store, user: Source, operation: Operation, entry: Source): boolean {
  const { action, type, parentUuid, pack } = operation;
  const held = action === "create" ? entry : store.get(uuidOf(operation, entry._id));
  const keys = Object.keys(entry).map((key) => readKey(key).name);
  const changesOnly = (...allowed: string[]): boolean =>
    action === "update" && keys.every((key) => key === "_id" || allowed.includes(key));
  if (pack || (action === "update" && keys.includes("ownership"))) return false;
  switch (type) {
    case "ChatMessage":
      return held?.author === user._id && (entry.author ?? user._id) === user._id;
    case "Macro":
      return action === "create" ? entry.author === user._id : owns(user, held);
    case "Setting":
      return held?.user === user._id;
    case "User":
      return entry._id === user._id && changesOnly("flags", "hotbar", "character", "color");
    case "Combat":
      return changesOnly("round", "turn");
    case "Combatant":
      return ownsActorOf(store, user, held) && (action === "create" || changesOnly("initiative", "flags", "defeated"));
    case "Token":
      return action === "update" && !keys.includes("hidden") && ownsActorOf(store, user, held);
    // A door that is not locked, and not to lock it (types: `BaseWall.metadata.permissions`; `WALL_DOORS`).
    case "Wall":
      return changesOnly("ds") && Number(held?.door) > 0 && held?.ds !== LOCKED && entry.ds !== LOCKED;
    case "Item":
    case "JournalEntryPage":
      return parentUuid ? owns(user, store.get(parentUuid)) : action === "update" && owns(user, held);
    default:
      return action === "update" && owns(user, held);
  }
}

/** Why an operation cannot be carried out, or nothing if it can. */
export function refusal(store: Store, user: Source, operation: Operation): string | undefined {
  const { action, type, parentUuid, entries } = operation;
  if (parentUuid && !store.get(parentUuid)) return `The parent document ${parentUuid} does not exist.`;
  if (parentUuid && parseUuid(parentUuid).steps.at(-1)?.type === "Token" && action !== "update") {
    return "A token's own actor can only be updated.";
  }
  for (const entry of entries) {
    const uuid = uuidOf(operation, entry._id);
    const exists = store.get(uuid) !== undefined;
    if (action === "create" && exists) return `${uuid} already exists.`;
    if (action !== "create" && !exists) return `${type} "${entry._id}" does not exist!`;
    if (!isGM(user) && !playerMay(store, user, operation, entry)) {
      return `User ${String(user.name)} lacks permission to ${action} ${uuid}.`;
    }
  }
  return undefined;
}
