// The battle as the map shows it part of the way through a script, so that no mark runs ahead of the action.
import type { ShipId } from "../../../../battle/state/state.ts";
import type { BattleView } from "../../../../battle/view.ts";
import { endOf, type Cue, type Script } from "./cues.ts";

/** Damage shows on the next of these ticks, in seconds, since each change has the whole map drawn again. */
const TICK = { few: 0.5, crowd: 1 };
/** A script of more cues than this is a crowd. */
const CROWD = 100;

/** From when until when the cue, and not the map, shows its ship or salvo. For a hit, when its damage shows. */
function spanOf(cue: Cue, cues: number): readonly [from: number, until: number] | null {
  const tick = cues > CROWD ? TICK.crowd : TICK.few;
  const onTick = (time: number): number => Math.ceil(time / tick) * tick;
  switch (cue.kind) {
    case "glide":
    case "missiles":
    case "jump":
      return [cue.at, endOf(cue)];
    case "breakUp":
      return [onTick(cue.at), onTick(endOf(cue))];
    case "hit":
    case "disabled":
      return [onTick(cue.at), onTick(cue.at)];
    default:
      return null;
  }
}

/** The times at which `viewAt` changes, in order. */
export function changesIn({ cues }: Script): number[] {
  return [...new Set(cues.flatMap((cue) => spanOf(cue, cues.length) ?? []))].sort((a, b) => a - b);
}

/** `view` is the battle at the script's end or later. Whatever the script has yet to show is taken back out of it. */
export function viewAt({ before, cues }: Script, time: number, view: BattleView): BattleView {
  const [vessels, sheets] = [{ ...view.vessels }, { ...view.sheets }];
  const salvos = new Map(view.salvos.map((salvo) => [salvo.id, salvo]));
  const listed = new Map<ShipId, boolean>(view.order.map((id) => [id, true]));
  // Backwards, so that of a ship's cues the next to end has the last word.
  for (const cue of cues.toReversed()) {
    const span = spanOf(cue, cues.length);
    if (!span || time >= span[1]) continue;
    const isUnderWay = time >= span[0];
    if (cue.kind === "missiles") {
      const was = !isUnderWay && before.salvos.find(({ id }) => id === cue.salvo);
      if (was) salvos.set(was.id, was);
      else salvos.delete(cue.salvo ?? "");
      continue;
    }
    const { ship } = cue;
    const [vessel, sheet] = [vessels[ship], before.sheets[ship]];
    if (!vessel) continue;
    listed.set(ship, !isUnderWay);
    if (cue.kind === "jump") vessels[ship] = { ...vessel, status: "active" };
    else if (cue.kind === "glide") {
      const trail = vessel.trail.slice(0, -1);
      vessels[ship] = { ...vessel, cell: cue.from, vector: cue.drift, facing: cue.facings[0], trail };
    } else if (sheet) sheets[ship] = sheet;
  }
  const order = [...listed].flatMap(([id, isListed]) => (isListed ? [id] : []));
  return { ...view, vessels, sheets, order, salvos: [...salvos.values()] };
}
