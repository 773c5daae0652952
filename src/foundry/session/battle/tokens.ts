import type { Battle } from "../../../battle/state/state.ts";
import { view } from "../../../battle/view.ts";
import { latticeOf, tokenPlace } from "../../documents/scenes/scene-grid.ts";
import type { TokenUpdate } from "../../documents/scenes/token-updates.ts";
import { tokenIn, type Stage } from "./stage.ts";

/** Tokens show what an onlooker knows. One whose ship is unseen or off the map is hidden, and stays where it was. */
function shipUpdates(battle: Battle, stage: Stage): TokenUpdate[] {
  const { vessels } = view(battle, null);
  const lattice = latticeOf(game.scenes.get(stage.scene ?? ""));
  return Object.keys(battle.vessels).flatMap((id): TokenUpdate[] => {
    const token = tokenIn(stage, id);
    const vessel = vessels[id];
    if (!token) return [];
    const { uuid } = token;
    if (!vessel || vessel.status === "gone") return [{ uuid, look: { hidden: true } }];
    if (lattice?.kind !== battle.map.grid) return [{ uuid, look: { hidden: false } }];
    if (!lattice.holds(vessel.cell)) return [{ uuid, look: { hidden: true } }];
    const look = {
      ...tokenPlace(lattice, token, vessel.cell),
      rotation: lattice.rotationOf(vessel.facing),
      hidden: false,
    };
    return [{ uuid, look }];
  });
}

/** A planet's id is its token's. */
function planetUpdates({ map }: Battle, stage: Stage): TokenUpdate[] {
  const scene = game.scenes.get(stage.scene ?? "");
  const lattice = latticeOf(scene);
  return map.planets.flatMap(({ id, cell }): TokenUpdate[] => {
    const token = scene?.tokens.get(id);
    if (!token || lattice?.kind !== map.grid) return [];
    const look = lattice.holds(cell) ? { ...tokenPlace(lattice, token, cell), hidden: false } : { hidden: true };
    return [{ uuid: token.uuid, look }];
  });
}

/** The tokens that must change for a step. With no state before it, all of them. */
export function tokenUpdates(before: Battle | null, after: Battle, stage: Stage): TokenUpdate[] {
  const updatesFor = (battle: Battle): TokenUpdate[] => [
    ...shipUpdates(battle, stage),
    ...planetUpdates(battle, stage),
  ];
  const was = new Set((before ? updatesFor(before) : []).map((update) => JSON.stringify(update)));
  return updatesFor(after).filter((update) => !was.has(JSON.stringify(update)));
}
