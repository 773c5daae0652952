import { CHARACTERISTICS, dmOf } from "../../../rules/character/characteristics.ts";
import {
  COVER_DMS,
  COVERS,
  DIFFICULTIES,
  DIFFICULTY_DMS,
  jackDm,
  jackName,
  MAX_OTHER_DM,
  taskChance,
  taskDms,
  UNTRAINED_DM,
  type Task,
} from "../../../rules/character/task.ts";
import type { Parts } from "../../platform/casts.ts";
import { templatePath } from "../../platform/package.ts";
import { patchChildren } from "../../platform/windows/patch.ts";
import { SystemWindow } from "../../platform/windows/window.ts";
import { typedNumber } from "../../platform/words/typed-numbers.ts";
import { percent, signedText, t, valueText } from "../../platform/words/words.ts";
import { rollTask, type Attempt } from "./task-roll.ts";

interface OptionView {
  readonly id: string;
  readonly text: string;
  readonly chosen: boolean;
}

interface TaskView {
  readonly dm: number;
  readonly most: number;
  readonly skill: string | null;
  readonly difficulties: readonly (Readonly<Record<"id" | "name" | "dm" | "chance", string>> & { chosen: boolean })[];
  readonly characteristics: readonly OptionView[];
  readonly target: string | undefined;
  readonly range: string | undefined;
  readonly covers: readonly OptionView[] | undefined;
}

function skillText({ skill, jack }: Task): string | null {
  if (!skill) return null;
  const { name, level } = skill;
  if (level !== null) return `${name} ${signedText(level)}`;
  const dm = signedText(UNTRAINED_DM);
  const lacks = name ? t("task.lacks", { name, dm }) : `${t("task.untrained")} ${dm}`;
  if (jack) return `${lacks} · ${t("task.eased", { name: jackName(jack), dm: signedText(jackDm(jack)) })}`;
  return name ? lacks : null;
}

/** Asks for the difficulty, the characteristic and any other DM, and shows the chance of each choice. */
export class TaskWindow extends SystemWindow {
  static override DEFAULT_OPTIONS: object = { tag: "form", classes: ["vb-task"], position: { width: 340 } };
  static override PARTS: Parts = { task: { template: templatePath("character/task-window") } };

  #attempt: Attempt;
  readonly #roll: (attempt: Attempt) => Promise<unknown>;

  constructor(attempt: Attempt, roll: (attempt: Attempt) => Promise<unknown> = rollTask) {
    super({});
    this.#roll = roll;
    this.#attempt = attempt;
  }

  override get title(): string {
    return t("task.title", { name: this.#attempt.actor.name, task: this.#attempt.title });
  }

  protected override async _prepareContext(): Promise<TaskView> {
    const { scores, task, weapon, target } = this.#attempt;
    return {
      target: target?.where,
      range: task.range && `${valueText(task.range.name)} ${signedText(task.range.value)}`,
      covers:
        weapon &&
        COVERS.map((id) => ({
          id,
          text: `${t(`foot.cover.${id}`)} ${signedText(COVER_DMS[id])}`,
          chosen: id === task.cover,
        })),
      dm: task.dm,
      most: MAX_OTHER_DM,
      skill: skillText(task),
      difficulties: DIFFICULTIES.map((id) => ({
        id,
        name: t(`difficulty.${id}`),
        dm: signedText(DIFFICULTY_DMS[id]),
        chance: percent(taskChance(taskDms(scores, { ...task, difficulty: id }))),
        chosen: id === task.difficulty,
      })),
      characteristics: CHARACTERISTICS.map((id) => ({
        id,
        text: `${t(`characteristic.${id}`)} ${signedText(dmOf(scores, id))}`,
        chosen: id === task.characteristic,
      })),
    };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    if (content.firstElementChild && parts.task) patchChildren(content.firstElementChild, parts.task);
    else super._replaceHTML(parts, content, options);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.querySelector<HTMLElement>("[type=submit]")?.focus();
  }

  #read(): Task | null {
    const form = new FormData(this.form ?? undefined);
    const dm = Number(form.get("dm"));
    if (!Number.isInteger(dm) || Math.abs(dm) > MAX_OTHER_DM) return null;
    const difficulty = DIFFICULTIES.find((each) => each === form.get("difficulty")) ?? "average";
    const characteristic = CHARACTERISTICS.find((each) => each === form.get("characteristic")) ?? "";
    const cover = COVERS.find((each) => each === form.get("cover")) ?? "none";
    return { ...this.#attempt.task, difficulty, characteristic, dm, cover };
  }

  protected override _onChangeForm(): void {
    const task = this.#read();
    const input = this.element.querySelector<HTMLInputElement>("[name=dm]");
    if (
      input &&
      typedNumber(input.value, t("task.otherDm"), { least: -MAX_OTHER_DM, most: MAX_OTHER_DM, whole: true }) === null
    ) {
      input.value = input.defaultValue;
    }
    if (!task) return;
    this.#attempt = { ...this.#attempt, task };
    void this.render();
  }

  protected override async _onSubmitForm(_form: object, event: Event): Promise<void> {
    event.preventDefault();
    const task = this.#read();
    if (task) await Promise.all([this.close({ animate: false }), this.#roll({ ...this.#attempt, task })]);
  }
}
