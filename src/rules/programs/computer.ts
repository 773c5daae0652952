import { memo } from "../memo.ts";
import { sum } from "../numbers.ts";
import type { Design, Ship } from "../ship/ship.ts";
import { PROGRAMS, type Program, type ProgramFamily, type ProgramKind } from "./catalog.ts";

export interface ComputerSize {
  readonly cpu: number;
  readonly storage: number;
}

export const MAX_COMPUTER_MODEL = 9;

/** By model. Models 8 and 9 continue the curve. */
const CPU = [0, 2, 3, 5, 8, 12, 15, 20, 30, 40];
const STORAGE = [0, 4, 6, 9, 15, 25, 35, 50, 70, 90];

/** Only Models 1 and 2 come as bis, which doubles the CPU and has no storage. */
export function computerSize({ model, bis }: Design["computer"]): ComputerSize {
  const cpu = CPU[model] ?? 0;
  return bis && model <= 2 ? { cpu: cpu * 2, storage: 0 } : { cpu, storage: STORAGE[model] ?? 0 };
}

export function programSize(programs: readonly ProgramKind[]): number {
  return sum(programs.map((kind) => PROGRAMS[kind].size));
}

export function programOf(programs: readonly ProgramKind[], family: ProgramFamily): ProgramKind | undefined {
  return programs.find((kind) => PROGRAMS[kind].family === family);
}

/** The strongest program of a family that fits, and the smaller of two equals. */
function bestOf(programs: readonly ProgramKind[], family: ProgramFamily, room: number): ProgramKind | undefined {
  let best: ProgramKind | undefined;
  for (const kind of programs) {
    const { family: own, size, effect } = PROGRAMS[kind];
    if (own !== family || size > room) continue;
    if (!best || (effect - PROGRAMS[best].effect || PROGRAMS[best].size - size) > 0) best = kind;
  }
  return best;
}

/** The switches that make some programs unnecessary. */
export interface ProgramNeeds {
  /** Readiness stands in for Gunner Interact. */
  readonly readiness: boolean;
  /** So do plain rolls. */
  readonly plainRolls?: boolean;
  /** Computer points stand in for Predict and the Evades. */
  readonly computerPoints: boolean;
}

/** Whether a gunner's skill counts only through that program. */
export function needsGunnerInteract({ readiness, plainRolls }: ProgramNeeds): boolean {
  return !readiness && !plainRolls;
}

function loadOrder(ship: Ship, needs: ProgramNeeds): ProgramFamily[] {
  const { computerPoints } = needs;
  const launches = ship.mounts.some(({ weapons }) => weapons.missileRack + weapons.sandcaster > 0);
  const order: (ProgramFamily | false)[] = [
    "target",
    launches && "launch",
    "maneuver",
    needsGunnerInteract(needs) && "gunnerInteract",
    !computerPoints && "predict",
    !computerPoints && "autoEvade",
    "antiMissile",
    "ecm",
    "returnFire",
    "multiTarget",
    "select",
  ];
  return order.filter((family) => family !== false);
}

/** These run only together with Target, so one that fills the CPU is no use. */
const BESIDE_TARGET: readonly ProgramFamily[] = ["predict", "select", "multiTarget"];

export function fitsCpu(kind: ProgramKind, cpu: number): boolean {
  const { size, family } = PROGRAMS[kind];
  return size + (BESIDE_TARGET.includes(family) ? PROGRAMS.target.size : 0) <= cpu;
}

function load(ship: Ship, needs: ProgramNeeds): ProgramKind[] {
  const { cpu, storage } = computerSize(ship.computer);
  const loaded: ProgramKind[] = [];
  const room = (): number => Math.min(cpu, cpu + storage - programSize(loaded));
  for (const { kind, load } of ship.programs) {
    const fits = fitsCpu(kind, cpu) && PROGRAMS[kind].size <= room();
    if (load === "always" && fits && !loaded.includes(kind)) loaded.push(kind);
  }
  const library = ship.programs
    .filter(({ kind, load }) => load === "auto" && !PROGRAMS[kind].optional)
    .map(({ kind }) => kind);
  for (const family of loadOrder(ship, needs)) {
    if (programOf(loaded, family)) continue;
    const plain = family === "maneuver" && needs.computerPoints && library.includes("maneuver");
    const fits = BESIDE_TARGET.includes(family) ? Math.min(room(), cpu - PROGRAMS.target.size) : room();
    const best = bestOf(plain ? ["maneuver"] : library, family, fits);
    if (best) loaded.push(best);
  }
  return loaded;
}

const loadsOf = memo((_: readonly Program[]) => new Map<string, readonly ProgramKind[]>());

/** What the computer holds: the programs that a player chose, then the best of the rest that fit. */
export function loadedPrograms(ship: Ship, needs: ProgramNeeds): readonly ProgramKind[] {
  const known = loadsOf(ship.programs);
  const key = `${ship.computer.model} ${ship.computer.bis} ${loadOrder(ship, needs).join()}`;
  const loaded = known.get(key) ?? load(ship, needs);
  known.set(key, loaded);
  return loaded;
}

export type Running = { readonly running: ProgramKind[] } | { readonly missing: ProgramFamily };

/** Rotates loaded programs into the CPU for one task: all that it needs, then what it would like while room lasts. */
export function runPrograms(
  loaded: readonly ProgramKind[],
  cpu: number,
  needed: readonly ProgramFamily[],
  wanted: readonly ProgramFamily[] = [],
): Running {
  const running: ProgramKind[] = [];
  let room = cpu;
  for (const family of [...needed, ...wanted]) {
    const best = bestOf(loaded, family, room);
    if (best) {
      running.push(best);
      room -= PROGRAMS[best].size;
    } else if (needed.includes(family)) return { missing: family };
  }
  return { running };
}

/** How far a program throws off enemy fire. */
export function evasionOf(kind: ProgramKind, pilotSkill: number): number {
  const { effect } = PROGRAMS[kind];
  return effect > 1 ? effect : Math.floor(effect * Math.max(0, pilotSkill));
}
