import { stationsWith } from "../../../../battle/jobs/workers.ts";
import { holderName, stationName } from "../../../../battle/state/names.ts";
import { sheetOf, vesselOf } from "../../../../battle/state/roster.ts";
import type { ShipId } from "../../../../battle/state/state.ts";
import { isUnmanned, stationsOf, type Station } from "../../../../rules/ship/crew.ts";
import { sharedStations } from "../../../../rules/ship/manning.ts";
import { idOf } from "../../../platform/casts.ts";
import type { Button } from "../../../platform/windows/control-window.ts";
import { listText, t, valueText } from "../../../platform/words/words.ts";
import { holdersOf } from "../../../session/battle/authority.ts";
import { lend } from "../../../session/battle/send.ts";
import type { Row, TrackerContext, TrackerTab } from "../context.ts";

/** One button for each player who is here: it lends all that the character holds, and takes it back when pressed again. */
function lendButtons({ battle, view }: TrackerContext, ship: ShipId, station: Station): Button[] {
  const lentTo = battle.lent[ship]?.[station];
  // Lending a shared mount makes it one player's.
  const holders = sharedStations(sheetOf(view, ship)).includes(station) ? [] : holdersOf(ship, station, battle);
  return game.users
    .filter((user) => !user.isGM && (user.id === lentTo || (user.active && !holders.includes(user))))
    .map((user) => ({
      key: `lend:${ship}:${station}:${user.id}`,
      label: user.name,
      icon: "fa-hand-holding",
      hint: t(user.id === lentTo ? "tracker.takeBack" : "tracker.lendTo", { user: user.name }),
      pressed: user.id === lentTo,
      async press() {
        for (const each of stationsWith(sheetOf(view, ship), station)) {
          await lend(ship, each, user.id === lentTo ? null : idOf(user), battle.id);
        }
      },
    }));
}

/** For the GM: a row for each absent player who is waited for. One click lends all that they hold on that ship. */
export function absences({ battle, view, waits, holders: holdersAt }: TrackerContext): Row[] {
  const present = game.users.filter(({ isGM, active }) => active && !isGM);
  if (!game.user.isGM || present.length === 0) return [];
  const rows = new Map<string, Row>();
  for (const { ship, station } of waits) {
    const holders = holdersAt(ship, station);
    const [absent] = holders;
    if (!absent || holders.some(({ active }) => active)) continue;
    const isTheirs = (each: Station): boolean => {
      const others = holdersAt(ship, each);
      return others.includes(absent) && !others.some(({ active }) => active);
    };
    const key = `absent:${ship}:${absent.id}`;
    const controls = present.map((user): Button => ({
      key: `${key}:${user.id}`,
      label: user.name,
      icon: "fa-hand-holding",
      hint: t("tracker.lendTo", { user: user.name }),
      async press() {
        for (const each of stationsOf(sheetOf(view, ship)).filter(isTheirs))
          await lend(ship, each, idOf(user), battle.id);
      },
    }));
    rows.set(key, { text: t("tracker.lendQuestion", { user: absent.name }), controls });
  }
  return [...rows.values()];
}

/** For the GM: a row for each player who is here while the battle waits at a station of theirs that is on loan. */
export function returns({ battle, view, waits }: TrackerContext): Row[] {
  const unlent = { ...battle, lent: {} };
  const rows = new Map<string, Row>();
  for (const { ship, station } of game.user.isGM ? waits : []) {
    const ownerAt = (each: Station): User.Implementation | undefined =>
      battle.lent[ship]?.[each] ? holdersOf(ship, each, unlent).find(({ active }) => active) : undefined;
    const owner = ownerAt(station);
    if (!owner) continue;
    const key = `return:${ship}:${owner.id}`;
    const press = async (): Promise<void> => {
      for (const each of stationsOf(sheetOf(view, ship)))
        if (ownerAt(each) === owner) await lend(ship, each, null, battle.id);
    };
    rows.set(key, {
      text: t("tracker.returnQuestion", { user: owner.name }),
      controls: [{ key, label: t("tracker.giveBack"), press }],
    });
  }
  return [...rows.values()];
}

export function userNames(users: readonly User.Implementation[]): string {
  const here = users.filter(({ active }) => active);
  const names = (here.length > 0 ? here : users).map(({ name, active }) =>
    active ? name : t("tracker.away", { user: name }),
  );
  return listText(names, "unit");
}

function crewRows(tracker: TrackerContext, ship: ShipId): Row[] {
  const sheet = sheetOf(tracker.view, ship);
  return stationsOf(sheet)
    .filter((station) => stationsWith(sheet, station)[0] === station)
    .map((station, index) => {
      const posts = stationsWith(sheet, station).map((each) => valueText(stationName(sheet, each)));
      const isEmpty = isUnmanned(sheet, station);
      const users = userNames(holdersOf(ship, station, tracker.battle)) || t("tracker.theGm");
      return {
        label: index === 0 ? sheet.name : undefined,
        text: `${valueText(holderName(sheet, station))}: ${isEmpty ? t("ship.unmanned") : users}`,
        notes: sheet.crew[station] ? [listText(posts, "unit")] : [],
        controls: game.user.isGM && !isEmpty ? lendButtons(tracker, ship, station) : [],
      };
    });
}

/** A GM sees the players' ships, unless they have picked another. */
export const crewTab: TrackerTab = {
  id: "crew",
  icon: "fa-users",
  shows: ({ focus, view }) => focus !== null && !view.ended,
  *rows(tracker) {
    const players = tracker.own.filter((ship) => vesselOf(tracker.view, ship).protected);
    const ships =
      tracker.picked === null && players.length > 0 ? players : tracker.own.filter((ship) => ship === tracker.focus);
    for (const ship of ships) yield* crewRows(tracker, ship);
  },
};
