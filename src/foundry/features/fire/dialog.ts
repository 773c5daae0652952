import { DEFAULT_CLOSING_SPEED } from "../../../battle/missiles/plan.ts";
import { isOutOfBattle } from "../../../battle/state/state.ts";
import { FACINGS } from "../../../rules/ship/protection.ts";
import { isRefusal } from "../../../rules/words.ts";
import { offHook, onHook } from "../../platform/casts.ts";
import { templatePath } from "../../platform/package.ts";
import { showRefusal } from "../../platform/relay/this-tab.ts";
import { SystemWindow } from "../../platform/windows/window.ts";
import { t } from "../../platform/words/words.ts";
import { act } from "../../session/act.ts";
import { announceChange, placeOf } from "../../session/battle/client.ts";
import { shipActorAt } from "../../session/battle/stage.ts";
import { firerAndTargetOf, rememberTarget, tokenAim } from "../../session/out-of-battle/aim.ts";
import { actingShipOf, type Mounts } from "./aim.ts";
import { dialogContext, shotFor, type DialogChoices, type FireDialogView } from "./dialog-context.ts";
import type { WeaponKind } from "./preview.ts";

/** Typing redraws these, and leaves the field that is typed in alone. */
const LIVE_PARTS = ["odds", "footer"];

export class FireDialog extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["vb-fire-dialog"],
    window: { icon: "fa-solid fa-crosshairs" },
    position: { width: 400, height: "auto" },
    actions: {
      fire(this: FireDialog) {
        return this.#fire();
      },
    },
  };

  static override PARTS = {
    setup: { template: templatePath("fire/setup") },
    odds: { template: templatePath("fire/odds") },
    footer: { template: templatePath("fire/footer") },
  };

  static #shown: FireDialog | undefined;

  /** One at a time. */
  static async open(actor: Actor.Implementation, mounts: Mounts, arm: WeaponKind): Promise<void> {
    const earlier = FireDialog.#shown;
    const dialog = (FireDialog.#shown = new FireDialog(actor, mounts, arm));
    await earlier?.close({ animate: false });
    if (FireDialog.#shown === dialog) await dialog.#show();
  }

  readonly #actor: Actor.Implementation;
  readonly #mounts: Mounts;
  readonly #choices: DialogChoices;
  readonly #opener = document.activeElement;
  readonly #hooks = new Map<string, number>();
  /** The target that the rest of the table shows for this ship. */
  #aimedAt: string | null;

  private constructor(actor: Actor.Implementation, mounts: Mounts, arm: WeaponKind) {
    super();
    this.#actor = actor;
    this.#mounts = mounts;
    this.#aimedAt = this.#targetNow();
    this.#choices = {
      arm,
      firerAndTarget: firerAndTargetOf(actor),
      target: null,
      speed: DEFAULT_CLOSING_SPEED,
      manual: false,
      shots: 1,
      aim: "",
      dm: 0,
      without: new Set(),
    };
  }

  override get title(): string {
    const [only, second] = this.#mounts === "all" ? [] : this.#mounts;
    const mount = (only && !second && this.#actor.items.get(only)?.name) || t("fire.allMounts");
    return t("fire.title", { ship: this.#actor.name, mount });
  }

  protected override async _prepareContext(): Promise<FireDialogView> {
    return dialogContext(this.#actor, this.#mounts, this.#choices);
  }

  protected override _onClose(): void {
    for (const [name, id] of this.#hooks) offHook(name, id);
    if (FireDialog.#shown === this && this.#opener instanceof HTMLElement) this.#opener.focus();
  }

  async #show(): Promise<void> {
    await this.render({ force: true });
    const { element } = this;
    element.addEventListener("input", ({ target }) => {
      if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) this.#choose(target);
    });
    element.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && event.target instanceof HTMLInputElement) void this.#fire();
    });
    for (const name of ["vectorBroadside.battleChanged", "targetToken"])
      this.#hooks.set(
        name,
        onHook(name, () => this.#follow()),
      );
    const range = element.querySelector<HTMLInputElement>("[name=range], [name=speed]");
    (range ?? element.querySelector<HTMLElement>("[data-action=fire]"))?.focus();
    range?.select();
  }

  #targetNow(): string | null {
    return placeOf(this.#actor) ? actingShipOf(this.#actor).target : firerAndTargetOf(this.#actor).target;
  }

  /** A target that is chosen elsewhere while the dialog is open is the later choice. */
  #follow(): void {
    if (!shipActorAt(this.#actor.uuid)) return void this.close();
    const target = this.#targetNow();
    if (target === this.#aimedAt) return this.#redraw(LIVE_PARTS);
    this.#aimedAt = target;
    Object.assign(this.#choices, { target: null, firerAndTarget: firerAndTargetOf(this.#actor) });
    this.#redraw(["setup", ...LIVE_PARTS]);
  }

  #redraw(parts: string[]): void {
    const options = { force: false, parts };
    void this.render(options);
  }

  #choose({ name, value }: HTMLInputElement | HTMLSelectElement): void {
    const choices = this.#choices;
    const { firerAndTarget, without } = choices;
    if (name === "range" || name === "sand")
      choices.firerAndTarget = { ...firerAndTarget, [name]: value === "" ? NaN : Number(value) };
    else if (name === "shots" || name === "dm") choices[name] = Number(value);
    else if (name === "speed") choices.speed = value === "" ? NaN : Number(value);
    else if (name === "behindPlanet")
      choices.firerAndTarget = { ...firerAndTarget, behindPlanet: !firerAndTarget.behindPlanet };
    else if (name === "manual") choices.manual = !choices.manual;
    else if (name === "side")
      choices.firerAndTarget = { ...firerAndTarget, side: FACINGS.find((side) => side === value) };
    else if (name === "aim") choices.aim = value;
    else if (name === "target") choices.target = value;
    else if (name === "targetActor") {
      const target = value || null;
      choices.firerAndTarget = {
        ...firerAndTarget,
        target,
        behindPlanet: undefined,
        ...tokenAim(firerAndTarget.ship, target),
      };
    } else
      choices.without = new Set(without.has(value) ? [...without].filter((key) => key !== value) : [...without, value]);
    this.#redraw(name === "targetActor" ? ["setup", ...LIVE_PARTS] : LIVE_PARTS);
  }

  async #fire(): Promise<void> {
    const { firerAndTarget } = this.#choices;
    const shot = shotFor(this.#actor, this.#mounts, this.#choices);
    if (isRefusal(shot)) return void showRefusal(shot);
    if (isRefusal(await act(this.#actor, shot.command, firerAndTarget))) return;
    await this.close();
    if (isOutOfBattle(shot.acting.view)) rememberTarget(firerAndTarget);
    announceChange();
  }
}
