// The panel of the chosen hex: what is there, and the way to it.
import { sum } from "../../../../rules/numbers.ts";
import { isRefusal, type Result } from "../../../../rules/words.ts";
import type { Address } from "../../../../rules/worlds/world.ts";
import type { Dealing } from "../../../../voyage/deal.ts";
import type { Leg } from "../../../../voyage/travel/find-route.ts";
import type { ControlView } from "../../../platform/windows/control-window.ts";
import { refusalText, t } from "../../../platform/words/words.ts";
import type { PageContext } from "../page.ts";

const WEEK = 7;

export interface ChosenView {
  readonly name: string;
  readonly where: string;
  readonly summary: string;
  readonly whyNone: string;
  readonly warning: string;
  /** How to refuel before the first jump. Each leg says how to at its end. */
  readonly first: string;
  readonly legs: readonly { readonly text: string; readonly refuel: string }[];
  readonly buttons: readonly ControlView[];
}

export function courseAlong({ books }: PageContext, legs: readonly Leg[]): Dealing {
  return { type: "plot", ship: books.ref, route: legs.map(({ to }) => to) };
}

function summaryOf({ campaign: { rates, atlas } }: PageContext, legs: readonly Leg[]): string {
  const weeks = (days: number): number => Math.round((days / WEEK) * 10) / 10;
  const inJump = legs.length * rates.jumpDays;
  const stays = legs.slice(1).filter(({ from }) => atlas.worldAt(from)).length * rates.portDays;
  return t(stays > 0 ? "starMap.summaryWithStays" : "starMap.summary", {
    jumps: legs.length,
    parsecs: sum(legs.map(({ parsecs }) => parsecs)),
    weeks: weeks(inJump),
    all: weeks(inJump + stays),
  });
}

function buttonsFor(context: PageContext, at: Address, legs: readonly Leg[]): ControlView[] {
  const { books, dealButton } = context;
  const { voyage, ref: ship } = books;
  const set = { key: "map:plot", label: t("starMap.setCourse"), icon: "fa-route", variant: "primary" } as const;
  const clear = { key: "map:clear", label: t("starMap.clearCourse"), icon: "fa-xmark" };
  const place = { key: "map:place", label: t("starMap.place"), icon: "fa-location-dot", hint: t("starMap.placeHint") };
  const isSet = voyage.route.length > 0 && voyage.route.join() === legs.map(({ to }) => to).join();
  return [
    ...(legs.length > 0 && !isSet ? [dealButton(set, courseAlong(context, legs))] : []),
    ...(isSet ? [dealButton(clear, courseAlong(context, []))] : []),
    ...(game.user.isGM && at !== voyage.at ? [dealButton(place, { type: "place", ship, at })] : []),
  ];
}

export function chosenView(context: PageContext, at: Address, route: Result<Leg[]>): ChosenView {
  const { campaign, books } = context;
  const { atlas } = campaign;
  const [world, legs] = [atlas.worldAt(at), isRefusal(route) ? [] : route];
  const placeName = (stop: Address): string => atlas.worldAt(stop)?.name ?? t("starMap.space", { hex: stop.slice(-4) });
  const isHere = at === books.voyage.at;
  const isUnplaced = game.user.isGM && !atlas.hexAt(books.voyage.at);
  const told = isHere ? t("starMap.here", { ship: books.ship.name }) : "";
  return {
    name: world?.name ?? t("starMap.empty"),
    where: `${atlas.sectorOf(at)?.name ?? ""} ${at.slice(-4)}`,
    summary: legs.length > 0 ? summaryOf(context, legs) : told,
    whyNone: isRefusal(route) && !isHere && !isUnplaced ? refusalText(route) : "",
    warning: legs.length > 0 && world?.zone === "red" ? t("starMap.redGoal") : "",
    first: legs[0]?.refuel ? t(`starMap.refuelFirst.${legs[0].refuel}`) : "",
    legs: legs.map(({ to, parsecs }, index) => {
      const refuel = legs[index + 1]?.refuel;
      const text = t("starMap.leg", { world: placeName(to), parsecs });
      return { text, refuel: refuel ? t(`starMap.refuel.${refuel}`) : "" };
    }),
    buttons: buttonsFor(context, at, legs),
  };
}
