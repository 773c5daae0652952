// From a lineup to an encounter, and from the encounter to its battle.
import * as v from "valibot";
import { PRESET_IDS } from "../../../battle/opening/presets.ts";
import { SwitchChanges } from "../../../battle/scenario/format.ts";
import { skyOf } from "../../../battle/space/sky.ts";
import { refuse } from "../../../battle/state/refused.ts";
import { placed } from "../../../encounter/opening.ts";
import { isRefusal, type Result } from "../../../rules/words.ts";
import { asGm } from "../../platform/relay/as-gm.ts";
import { notify, t } from "../../platform/words/words.ts";
import { isPlayersShip } from "../../session/battle/access.ts";
import { documentsOf } from "../../session/battle/stage.ts";
import { readOptions } from "../start/api.ts";
import { launchLineup } from "../start/launch.ts";
import {
  currentLineup,
  LEFT_OUT,
  lineupOfActors,
  lineupOfScene,
  type Lineup,
  type LineupShip,
} from "../start/lineup.ts";
import { currentEncounter } from "./client.ts";
import type { EncounterShips } from "./stored.ts";
import { askToBegin, sendToEncounter } from "./writer.ts";

export const PARTS = ["own", "ally", "hostile", "harmless", "leftOut"] as const;
/** By the id of each ship of a lineup. */
export type EncounterParts = Map<string, (typeof PARTS)[number]>;

/** The players' ship meets all the others. Those on its team are allies, and the rest mean harm unless neutral. */
export function usualParts({ ships, sides }: Lineup, chosen?: LineupShip): EncounterParts {
  const own =
    chosen ??
    ships.find(({ actor }) => isPlayersShip(actor)) ??
    ships.find(({ side }) => side === "friendly") ??
    ships[0];
  const teamOf = (ship?: LineupShip): string | undefined => sides.find(({ id }) => id === ship?.side)?.team;
  return new Map(
    ships.map((ship) => {
      const other = ship.side === "neutral" ? "harmless" : teamOf(ship) === teamOf(own) ? "ally" : "hostile";
      return [ship.id, ship === own ? "own" : ship.side === LEFT_OUT ? "leftOut" : other];
    }),
  );
}

export async function begin({ ships, scene }: Lineup, parts: EncounterParts, short: boolean): Promise<Result<unknown>> {
  const entrants = ships
    .filter(({ id }) => parts.get(id) !== "leftOut")
    .map(({ id, actor, token, name }) => ({
      ...{ id, name, actor: actor.uuid, token: token?.uuid ?? null },
      hostile: parts.get(id) === "hostile",
      allied: parts.get(id) === "ally",
    }));
  const ship = await asGm(async () => entrants.find(({ id }) => parts.get(id) === "own") ?? refuse("encounter.noShip"));
  if (isRefusal(ship)) return ship;
  return askToBegin({ short, scene: scene?.id ?? null, ship, contacts: entrants.filter((each) => each !== ship) });
}

const BeginOptions = v.strictObject({ ship: v.optional(v.string()), short: v.optional(v.boolean(), false) });

/** For macros: begins what the window would. `ship` is the UUID of an actor or a token. */
export async function beginEncounter(options: v.InferInput<typeof BeginOptions> = {}): Promise<Result<unknown>> {
  const chosen = await asGm(async () => {
    const { ship, short } = readOptions(BeginOptions, options);
    const lineup = currentLineup();
    const own = lineup.ships.find(({ actor, token }) => ship && [actor.uuid, token?.uuid].includes(ship));
    if (ship !== undefined && !own) refuse("notAShip", { ship });
    return { lineup, parts: usualParts(lineup, own), short };
  });
  return isRefusal(chosen) ? chosen : begin(chosen.lineup, chosen.parts, chosen.short);
}

export function lineupOf({ stage }: EncounterShips): Lineup {
  const scene = game.scenes.get(stage.scene ?? "");
  return scene ? lineupOfScene(scene, []) : lineupOfActors();
}

const BattleRules = v.strictObject({ preset: v.optional(v.picklist(PRESET_IDS)), switches: v.optional(SwitchChanges) });
export type BattleRules = v.InferInput<typeof BattleRules>;

function battleLineup(rules: BattleRules): Lineup {
  const { cast, view } = currentEncounter() ?? refuse("encounter.none");
  if (!cast || !view.gm || view.phase !== "battle" || view.battle) refuse("encounter.notNow");
  const { opening } = view.gm;
  const lineup = lineupOf(cast);
  const { preset = lineup.preset, switches = lineup.switches } = readOptions(BattleRules, rules);
  const lineupShip = (id?: string): LineupShip | undefined => lineup.ships.find((ship) => ship.id === id);
  const nameOf = (id = ""): string => documentsOf(cast.stage, id)?.name ?? id;
  const ownShip = lineupShip(cast.ship) ?? refuse("notAShip", { ship: nameOf(cast.ship) });
  const own = { ...ownShip, side: "friendly", known: opening.known, effects: opening.effects };
  const joining = (contact: number, side: string, known: LineupShip["known"]): LineupShip[] => {
    const ship = lineupShip(cast.contacts[contact]);
    if (!ship) notify("warn", t("encounter.contactGone", { ship: nameOf(cast.contacts[contact]) }));
    return ship ? [{ ...ship, side, known }] : [];
  };
  const enemies = opening.enemies.flatMap(({ contact, known }) => joining(contact, "hostile", known ?? undefined));
  if (enemies.length === 0) refuse("encounter.noEnemy");
  const allies = opening.allies.flatMap((contact) => joining(contact, own.side, own.known));
  const cellsOf = (ships: readonly LineupShip[]): LineupShip["cell"][] => ships.map(({ cell }) => cell);
  const places = placed(skyOf(lineup), opening, own.cell, cellsOf(enemies), cellsOf(allies));
  return {
    ...{ ...lineup, preset, switches, range: null, tutorial: false, hunt: undefined },
    sides: (["friendly", "hostile"] as const).map((id) => ({
      ...{ id, team: id, name: t(`start.side.${id}`), opening: "given" },
      surprised: id === own.side && opening.surprised,
    })),
    ships: [own, ...enemies, ...allies].map((ship, at) => ({
      ...ship,
      ...places[at],
      reserve: false,
      facing: undefined,
    })),
  };
}

/** Opens the battle that the encounter has come to. */
export async function joinCombat(rules: BattleRules = {}): Promise<Result<unknown>> {
  const lineup = await asGm(async () => battleLineup(rules));
  const battle = isRefusal(lineup) ? lineup : await launchLineup(lineup);
  return isRefusal(battle) ? battle : sendToEncounter({ type: "joined", battle });
}
