// The guide of the starter campaign: the step that the table has come to, as this user should read it.
import { HOME_PORT } from "../../../exchange/sectors/shipped.ts";
import type { Values } from "../../../rules/words.ts";
import type { Books, Campaign } from "../../../voyage/state/campaign.ts";
import type { Parts } from "../../platform/casts.ts";
import { templatePath } from "../../platform/package.ts";
import {
  CONTROL_PARTIAL,
  ControlWindow,
  type Button,
  type ControlView,
} from "../../platform/windows/control-window.ts";
import { fullKey, isTextKey, listText, t } from "../../platform/words/words.ts";
import { stationsHeld } from "../../session/battle/access.ts";
import { campaignNow } from "../../session/dealings/campaign.ts";
import { openEncounter } from "../encounter/open.ts";
import { openVoyage } from "../voyage/open.ts";
import { CRATES, FIRST_STOP } from "./cast.ts";
import { cratesOf, factsOf } from "./facts.ts";
import { guidePlace, type Place } from "./place.ts";
import { meetRaider } from "./raider.ts";
import { changeRecord, NEW_RECORD, recordOn } from "./record.ts";
import { STEPS, stepFor, type Facts, type Step, type StepId } from "./steps.ts";

/** A text names a button between stars, which is shown in bold. */
type Sentences = readonly { readonly text: string; readonly isButton: boolean }[];

interface GuideView {
  readonly step: StepId;
  readonly chapter: string;
  readonly heading: string;
  readonly paragraphs: readonly Sentences[];
  readonly turn: { readonly text: string; readonly isYours: boolean } | null;
  readonly aside: Sentences | null;
  readonly controls: readonly ControlView[];
  readonly footer: readonly ControlView[];
}

interface Standing {
  readonly campaign: Campaign;
  readonly books: Books;
  readonly facts: Facts;
  readonly id: StepId;
  readonly step: Step;
}

export function standingOf(ship: Actor.Implementation): Standing | null {
  const campaign = campaignNow();
  const books = campaign.books(ship.uuid);
  if (!books) return null;
  const facts = factsOf(ship, campaign, books, recordOn(ship) ?? NEW_RECORD);
  const id = stepFor(facts);
  return { campaign, books, facts, id, step: STEPS[id] };
}

/** The values go in afterwards, so that a star in a ship's name stays a star. */
function sentences(key: string, values: Values): Sentences | null {
  if (!isTextKey(key)) return null;
  const parts = t(key).split("*");
  const filled = (part: string): string => part.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
  return parts.map((part, at) => ({ text: filled(part), isButton: at % 2 === 1 }));
}

/** What has become of the crates or the raider, where the step's own words could not be true of every table. */
function storyKey({ campaign, books, facts: { prize, hasMet }, id }: Standing): string {
  const crates = (): string => cratesOf(campaign, books);
  if (id === "load") return crates() === "aboard" ? "hired" : "dropped";
  if (id === "fuel" || id === "jump") return crates() === "aboard" ? "" : "dropped";
  if (id === "contact") return { aboard: "elsewhere", delivered: "bait" }[crates()] ?? "dropped";
  if (id !== "bill" && id !== "end") return "";
  if (!prize) return hasMet ? "noPrize" : "";
  return prize.isHeld && !prize.isAlongside ? "leftBehind" : id === "end" ? "clerk" : "";
}

function turnOf(ship: Actor.Implementation, { by }: Step): GuideView["turn"] {
  if (!by) return null;
  const holds = (user: User.Implementation): boolean =>
    by !== "gm" && by.some((station) => stationsHeld(user, { actor: ship }).includes(station));
  const holders = game.users.filter((user) => !user.isGM && user.active && holds(user));
  const isYours = holders.length > 0 ? holders.some(({ isSelf }) => isSelf) : game.user.isGM;
  const names = holders.map(({ name }) => name);
  const waiting = holders.length > 0 ? t("starter.theirs", { who: listText(names, "disjunction") }) : t("starter.gms");
  return { isYours, text: isYours ? t("starter.yours") : waiting };
}

function placeNow(): Place {
  const sidebar = !ui.sidebar?.expanded ? "collapsed" : ui.sidebar.tabGroups.primary === "chat" ? "chat" : "list";
  return guidePlace({ width: window.innerWidth, height: window.innerHeight }, sidebar);
}

