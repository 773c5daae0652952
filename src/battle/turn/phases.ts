import { firePhase } from "../fire/phase.ts";
import { initiativePhase } from "../flight/initiative.ts";
import { movePhase } from "../flight/move.ts";
import { missilePhase } from "../missiles/phase.ts";
import { OPTIONAL_RULES } from "../optional-rules.ts";
import { ordersPhase } from "../orders/writing.ts";
import { ordnancePhase } from "../ordnance/phase.ts";
import type { Phase } from "../state/phase.ts";
import { upkeepPhase } from "../upkeep/phase.ts";

const CORE_PHASES = [ordersPhase, initiativePhase, movePhase, ordnancePhase, missilePhase, firePhase, upkeepPhase];
const ADDED_PHASES = OPTIONAL_RULES.flatMap(({ phases = [] }) => phases);

/** A turn, in order. A phase in which nobody has a choice passes by itself. */
export const PHASES: readonly Phase[] = CORE_PHASES.flatMap((core) => [
  ...ADDED_PHASES.filter(({ before }) => before === core.id).map(({ phase }) => phase),
  core,
]);
