import { previewOrders } from "../../../battle/reports/orders-preview.ts";
import { chosenEnemy } from "../../../battle/space/foes.ts";
import type { Battle, ShipId } from "../../../battle/state/state.ts";
import type { Odds } from "../../../rules/fire/model.ts";
import type { GivenOrder } from "../../../rules/orders/given.ts";
import type { Drill } from "../../../rules/orders/training.ts";
import type { KeyUnder } from "../../../rules/text-keys.ts";
import { numberText, percent, t } from "../../platform/words/words.ts";

export function drillWords(drill: Drill): Record<"name" | "benefit" | "burden", string> {
  return { name: t(`order.${drill}.name`), benefit: t(`order.${drill}.benefit`), burden: t(`order.${drill}.burden`) };
}

export function ordersText(orders: readonly GivenOrder[]): string {
  const named = ({ order, facing }: GivenOrder): string =>
    facing ? `${drillWords(order).name} (${t(`facing.${facing}`)})` : drillWords(order).name;
  return orders.length > 0 ? orders.map(named).join(" + ") : t("orders.none");
}

export function ordersHint(orders: readonly GivenOrder[]): string {
  return orders.map(({ order }) => `${drillWords(order).benefit} ${drillWords(order).burden}`).join(" ");
}

/** Each figure that these orders would change, against the ship's present enemy. */
export function previewLines(view: Battle, ship: ShipId, orders: readonly GivenOrder[]): string[] {
  const enemy = chosenEnemy(view, ship);
  const [before, after] = [previewOrders(view, ship, enemy, []), previewOrders(view, ship, enemy, orders)];
  const mean = (odds: Odds | null): string => numberText(odds?.mean ?? 0);
  const chance = (odds: Odds | null): string => percent(odds?.damage ?? 0);
  const line = (key: KeyUnder<"orders.preview">, was: string, is: string): string[] =>
    was === is ? [] : [t(`orders.preview.${key}`, { was, is })];
  const dealt = line("dealt", mean(before.dealt), mean(after.dealt));
  return [
    ...(dealt.length > 0 ? dealt : line("chance", chance(before.dealt), chance(after.dealt))),
    ...line("taken", mean(before.taken), mean(after.taken)),
    ...line("thrust", numberText(before.thrust), numberText(after.thrust)),
  ];
}