export class GuideWindow extends ControlWindow {
  static override DEFAULT_OPTIONS: object = {
    classes: ["vb-starter"],
    window: { title: fullKey("starter.name"), icon: "fa-solid fa-compass" },
    position: { height: "auto" },
  };
  static override PARTS: Parts = { main: { template: templatePath("start/guide"), templates: [CONTROL_PARTIAL] } };

  readonly ship: Actor.Implementation;
  #isBusy = false;
  #place: Place;

  constructor(ship: Actor.Implementation) {
    const place = placeNow();
    super({ id: `vb-starter-${ship.id}`, position: { ...place } });
    this.ship = ship;
    this.#place = place;
  }

  /** For the sidebar, unless the user has dragged the guide elsewhere. */
  makeWay(): void {
    if (!this.rendered || this.position.left !== this.#place.left) return;
    this.#place = placeNow();
    this.setPosition({ ...this.#place });
  }

  async #work(task: () => Promise<unknown>): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    void this.render();
    try {
      await task();
    } finally {
      this.#isBusy = false;
      void this.render();
    }
  }

  #gmButton(key: "encounter" | "battle" | "again" | "skip" | "close", task: () => Promise<unknown>): Button {
    return {
      key,
      label: t(`starter.do.${key}`),
      hint: t(`starter.hint.${key}`),
      whyDisabled: this.#isBusy ? t("starter.busy") : null,
      press: () => this.#work(task),
    };
  }

  #controls({ id, step: { page }, facts }: Standing): Button[] {
    const { ship } = this;
    const isGm = game.user.isGM;
    const isInEncounter = facts.encounter !== null && !facts.battle && (isGm || id !== "setup");
    const canComeAgain = (id === "bill" || id === "end") && !facts.prize && ["home", "away"].includes(facts.place);
    const buttons: (Button | false | undefined)[] = [
      page && {
        key: "page",
        label: t("starter.do.page", { page: t(`voyage.page.${page}`) }),
        icon: "fa-route",
        press: () => openVoyage(ship, page),
      },
      isInEncounter && { key: "show", label: t("starter.do.show"), icon: "fa-satellite-dish", press: openEncounter },
      isGm &&
        id === "contact" && { ...this.#gmButton("encounter", () => meetRaider(ship, "encounter")), variant: "primary" },
      isGm && id === "contact" && this.#gmButton("battle", () => meetRaider(ship, "battle")),
      isGm && canComeAgain && this.#gmButton("again", () => meetRaider(ship, "encounter")),
    ];
    return buttons.filter((button) => !!button);
  }

  #footer({ id, step, facts }: Standing): Button[] {
    if (!game.user.isGM) return [];
    const skip = (): Promise<unknown> => changeRecord(this.ship, { skipped: [...facts.skipped, id] });
    const close = this.#gmButton("close", () => changeRecord(this.ship, { isClosed: true }));
    return [
      { ...close, variant: id === "end" ? "primary" : "quiet" },
      ...(step.skips ? [{ ...this.#gmButton("skip", skip), variant: "quiet" } as const] : []),
    ];
  }

  protected override async _prepareContext(): Promise<Partial<GuideView>> {
    const standing = standingOf(this.ship);
    if (!standing) return {};
    const { campaign, books, id, step } = standing;
    const { atlas } = campaign;
    const values = {
      ship: books.ship.name,
      raider: t("starter.raider"),
      home: atlas.nameAt(HOME_PORT),
      stop: atlas.nameAt(FIRST_STOP),
      next: atlas.nameAt(books.voyage.route[0] ?? FIRST_STOP),
      here: atlas.nameAt(books.voyage.at),
      tons: CRATES.tons,
    };
    const texts = [`starter.story.${storyKey(standing)}`, `starter.step.${id}.text`];
    return {
      step: id,
      chapter: t(`starter.chapter.${step.chapter}`),
      heading: t(`starter.step.${id}.title`),
      paragraphs: texts.map((key) => sentences(key, values)).filter((paragraph) => paragraph !== null),
      turn: turnOf(this.ship, step),
      aside: game.user.isGM ? sentences(`starter.step.${id}.gm`, values) : null,
      controls: this.#controls(standing).map((button) => this.show(button)),
      footer: this.#footer(standing).map((button) => this.show(button)),
    };
  }
}
