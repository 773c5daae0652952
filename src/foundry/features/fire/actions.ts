// What sheets and macros call. Each works the same in a battle and outside one.
import type { AttackOdds } from "../../../battle/reports/attack-odds.ts";
import { goRefusal } from "../../../battle/state/go.ts";
import { nameOf, rangeBetween, sheetOf } from "../../../battle/state/roster.ts";
import { isOutOfBattle } from "../../../battle/state/state.ts";
import type { Odds } from "../../../rules/fire/model.ts";
import { rangeBand, type RangeBand } from "../../../rules/fire/range.ts";
import { ratingsOf } from "../../../rules/ship/ratings.ts";
import { isRefusal, refusal, type Refusal, type Result } from "../../../rules/words.ts";
import { isWriterOnline, showRefusal } from "../../platform/relay/this-tab.ts";
import { act } from "../../session/act.ts";
import { isFighting } from "../../session/battle/stored.ts";
import { firerAndTargetOf, targetedShip, tokenAim } from "../../session/out-of-battle/aim.ts";
import { patternRefusal, shipMeant } from "../../session/patterns.ts";
import { actingShipOf, type Mounts } from "./aim.ts";
import { FireDialog } from "./dialog.ts";
import { PHASE_OF, previewShot, weaponKindOf, type WeaponKind } from "./preview.ts";

export interface FireStatus<Figures extends Odds = Odds> {
  /** Against the target at the range below; outside a battle and with no target, against a plain hull. */
  readonly odds: Figures | null;
  /** Why it cannot fire. */
  readonly refusal: Refusal | null;
  /** Why it may not fire just now, though it could. */
  readonly waiting: Refusal | null;
  readonly target: string | null;
  readonly range: number | null;
  readonly band: RangeBand | null;
  readonly inBattle: boolean;
}

function gmRefusal(actor: Actor.Implementation): Refusal | null {
  return isFighting(actor) && !isWriterOnline() ? refusal("noGm") : null;
}

const NO_SHOT = { odds: null, waiting: null, target: null, range: null, band: null, inBattle: false };

/** `mount` is a mount's id, or "all". With no `arm` named, it is what `fire` would use. */
export function fireStatus(actor: Actor.Implementation, mount: string, arm?: WeaponKind): FireStatus {
  const { odds, ...status } = shotStatus(actor, mount === "all" ? "all" : [mount], arm);
  return { ...status, odds: odds && { hit: odds.hit, damage: odds.damage, mean: odds.mean } };
}

/** Of the mounts fired together. */
export function shotStatus(given: Actor.Implementation, mounts: Mounts, arm?: WeaponKind): FireStatus<AttackOdds> {
  const actor = shipMeant(given);
  if (!actor) return { ...NO_SHOT, refusal: patternRefusal(given) };
  const acting = actingShipOf(actor);
  const { view, ship, target } = acting;

  const used = arm ?? weaponKindOf(acting, mounts);
  const { plan } = previewShot(acting, mounts, used);
  const range = target === null ? null : rangeBetween(view, ship, target);
  const isNamed = target !== null && (!isOutOfBattle(view) || firerAndTargetOf(actor).target !== null);
  return {
    odds: isRefusal(plan) ? null : plan.odds,
    refusal: isRefusal(plan) ? plan : null,
    waiting: gmRefusal(actor) ?? goRefusal(view, ship, PHASE_OF[used]),
    target: isNamed ? nameOf(view, target) : null,
    range,
    band: range === null ? null : rangeBand(range, ratingsOf(sheetOf(view, ship))),
    inBattle: isFighting(actor),
  };
}

/** Fires at once when the target and its range are known. Otherwise, or on request, it opens the dialog and returns `null`. */
export async function fire(
  given: Actor.Implementation,
  mounts: Mounts,
  { dialog = false, arm }: { dialog?: boolean; arm?: WeaponKind } = {},
): Promise<Result<unknown> | null> {
  const actor = shipMeant(given);
  if (!actor) return showRefusal(patternRefusal(given));
  const refused = gmRefusal(actor);
  if (refused) return showRefusal(refused);
  const isAimed = isFighting(actor) || tokenAim(actor.uuid, targetedShip(actor)?.uuid ?? null) !== null;
  const acting = actingShipOf(actor);
  const used = arm ?? weaponKindOf(acting, mounts);
  if (isAimed && !dialog) return act(actor, previewShot(acting, mounts, used).command);
  await FireDialog.open(actor, mounts, used);
  return null;
}
