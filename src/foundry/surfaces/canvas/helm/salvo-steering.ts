import { asMissilesFind, driveOf, salvoCells, salvoCourse, salvoDrift } from "../../../../battle/missiles/course.ts";
import { skyOf } from "../../../../battle/space/sky.ts";
import { findVessel, nameOf } from "../../../../battle/state/roster.ts";
import type { Salvo } from "../../../../battle/state/salvo.ts";
import type { BattleView } from "../../../../battle/view.ts";
import { distance, lengthOf, minus, sameCell, type Cell } from "../../../../rules/flight/cell.ts";
import { planetAt } from "../../../../rules/flight/gravity.ts";
import { refusal } from "../../../../rules/words.ts";
import { plural, t } from "../../../platform/words/words.ts";
import { salvoName } from "./piece-readout.ts";
import { moveKey, type Reachable, type Steering } from "./steering.ts";

export function salvoSteering(view: BattleView, salvo: Salvo): Steering {
  const { grid } = view.map;
  const { thrust, endurance } = driveOf(salvo);
  const drift = salvoDrift(view, salvo).cell;
  const mark = findVessel(view, salvo.target) && asMissilesFind(view, salvo.target).cell;
  const target = mark ? nameOf(view, salvo.target) : t("canvas.salvo.unseen");
  const outcomeAt = (cell: Cell): Reachable["outcome"] =>
    mark && sameCell(cell, mark) ? "hit" : planetAt(skyOf(view.map), cell) && "crash";
  return {
    key: moveKey(view, salvo.id),
    ship: salvo.ship,
    salvo,
    name: salvoName(view, salvo),
    means: `${t("canvas.move.thrust", { g: thrust })} · ${plural("canvas.salvo.left", endurance)}`,
    from: salvo.cell,
    drift,
    usual: salvoCourse(view, salvo).moves[0]?.cell ?? drift,
    thrust,
    cells: salvoCells(view, salvo).map((cell) => ({ cell, g: distance(grid, cell, drift), outcome: outcomeAt(cell) })),
    command: (cell) => ({ type: "steer", salvo: salvo.id, cell }),
    previewAt(cell) {
      const g = distance(grid, cell, drift);
      if (g > thrust) return refusal("missileThrust", { needed: g, thrust });
      const { moves, closing } = salvoCourse(view, { ...salvo, steered: minus(cell, drift) });
      const values = { target, speed: closing ? lengthOf(grid, closing) : 0 };
      const crashes = !closing && outcomeAt(moves.at(-1)?.cell ?? cell) === "crash";
      const strikes =
        moves.length === 1 ? t("canvas.salvo.hit.now", values) : plural("canvas.salvo.hit", moves.length - 1, values);
      const fate = closing ? strikes : t(crashes ? "canvas.salvo.crash" : "canvas.salvo.miss", values);
      const course = moves.slice(1).map((move) => move.cell);
      return { cell, facing: null, course, crashes, lines: [t("canvas.salvo.burn", { g }), fate] };
    },
  };
}
