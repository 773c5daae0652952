// What the fallen have on them, for players who may not open their sheets.
import { PURSE } from "../../../voyage/prizes/carrying.ts";
import type { Campaign, Character } from "../../../voyage/state/campaign.ts";
import { isDownActor } from "../../documents/characters/fighter.ts";
import { offHook, onHook, sourceOf, type Parts } from "../../platform/casts.ts";
import { templatePath } from "../../platform/package.ts";
import {
  CONTROL_PARTIAL,
  ControlWindow,
  type Button,
  type ControlView,
} from "../../platform/windows/control-window.ts";
import { fullKey, numberText, t } from "../../platform/words/words.ts";
import { campaignNow } from "../../session/dealings/campaign.ts";
import { sendDealing } from "../../session/dealings/send.ts";
import { bodiesHere } from "./bodies.ts";

const CHANGES = ["updateActor", "createItem", "updateItem", "deleteItem", "updateToken", "deleteToken"];
const SETTLE_MS = 30;

interface BodyView {
  readonly ref: string;
  readonly name: string;
  readonly takeAll: ControlView | null;
  /** `uuid` is that of a piece of gear, which can be dragged. */
  readonly rows: readonly { uuid: string; name: string; amount: string; take: ControlView }[];
}

/** The selected token first, then the user's own character, then those on this scene. A player's hands come last. */
function possibleTakers(): Actor.Implementation[] {
  const selected = canvas?.tokens?.controlled.map(({ actor }) => actor) ?? [];
  const here = game.scenes.viewed?.tokens.map(({ actor }) => actor) ?? [];
  const ofPlayers = [...here, ...game.actors.contents].filter((actor) => actor?.hasPlayerOwner);
  const actors = new Set([...selected, game.user.character, ...ofPlayers, ...here]);
  const takers = [...actors].flatMap((actor): Actor.Implementation[] =>
    actor?.isOwner && sourceOf(actor, "character") && !isDownActor(actor) ? [actor] : [],
  );
  // What an unlinked hand takes is left behind with the scene.
  return game.user.isGM ? takers : takers.sort((a, b) => Number(a.isToken) - Number(b.isToken));
}

class BodiesWindow extends ControlWindow {
  static override DEFAULT_OPTIONS: object = {
    id: "vb-bodies",
    window: { title: fullKey("prize.bodies.title"), icon: "fa-solid fa-hand", resizable: true },
    position: { width: 340, top: 60, left: 90 },
  };
  static override PARTS: Parts = { main: { template: templatePath("character/search"), templates: [CONTROL_PARTIAL] } };

  /** With none, all on the scene. */
  #body: string | undefined;
  #taker: string | undefined;
  #hooks: (readonly [string, number])[] = [];

  async openOn(body: string | undefined, taker: string | undefined): Promise<void> {
    [this.#body, this.#taker] = [body, taker];
    if (this.#hooks.length === 0) {
      const follow = foundry.utils.debounce(() => void (this.rendered && this.render()), SETTLE_MS);
      this.#hooks = CHANGES.map((name) => [name, onHook(name, () => void follow())]);
      // The fallen stay on their own scene.
      this.#hooks.push(["canvasTearDown", onHook("canvasTearDown", () => void this.close())]);
    }
    await this.render({ force: true });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    for (const [name, id] of this.#hooks.splice(0)) offHook(name, id);
  }

  protected override used(): void {
    void this.render();
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("dragstart", ({ target, dataTransfer }) => {
      const uuid = target instanceof HTMLElement && target.dataset.uuid;
      if (uuid) dataTransfer?.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
    });
  }

  #bodyView({ ref, name, credits, gear }: Character, to: string | undefined): BodyView {
    const button = (look: Omit<Button, "press">, take?: string[]): ControlView =>
      this.show({
        ...look,
        key: `${ref}:${look.key}`,
        whyDisabled: to ? null : t("prize.bodies.noTaker"),
        press: () => to && sendDealing({ type: "lootBody", body: ref, to, ...(take && { take }) }),
      });
    const row = (id: string, uuid: string, what: string, amount: string): BodyView["rows"][number] => {
      const look = { key: id, label: t("prize.bodies.take", { what }), icon: "fa-hand", bare: true };
      return { uuid, name: what, amount, take: button(look, [id]) };
    };
    const rows = [
      ...(credits > 0 ? [row(PURSE, "", t("prize.cash"), t("prize.amount.credits", { amount: credits }))] : []),
      ...gear
        .filter(({ quantity }) => quantity > 0)
        .map((each) => row(each.id, each.ref, each.name, numberText(each.quantity))),
    ];
    const takeAll =
      rows.length > 0 ? button({ key: "all", label: t("prize.bodies.takeAll"), variant: "primary" }) : null;
    return { ref, name, rows, takeAll };
  }

  #bodies(campaign: Campaign): Character[] {
    const refs = this.#body ? [this.#body] : bodiesHere().map(({ uuid }) => uuid);
    return refs.flatMap((ref) => campaign.character(ref) ?? []).filter((each) => each.isBody);
  }

  protected override async _prepareContext(): Promise<object> {
    const campaign = campaignNow();
    const takers = possibleTakers();
    const options = takers.map(({ uuid }) => ({ value: uuid, label: campaign.character(uuid)?.name ?? "" }));
    const to = (options.find(({ value }) => value === this.#taker) ?? options[0])?.value;
    this.#taker = to;
    const change = (uuid: string): unknown => (this.#taker = uuid);
    return {
      taker: to && this.show({ key: "taker", label: t("prize.bodies.taker"), options, value: to, change }),
      isLeftBehind: takers.some(({ uuid, isToken }) => uuid === to && isToken),
      bodies: this.#bodies(campaign).map((body) => this.#bodyView(body, to)),
    };
  }
}

let window: BodiesWindow | undefined;

export function openBodiesWindow({
  body,
  taker,
}: {
  body?: Actor.Implementation;
  taker?: Actor.Implementation;
}): Promise<void> {
  return (window ??= new BodiesWindow()).openOn(body?.uuid, taker?.uuid);
}
