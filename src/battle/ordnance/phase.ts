import { tellOfNoShot } from "../fire/no-shot.ts";
import { launchAutomatically, launchChoices } from "../missiles/launch.ts";
import { rackRefusal, racksOf } from "../missiles/plan.ts";
import { checkComputers } from "../ship/computer.ts";
import type { Choice, Phase } from "../state/phase.ts";
import { activeShips, vesselOf } from "../state/roster.ts";
import { castSand, isSandCalledFor, sandStations } from "./sand.ts";

export const ordnancePhase: Phase = {
  id: "ordnance",

  begin(draft) {
    const { battle } = draft;
    checkComputers(draft);
    for (const id of activeShips(battle)) {
      if (vesselOf(battle, id).standing.launch === "never") continue;
      if (racksOf(battle, id).some((mount) => !rackRefusal(battle, id, mount))) tellOfNoShot(draft, id);
    }
  },

  groups: (battle) => [activeShips(battle)],

  choices(battle, id) {
    const asked = vesselOf(battle, id).standing.sand === "ask" && isSandCalledFor(battle, id);
    const sand = asked ? sandStations(battle, id).map((station): Choice => ({ station, action: "launchSand" })) : [];
    return [...launchChoices(battle, id), ...sand];
  },

  finish(draft, group) {
    for (const id of group) {
      launchAutomatically(draft, id);
      if (vesselOf(draft.battle, id).standing.sand === "auto" && isSandCalledFor(draft.battle, id)) castSand(draft, id);
    }
  },
};
