import { ordersTakeHold } from "../../../battle/orders/writing.ts";
import { chosenEnemy } from "../../../battle/space/foes.ts";
import { areAllies, isActive, nameOf, sheetOf, vesselOf } from "../../../battle/state/roster.ts";
import type { ShipId } from "../../../battle/state/state.ts";
import type { BattleView } from "../../../battle/view.ts";
import { ordersRefusal, type GivenOrder } from "../../../rules/orders/given.ts";
import { ORDER_IDS, ORDERS, type OrderId } from "../../../rules/orders/orders.ts";
import { ordersAtOnce } from "../../../rules/orders/training.ts";
import { beamsOf } from "../../../rules/ship/mount.ts";
import { FACINGS } from "../../../rules/ship/protection.ts";
import { isRefusal, type Refusal } from "../../../rules/words.ts";
import type { Parts } from "../../platform/casts.ts";
import { templatePath } from "../../platform/package.ts";
import { CONTROL_PARTIAL, ControlWindow, selectOf, type Control } from "../../platform/windows/control-window.ts";
import { listText, refusalText, t } from "../../platform/words/words.ts";
import { mayAct } from "../../session/battle/authority.ts";
import { currentView, onBattleChanged } from "../../session/battle/client.ts";
import { sendAll } from "../../session/battle/send.ts";
import type { OrderCard, OrderCardsView } from "./cards.ts";
import { drillWords, ordersText, previewLines } from "./describe.ts";

function toggled<Thing>(things: readonly Thing[], thing: Thing, present: boolean): Thing[] {
  return [...things.filter((each) => each !== thing), ...(present ? [thing] : [])];
}

/** Shows the captain a card for each order. Whoever commands several ships can give them all the same order. */
class OrdersWindow extends ControlWindow {
  static override DEFAULT_OPTIONS: object = {
    id: "vb-orders",
    classes: ["vb-orders"],
    window: { title: "VB.orders.title", icon: "fa-solid fa-bullhorn" },
    position: { width: 600, top: 40, left: 450 },
  };
  static override PARTS: Parts = { orders: { template: templatePath("orders/picker"), templates: [CONTROL_PARTIAL] } };

  #ships: ShipId[] = [];
  #orders: GivenOrder[] = [];
  #standing = false;

  async openFor(view: BattleView, ship: ShipId): Promise<void> {
    const { written, standing } = vesselOf(view, ship).orders;
    this.#ships = [ship];
    this.#orders = [...(written ?? [])];
    // A GM with a fleet to run should not have to repeat every order every turn.
    this.#standing = written ? standing : game.user.isGM;
    await this.render({ force: true });
  }

  protected override used(): void {
    void this.render();
  }

  /** Banks are one ship's mounts, so several ships give the order to all of theirs. */
  #asGiven(orders: readonly GivenOrder[]): GivenOrder[] {
    return orders.map(({ banks, ...given }) => (banks && this.#ships.length === 1 ? { ...given, banks } : given));
  }

  #fault(view: BattleView, orders: readonly GivenOrder[]): string | null {
    for (const ship of this.#ships) {
      const fault: Refusal | null = ordersRefusal(sheetOf(view, ship), this.#asGiven(orders));
      if (fault) return this.#ships.length > 1 ? `${nameOf(view, ship)}: ${refusalText(fault)}` : refusalText(fault);
    }
    return null;
  }

  #amend(order: OrderId, change: Partial<GivenOrder>): void {
    this.#orders = this.#orders.map((given) => (given.order === order ? { ...given, ...change } : given));
  }

