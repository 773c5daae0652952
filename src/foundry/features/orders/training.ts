import { sum } from "../../../rules/numbers.ts";
import { combatRating } from "../../../rules/orders/combat-rating.ts";
import { DRILLS, drillsOf, orderSlots, type Drill } from "../../../rules/orders/training.ts";
import { CREW_QUALITIES, type CrewQuality } from "../../../rules/ship/ship.ts";
import { shipOf } from "../../documents/ships/ship-of.ts";
import { updateDocument, type Parts } from "../../platform/casts.ts";
import { templatePath } from "../../platform/package.ts";
import { CONTROL_PARTIAL, ControlWindow, selectOf } from "../../platform/windows/control-window.ts";
import { listText, notify, t } from "../../platform/words/words.ts";
import { placeOf } from "../../session/battle/client.ts";
import type { OrderCard, OrderCardsView } from "./cards.ts";
import { drillWords } from "./describe.ts";

/** Sets the crew quality and drills of one ship, or of a whole squadron. */
class TrainingWindow extends ControlWindow {
  static override DEFAULT_OPTIONS: object = {
    id: "vb-training",
    classes: ["vb-orders"],
    window: { title: "VB.orders.training", icon: "fa-solid fa-graduation-cap" },
    position: { width: 600, top: 40 },
  };
  static override PARTS: Parts = { orders: { template: templatePath("orders/picker"), templates: [CONTROL_PARTIAL] } };

  #ships: readonly Actor.Implementation[] = [];
  #quality: CrewQuality = "experienced";
  #drills: Drill[] = [];
  #onSaved: (() => unknown) | undefined;

  async openFor(
    ships: readonly Actor.Implementation[],
    first: Actor.Implementation,
    onSaved?: () => unknown,
  ): Promise<void> {
    this.#ships = ships;
    this.#quality = shipOf(first).crewQuality;
    this.#drills = [...drillsOf(shipOf(first))];
    this.#onSaved = onSaved;
    await this.render({ force: true });
  }

  protected override used(): void {
    void this.render();
  }

  async #save(): Promise<void> {
    const changes = { "system.crewQuality": this.#quality, "system.training": this.#drills };
    for (const ship of this.#ships) await updateDocument(ship, changes);
    this.#onSaved?.();
    await this.close();
  }

  #card(drill: Drill, isFull: boolean): OrderCard {
    const { name, benefit, burden } = drillWords(drill);
    const chosen = this.#drills.includes(drill);
    const button = this.show({
      key: `drill:${drill}`,
      label: name,
      pressed: chosen,
      whyDisabled: isFull && !chosen ? t("orders.slotsFull") : null,
      press: () => (this.#drills = chosen ? this.#drills.filter((each) => each !== drill) : [...this.#drills, drill]),
      ...(chosen && { icon: "fa-check" }),
    });
    return { usable: true, chosen, button, benefit, burden };
  }

  protected override async _prepareContext(): Promise<OrderCardsView> {
    const slots = orderSlots(this.#quality);
    const chosen = this.#drills.length;
    const rating = sum(this.#ships.map((ship) => combatRating({ ...shipOf(ship), crewQuality: this.#quality })));
    const change = (quality: CrewQuality): unknown => (this.#quality = quality);
    const quality = selectOf(
      { key: "quality", label: t("orders.quality"), value: this.#quality, change },
      CREW_QUALITIES,
      (each) => t("orders.qualityWith", { quality: t(`crewQuality.${each}`), slots: orderSlots(each) }),
    );
    const whyDisabled = chosen > slots ? t("orders.tooManyDrills", { slots }) : null;
    return {
      heading: listText(
        this.#ships.map(({ name }) => name),
        "unit",
      ),
      basis: t("orders.drillsChosen", { chosen, slots, rating }),
      fleet: [this.show(quality)],
      cards: DRILLS.map((drill) => this.#card(drill, chosen >= slots)),
      footer: [
        this.show({
          key: "save",
          label: t("orders.train"),
          variant: "primary",
          whyDisabled,
          press: () => this.#save(),
        }),
      ],
    };
  }
}

let training: TrainingWindow | undefined;

export async function openTraining(ships: readonly Actor.Implementation[], onSaved?: () => unknown): Promise<void> {
  const [first] = ships;
  if (!first) return;
  if (!game.user.isGM && ships.some((ship) => placeOf(ship))) return notify("warn", t("orders.noDrillInBattle"));
  await (training ??= new TrainingWindow()).openFor(ships, first, onSaved);
}
