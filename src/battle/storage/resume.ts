// A battle with secrets is stored encrypted. If its passphrase is lost, it goes on from what everybody knew.
import type { Dice } from "../../rules/dice/dice.ts";
import type { Result } from "../../rules/words.ts";
import type { Applied } from "../apply.ts";
import { OPTIONAL_RULES } from "../optional-rules.ts";
import { addVessels, type ShipSetup } from "../ship/add-vessels.ts";
import { Draft } from "../state/draft.ts";
import { defaultStanding } from "../state/initial.ts";
import { attempt } from "../state/refused.ts";
import { withoutSheets, type Battle, type StoredBattle, type Vessel } from "../state/state.ts";
import { findSide, withGoal } from "../state/teams.ts";
import { advance, beginTurn } from "../turn/advance.ts";
import { view } from "../view.ts";

export interface PublicPart {
  readonly battle: StoredBattle;
  /** The ships that are missing from `battle`. Where they are is secret, but not that they take part. */
  readonly unseen: readonly Pick<Vessel, "id" | "side" | "protected">[];
}

export function publicPart(whole: Battle): PublicPart {
  const { viewer: _viewer, places: _places, ...seen } = withoutSheets(view(whole, null));
  // The ships that are missing need their sides to come back to.
  const battle = { ...seen, sides: whole.sides.map((side) => findSide(seen, side.id) ?? withGoal(side, null)) };
  const unseen = Object.values(whole.vessels).filter(({ id }) => !Object.hasOwn(battle.vessels, id));
  return { battle, unseen: unseen.map(({ id, side, protected: isPlayers }) => ({ id, side, protected: isPlayers })) };
}

/** The rest of the turn is lost. `unseen` says where the ships that nobody tracked come back. */
export function resume(known: Battle, unseen: readonly ShipSetup[], dice: Dice): Result<Applied> {
  return attempt(() => {
    const draft = new Draft(known, dice, OPTIONAL_RULES);
    for (const vessel of Object.values(known.vessels))
      draft.vessel(vessel.id, { standing: defaultStanding(vessel.protected), passed: [] });
    addVessels(draft, unseen);
    if (known.ended) return { state: draft.battle, events: [] };
    draft.set({ pending: [], lastAction: known.turn });
    const opening = { ...draft.battle, sheets: { ...draft.battle.sheets } };
    draft.emit("secretsLost", {});
    beginTurn(draft);
    advance(draft);
    draft.callHooks("commandEnd", opening);
    return { state: draft.battle, events: draft.events };
  });
}
