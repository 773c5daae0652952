import { stationName } from "../../../battle/state/names.ts";
import { planRepair } from "../../../battle/upkeep/repair.ts";
import { isServedByOwnCrew, mountIdOf, mountStation } from "../../../rules/ship/crew.ts";
import { postingsOfCharacter } from "../../documents/ships/crew.ts";
import { openSheet } from "../../platform/casts.ts";
import { t, valueText } from "../../platform/words/words.ts";
import { act } from "../../session/act.ts";
import type { CharacterState } from "../../surfaces/sheets/character-sheet.ts";
import { dataAt, type SheetAction, type Panel } from "../../surfaces/sheets/layout.ts";
import { shipInPlay } from "../../surfaces/sheets/ship/state.ts";
import { POSTING_BUTTONS } from "../../surfaces/sheets/slots.ts";
import { MOUNT_ACTIONS, mountGroupsOf, mountRow, targetText } from "./mounts-panel.ts";

function shipAt({ document }: CharacterState, target: Element): Actor.Implementation | undefined {
  return postingsOfCharacter(document).find(({ ship }) => ship.uuid === dataAt(target, "uuid"))?.ship;
}

/** Runs an action of a mount's row on the ship that the row belongs to. */
function aboard(
  action: (ship: Actor.Implementation, target: HTMLElement, event: Event) => unknown,
): SheetAction<CharacterState> {
  return (state, target, event) => {
    const ship = shipAt(state, target);
    if (ship) action(ship, target, event);
  };
}

export const postingsPanel: Panel<CharacterState> = {
  template: "character/postings",
  place: "top",
  context({ document }) {
    const postings = postingsOfCharacter(document).map(({ ship: actor, stations }) => {
      const inPlay = shipInPlay(actor);
      const mounts = inPlay.ship.mounts.filter(({ id }) => stations.some((station) => mountIdOf(station) === id));
      const shared = inPlay.ship.mounts.filter(
        ({ id }) => document.isOwner && isServedByOwnCrew(inPlay.ship, mountStation(id)),
      );
      const rows = [...mountGroupsOf(inPlay, mounts, true), ...mountGroupsOf(inPlay, shared)];
      return {
        uuid: actor.uuid,
        name: actor.token?.name ?? actor.name,
        visible: actor.testUserPermission(game.user, "LIMITED"),
        stations: stations
          .filter((station) => !mountIdOf(station))
          .map((station) => valueText(stationName(inPlay.ship, station))),
        target: rows.length > 0 && targetText(actor),
        mayRepair: document.isOwner && stations.includes("engineer") && "chance" in planRepair(inPlay.view, inPlay.id),
        buttons:
          document.isOwner && POSTING_BUTTONS.parts.map(({ id, icon, label }) => ({ id, icon, label: t(label) })),
        mounts: rows.map((alike) => mountRow(inPlay, alike)),
      };
    });
    return postings.length > 0 ? { postings } : null;
  },
  actions: {
    ...Object.fromEntries(Object.entries(MOUNT_ACTIONS).map(([name, action]) => [name, aboard(action)])),
    openShip: aboard((ship) => openSheet(ship)),
    pressAboard: aboard((actor, target) =>
      POSTING_BUTTONS.parts.find(({ id }) => id === dataAt(target, "key"))?.press({ actor }),
    ),
    repair: aboard((ship) => act(ship, { type: "repair" })),
  },
};
