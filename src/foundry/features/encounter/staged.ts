// What an encounter keeps of the set-up that the GM has staged on its scene.
import { t } from "../../platform/words/words.ts";
import { carrierOf } from "../start/launch.ts";
import { newSide, type Lineup, type LineupShip, type LineupSide } from "../start/lineup.ts";
import { lastRules } from "../start/remembered.ts";
import { readChoices, storedSetup } from "../start/staging/choices.ts";

const FIGHTING = ["friendly", "hostile"] as const;

/** With no map there is no set-up of this place, only that of whichever battle came last. */
export async function stagedLineup(lineup: Lineup, { toStart = false } = {}): Promise<Lineup> {
  if (lineup.grid === "line") return lineup;
  const { macroLineup } = await import("../start/staging/macro-lineup.ts");
  return macroLineup({ lineup, toStart });
}

/** Where the GM has staged nothing, the ships that nobody plays get the autopilot and the morale that the start window would give. */
export async function withUsualNpcs(battle: Lineup): Promise<Lineup> {
  if (battle.grid !== "line" && storedSetup(battle.scene)) return battle;
  const { withNpcDefaults } = await import("../start/staging/staged.ts");
  return withNpcDefaults(battle, readChoices(lastRules.get()));
}

/** A token that is merely hidden is a contact that has yet to be identified. */
export function isReinforcement({ reserve, arrives }: LineupShip): boolean {
  return reserve && arrives !== undefined;
}

export function sideOf({ sides }: Lineup, ship: LineupShip | undefined): LineupSide | undefined {
  return sides.find(({ id }) => id === ship?.side);
}

/**
 * The battle of `fighters`, which the encounter has placed and put on the friendly or the hostile side, the crew's ship
 * first. To them it adds their goals and craft, the reinforcements, and the `contacts` that stand by in plain sight.
 */
export function withStaged(
  staged: Lineup,
  fighters: readonly LineupShip[],
  contacts: readonly string[],
): Pick<Lineup, "sides" | "ships"> {
  const stagedSide = (ship?: LineupShip): LineupSide | undefined =>
    sideOf(
      staged,
      staged.ships.find(({ id }) => id === ship?.id),
    );
  const leaderOf = (id: string): LineupSide | undefined => stagedSide(fighters.find(({ side }) => side === id));
  const sideFor = ({ id, team, bystander }: LineupSide): string => {
    if (!bystander) return team === leaderOf("friendly")?.team ? "friendly" : "hostile";
    return FIGHTING.some((each) => each === id) ? `${id}Aside` : id;
  };
  const others = staged.ships.flatMap((ship): LineupShip[] => {
    const side = sideOf(staged, ship);
    if (!side || carrierOf(staged, ship) || fighters.some(({ id }) => id === ship.id)) return [];
    if (!(contacts.includes(ship.id) ? side.bystander && !ship.reserve : isReinforcement(ship))) return [];
    return [{ ...ship, side: sideFor(side), course: ship.course ?? (side.opening === "given" ? null : side.opening) }];
  });
  const craft = [...fighters, ...others].flatMap(({ id, side, cell }) =>
    staged.ships.filter((ship) => carrierOf(staged, ship)?.id === id).map((ship) => ({ ...ship, side, cell })),
  );
  const goalOf = (id: string): LineupSide["goal"] =>
    id === "hostile" && leaderOf(id) === leaderOf("friendly") ? null : leaderOf(id)?.goal;
  const nameOf = (id: (typeof FIGHTING)[number]): string =>
    (leaderOf(id)?.id === id && leaderOf(id)?.name) || t(`start.side.${id}`);
  const sides = [
    ...FIGHTING.map((id) => ({ ...newSide(id, nameOf(id)), goal: goalOf(id) })),
    ...staged.sides.filter(({ bystander }) => bystander).map((side) => ({ ...side, id: sideFor(side) })),
  ];
  return { sides: sides.map((side) => ({ ...side, opening: "given" })), ships: [...fighters, ...others, ...craft] };
}
