import * as v from "valibot";
import { FIRE_MODELS } from "../../rules/fire/models.ts";
import { sum } from "../../rules/numbers.ts";
import { workingBeamMounts } from "../../rules/ship/arms.ts";
import { mountStation, type Station } from "../../rules/ship/crew.ts";
import type { Mount } from "../../rules/ship/mount.ts";
import { MAX_RANGE } from "../../rules/weapons/weapon.ts";
import { refusal, type Refusal } from "../../rules/words.ts";
import { programRefusal } from "../ship/computer.ts";
import { launchable, spendRounds } from "../ship/rounds.ts";
import { commandRule, ID } from "../state/command.ts";
import type { Draft } from "../state/draft.ts";
import { goRefusal } from "../state/go.ts";
import { isAnythingHidden } from "../state/questions.ts";
import { refuseIf } from "../state/refused.ts";
import { anyFoe, nameOf, rangeBetween, sheetOf, vesselOf } from "../state/roster.ts";
import { isOutOfBattle, type Battle, type ShipId } from "../state/state.ts";

function casters(battle: Battle, id: ShipId): Mount[] {
  return sheetOf(battle, id).mounts.filter((mount) => launchable(battle, id, mount, "sand") > 0);
}

export function sandStations(battle: Battle, id: ShipId): Station[] {
  return casters(battle, id).map((mount) => mountStation(mount.id));
}

export function sandRefusal(battle: Battle, id: ShipId): Refusal | null {
  if (vesselOf(battle, id).thisTurn.sand > 0) return refusal("sandAlreadyOut");
  const ready = sum(casters(battle, id).map((mount) => launchable(battle, id, mount, "sand")));
  if (ready === 0) return refusal("noSand");
  const needed = FIRE_MODELS[battle.switches.fireModel].sandWanted(sheetOf(battle, id));
  return ready < needed ? refusal("tooLittleSand", { ready, needed }) : programRefusal(battle, id, "target", "launch");
}

/** Never while ships hide, when launching sand would reveal a salvo that the ship has not seen. */
function awaitsMissiles(battle: Battle, id: ShipId): boolean {
  if (!FIRE_MODELS[battle.switches.fireModel].sandStopsMissiles || isAnythingHidden(battle)) return false;
  return battle.salvos.some(({ target }) => target === id);
}

/** Sand is kept for a turn in which somebody could shoot. */
export function isSandCalledFor(battle: Battle, id: ShipId): boolean {
  const threatens = (other: ShipId): boolean =>
    rangeBetween(battle, id, other) <= MAX_RANGE && workingBeamMounts(sheetOf(battle, other)).length > 0;
  return sandRefusal(battle, id) === null && (anyFoe(battle, id, threatens) || awaitsMissiles(battle, id));
}

export function castSand(draft: Draft, id: ShipId): void {
  const { battle } = draft;
  const wanted = FIRE_MODELS[battle.switches.fireModel].sandWanted(sheetOf(battle, id));
  let canisters = 0;
  for (const mount of casters(battle, id)) {
    const rounds = Math.min(wanted - canisters, launchable(battle, id, mount, "sand"));
    if (rounds > 0) spendRounds(draft, id, mount.id, "sand", rounds);
    canisters += rounds;
  }
  draft.thisTurn(id, { sand: canisters });
  draft.emit("sand", { ship: nameOf(battle, id), canisters }, { ship: id, quiet: !isOutOfBattle(battle) });
}

export const launchSand = commandRule({
  schema: v.object({ ship: ID }),
  authority: (battle, { ship }) => ({ of: "anyStation", ship, stations: sandStations(battle, ship) }),
  run(draft, { ship }) {
    refuseIf(goRefusal(draft.battle, ship, "ordnance") ?? sandRefusal(draft.battle, ship));
    castSand(draft, ship);
  },
});
