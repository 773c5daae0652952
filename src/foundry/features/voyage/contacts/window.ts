// A contact as the GM sees it, before any player does.
import { catalogEntry } from "../../../../exchange/catalog.ts";
import { meeting, type Meeting } from "../../../../opposition/meeting.ts";
import { DIFFICULTIES, type Difficulty } from "../../../../opposition/propose.ts";
import { isRefusal } from "../../../../rules/words.ts";
import type { World } from "../../../../rules/worlds/world.ts";
import { CONTACT_KINDS, isContactWaiting, type Contact, type ContactKind } from "../../../../voyage/state/contact.ts";
import { CONTACT_PARTS, GAS_GIANT, planetOf, usualOdds } from "../../../../voyage/travel/contact-scene.ts";
import { shipOf } from "../../../documents/ships/ship-of.ts";
import { worldAtlas } from "../../../documents/worlds/atlas.ts";
import { systemWrites } from "../../../documents/writes/ship-writes.ts";
import type { Write } from "../../../documents/writes/write.ts";
import { offHook, onHook, sourceOf, type Parts } from "../../../platform/casts.ts";
import { templatePath } from "../../../platform/package.ts";
import { inSlices } from "../../../platform/slices.ts";
import {
  CONTROL_PARTIAL,
  ControlWindow,
  selectOf,
  type ControlView,
} from "../../../platform/windows/control-window.ts";
import { percent, t } from "../../../platform/words/words.ts";
import { shipActorAt } from "../../../session/battle/stage.ts";
import { sendDealing } from "../../../session/dealings/send.ts";
import { rulesOf } from "../../start/launch.ts";
import { lastRules } from "../../start/remembered.ts";
import { readChoices } from "../../start/staging/choices.ts";
import { shipFacts } from "../../start/staging/shelf.ts";
import { FORMS, partyWith, playContact, type Form } from "./play.ts";
import type { ContactPlan } from "./scene.ts";

interface ContactView {
  readonly heading: string;
  readonly story: string;
  readonly choices: readonly ControlView[];
  readonly ships: readonly { readonly name: string; readonly img: string; readonly facts: string }[];
  readonly verdict: string;
  readonly dismiss: ControlView;
  readonly forms: readonly ControlView[];
}

/** What a window was opened for. A contact that the GM calls up by hand has no number. */
interface Occasion {
  readonly ship: Actor.Implementation;
  readonly world: World;
  readonly contact: Contact | null;
}

function occasionFor(ship: Actor.Implementation | null): Occasion | null {
  const voyage = sourceOf(ship, "ship")?.voyage;
  const world = voyage && worldAtlas().worldAt(voyage.at);
  return ship && voyage && world
    ? { ship, world, contact: isContactWaiting(voyage) ? { ...voyage.contact } : null }
    : null;
}

function keyOf(occasion: Occasion | null): string {
  return JSON.stringify([occasion?.world, occasion?.contact]);
}

function isCurrent(occasion: Occasion): boolean {
  return keyOf(occasionFor(shipActorAt(occasion.ship.uuid))) === keyOf(occasion);
}

/** They are stored with the battle or the encounter, so that no reload leaves its contact waiting as well. */
function closingWrites({ ship, contact }: Occasion): Write[] {
  const contactsSeen = sourceOf(ship, "ship")?.voyage.contactsSeen;
  if (!contact) return [];
  return systemWrites(ship.uuid, { voyage: { contactsSeen } }, { voyage: { contactsSeen: contact.number } });
}

class ContactWindow extends ControlWindow {
  static override DEFAULT_OPTIONS: object = {
    classes: ["vb-contact-window"],
    window: { icon: "fa-solid fa-satellite-dish" },
    position: { width: 540, top: 90 },
  };
  static override PARTS: Parts = {
    main: { template: templatePath("voyage/travel/contact"), templates: [CONTROL_PARTIAL] },
  };

