// The GM's window on a deck: who still stands, and the buttons that send the outcome to the battle.
import { REPORTS, type Report } from "../../../battle/boarding/report.ts";
import { leaderOf, lossesAmong } from "../../../rules/deck/squads.ts";
import { sum } from "../../../rules/numbers.ts";
import { headcount } from "../../../rules/ship/complement.ts";
import { idOf } from "../../platform/casts.ts";
import { templatePath } from "../../platform/package.ts";
import {
  CONTROL_PARTIAL,
  ControlWindow,
  type Button,
  type ControlView,
} from "../../platform/windows/control-window.ts";
import { fullKey, listText, t } from "../../platform/words/words.ts";
import { askToFinish, askToPlayOut } from "./requests.ts";
import { combatOn, isAwaited, openFightOn, type Fight } from "./stored.ts";
import { fightersOf } from "./tally.ts";

const PROPOSED = { boarders: "boardersWin", defenders: "repelled" } as const;

interface PartyView {
  readonly title: string;
  readonly standing: string;
  readonly notes: readonly string[];
}

interface PanelView {
  readonly parties: readonly PartyView[];
  readonly turn: { readonly text: string; readonly controls: readonly ControlView[] } | null;
  readonly verdict: string;
  readonly controls: readonly ControlView[];
}

function partyView(scene: Scene.Implementation, fight: Fight, side: "boarders" | "defenders"): PartyView {
  const fighters = fightersOf(scene, fight[side]);
  const up = fighters.filter(({ isStanding }) => isStanding);
  const down = fighters.filter(({ isStanding }) => !isStanding);
  const names = listText(
    down.map(({ name }) => name),
    "unit",
  );
  const hands = fighters.filter(({ rank }) => rank !== null);
  const heads = sum(hands.map(({ count }) => count));
  const lost = lossesAmong(fighters);
  return {
    title: t(`deck.${side}`, { ship: fight[side].name }),
    standing: t("deck.standing", { up: up.length, all: fighters.length }),
    notes: [
      ...(heads > hands.length ? [t("deck.standsFor", { heads, tokens: hands.length })] : []),
      ...(down.length > 0 ? [t("deck.down", { names })] : []),
      ...(headcount(lost) > 0 ? [t("deck.losses", { ...lost })] : []),
    ],
  };
}

function choices(scene: Scene.Implementation, fight: Fight, stay: boolean): { verdict: string; buttons: Button[] } {
  const finish = (outcome: Report | null): unknown =>
    askToFinish({ scene: idOf(scene), outcome, stay: stay && outcome !== null && outcome !== "settle" });
  if (!isAwaited(fight)) {
    const back: Button = { key: "back", label: t("deck.goBack"), variant: "primary", press: () => finish(null) };
    return { verdict: t("deck.notAwaited"), buttons: [back] };
  }
  const [boarders, defenders] = [fightersOf(scene, fight.boarders), fightersOf(scene, fight.defenders)];
  const leader = leaderOf(boarders, defenders);
  const isOver = [boarders, defenders].some((party) => party.every(({ isStanding }) => !isStanding));
  const names = { ship: fight.boarders.name, target: fight.defenders.name };
  const buttons = REPORTS.filter((outcome) => outcome !== "settle" || !isOver).map((outcome): Button => ({
    key: outcome,
    label: t(`deck.outcome.${outcome}`),
    hint: t(`deck.outcomeHint.${outcome}`, names),
    variant: leader && PROPOSED[leader] === outcome ? "primary" : undefined,
    press: () => finish(outcome),
  }));
  if (!combatOn(scene)) buttons.push({ key: "again", label: t("deck.again"), press: () => askToPlayOut(fight.battle) });
  return { verdict: leader ? t(`deck.${isOver ? "won" : "ahead"}.${leader}`) : t("deck.even"), buttons };
}

class DeckPanel extends ControlWindow {
  static override DEFAULT_OPTIONS = {
    id: "vb-deck",
    window: { title: fullKey("deck.panel"), icon: "fa-solid fa-person-rifle" },
    position: { width: 290, left: 104, top: 70 },
  };

  static override PARTS = { body: { template: templatePath("deck/panel"), templates: [CONTROL_PARTIAL] } };

  #stay = false;

  /** So that the sidebar can stay on the chat, where the attacks are. */
  #turn(combat: Combat.Implementation | undefined): PanelView["turn"] {
    if (!combat?.combatant) return null;
    const next: Button = { key: "next", label: t("deck.next"), repeats: true, press: () => combat.nextTurn() };
    const text = t("deck.turn", { round: combat.round, name: combat.combatant.name ?? "" });
    return { text, controls: [this.show(next)] };
  }

  protected override async _prepareContext(): Promise<Partial<PanelView>> {
    const scene = game.scenes.viewed;
    const fight = openFightOn(scene);
    if (!scene || !fight) return {};
    const { verdict, buttons } = choices(scene, fight, this.#stay);
    const [label, hint] = [t("deck.stay"), t("deck.stayHint")];
    const toggle = (checked: boolean): unknown => {
      this.#stay = checked;
      return this.render();
    };
    const stay = isAwaited(fight) && combatOn(scene) ? [{ key: "stay", label, hint, checked: this.#stay, toggle }] : [];
    return {
      parties: [partyView(scene, fight, "boarders"), partyView(scene, fight, "defenders")],
      turn: this.#turn(combatOn(scene)),
      verdict,
      controls: [...buttons, ...stay].map((control) => this.show(control)),
    };
  }
}

let panel: DeckPanel | undefined;

/** Without `force`, a panel that the GM has closed stays closed. */
export async function showPanel(force: boolean): Promise<void> {
  if (openFightOn(game.scenes.viewed)) await (panel ??= new DeckPanel()).render({ force });
  // Asked again, since a window that is still opening ignores `close`.
  if (!openFightOn(game.scenes.viewed)) await panel?.close({ animate: false });
}
