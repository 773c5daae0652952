// Where the ship could go, and what it can take there.
import { roomInHold, tonsIn } from "../../../../rules/ship/hold.ts";
import type { Neighbor } from "../../../../rules/worlds/atlas.ts";
import { profileOf } from "../../../../rules/worlds/profile.ts";
import type { Address } from "../../../../rules/worlds/world.ts";
import { berthFor, crewStaterooms, faresOf, freeBerths, headsIn } from "../../../../voyage/trade/berths.ts";
import { carriedFor } from "../../../../voyage/trade/carriage.ts";
import { feesFor, stopsOwed } from "../../../../voyage/trade/deliver.ts";
import { bestLoad, destinationsFrom, earningsOf, offersFor, tonsOf } from "../../../../voyage/trade/offers.ts";
import type { Port } from "../../../../voyage/trade/port.ts";
import { canRefuelAt } from "../../../../voyage/travel/fuel.ts";
import type { ControlView } from "../../../platform/windows/control-window.ts";
import { listText, numberText, t } from "../../../platform/words/words.ts";
import { worldText } from "../../../platform/words/worlds.ts";
import type { PageContext } from "../page.ts";

interface StopRow {
  readonly address: Address;
  readonly earns: number;
  readonly warning: string;
  readonly isRed: boolean;
  readonly isDry: boolean;
  readonly starport: string;
  readonly figures: readonly string[];
  readonly button: ControlView;
}

function loadText(tons: number, passengers: number): string {
  const parts = [tons > 0 && t("portCall.freight", { tons }), passengers > 0 && t("portCall.heads", { passengers })];
  return listText(parts.filter((part) => part !== false));
}

function stopRow({ books, dealButton }: PageContext, port: Port | null, stop: Neighbor): StopRow {
  const { address, world, parsecs } = stop;
  const load = port ? bestLoad(port, offersFor(port, stop)) : { freight: [], passengers: [] };
  const { lots, bookings } = carriedFor(books, (to) => to === address);
  const earns = earningsOf(load) + feesFor(lots) + faresOf(bookings);
  const [{ route }, { summary, warning, zone }] = [books.voyage, worldText(world)];
  const carried = [tonsOf(load) + tonsIn(lots), headsIn(load.passengers) + headsIn(bookings), earns];
  return {
    address,
    earns,
    warning,
    isRed: zone === "red",
    isDry: !canRefuelAt(books.ship, world),
    starport: profileOf(world.uwp).starport ?? "?",
    figures: [parsecs, ...(port ? carried : [])].map(numberText),
    button: dealButton(
      { key: `stop:${address}`, label: world.name, hint: summary, pressed: route[0] === address },
      // A stop that is on the route already keeps those that follow it.
      {
        type: "plot",
        ship: books.ref,
        route: route.includes(address) ? route.slice(route.indexOf(address)) : [address],
      },
    ),
  };
}

/** The best-paying first, counting what is aboard for each. */
export function stopRows(context: PageContext, port: Port | null): object[] {
  return destinationsFrom(context)
    .map((stop) => stopRow(context, port, stop))
    .sort((a, b) => b.earns - a.earns);
}

function roomText({ books }: PageContext): object {
  const { ship, particulars } = books;
  return {
    text: t("portCall.room", { tons: roomInHold(ship), ...freeBerths(books) }),
    hint: t("portCall.roomHint", { staterooms: particulars.staterooms, crew: crewStaterooms(ship) }),
  };
}

export function loadingView(context: PageContext, port: Port): object {
  const { books, campaign, dealButton } = context;
  const [ship, [to]] = [books.ref, books.voyage.route];
  const stop = destinationsFrom(context).find(({ address }) => address === to);
  const room = roomText(context);
  if (!stop) {
    const none = to ? t("portCall.noneFor", { world: campaign.atlas.nameAt(to) }) : t("portCall.chooseFirst");
    return { title: t("portCall.load"), room, none };
  }
  const offers = offersFor(port, stop);
  const [load, free] = [bestLoad(port, offers), freeBerths(books)];
  const takes = loadText(tonsOf(load), headsIn(load.passengers));
  return {
    title: t("portCall.loadFor", { world: stop.world.name }),
    room,
    fill: dealButton(
      {
        key: "fill",
        label: t("portCall.fill"),
        icon: "fa-dolly",
        variant: "primary",
        figure: takes && t("portCall.income", { credits: earningsOf(load) }),
        hint: t("portCall.fillHint", { load: takes }),
      },
      { type: "fillShip", ship, to },
    ),
    freight: offers.freight.map(({ index, kind, tons, fee }) => {
      const hint = t("portCall.lotHint", { kind: t(`trade.consignment.${kind}`), credits: tons * fee });
      const button = { key: `freight:${index}`, label: t("portCall.tons", { tons }), hint };
      return dealButton(button, { type: "takeFreight", ship, to, offer: index });
    }),
    passengers: offers.passengers.map(({ passage, count, fare }) => {
      const hint = t("portCall.passageHint", { passengers: Math.min(count, free[berthFor(passage)]), fare });
      const button = { key: `passage:${passage}`, label: t(`portCall.passage.${passage}`, { count }), hint };
      return dealButton(button, { type: "takePassengers", ship, to, passage });
    }),
  };
}

/** The freight and passengers aboard, by the world that they are bound for. */
export function aboardRows({ books, campaign, dealButton }: PageContext): object[] {
  const { ref: ship, voyage } = books;

  const rowFor = (to: Address): object => {
    const { lots, bookings } = carriedFor(books, (each) => each === to);
    const world = to ? campaign.atlas.nameAt(to) : t("trade.nowhere");
    const variant = voyage.route.includes(to) ? "quiet" : undefined;
    const hint = t("portCall.putAshoreHint", { credits: faresOf(bookings) });
    const button =
      to === voyage.at
        ? dealButton({ key: "deliver", label: t("portCall.deliver"), variant: "primary" }, { type: "deliver", ship })
        : dealButton(
            { key: `ashore:${to}`, label: t("portCall.putAshore"), hint, variant },
            { type: "putAshore", ship, to },
          );
    return { button, text: t("portCall.boundFor", { world, load: loadText(tonsIn(lots), headsIn(bookings)) }) };
  };
  return stopsOwed(books).map(rowFor);
}
