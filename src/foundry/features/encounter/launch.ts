// From a lineup to an encounter, and from the encounter to its battle.
import * as v from "valibot";
import { skyOf } from "../../../battle/space/sky.ts";
import { refuse } from "../../../battle/state/refused.ts";
import { placed } from "../../../encounter/opening.ts";
import { PRESET_IDS } from "../../../rules/switches/presets.ts";
import { SwitchChanges } from "../../../rules/switches/schema.ts";
import { isRefusal, type Result } from "../../../rules/words.ts";
import type { Write } from "../../documents/writes/write.ts";
import { asGm } from "../../platform/relay/as-gm.ts";
import { notify, t } from "../../platform/words/words.ts";
import { isPlayersShip } from "../../session/battle/access.ts";
import { documentsOf } from "../../session/battle/stage.ts";
import { readOptions } from "../start/api.ts";
import { carrierOf, launchLineup, rulesOf } from "../start/launch.ts";
import { currentLineup, lineupOfActors, lineupOfScene, type Lineup, type LineupShip } from "../start/lineup.ts";
import { readChoices, storedSetup } from "../start/staging/choices.ts";
import { currentEncounter } from "./client.ts";
import { isReinforcement, sideOf, stagedLineup, withStaged, withUsualNpcs } from "./staged.ts";
import type { EncounterShips } from "./stored.ts";
import { askToBegin, sendToEncounter } from "./writer.ts";

export const PARTS = ["own", "ally", "hostile", "harmless", "leftOut"] as const;
/** By the id of each ship of a lineup. */
export type EncounterParts = Map<string, (typeof PARTS)[number]>;

/** The ships that an encounter could begin with. Craft that are aboard go with their carriers. */
export async function offeredLineup(): Promise<Lineup> {
  const lineup = await stagedLineup(currentLineup());
  return { ...lineup, ships: lineup.ships.filter((ship) => !carrierOf(lineup, ship)) };
}

/** The players' ship meets all but the reinforcements. Its team are allies, and the rest mean harm unless they stand by. */
export function usualParts(lineup: Lineup, chosen?: LineupShip): EncounterParts {
  const { ships } = lineup;
  const own =
    chosen ??
    ships.find((ship) => isPlayersShip(ship.actor) && !isReinforcement(ship)) ??
    ships.find(({ side }) => side === "friendly") ??
    ships[0];
  const partOf = (ship: LineupShip): (typeof PARTS)[number] => {
    const side = sideOf(lineup, ship);
    if (ship === own) return "own";
    if (!side || isReinforcement(ship)) return "leftOut";
    if (side.bystander ?? side.id === "neutral") return "harmless";
    return side.team === sideOf(lineup, own)?.team ? "ally" : "hostile";
  };
  return new Map(ships.map((ship) => [ship.id, partOf(ship)]));
}

/** What a story brings to an encounter. It is stored in the same write, so a reload loses none of it. */
export interface Story {
  readonly advice?: string;
  /** That of each contact. */
  readonly dossier?: string;
  /** Made once it has begun. */
  readonly writes?: readonly Write[];
}

export async function begin(
  lineup: Lineup,
  parts: EncounterParts,
  short: boolean,
  story: Story = {},
): Promise<Result<unknown>> {
  const { ships, scene } = lineup;
  const { plainRolls } = rulesOf(lineup);
  const entrants = ships
    .filter(({ id }) => parts.get(id) !== "leftOut")
    .map(({ id, actor, token, name }) => ({
      ...{ id, name, actor: actor.uuid, token: token?.uuid ?? null },
      hostile: parts.get(id) === "hostile",
      allied: parts.get(id) === "ally",
    }));
  const ship = await asGm(async () => entrants.find(({ id }) => parts.get(id) === "own") ?? refuse("encounter.noShip"));
  if (isRefusal(ship)) return ship;
  return askToBegin({
    ...{ advice: "", dossier: "", writes: [], ...story },
    short,
    plainRolls,
    scene: scene?.id ?? null,
    ship,
    contacts: entrants.filter((each) => each !== ship),
  });
}

const BeginOptions = v.strictObject({ ship: v.optional(v.string()), short: v.optional(v.boolean(), false) });

/** For macros: begins what the window would. `ship` is the UUID of an actor or a token. */
export async function beginEncounter(options: v.InferInput<typeof BeginOptions> = {}): Promise<Result<unknown>> {
  const chosen = await asGm(async () => {
    const { ship, short } = readOptions(BeginOptions, options);
    const lineup = await offeredLineup();
    const own = lineup.ships.find(({ actor, token }) => ship && [actor.uuid, token?.uuid].includes(ship));
    if (ship !== undefined && !own) refuse("notAShip", { ship });
    return { lineup, parts: usualParts(lineup, own), short };
  });
  return isRefusal(chosen) ? chosen : begin(chosen.lineup, chosen.parts, chosen.short);
}

export function lineupOf({ stage }: EncounterShips): Lineup {
  const scene = game.scenes.get(stage.scene ?? "");
  if (!scene) return lineupOfActors();
  const lineup = lineupOfScene(scene, []);
  const { preset = lineup.preset, switches = lineup.switches } = readChoices(storedSetup(scene)).rules;
  return { ...lineup, preset, switches };
}

const BattleRules = v.strictObject({ preset: v.optional(v.picklist(PRESET_IDS)), switches: v.optional(SwitchChanges) });
export type BattleRules = v.InferInput<typeof BattleRules>;

async function battleLineup(rules: BattleRules): Promise<Lineup> {
  const { cast, view } = currentEncounter() ?? refuse("encounter.none");
  if (!cast || !view.gm || view.phase !== "battle" || view.battle) refuse("encounter.notNow");
  const { opening } = view.gm;
  const lineup = await stagedLineup(lineupOf(cast), { toStart: true });
  const { preset = lineup.preset, switches = lineup.switches } = readOptions(BattleRules, rules);
  // The battle rolls as the encounter did, unless its own rules say otherwise.
  const rolls = preset === "plain" ? {} : { plainRolls: view.plainRolls };
  const lineupShip = (id?: string): LineupShip | undefined => lineup.ships.find((ship) => ship.id === id);
  const nameOf = (id = ""): string => documentsOf(cast.stage, id)?.name ?? id;
  const ownShip = lineupShip(cast.ship) ?? refuse("notAShip", { ship: nameOf(cast.ship) });
  const own = { ...ownShip, side: "friendly", autopilot: false, known: opening.known, effects: opening.effects };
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
  const fighters = [own, ...enemies, ...allies].map((ship, at) => ({
    ...ship,
    ...places[at],
    ...{ reserve: false, facing: undefined, course: null },
  }));
  const { sides, ships } = withStaged(lineup, fighters, cast.contacts);
  return {
    ...{
      ...lineup,
      preset,
      switches: { ...rolls, ...switches },
      noMap: false,
      range: null,
      tutorial: false,
      hunt: undefined,
      ships,
    },
    sides: sides.map((side) => ({ ...side, surprised: side.id === own.side && opening.surprised })),
  };
}

/** Opens the battle that the encounter has come to. A macro's ships stay as they were staged, since it may fly them itself. */
export async function joinCombat(rules: BattleRules = {}, by: "window" | "macro" = "window"): Promise<Result<unknown>> {
  const lineup = await asGm(async () => {
    const staged = await battleLineup(rules);
    return by === "macro" ? staged : withUsualNpcs(staged);
  });
  const battle = isRefusal(lineup) ? lineup : await launchLineup(lineup);
  return isRefusal(battle) ? battle : sendToEncounter({ type: "joined", battle });
}
