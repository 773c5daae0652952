import { stationName } from "../../../../battle/state/names.ts";
import { bestFreeStation, skillsFor } from "../../../../rules/character/posting.ts";
import { complementOf, fullComplement, headcount } from "../../../../rules/ship/complement.ts";
import { BRIDGE_STATIONS, isUnmanned, stationsOf, type Station } from "../../../../rules/ship/crew.ts";
import { hired } from "../../../documents/characters/hiring.ts";
import { assignStation, characterAt, crewmanOf, vacateStation } from "../../../documents/ships/crew.ts";
import { openSheet, sourceOf } from "../../../platform/casts.ts";
import { handsText } from "../../../platform/words/hands.ts";
import { notify, t, valueText } from "../../../platform/words/words.ts";
import { field } from "../fields.ts";
import { dataAt, type Panel } from "../layout.ts";
import { serviceText, skillText } from "./describe.ts";
import type { ShipState } from "./state.ts";

/** The value of that choice, where a character's is their UUID and the ship's own crew has "". */
const UNMANNED = "unmanned";

function stationAt({ ship }: ShipState, target: Element | null): Station | undefined {
  return stationsOf(ship).find((station) => station === dataAt(target, "station"));
}

/** A character from a compendium is brought into the world first, where it can be owned and wounded. */
async function inWorld(actor: Actor.Implementation): Promise<Actor.Implementation | undefined> {
  if (!actor.pack) return actor;
  const known = game.actors.find((each) => each._stats.compendiumSource === actor.uuid);
  if (known || !game.user.can("ACTOR_CREATE")) return known;
  return Actor.implementation.create(game.actors.fromCompendium(actor));
}

export async function takeStation(
  state: ShipState,
  dropped: Actor.Implementation,
  target: Element | null,
): Promise<void> {
  const { actor, ship } = state;
  if (!sourceOf(dropped, "character")) return notify("warn", t("ship.notCrew", { name: dropped.name }));
  const station = stationAt(state, target) ?? bestFreeStation(ship, crewmanOf(dropped));
  if (!station) return notify("warn", t("ship.noFreeStation", { name: dropped.name }));
  const character = await inWorld(await hired(dropped));
  if (!character) return notify("warn", t("ship.importFirst", { name: dropped.name }));
  await assignStation(actor, station, character.uuid);
  notify("info", t("ship.tookStation", { name: character.name, station: stationName(ship, station) }));
}

export const stationsPanel: Panel<ShipState> = {
  template: "ship/stations",
  place: "side",
  context(state) {
    const { ship, editing } = state;
    const known = editing ? game.actors.filter((actor) => actor.visible && sourceOf(actor, "character") !== null) : [];
    const candidates = known.map(crewmanOf).sort((a, b) => a.name.localeCompare(b.name));
    const stations = (editing ? stationsOf(ship) : BRIDGE_STATIONS).map((station) => {
      const holder = ship.crew[station];
      const [skill] = skillsFor(station);
      const unlisted = holder && !candidates.some(({ ref }) => ref === holder.ref) ? [holder] : [];
      const isEmpty = isUnmanned(ship, station);
      return {
        ...serviceText(ship, station),
        station,
        name: valueText(stationName(ship, station)),
        isHeld: holder !== undefined,
        isEmpty,
        isOwnCrew: !holder && !isEmpty,
        lacks: isEmpty && station === "pilot" && t("ship.noPilot"),
        candidates: [...unlisted, ...candidates].map(({ ref, name, skills }) => ({
          ref,
          text: `${name} (${skillText(skill, skills[skill] ?? null)})`,
          chosen: ref === holder?.ref,
        })),
      };
    });
    const [fit, full] = [complementOf(ship), fullComplement(ship)];
    // A table that never boards has no use for the line, until there are losses.
    const hands =
      headcount(full) > (editing ? 0 : headcount(fit)) && t("complement.aboard", { hands: handsText(fit, full) });
    return { stations, hands, hasOwnCrew: !ship.namedCrewOnly, namedOnly: editing && field(state, "namedCrewOnly") };
  },
  actions: {
    async assign(state, target) {
      const station = stationAt(state, target);
      if (!station || !(target instanceof HTMLSelectElement)) return;
      const { value } = target;
      // With only its named crew every empty station is unmanned, and is served again when that is switched off.
      if (value === "" || (value === UNMANNED && !state.ship.namedCrewOnly))
        await vacateStation(state.actor, station, value === UNMANNED);
      else {
        const chosen = characterAt(value === UNMANNED ? "" : value);
        await assignStation(state.actor, station, chosen ? (await hired(chosen)).uuid : "");
      }
    },
    openCrewman(state, target) {
      const station = stationAt(state, target);
      const character = station && characterAt(state.ship.crew[station]?.ref ?? "");
      if (character?.visible) openSheet(character);
    },
  },
};
