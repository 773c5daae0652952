import { ACTS } from "../../../rules/boarding/acts.ts";
import { ROLES } from "../../../rules/boarding/round.ts";
import type { Card } from "../../documents/cards/card.ts";
import { battleById } from "../../session/battle/client.ts";
import { worldRules } from "../../session/out-of-battle/world-rules.ts";
import { mainFirst } from "./layout.ts";

/** The pages of docs/rules, with the events that each explains. "fire" stands for the fire model in force. */
const PAGES: Readonly<Record<string, readonly string[]>> = {
  fire: ["attack", "returnFire", "damage", "doubleFire", "repair", "sand"],
  trade: [
    "trade.loaded",
    "trade.embarked",
    "trade.delivered",
    "trade.landed",
    "trade.handedBack",
    "trade.refunded",
    "trade.haggled",
    "trade.bought",
    "trade.sold",
    "trade.priceSet.buy",
    "trade.priceSet.sell",
    "trade.priceRestored",
    "trade.fueled.refined",
    "trade.fueled.unrefined",
  ],
  missiles: ["launch", "missileStrike", "ecm", "steered", "salvoLost"],
  readiness: ["readiness", "readinessDrift"],
  flight: ["thrust", "crashed", "landed", "tookOff"],
  initiative: ["pilotRoll"],
  sensors: ["scanned", "spotted", "found", "trackLost", "poweredDown", "poweredUp"],
  jobs: ["job"],
  "on-foot": ["foot.attack", "foot.attackAt", "foot.reloaded", "foot.applied"],
  jumps: ["voyage.jumped", "voyage.jumpCompleted", "voyage.skimmed", "voyage.waited", "voyage.dateSet"],
  books: ["opened", "fellDue", "billPaid", "billPartPaid", "shared", "reversed"].map((code) => `books.${code}`),
  port: ["yard.done"],
  battle: ["won", "drawn", "brokeOff", "jumpCharging", "jumped", "surrendered"],
  boarding: [
    ...["docked", "taken", "castOff", "boarding.toll", "boarding.repelled"],
    ...ROLES.map((role) => `boarding.round.${role}`),
    ...ACTS.map((act) => `boarding.act.${act}`),
  ],
  orders: ["ordersInForce", "rammed", "ramMissed", "strain", "burntOut", "stalled"],
  prizes: [
    "prize.plundered",
    "prize.looted",
    "prize.lotMoved",
    "prize.named",
    "prize.unnamed",
    "prize.crewed",
    "prize.recalled",
    "prize.sold",
    "prize.bounty",
    "prize.kept",
    "prize.freed",
  ],
};

/** The page that explains the first event of a card that has one. */
export function rulesPageOf(card: Card): string | undefined {
  const { battle } = card;
  const pages = mainFirst(card).flatMap(({ code }) => Object.keys(PAGES).filter((page) => PAGES[page]?.includes(code)));
  if (pages[0] !== "fire") return pages[0];
  return ((battle && battleById(battle.id)?.view.switches) ?? worldRules()).fireModel;
}
