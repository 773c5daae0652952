import blockadeRun from "../../../packs/scenarios/blockade-run.json" with { type: "json" };
import convoy from "../../../packs/scenarios/convoy.json" with { type: "json" };
import customsChase from "../../../packs/scenarios/customs-chase.json" with { type: "json" };
import duel from "../../../packs/scenarios/duel.json" with { type: "json" };
import fleetAction from "../../../packs/scenarios/fleet-action.json" with { type: "json" };
import jumpPoint from "../../../packs/scenarios/jump-point.json" with { type: "json" };
import mirror from "../../../packs/scenarios/mirror.json" with { type: "json" };
import pirateAmbush from "../../../packs/scenarios/pirate-ambush.json" with { type: "json" };
import planetHunt from "../../../packs/scenarios/planet-hunt.json" with { type: "json" };
import stationRaid from "../../../packs/scenarios/station-raid.json" with { type: "json" };
import tutorial from "../../../packs/scenarios/tutorial.json" with { type: "json" };

/** The scenarios that come with the system, by id, for `readScenario`. */
export const SCENARIO_FILES: ReadonlyMap<string, unknown> = new Map<string, unknown>([
  ["tutorial", tutorial],
  ["duel", duel],
  ["pirate-ambush", pirateAmbush],
  ["jump-point", jumpPoint],
  ["customs-chase", customsChase],
  ["blockade-run", blockadeRun],
  ["convoy", convoy],
  ["planet-hunt", planetHunt],
  ["station-raid", stationRaid],
  ["fleet-action", fleetAction],
  ["mirror", mirror],
]);
