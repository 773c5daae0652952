// The line from the focused ship to its target, with the range, or with what blocks it.
import { bearsOn, sightBlock } from "../../../../battle/space/sky.ts";
import { findVessel, isPresent, rangeBetween, sheetOf } from "../../../../battle/state/roster.ts";
import type { Battle, ShipId } from "../../../../battle/state/state.ts";
import { rangeBand } from "../../../../rules/fire/range.ts";
import { ratingsOf } from "../../../../rules/ship/ratings.ts";
import { plural, t } from "../../../platform/words/words.ts";
import { observerOf, placeOf, RANKS, type Overlay } from "../drawing/chart.ts";
import { COLORS } from "../drawing/palette.ts";
import { bearing, gap, ink, toward } from "../drawing/pen.ts";
import { drawBrackets } from "../drawing/shapes.ts";

/** The caption stays this near the ship, in screen pixels, so that it is in sight when the target is not. */
const CAPTION_PIXELS = 230;

/** The range and band, then why there is no shot, or how many mounts have one. */
export function sightText(battle: Battle, id: ShipId, target: ShipId): string {
  const sheet = sheetOf(battle, id);
  const cells = rangeBetween(battle, id, target);
  const range = plural("canvas.range", cells, { band: t(`band.${rangeBand(cells, ratingsOf(sheet))}`) });
  const block = sightBlock(battle, id, target);
  if (block) return `${range} · ${t(`canvas.blocked.${block}`)}`;
  const bear = sheet.mounts.filter((mount) => bearsOn(battle, id, mount, target)).length;
  return bear === sheet.mounts.length ? range : `${range} · ${t("canvas.bearing", { bear, of: sheet.mounts.length })}`;
}

export const sight: Overlay = {
  id: "sight",
  toggle: { icon: "fa-solid fa-crosshairs", on: true },
  draw(pen, chart) {
    const { outlook, focus, ships, view } = chart;
    const observer = observerOf(chart);
    const target = findVessel(outlook, chart.target);
    const mark = ships.find(({ vessel }) => vessel.id === target?.id);
    if (!focus || !observer || !target || !mark || !isPresent(target)) return;
    const blocked = sightBlock(outlook, observer.id, target.id);
    const color = blocked ? COLORS.bad : COLORS.good;
    const from = placeOf(chart, focus, observer);
    const to = placeOf(chart, mark, target);
    // While a move is previewed, a target that has yet to move is taken where it would drift.
    drawBrackets(pen, to, mark.radius * 1.18 + 3, ink(color));
    const [angle, length] = [bearing(from, to), gap(from, to)];
    const ends = (focus.radius + mark.radius) * pen.px;
    if (length > ends) {
      const start = toward(from, angle, focus.radius * pen.px);
      pen.line(start, toward(start, angle, length - ends), 1.5, ink(color, 0.85), blocked ? 10 : 0);
    }
    const at = toward(from, angle, Math.min(length / 2, CAPTION_PIXELS * pen.px));
    if (blocked) pen.cross(at, 7, 2.5, ink(color));
    // While a move is previewed, the label at the pointer says this.
    if (outlook !== view) return;
    // From afar the whole caption would cover a fleet.
    const text = chart.far ? blocked && t(`canvas.blocked.${blocked}`) : sightText(view, observer.id, target.id);
    // Between ships that lie close, the caption would cover both.
    const isCramped = length - ends < (CAPTION_PIXELS / 2) * pen.px;
    const above = { x: at.x, y: Math.min(from.y, to.y) - (Math.max(focus.radius, mark.radius) + 24) * pen.px };
    if (text) pen.label({ text, at: isCramped ? above : at, color, clear: 10, rank: RANKS.sight, plate: true });
  },
};
