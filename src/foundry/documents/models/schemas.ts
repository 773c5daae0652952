import { CHARACTERISTICS, MAX_SCORE } from "../../../rules/character/characteristics.ts";
import { LIMITS } from "../../../rules/limits.ts";
import { POOL_CODES } from "../../../rules/pools/pool.ts";
import { PROGRAM_KINDS, PROGRAM_LOADS } from "../../../rules/programs/catalog.ts";
import { SKILLS } from "../../../rules/ship/crew.ts";
import { MISSILES, MOUNT_ARCS, MOUNT_KINDS, WEAPONS } from "../../../rules/ship/mount.ts";
import { COMPONENT_KINDS } from "../../../rules/ship/ship.ts";
import {
  amount,
  choice,
  damage,
  flag,
  group,
  groupOf,
  MAX_COUNT,
  MAX_CREDITS,
  stored,
  text,
  whole,
  type SchemaField,
} from "./fields.ts";
import { shipSchema } from "./ship-schema.ts";
import type { Sources } from "./sources.ts";

const AVERAGE_SCORE = 7;

export const SCHEMAS: { [Type in keyof Sources]: () => Record<keyof Sources[Type], SchemaField> } = {
  ship: shipSchema,
  character: () => ({
    ...stored(),
    characteristics: groupOf(CHARACTERISTICS, () =>
      group({ value: whole(AVERAGE_SCORE, 0, MAX_SCORE), damage: whole(0, 0, MAX_SCORE) }),
    ),
    credits: whole(0, -MAX_CREDITS, MAX_CREDITS),
    progressPoints: whole(0, 0, MAX_COUNT),
  }),
  planet: () => ({ ...stored(), gravity: amount(1, 0, 10), atmosphere: flag(true), large: flag() }),
  mount: () => ({
    ...stored(),
    kind: choice(MOUNT_KINDS, "turret"),
    arc: choice(MOUNT_ARCS, "all"),
    weapons: groupOf(WEAPONS, () => whole(0, 0, LIMITS.weaponsPerMount)),
    missile: choice(MISSILES, "standard"),
    ready: group({ missiles: whole(0, 0, MAX_COUNT), sand: whole(0, 0, MAX_COUNT) }),
    computerPoints: whole(0, 0, 100),
    folded: flag(),
    burntOut: whole(0, 0, MAX_COUNT),
    damage: damage(),
    gunner: text(),
  }),
  component: () => ({ ...stored(), kind: choice(COMPONENT_KINDS, "fitting"), tons: amount(0, 0, LIMITS.tons) }),
  program: () => ({ ...stored(), kind: choice(PROGRAM_KINDS, "target"), load: choice(PROGRAM_LOADS, "auto") }),
  skill: () => ({
    ...stored(),
    kind: choice(["", ...SKILLS], ""),
    level: whole(0, 0, LIMITS.skill),
    pool: choice(["", ...POOL_CODES], ""),
    characteristic: choice(["", ...CHARACTERISTICS], ""),
  }),
  gear: () => ({
    ...stored(),
    quantity: whole(1, 0, MAX_COUNT),
    armor: whole(0, 0, 100),
    weapon: group({
      dice: whole(0, 0, 20),
      bonus: whole(0, -20, 20),
      skill: text(),
      characteristic: choice(CHARACTERISTICS, "dex"),
    }),
  }),
};
