import { healthOf } from "../../../rules/character/wounds.ts";
import { fighterOf } from "../../documents/characters/fighter.ts";
import { itemsOf } from "../../documents/ships/items.ts";
import { openSheet, type Parts } from "../../platform/casts.ts";
import { templatePath } from "../../platform/package.ts";
import { LiveWindow } from "../../platform/windows/live-window.ts";
import { patchKeepingFocus } from "../../platform/windows/patch.ts";
import { t } from "../../platform/words/words.ts";
import { HEALTH_TONES } from "../../surfaces/sheets/character-sheet.ts";
import { itemAt, type Pill } from "../../surfaces/sheets/layout.ts";
import { attackWith, reloadWeapon } from "../rolls/attack.ts";
import { weaponView, type WeaponView } from "./weapon-view.ts";

interface InHand {
  readonly fight: Combat.Implementation;
  readonly token: TokenDocument.Implementation;
}

interface BarView {
  readonly name: string;
  readonly health: Pill;
  readonly isActing: boolean;
  /** Whose turn it is, if it is somebody else's. */
  readonly waitsFor: string | null;
  readonly target: string | null;
  readonly weapons: readonly WeaponView[];
}

function viewOf({ fight, token }: InHand): BarView | null {
  const fighter = fighterOf(token.actor);
  if (!fighter || !token.actor) return null;
  const health = healthOf(fighter.scores);
  const weapons = itemsOf(token.actor, "gear").flatMap(
    ({ item, source }) => (source.quantity > 0 && weaponView(item)) || [],
  );
  const acting = fight.started ? fight.combatant : null;
  const isTold = acting && acting.token !== token && (game.user.isGM || !(acting.hidden || acting.token?.hidden));
  return {
    name: token.name,
    health: { text: t(`health.${health}`), tone: HEALTH_TONES[health] ?? "bad" },
    isActing: acting?.token === token,
    waitsFor: isTold ? (acting.name ?? null) : null,
    target: weapons[0]?.target ?? null,
    weapons,
  };
}

/** One character's weapons, over the hotbar, so that nobody needs a sheet open to fight. */
export class WeaponBar extends LiveWindow<BarView> {
  static override DEFAULT_OPTIONS = {
    id: "vb-weapon-bar",
    tag: "aside",
    classes: ["vb-weapon-bar"],
    window: { frame: false, positioned: false },
  };

  static override PARTS: Parts = {
    bar: { template: templatePath("character/weapon-bar"), templates: [templatePath("character/attack")] },
  };

  #inHand: InHand | null = null;

  follow(inHand: InHand | null): void {
    this.#inHand = inHand;
    this.show(inHand && viewOf(inHand));
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    if (content.firstElementChild && parts.bar) patchKeepingFocus(content.firstElementChild, parts.bar);
    else super._replaceHTML(parts, content, options);
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    const actor = this.#inHand?.token.actor;
    if (!actor || event.button !== 0 || event.detail > 1) return;
    const [item, { action }] = [itemAt(actor, target), target.dataset];
    if (action === "endTurn") void this.#inHand?.fight.nextTurn();
    else if (!item) openSheet(actor);
    else if (action === "reload") void reloadWeapon(item);
    else void attackWith(item, action === "aim" || event.shiftKey);
  }
}