  readonly occasion: Occasion;
  #kind: ContactKind;
  #odds: Difficulty;
  #seed: number;
  #stop = new AbortController();
  #search: Promise<ContactPlan | null>;
  #found: Meeting | null = null;
  #isBusy = false;
  readonly #hooks = ["updateActor", "deleteActor", "deleteToken"].map(
    (name) => [name, onHook(name, () => this.#follow())] as const,
  );

  constructor(occasion: Occasion) {
    super({ id: `vb-contact-${foundry.utils.randomID()}` });
    const { contact, world } = (this.occasion = occasion);
    this.#kind = contact?.kind || "pirates";
    this.#odds = usualOdds(world);
    // A reload, or another GM, finds the same ships.
    this.#seed = contact ? contact.number * 10_000 + Number(world.hex) : Math.floor(Math.random() * 2 ** 30);
    this.#search = this.#find();
  }

  override get title(): string {
    return t("contact.title", { ship: this.occasion.ship.name });
  }

  #follow(): void {
    if (!this.#isBusy && !isCurrent(this.occasion)) void this.close();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    if (!this.#isBusy) this.#stop.abort();
    for (const [name, id] of this.#hooks.splice(0)) offHook(name, id);
    if (windows.get(this.occasion.ship) === this) windows.delete(this.occasion.ship);
  }

  async #find(): Promise<ContactPlan | null> {
    this.#stop.abort();
    const { signal } = (this.#stop = new AbortController());
    this.#found = null;
    const [{ ship, world, contact }, kind] = [this.occasion, this.#kind];
    const { ships, isLone, isAmbush = false } = CONTACT_PARTS[kind];
    const { look, ...figures } = contact?.isSkimming ? GAS_GIANT : planetOf(world);
    const { preset = "skirmish", switches = {} } = readChoices(lastRules.get()).rules;
    const request = {
      party: partyWith(ship).map(shipOf),
      switches: rulesOf({ preset, switches }),
      planet: { ...figures, name: contact?.isSkimming ? t("contact.gasGiant", { world: world.name }) : world.name },
      ...{ kind: ships, difficulty: isLone ? null : this.#odds, isAmbush, seed: this.#seed },
    };
    const found = await inSlices((pauses) => meeting(request, pauses), signal);
    if (!found || signal.aborted) return null;
    this.#found = found;
    void this.render();
    return { kind, world: world.name, look, meeting: found };
  }

  #choose(change: () => unknown): void {
    if (!this.#isBusy) {
      change();
      this.#search = this.#find();
    }
    void this.render();
  }

  async #dismiss(): Promise<void> {
    const { ship, contact } = this.occasion;
    if (contact) await sendDealing({ type: "closeContact", ship: ship.uuid, number: contact.number });
    await this.close();
  }

  /** A press need not wait for the search. */
  async #play(form: Form): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    void this.render();
    try {
      const plan = await this.#search;
      if (!plan || !isCurrent(this.occasion)) return;
      const begun = await playContact(this.occasion.ship, plan, form, { writes: closingWrites(this.occasion) });
      if (!isRefusal(begun)) await this.close();
    } finally {
      this.#isBusy = false;
      this.#follow();
      void this.render();
    }
  }

  #choices(): ControlView[] {
    const kind = selectOf(
      {
        key: "kind",
        label: t("contact.who"),
        value: this.#kind,
        change: (chosen) => this.#choose(() => (this.#kind = chosen)),
      },
      CONTACT_KINDS,
      (each) => t(`contact.kind.${each}`),
    );
    const odds = selectOf(
      {
        key: "odds",
        label: t("contact.odds"),
        value: this.#odds,
        change: (chosen) => this.#choose(() => (this.#odds = chosen)),
      },
      DIFFICULTIES,
      (each) => t(`opposition.difficulty.${each}`),
    );
    const other = {
      key: "other",
      label: t("contact.other"),
      icon: "fa-dice",
      press: () => this.#choose(() => this.#seed++),
    };
    return [kind, ...(CONTACT_PARTS[this.#kind].isLone ? [] : [odds]), other].map((control) => this.show(control));
  }

  #verdict(): string {
    if (!this.#found) return t("contact.searching");
    const { chance, goal } = this.#found;
    if (chance === null) return "";
    const values = { ship: this.occasion.ship.name, chance: percent(chance) };
    return goal && "lastUntil" in goal
      ? t("contact.lasts", { ...values, turns: goal.lastUntil })
      : t("contact.wins", values);
  }

  protected override async _prepareContext(): Promise<ContactView> {
    const { ship, world, contact } = this.occasion;
    const whyDisabled = this.#isBusy ? t("contact.busy") : null;
    const where = contact ? (contact.isSkimming ? "skimming" : "arriving") : "byHand";
    return {
      heading: t(`contact.${where}`, { ship: ship.name, world: world.name }),
      story: t(`contact.story.${this.#kind}`),
      choices: this.#choices(),
      ships: (this.#found?.ships ?? []).map(({ slug, sheet }) => ({
        name: sheet.name,
        img: catalogEntry(slug).art,
        facts: `${shipFacts(sheet)} · ${t("start.propose.crew", { skill: sheet.crewSkill })}`,
      })),
      verdict: this.#verdict(),
      dismiss: this.show({ key: "dismiss", label: t("contact.dismiss"), whyDisabled, press: () => this.#dismiss() }),
      forms: FORMS.map((form) =>
        this.show({
          key: `form:${form}`,
          label: t(`contact.form.${form}`),
          hint: t(`contact.formHint.${form}`),
          variant: form === "encounter" ? "primary" : undefined,
          whyDisabled,
          press: () => this.#play(form),
        }),
      ),
    };
  }
}

const windows = new Map<Actor.Implementation, ContactWindow>();

export async function openContactWindow(ship: Actor.Implementation): Promise<void> {
  const occasion = occasionFor(ship);
  if (!occasion) return;
  const open = windows.get(ship);
  const window = open && keyOf(open.occasion) === keyOf(occasion) ? open : new ContactWindow(occasion);
  windows.set(ship, window);
  await window.render({ force: true });
  // A new writer may have closed the contact meanwhile, and a window that is still opening ignores `close`.
  if (!isCurrent(occasion)) await window.close();
}
