// That a character is down is read from their wounds and never stored, so undo, healing and edits all take it back.
import { isDownActor } from "../../documents/characters/fighter.ts";
import { onHook, sourceOf } from "../../platform/casts.ts";

const CROSS = [
  { color: 0x10151f, width: 0.16 },
  { color: 0xff5a5a, width: 0.09 },
];
const MARGIN = 0.18;

const marks = new WeakMap<object, PIXI.Graphics>();

function markToken(token: Token.Implementation): void {
  const known = marks.get(token);
  // A token that is drawn afresh destroys its children.
  const drawn = known && !known.destroyed ? known.clear() : undefined;
  if (!isDownActor(token.actor)) return;
  const mark = drawn ?? Object.assign(new PIXI.Graphics(), { name: "vb-down", eventMode: "none" });
  marks.set(token, mark);
  if (mark.parent !== token) token.addChild(mark);
  const { w, h } = token;
  const [left, right, top, bottom] = [w * MARGIN, w * (1 - MARGIN), h * MARGIN, h * (1 - MARGIN)];
  for (const { color, width } of CROSS)
    mark
      .lineStyle(w * width, color)
      .moveTo(left, top)
      .lineTo(right, bottom)
      .moveTo(right, top)
      .lineTo(left, bottom);
}

export function registerDown(): void {
  class BroadsideCombatant extends CONFIG.Combatant.documentClass {
    override get isDefeated(): boolean {
      return super.isDefeated || isDownActor(this.actor);
    }
  }
  Object.assign(CONFIG.Combatant, { documentClass: BroadsideCombatant });
  class CombatOnFoot extends CONFIG.Combat.documentClass {
    /** Whoever is down has no turn. */
    override get settings(): Combat.Implementation["settings"] {
      return { resource: "", ...super.settings, skipDefeated: true };
    }
  }
  Object.assign(CONFIG.Combat, { documentClass: CombatOnFoot });

  onHook("refreshToken", markToken);
  onHook("updateActor", (actor: Actor.Implementation) => {
    if (!sourceOf(actor, "character")) return;
    for (const token of canvas?.tokens?.placeables ?? []) markToken(token);
    if (game.combats.viewed?.combatants.size) void ui.combat?.render();
  });
}
