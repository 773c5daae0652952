import type { Applies, Modifier } from "../../rules/modifier.ts";
import type { Station } from "../../rules/ship/crew.ts";
import { vesselOf } from "../state/roster.ts";
import type { Battle, Effect, ShipId } from "../state/state.ts";

interface Occasion {
  readonly on: Effect["on"];
  readonly applies: readonly Applies[];
  readonly station?: Station;
  readonly other?: ShipId;
  readonly missiles?: boolean;
}

/** The modifiers that a ship carries for one occasion. */
export function effectsFor(
  battle: Battle,
  id: ShipId,
  { on, applies, station, other, missiles }: Occasion,
): Modifier[] {
  return vesselOf(battle, id)
    .effects.filter(
      (effect) =>
        effect.on === on &&
        applies.includes(effect.applies) &&
        (effect.station === undefined || effect.station === station) &&
        (!effect.missilesOnly || missiles) &&
        (effect.against === undefined || effect.against === other),
    )
    .map(({ source, applies, value, values }) => ({ source, applies, value, ...(values && { values }) }));
}