  #details(view: BattleView, ship: ShipId, { order, facing = "fore", banks }: GivenOrder): Control[] {
    const { names } = ORDERS[order];
    if (names === "facing") {
      const select = { key: `facing:${order}`, label: t("orders.side"), value: facing };
      return [
        selectOf({ ...select, change: (chosen) => this.#amend(order, { facing: chosen }) }, FACINGS, (each) =>
          t(`facing.${each}`),
        ),
      ];
    }
    if (names !== "banks" || this.#ships.length > 1) return [];
    const mounts = sheetOf(view, ship).mounts.filter((mount) => beamsOf(mount).length > 0);
    const named = banks ?? mounts.map(({ id }) => id);
    return mounts.map(({ id, name }) => ({
      key: `bank:${order}:${id}`,
      label: name,
      checked: named.includes(id),
      toggle: (checked) => this.#amend(order, { banks: toggled(named, id, checked) }),
    }));
  }

  #card(view: BattleView, ship: ShipId, order: OrderId): OrderCard {
    const chosen = this.#orders.find((given) => given.order === order);
    const given = chosen ?? { order, ...(ORDERS[order].names === "facing" && { facing: "fore" as const }) };
    const adds = this.#ships.every((each) => ordersAtOnce(sheetOf(view, each)) > 1);
    const others = this.#orders.filter((each) => each !== chosen);
    const ifPressed = chosen ? others : [...(adds ? others : []), given];
    const alone = chosen ? null : this.#fault(view, [given]);
    const whyDisabled = alone ?? (chosen ? null : this.#fault(view, ifPressed));
    const { name, benefit, burden } = drillWords(order);
    const press = (): unknown => (this.#orders = ifPressed);
    return {
      usable: alone === null,
      chosen: !!chosen,
      button: this.show({
        key: `order:${order}`,
        label: name,
        pressed: !!chosen,
        whyDisabled,
        press,
        ...(chosen && { icon: "fa-check" }),
      }),
      benefit,
      burden,
      whyDisabled,
      preview: alone === null ? previewLines(view, ship, [given]) : [],
      details: chosen ? this.#details(view, ship, chosen).map((control) => this.show(control)) : [],
    };
  }

  #fleet(view: BattleView, ship: ShipId): Control[] {
    const { side } = vesselOf(view, ship);
    const fleet = view.order.filter(
      (id) => isActive(view, id) && areAllies(view, side, vesselOf(view, id).side) && mayAct(id, "captain"),
    );
    if (fleet.length < 2) return [];
    const choose = (ships: ShipId[]): unknown => (this.#ships = ships.length > 0 ? ships : [ship]);
    return [
      { key: "all", label: t("orders.allShips"), press: () => choose([ship, ...fleet.filter((id) => id !== ship)]) },
      ...fleet.toSorted().map((id) => ({
        key: `ship:${id}`,
        label: nameOf(view, id),
        checked: this.#ships.includes(id),
        toggle: (checked: boolean) => choose(toggled(this.#ships, id, checked)),
      })),
    ];
  }

  async #give(): Promise<void> {
    const given = { type: "giveOrders", orders: this.#asGiven(this.#orders), standing: this.#standing } as const;
    const view = currentView();
    // The last order that is awaited ends the phase, and any after it would be a turn late.
    const isAwaited = (ship: ShipId): number => Number(view?.vessels[ship]?.orders.written === null);
    const ships = this.#ships.toSorted((a, b) => isAwaited(a) - isAwaited(b));
    if (!isRefusal(await sendAll(ships.map((ship) => ({ ...given, ship }))))) await this.close();
  }

  protected override async _prepareContext(): Promise<Partial<OrderCardsView>> {
    const view = currentView();
    this.#ships = this.#ships.filter((id) => view && !view.ended && isActive(view, id));
    const [ship] = this.#ships;
    if (!view || ship === undefined) return {};
    const cards = ORDER_IDS.map((order) => this.#card(view, ship, order));
    const enemy = chosenEnemy(view, ship);
    const footer: Control[] = [
      {
        key: "standing",
        label: t("orders.standing"),
        hint: t("orders.standingHint"),
        checked: this.#standing,
        toggle: (on) => (this.#standing = on),
      },
      {
        key: "give",
        label: t("orders.give", { orders: ordersText(this.#orders) }),
        variant: "primary",
        whyDisabled: this.#fault(view, this.#orders),
        press: () => this.#give(),
      },
    ];
    return {
      heading: t("orders.heading", {
        ship: listText(
          this.#ships.map((id) => nameOf(view, id)),
          "unit",
        ),
        turn: ordersTakeHold(view, ship),
      }),
      basis:
        enemy !== null &&
        t("orders.basis", {
          ship: nameOf(view, ship),
          enemy: nameOf(view, enemy),
          unit: t(`fireModel.${view.switches.fireModel}.unit`),
        }),
      fleet: this.#fleet(view, ship).map((control) => this.show(control)),
      cards: [...cards.filter(({ usable }) => usable), ...cards.filter(({ usable }) => !usable)],
      footer: footer.map((control) => this.show(control)),
    };
  }
}

let picker: OrdersWindow | undefined;

export async function openOrders(ship: ShipId): Promise<void> {
  const view = currentView();
  if (!view) return;
  if (!picker) onBattleChanged(() => picker?.rendered && picker.render());
  await (picker ??= new OrdersWindow()).openFor(view, ship);
}
