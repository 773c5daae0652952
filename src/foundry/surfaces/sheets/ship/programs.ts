import { PROGRAM_KINDS, PROGRAMS } from "../../../../rules/programs/catalog.ts";
import { computerSize, fitsCpu, loadedPrograms, programSize } from "../../../../rules/programs/computer.ts";
import { itemData } from "../../../documents/models/first-data.ts";
import { itemsOf } from "../../../documents/ships/items.ts";
import { idOf } from "../../../platform/casts.ts";
import { t } from "../../../platform/words/words.ts";
import { field } from "../fields.ts";
import { addItem } from "../item-actions.ts";
import { saves, type Panel } from "../layout.ts";
import { programText } from "./describe.ts";
import type { ShipState } from "./state.ts";

export const programsPanel: Panel<ShipState> = {
  template: "ship/programs",
  context(state) {
    const { actor, ship, rules, view, id } = state;
    const { cpu, storage } = computerSize(ship.computer);
    const wanted = loadedPrograms(ship, rules);
    // In battle the computer follows the sheet only at the next reprogramming.
    const loaded = view.vessels[id]?.loaded ?? wanted;
    const programs = itemsOf(actor, "program").map(({ item, source: { kind, load } }) => {
      const [isIn, isWanted] = [loaded.includes(kind), wanted.includes(kind)];
      const idle = !fitsCpu(kind, cpu) ? "tooLarge" : load === "always" ? "noRoom" : "idle";
      const status = isIn ? (isWanted ? "loaded" : "unloading") : isWanted ? "loading" : idle;
      return {
        id: idOf(item),
        name: item.name,
        job: programText(kind),
        size: PROGRAMS[kind].size,
        status: t(`programStatus.${status}`),
        tone: status === "loaded" ? "good" : status === "idle" ? "dim" : "warn",
        load: field(state, "load", {
          item,
          live: true,
          words: "programLoad",
          label: t("ship.loadOf", { name: item.name }),
        }),
      };
    });
    const lacking = PROGRAM_KINDS.filter((kind) => !ship.programs.some((program) => program.kind === kind));
    return {
      programs,
      cpu,
      room: cpu + storage,
      used: programSize(loaded),
      fill: Math.round((100 * programSize(loaded)) / Math.max(1, cpu + storage)),
      lacking: lacking.map((kind) => ({ id: kind, name: t(`program.${kind}`) })),
    };
  },
  actions: {
    addProgram: saves(async ({ actor, ship }, target) => {
      const chosen = target.parentElement?.querySelector("select")?.value;
      const kind = PROGRAM_KINDS.find((each) => each === chosen);
      if (!kind || ship.programs.some((program) => program.kind === kind)) return;
      await addItem(actor, itemData("program", t(`program.${kind}`), { kind }));
    }),
  },
};
