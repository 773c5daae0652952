import type { Phase } from "../../encounter/state.ts";
import type { Parts as Templates } from "../casts.ts";
import { CONTROL_PARTIAL, ControlWindow, type Button, type Control } from "../control-window.ts";
import { confirmed } from "../sheets/confirm.ts";
import { currentLineup } from "../start/lineup.ts";
import { templatePath } from "../system.ts";
import { currentEncounter, type TableEncounter } from "./client.ts";
import { say } from "./describe.ts";
import { castingSection, settingSections } from "./gm-pages.ts";
import { begin, joinCombat, lineupOf, usualParts } from "./launch.ts";
import type { Choices, Desk, Section } from "./page.ts";
import { allySection, contactSection, crewSection, phaseSection } from "./phases.ts";
import { latestSection, logSection } from "./results.ts";
import { taskSections } from "./rolling.ts";
import { sendToEncounter as send } from "./writer.ts";

const SHORT_HINTS: Partial<Record<Phase, string>> = { detection: "oneSweep", preparation: "oneEach" };

function freshChoices({ cast }: Pick<TableEncounter, "cast">): Choices {
  const { preset, switches } = cast ? lineupOf(cast) : { preset: undefined, switches: {} };
  const rules = preset ? { preset, switches } : {};
  return {
    hand: "",
    point: false,
    secret: false,
    burn: 1,
    offers: new Map(),
    listed: new Map(),
    editing: false,
    rules,
  };
}

async function sendIfSure(type: "back" | "close", isSure: boolean): Promise<void> {
  if (isSure || (await confirmed(`encounter.${type}`, say(`${type}Question`)))) await send({ type });
}

function gmButtons({ view, choices }: Desk): Button[] {
  const { phase, route, log, battle, isBattleOn } = view;
  const next = route[route.indexOf(phase) + 1];
  const opensBattle = phase === "battle" && !battle;
  const primary = (key: string, press: () => unknown, values = {}): Button => ({
    ...{ key, press, label: say(key, values) },
    look: opensBattle === (key === "join") ? "primary" : undefined,
  });
  const toggle = (): unknown => (choices.editing = !choices.editing);
  const back = (): unknown => sendIfSure("back", !log.some((entry) => entry.phase === phase));
  const canGoBack = battle ? phase === "resolution" && isBattleOn : phase !== "setup";
  const buttons: (Button | false)[] = [
    !!next && { key: "end", label: say("close"), look: "quiet", press: () => sendIfSure("close", phase === "setup") },
    phase !== "setup" && {
      key: "edit",
      label: say("edit"),
      icon: "fa-sliders",
      pressed: choices.editing,
      press: toggle,
    },
    canGoBack && { key: "back", label: say("back"), icon: "fa-arrow-left", press: back },
    next
      ? primary("next", () => send({ type: "next" }), { phase: say(`phase.${next}`) })
      : primary("finish", () => send({ type: "close" })),
    opensBattle && primary("join", () => joinCombat(choices.rules)),
  ];
  return buttons.filter((button) => button !== false);
}

export class EncounterWindow extends ControlWindow {
  static override DEFAULT_OPTIONS: object = {
    id: "vb-encounter",
    classes: ["vb-encounter"],
    window: { title: "VB.encounter.title", icon: "fa-solid fa-satellite-dish", resizable: true },
    position: { width: 880, height: 660, top: 50, left: 110 },
  };
  static override PARTS: Templates = {
    encounter: { template: templatePath("encounter/encounter"), templates: [CONTROL_PARTIAL] },
  };

  #lineup = currentLineup();
  #parts = usualParts(this.#lineup);
  #choices = freshChoices({ cast: null });
  #shownId = "";
  #shownPhase = "";

  /** Looks again at which ships there are. */
  recast(): void {
    this.#lineup = currentLineup();
    this.#parts = usualParts(this.#lineup);
  }

  protected override used(): void {
    void this.render();
  }

  #all(controls: readonly Control[] = []): object[] {
    return controls.map((control) => this.show(control));
  }

  #column(sections: readonly Section[]): object[] {
    return sections.map(({ fields, rows = [], ...words }) => ({
      ...words,
      fields: this.#all(fields),
      rows: rows.map(({ lead, controls, ...row }) => ({
        ...row,
        lead: lead && this.show(lead),
        controls: this.#all(controls),
      })),
    }));
  }

  #casting(): object {
    const form = (short: boolean): Button => ({
      key: `begin:${short}`,
      label: say(short ? "beginShort" : "beginLong"),
      hint: say(short ? "beginShortHint" : "beginLongHint"),
      look: short ? undefined : "primary",
      press: () => begin(this.#lineup, this.#parts, short),
    });
    if (!game.user.isGM) return { hint: say("none") };
    const columns = [this.#column([castingSection(this.#lineup, this.#parts)])];
    return { hint: say("hint.casting"), columns, footer: this.#all([form(true), form(false)]) };
  }

  protected override async _prepareContext(): Promise<object> {
    const encounter = currentEncounter();
    if (!encounter) return this.#casting();
    const { id, revision, view } = encounter;
    if (id !== this.#shownId) [this.#shownId, this.#choices] = [id, freshChoices(encounter)];
    if (view.phase !== this.#shownPhase) {
      [this.#shownPhase, this.#choices.editing] = [view.phase, false];
      this.#choices.listed.clear();
    }
    const desk = { view, choices: this.#choices };
    const { phase, route, short, gm, needed, threshold } = view;
    const deltaV = phase === "resolution" ? view.left : view.deltaV - view.pursuit.spent;
    const work = [...phaseSection(desk), ...taskSections(desk)];
    const idle = { title: say("yourChecks"), rows: [{ lines: [say(gm ? "allDone" : "nothingToDo")] }] };
    const main = phase === "setup" || desk.choices.editing ? settingSections(desk) : work.length > 0 ? work : [idle];
    const isSetup = phase === "setup";
    return {
      revision,
      phase,
      name: view.name,
      tanks: view.arrival === "destroyed" ? "" : say("tanks", { deltaV, needed, threshold }),
      phases: route
        .filter((each) => gm || each !== "setup")
        .map((each) => ({ name: say(`phase.${each}`), current: each === phase })),
      hint: say(`hint.${(short && SHORT_HINTS[phase]) || phase}`),
      columns: [
        this.#column([...main, ...(isSetup ? [] : logSection(desk))]),
        this.#column([
          ...(isSetup ? [] : [...latestSection(desk), contactSection(desk), ...allySection(desk)]),
          crewSection(desk),
        ]),
      ],
      footer: gm && this.#all(gmButtons(desk)),
    };
  }
}
