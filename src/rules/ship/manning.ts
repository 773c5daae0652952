// What follows from a station having nobody at it, or only the ship's own crew.
import { memo } from "../memo.ts";
import { refusal, word, type Refusal } from "../words.ts";
import {
  isServedByOwnCrew,
  isUnmanned,
  lacksGunner,
  mountIdOf,
  stationsOf,
  type BridgeStation,
  type Station,
} from "./crew.ts";
import type { Mount } from "./mount.ts";
import type { Ship } from "./ship.ts";

export const mannedMounts = memo((ship: Ship): readonly Mount[] =>
  ship.mounts.filter((mount) => !lacksGunner(ship, mount)),
);

export function gunnerRefusal(ship: Ship, mount: Mount): Refusal | null {
  return lacksGunner(ship, mount) ? refusal("mountUnmanned", { mount: mount.name }) : null;
}

export function unmannedRefusal(ship: Ship, station: BridgeStation): Refusal | null {
  if (!isUnmanned(ship, station)) return null;
  return refusal("unmanned", { ship: ship.name, station: word(`station.${station}`) });
}

/**
 * The stations at which anyone aboard may act: the mounts that the ship's own crew serves, and the unmanned places on the
 * bridge, so that a question put to one of those always has somebody to answer it.
 */
export const sharedStations = memo((ship: Ship): readonly Station[] =>
  stationsOf(ship).filter((station) => (mountIdOf(station) === null ? isUnmanned : isServedByOwnCrew)(ship, station)),
);
