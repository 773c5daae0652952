import type { Data, Source } from "./data.ts";

export type Generation = 13 | 14;

export interface PackInfo {
  id: string;
  name: string;
  label: string;
  type: string;
  packageType: "system" | "module" | "world";
  packageName: string;
  locked: boolean;
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  socket?: boolean;
  esmodules: string[];
  styles: { src: string; layer?: string }[];
  languages: { lang: string; path: string }[];
  grid: Data;
  documentTypes: Record<string, Record<string, Data>>;
  packs: { name: string; label: string; type: string }[];
}

/** Top-level documents, by document name for the world and by pack id for a compendium: see `shelfOf`. */
export type Shelves = Record<string, Source[]>;

export interface Operation {
  action: "create" | "update" | "delete";
  type: string;
  parentUuid: string | null;
  pack: string | null;
  /** Whole documents to create, changes to apply, or bare ids to delete. */
  entries: Source[];
  options: Data;
}

export interface Welcome {
  userId: string;
  worldId: string;
  generation: Generation;
  manifest: Manifest;
  /** The manifest of each module. */
  modules: (Data & { id: string })[];
  shelves: Shelves;
  packs: PackInfo[];
  active: string[];
  /** Set for the one GM tab that is to furnish a new world. */
  scenario?: string;
}

export type Request =
  | { kind: "operate"; operation: Operation }
  | { kind: "emit"; channel: string; payload: unknown; recipients?: string[] }
  | { kind: "query"; userId: string; name: string; payload: unknown }
  | { kind: "answer"; queryId: number; result?: unknown; error?: string }
  | { kind: "activity"; activity: Data }
  | { kind: "pack"; pack: PackInfo; remove?: boolean }
  /** A file, or without `base64` a folder. */
  | { kind: "upload"; path: string; base64?: string }
  | { kind: "furnished" };

export type Notice =
  | { kind: "welcome"; welcome: Welcome }
  | { kind: "reply"; id: number; result?: unknown; error?: string }
  | { kind: "operated"; operation: Operation; userId: string }
  | { kind: "emitted"; channel: string; payload: unknown; userId: string }
  | { kind: "queried"; queryId: number; name: string; payload: unknown; userId: string }
  | { kind: "presence"; userId: string; active: boolean }
  | { kind: "activity"; userId: string; activity: Data }
  | { kind: "packs"; packs: PackInfo[] };

export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };
export const LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };

export const SEATS = [
  { seat: "gm", _id: "SeatGamemaster01", name: "Gamemaster", role: ROLES.GAMEMASTER, color: "#e0a030" },
  { seat: "player1", _id: "SeatPlayer000001", name: "Player 1", role: ROLES.PLAYER, color: "#40a8e0" },
  { seat: "player2", _id: "SeatPlayer000002", name: "Player 2", role: ROLES.PLAYER, color: "#60c070" },
  { seat: "player3", _id: "SeatPlayer000003", name: "Player 3", role: ROLES.PLAYER, color: "#d070c0" },
  { seat: "player4", _id: "SeatPlayer000004", name: "Player 4", role: ROLES.PLAYER, color: "#e07060" },
  { seat: "gm2", _id: "SeatGamemaster02", name: "Second GM", role: ROLES.GAMEMASTER, color: "#b0a0f0" },
] as const;

export type SeatName = (typeof SEATS)[number]["seat"];
