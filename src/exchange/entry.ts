// Between a ship as it is written down and the ship that the rules play with.
import { equipped } from "../rules/boarding/kit.ts";
import { CHARACTERISTICS, type Scores } from "../rules/character/characteristics.ts";
import { crewmanFrom } from "../rules/character/skills.ts";
import { carrying, conditionsIn } from "../rules/condition.ts";
import { recordOf } from "../rules/numbers.ts";
import { STANDARD_PROGRAMS, type Program, type ProgramKind } from "../rules/programs/catalog.ts";
import { mountStation, type Crewman, type Station } from "../rules/ship/crew.ts";
import { SHIP_SYSTEMS, UNDAMAGED } from "../rules/ship/damage.ts";
import type { Mount } from "../rules/ship/mount.ts";
import { newMount } from "../rules/ship/new-ship.ts";
import { FACINGS } from "../rules/ship/protection.ts";
import { OVERRIDES, type Ship } from "../rules/ship/ship.ts";
import type { CharacterEntry, CrewEntry, MountEntry, ProgramEntry, ShipEntry } from "./schema.ts";

/** What a larger computer adds to the standard library, by the model that it takes. */
const UPGRADES: readonly (readonly [model: number, programs: readonly ProgramKind[]])[] = [
  [3, ["predict3", "multiTarget3"]],
  [4, ["maneuverEvade4", "ecm", "select1"]],
  [6, ["predict5", "multiTarget4", "select3", "doubleFire"]],
];

function libraryFor(model: number): ProgramKind[] {
  if (model === 0) return [];
  return [...STANDARD_PROGRAMS, ...UPGRADES.flatMap(([needs, programs]) => (model >= needs ? programs : []))];
}

export function programsOfEntry({ programs, computer }: ShipEntry): ProgramEntry[] {
  return (programs ?? libraryFor(computer.model)).map((program) =>
    typeof program === "string" ? { kind: program, load: "auto" } : program,
  );
}

export function mountOfEntry(entry: MountEntry, id: string): Mount {
  const { count: _count, notes: _notes, arc, ready, houseWeapons = [], houseMissile = null, ...plan } = entry;
  return newMount(id, { ...plan, houseWeapons, houseMissile, ...(arc && { arc }), ...(ready && { ready }) });
}

/** An entry for each mount. */
export function singleMounts(entries: readonly MountEntry[]): MountEntry[] {
  const numbered = (entry: MountEntry): MountEntry[] =>
    entry.count === 1
      ? [entry]
      : Array.from({ length: entry.count }, (_, index) => ({ ...entry, name: `${entry.name} ${index + 1}` }));
  return entries.flatMap(numbered);
}

export function scoresOfEntry({ characteristics, wounds }: CharacterEntry): Scores {
  return recordOf(CHARACTERISTICS, (key) => ({ value: characteristics[key], damage: wounds[key] ?? 0 }));
}

export function crewmanOfEntry(entry: CharacterEntry, ref: string): Crewman {
  const { name, skills, gear, conditions = [] } = entry;
  const carried = conditionsIn([...conditions, ...gear.filter(({ quantity }) => quantity > 0)]);
  const scores = scoresOfEntry(entry);
  return { ...crewmanFrom(ref, name, scores, skills), ...equipped(scores, skills, gear), ...carrying(carried) };
}

function crewOf(crew: readonly CrewEntry[], mounts: readonly Mount[]): Ship["crew"] {
  const seated: Partial<Record<Station, Crewman>> = {};
  crew.forEach((member, index) => {
    const crewman = crewmanOfEntry(member, `c${index + 1}`);
    for (const station of member.stations) {
      const mount = typeof station === "number" ? mounts[station - 1] : undefined;
      if (mount) seated[mountStation(mount.id)] = crewman;
      else if (typeof station === "string") seated[station] = crewman;
    }
  });
  return seated;
}

export function shipOfEntry(entry: ShipEntry): Ship {
  const {
    id: _id,
    folder: _folder,
    linked: _linked,
    portrait: _portrait,
    notes: _notes,
    gmNotes: _gmNotes,
    art: _art,
    particulars: _particulars,
    books: _books,
    craft: _craft,
    conditions = [],
    screens,
    ...plain
  } = entry;
  const mounts = singleMounts(entry.mounts).map((mount, index) => mountOfEntry(mount, `m${index + 1}`));
  return {
    ...plain,
    screens: typeof screens === "number" ? recordOf(FACINGS, () => screens) : screens,
    overrides: recordOf(OVERRIDES, (figure) => entry.overrides[figure] ?? null),
    complement: { crew: null, marines: null, ...entry.complement },
    losses: { crew: 0, marines: 0, ...entry.losses },
    mounts,
    components: entry.components.map(({ name, kind, tons }, index) => ({ id: `k${index + 1}`, name, kind, tons })),
    programs: programsOfEntry(entry).map(({ kind, load }): Program => ({ kind, load })),
    damage: recordOf(SHIP_SYSTEMS, (system) => entry.damage[system] ?? UNDAMAGED),
    stores: entry.stores ?? { ...entry.capacity, cargo: 0 },
    readiness: {},
    readinessRolled: false,
    pointsPlan: [],
    crew: crewOf(entry.crew, mounts),
    ...carrying(conditionsIn([...conditions, ...entry.components])),
  };
}
