import type { Data } from "../../shared/data.ts";
import type { RenderOptions } from "../apps/options.ts";
import { h, iconButton, type Child } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { game, isV14, table } from "../core/state.ts";
import type { Combat } from "../documents/combat.ts";
import { AbstractSidebarTab } from "./sidebar.ts";

/** The class names and actions are those that Draw Steel's tracker builds on. */
export class CombatTracker extends AbstractSidebarTab {
  static override tabName = "combat";

  get viewed(): Combat | null {
    return game.combats.viewed;
  }

  override async _onFirstRender(): Promise<void> {
    game.combats.apps.push(this);
    Hooks.on("canvasReady", () => this.render());
  }

  /** Reported of build 14.365, in one package's notes. */
  override async _onRender(_context: Data, { renderContext, renderData }: RenderOptions): Promise<void> {
    if (!isV14() || renderContext !== "updateCombat" || !this.viewed) return;
    if (!(renderData as Data[]).some(({ _id }) => _id === this.viewed?.id))
      throw new TypeError("v14's combat tracker throws on an update of a Combat that it is not showing.");
  }

  /** Foundry has this button on the token HUD, which the table lacks. */
  #toggle(): HTMLElement {
    const click = async (): Promise<void> => {
      for (const { document } of table.canvas.tokens?.controlled ?? []) await document.toggleCombatant();
    };
    const hint = "Adds the selected tokens to the combat, or takes them out";
    return h("button", { type: "button", "data-tooltip-text": hint, click }, "Toggle combat state");
  }

  #controls(combat: Combat): HTMLElement[] {
    const action = (
      name: "startCombat" | "endCombat" | "previousTurn" | "nextTurn" | "nextRound",
    ): Record<string, string | (() => unknown)> => ({
      type: "button",
      "data-action": name,
      click: () => combat[name](),
    });
    if (!combat.started)
      return [h("button", action("startCombat"), "Begin combat"), h("button", action("endCombat"), "End combat")];
    return [
      iconButton("fa-solid fa-arrow-left", "Previous turn", action("previousTurn")),
      h("button", action("endCombat"), "End combat"),
      iconButton("fa-solid fa-arrow-right", "Next turn", action("nextTurn")),
      iconButton("fa-solid fa-forward-step", "Next round", action("nextRound")),
    ];
  }

  protected override build(): Child[] {
    const combat = this.viewed;
    const acting = combat?.started ? combat.combatant?.id : undefined;
    const isUnrolled = game.user.isGM && combat?.combatants.some(({ initiative }) => initiative === null);
    const rollAll = { type: "button", "data-action": "rollAll", click: () => combat?.rollAll() };
    const rows = (combat?.turns ?? [])
      .filter(({ visible }) => visible)
      .map(({ id, name, initiative, isOwner, isDefeated, token }) =>
        h(
          `li.combatant.directory-item${id === acting ? ".active" : ""}${isDefeated ? ".defeated" : ""}`,
          { "data-combatant-id": id },
          h("span.token-name", { click: () => token?.object?.control() }, name),
          initiative === null && isOwner && id
            ? iconButton("fa-solid fa-dice", `Roll initiative for ${name}`, { click: () => combat?.rollInitiative(id) })
            : h("span.token-initiative", {}, String(initiative ?? "")),
        ),
      );
    const title = combat ? (combat.started ? `Round ${combat.round}` : "Not started") : "No combat";
    return [
      h("header.combat-tracker-header", { "data-application-part": "header" }, h("strong.encounter-title", {}, title)),
      h("ol.combat-tracker.plain.scrollable", { "data-application-part": "tracker" }, ...rows),
      ...(isUnrolled ? [h("button", rollAll, "Roll all")] : []),
      this.#toggle(),
      h(
        "nav.combat-controls.flexrow",
        { "data-application-part": "footer", "aria-label": "Combat" },
        ...(combat && game.user.isGM ? this.#controls(combat) : []),
      ),
    ];
  }
}
