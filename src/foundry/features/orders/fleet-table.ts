// The orders of several ships, a line for each.
import { ordersTakeHold } from "../../../battle/orders/writing.ts";
import { isActive, nameOf, sheetOf, vesselOf } from "../../../battle/state/roster.ts";
import type { ShipId } from "../../../battle/state/state.ts";
import { ORDER_IDS, type OrderId } from "../../../rules/orders/orders.ts";
import { trainedOrders } from "../../../rules/orders/training.ts";
import type { Button } from "../../platform/windows/control-window.ts";
import { nameParts } from "../../platform/words/short-names.ts";
import { listText, t } from "../../platform/words/words.ts";
import { sendAll } from "../../session/battle/send.ts";
import type { Row, ShipContext, TableLine, TrackerContext } from "../../surfaces/tracker/context.ts";
import { orderButton, pickerButton, quickOrders } from "./buttons.ts";
import { ordersText } from "./describe.ts";
import { openOrders } from "./picker.ts";

/** A larger fleet shows the page of the ship in focus, which turns by itself as the orders are given. */
const PAGE = 7;

/** The ships whose orders are this user's to give. One keeps its line once it has them, so that no line moves. */
export function shipsToOrder({ view, own, focus, plays }: TrackerContext): ShipId[] {
  return own.filter(
    (ship) =>
      (ship === focus || plays(ship, "captain")) &&
      isActive(view, ship) &&
      trainedOrders(sheetOf(view, ship)).length > 0,
  );
}

/** The orders that most of these ships know come first, so that they line up in columns. */
function columnsOf({ view }: TrackerContext, ships: readonly ShipId[]): OrderId[] {
  const known = ships.flatMap((ship) => quickOrders(view, ship));
  const count = (order: OrderId): number => known.filter((each) => each === order).length;
  return ORDER_IDS.toSorted((a, b) => count(b) - count(a));
}

function lineOf(tracker: TrackerContext, ship: ShipId, columns: readonly OrderId[]): TableLine {
  const { view } = tracker;
  const { written, standing } = vesselOf(view, ship).orders;
  const has = (order: OrderId): boolean => written?.some((given) => given.order === order) ?? false;
  const quick = quickOrders(view, ship);
  const cell = (order: OrderId): Button => {
    const button = orderButton(tracker, ship, order);
    const hint = t("orders.cell", { order: button.label, hint: button.hint ?? "" });
    return { ...button, label: t(`order.${order}.short`), hint, pressed: has(order) };
  };
  const press = (): unknown => openOrders(ship);
  const others = (written ?? [])
    .filter(({ order }) => !quick.includes(order))
    .map((given): Button => ({
      key: `order:${ship}:${given.order}`,
      label: t(`order.${given.order}.short`),
      hint: ordersText([given]),
      pressed: true,
      press,
    }));
  const name = nameOf(view, ship);
  const { stem, number } = nameParts(name);
  const isStanding = standing && written !== null;
  const hint = isStanding
    ? t("orders.standingIs", { orders: ordersText(written) })
    : t("orders.chooseFor", { ship: name });
  return {
    ship,
    name: {
      key: `orders:line:${ship}`,
      label: stem,
      figure: number,
      hint,
      press,
      ...(isStanding && { icon: "fa-thumbtack" }),
    },
    cells: [
      { ...orderButton(tracker, ship, null), label: t("orders.noneShort"), pressed: written?.length === 0 },
      ...columns.filter((order) => quick.includes(order)).map(cell),
      ...others,
    ],
  };
}

export function fleetTable({ tracker, view, ship }: ShipContext, fleet: readonly ShipId[]): Row {
  const from = Math.floor(fleet.indexOf(ship) / PAGE) * PAGE;
  const page = fleet.slice(from, from + PAGE);
  const turns = [...new Set(page.map((each) => ordersTakeHold(view, each)))].sort((a, b) => a - b);
  const turn = listText(turns.map(String), "disjunction");
  const columns = columnsOf(tracker, page);
  const rest = fleet.filter((each) => tracker.up.includes(each));
  const none: Button = {
    key: "order:rest:none",
    label: t(rest.length === fleet.length ? "orders.noneForAll" : "orders.noneForRest"),
    variant: "primary",
    press: () =>
      sendAll(
        rest.map((each) => ({ type: "giveOrders", ship: each, orders: [] })),
        tracker.battle.id,
      ),
  };
  return {
    label:
      fleet.length > PAGE
        ? t("orders.fleetPage", { turn, from: from + 1, to: from + page.length, count: fleet.length })
        : t("orders.fleetForTurn", { turn }),
    table: page.map((each) => lineOf(tracker, each, columns)),
    controls: [none, pickerButton(ship, "go")],
  };
}
