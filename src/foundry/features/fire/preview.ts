// Beams and missiles as buttons and the dialog see them: a command, and what it would come to.
import type { Adjustments, FireOrder } from "../../../battle/fire/plan.ts";
import { impactLine } from "../../../battle/missiles/launch.ts";
import { planLaunch } from "../../../battle/missiles/plan.ts";
import { beamOdds, missileOdds, type AttackOdds } from "../../../battle/reports/attack-odds.ts";
import type { Line } from "../../../battle/state/event.ts";
import { sheetOf } from "../../../battle/state/roster.ts";
import { isOutOfBattle, type PhaseId, type ShipId } from "../../../battle/state/state.ts";
import type { Attack } from "../../../rules/fire/model.ts";
import type { Modifier } from "../../../rules/modifier.ts";
import { beamsOf } from "../../../rules/ship/mount.ts";
import { isRefusal, type Refusal } from "../../../rules/words.ts";
import type { ShipCommand } from "../../session/act.ts";
import { planServed, planShot, type ActingShip, type Mounts } from "./aim.ts";

export type WeaponKind = "beams" | "missiles";

export const PHASE_OF: Readonly<Record<WeaponKind, PhaseId>> = { beams: "fire", missiles: "ordnance" };

export interface ShotOptions extends Adjustments {
  /** For beams. */
  readonly shots?: number;
  readonly aim?: string;
  /** For missiles. */
  readonly speed?: number;
  readonly manual?: boolean;
}

export interface ShotPlan {
  readonly target: ShipId;
  readonly batteries: readonly { readonly attack: Attack; readonly modifiers: readonly Modifier[] }[];
  readonly maxShots: number;
  readonly odds: AttackOdds;
  /** When missiles would strike. */
  readonly impact: Line | null;
}

export interface ShotPreview {
  readonly command: ShipCommand;
  readonly plan: ShotPlan | Refusal;
}

/** What a bare "fire" means for these mounts: missiles if they hold no beam, or while it is the time to launch. */
export function weaponKindOf({ view, ship }: ActingShip, ids: Mounts): WeaponKind {
  const mounts = sheetOf(view, ship).mounts.filter(({ id }) => ids === "all" || ids.includes(id));
  const holdsBeams = mounts.some((mount) => beamsOf(mount).length > 0);
  const holdsRacks = mounts.some(({ weapons }) => weapons.missileRack > 0);
  return holdsRacks && (!holdsBeams || view.phase === PHASE_OF.missiles) ? "missiles" : "beams";
}

function previewLaunch(acting: ActingShip, mounts: Mounts, { without, dm, speed, manual }: ShotOptions): ShotPreview {
  const { view } = acting;
  const choices = {
    ...(without && { without: [...without] }),
    ...(dm && { dm }),
    ...(speed !== undefined && { speed }),
  };
  const { order, plan } = planServed(acting, mounts, choices, planLaunch);
  const { ship: _ship, ...given } = order;
  const command: ShipCommand = { type: "launch", ...given, ...(manual && { manual }) };
  if (isRefusal(plan)) return { command, plan };
  const { target, volleys } = plan;
  const impact = !isOutOfBattle(view) && volleys[0] ? impactLine(view, volleys[0]) : null;
  return { command, plan: { target, batteries: volleys, maxShots: 1, odds: missileOdds(view, plan), impact } };
}

export function previewShot(
  acting: ActingShip,
  mounts: Mounts,
  arm: WeaponKind,
  settings: ShotOptions = {},
): ShotPreview {
  if (arm === "missiles") return previewLaunch(acting, mounts, settings);
  const { speed: _speed, manual: _manual, ...choices } = settings;
  const { order, plan } = planShot(acting, mounts, choices);
  return {
    command: fireCommand(order),
    plan: isRefusal(plan) ? plan : { ...plan, odds: beamOdds(acting.view, plan), impact: null },
  };
}

export function fireCommand({ ship: _ship, mounts, without, ...rest }: FireOrder): ShipCommand {
  return { type: "fire", ...rest, ...(mounts && { mounts: [...mounts] }), ...(without && { without: [...without] }) };
}
