import type { EncounterPhase } from "../../../encounter/state.ts";
import type { KeyUnder } from "../../../rules/text-keys.ts";
import type { Parts as Templates } from "../../platform/casts.ts";
import { templatePath } from "../../platform/package.ts";
import { confirmed } from "../../platform/windows/confirm.ts";
import {
  CONTROL_PARTIAL,
  ControlWindow,
  type Button,
  type Control,
  type ControlView,
} from "../../platform/windows/control-window.ts";
import { currentLineup } from "../start/lineup.ts";
import { currentEncounter, type TableEncounter } from "./client.ts";
import { encounterText } from "./describe.ts";
import { chooseShipsSection, settingSections } from "./gm-pages.ts";
import { begin, joinCombat, lineupOf, offeredLineup, usualParts } from "./launch.ts";
import type { EncounterChoices, EncounterContext, EncounterRow, Section } from "./page.ts";
import { allySection, contactSection, crewSection, phaseSection } from "./phases.ts";
import { latestSection, logSection } from "./results.ts";
import { taskSections } from "./rolling.ts";
import { sendToEncounter as send } from "./writer.ts";

interface RowView extends Omit<EncounterRow, "lead" | "controls"> {
  readonly lead: ControlView | undefined;
  readonly controls: readonly ControlView[];
}

interface SectionView extends Pick<Section, "title" | "note"> {
  readonly fields: readonly ControlView[];
  readonly rows: readonly RowView[];
}

interface PageView {
  readonly hint: string;
  readonly columns?: readonly (readonly SectionView[])[];
  readonly footer?: readonly ControlView[] | null;
}

interface PhaseView extends PageView {
  readonly revision: number;
  readonly phase: EncounterPhase;
  readonly name: string;
  readonly tanks: string;
  readonly phases: readonly { readonly name: string; readonly current: boolean }[];
}

const SHORT_HINTS: Partial<Record<EncounterPhase, KeyUnder<"encounter.hint">>> = {
  detection: "oneSweep",
  preparation: "oneEach",
};

function hintFor({ phase, short, plainRolls }: TableEncounter["view"]): string {
  if (plainRolls && phase === "preparation") return encounterText(short ? "plain.oneEach" : "plain.preparation");
  return encounterText(`hint.${(short && SHORT_HINTS[phase]) || phase}`);
}

function freshChoices({ cast }: Pick<TableEncounter, "cast">): EncounterChoices {
  const { preset, switches } = cast ? lineupOf(cast) : { preset: undefined, switches: {} };
  const rules = preset ? { preset, switches } : {};
  return {
    roller: "",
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
  if (isSure || (await confirmed(`encounter.${type}`, encounterText(`${type}Question`)))) await send({ type });
}

function gmButtons({ view, choices }: EncounterContext): Button[] {
  const { phase, route, log, battle, isBattleOn } = view;
  const next = route[route.indexOf(phase) + 1];
  const opensBattle = phase === "battle" && !battle;
  const primary = (key: "next" | "finish" | "join", press: () => unknown, values = {}): Button => ({
    ...{ key, press, label: encounterText(key, values) },
    variant: opensBattle === (key === "join") ? "primary" : undefined,
  });
  const toggle = (): unknown => (choices.editing = !choices.editing);
  const back = (): unknown => sendIfSure("back", !log.some((entry) => entry.phase === phase));
  const canGoBack = battle ? phase === "resolution" && isBattleOn : phase !== "setup";
  const buttons: (Button | false)[] = [
    !!next && {
      key: "end",
      label: encounterText("close"),
      variant: "quiet",
      press: () => sendIfSure("close", phase === "setup"),
    },
    phase !== "setup" && {
      key: "edit",
      label: encounterText("edit"),
      icon: "fa-sliders",
      pressed: choices.editing,
      press: toggle,
    },
    canGoBack && { key: "back", label: encounterText("back"), icon: "fa-arrow-left", press: back },
    next
      ? primary("next", () => send({ type: "next" }), { phase: encounterText(`phase.${next}`) })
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
  async reloadShips(): Promise<void> {
    if (!game.user.isGM) return;
    this.#lineup = await offeredLineup();
    this.#parts = usualParts(this.#lineup);
  }

  protected override used(): void {
    void this.render();
  }

  #all(controls: readonly Control[] = []): ControlView[] {
    return controls.map((control) => this.show(control));
  }

  #column(sections: readonly Section[]): SectionView[] {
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

  #chooseShipsPage(): PageView {
    const form = (short: boolean): Button => ({
      key: `begin:${short}`,
      label: encounterText(short ? "beginShort" : "beginLong"),
      hint: encounterText(short ? "beginShortHint" : "beginLongHint"),
      variant: short ? undefined : "primary",
      press: () => begin(this.#lineup, this.#parts, short),
    });
    if (!game.user.isGM) return { hint: encounterText("none") };
    const columns = [this.#column([chooseShipsSection(this.#lineup, this.#parts)])];
    return { hint: encounterText("hint.chooseShips"), columns, footer: this.#all([form(true), form(false)]) };
  }

  protected override async _prepareContext(): Promise<PageView | PhaseView> {
    const encounter = currentEncounter();
    if (!encounter) return this.#chooseShipsPage();
    const { id, revision, view } = encounter;
    if (id !== this.#shownId) [this.#shownId, this.#choices] = [id, freshChoices(encounter)];
    if (view.phase !== this.#shownPhase) {
      [this.#shownPhase, this.#choices.editing] = [view.phase, false];
      this.#choices.listed.clear();
    }
    const context = { view, choices: this.#choices };
    const { phase, route, gm, needed, threshold } = view;
    const deltaV = phase === "resolution" ? view.left : view.deltaV - view.pursuit.spent;
    const work = [...phaseSection(context), ...taskSections(context)];
    const idle = {
      title: encounterText("yourChecks"),
      rows: [{ lines: [encounterText(gm ? "allDone" : "nothingToDo")] }],
    };
    const main =
      phase === "setup" || context.choices.editing ? settingSections(context) : work.length > 0 ? work : [idle];
    const isSetup = phase === "setup";
    return {
      revision,
      phase,
      name: view.name,
      tanks: view.arrival === "destroyed" ? "" : encounterText("tanks", { deltaV, needed, threshold }),
      phases: route
        .filter((each) => gm || each !== "setup")
        .map((each) => ({ name: encounterText(`phase.${each}`), current: each === phase })),
      hint: hintFor(view),
      columns: [
        this.#column([...main, ...(isSetup ? [] : logSection(context))]),
        this.#column([
          ...(isSetup ? [] : [...latestSection(context), contactSection(context), ...allySection(context)]),
          crewSection(context),
        ]),
      ],
      footer: gm && this.#all(gmButtons(context)),
    };
  }
}
