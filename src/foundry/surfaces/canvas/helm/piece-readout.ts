// What the ship or salvo under the pointer is. For a hurt ship it is also the key to the gauge and the marks.
import { damagedParts } from "../../../../battle/reports/recap.ts";
import { findVessel, nameOf } from "../../../../battle/state/roster.ts";
import type { Salvo } from "../../../../battle/state/salvo.ts";
import type { BattleView } from "../../../../battle/view.ts";
import type { Point } from "../../../documents/scenes/lattice.ts";
import { listText, plural, t, valueText } from "../../../platform/words/words.ts";
import type { ShipMark } from "../drawing/chart.ts";
import { drawGauge, drawLoss } from "../drawing/damage-marks.ts";
import type { Label, Pen } from "../drawing/pen.ts";
import { hurtOf } from "../overlays/damage.ts";
import { missilesIn } from "../overlays/salvos.ts";
import type { Piece } from "./under-pointer.ts";

type Readout = Pick<Label, "text" | "icons">;

const MOST_PARTS = 3;

export function salvoName(view: BattleView, salvo: Salvo): string {
  const target = findVessel(view, salvo.target) ? nameOf(view, salvo.target) : t("canvas.salvo.unseen");
  return plural("canvas.salvo.name", missilesIn(salvo), { target });
}

function shipReadout({ sheet, wreck, fanned }: ShipMark): Readout | null {
  const hurt = wreck ? null : hurtOf(sheet);
  // In a shared cell its name may have found no room.
  if (!hurt) return fanned ? { text: sheet.name } : null;
  const { share, losses } = hurt;
  const parts = damagedParts(sheet).map(valueText);
  const more = parts.length - MOST_PARTS;
  const listed = more > 1 ? [...parts.slice(0, MOST_PARTS), t("canvas.damage.more", { more })] : parts;
  const lines = [
    t("canvas.damage.strength", { ship: sheet.name.replace(/\s+/g, " "), percent: Math.round(share * 100) }),
    ...losses.map((loss) => t(`canvas.damage.loss.${loss}`)),
    ...(parts.length > 0 ? [t("canvas.damage.parts", { parts: listText(listed, "unit") })] : []),
  ];
  const icons = [
    (pen: Pen, at: Point) => drawGauge(pen, at, 7, share),
    ...losses.map((loss) => (pen: Pen, at: Point) => drawLoss(pen, at, 7, loss)),
  ];
  return { text: lines.join("\n"), icons };
}

/** `null` where the map already says all that there is to say. */
export function readoutOf(view: BattleView, piece: Piece): Readout | null {
  return "vessel" in piece ? shipReadout(piece) : { text: salvoName(view, piece.salvo) };
}
