// Gives a ship or a character a condition for good.
import { conditionData } from "../../../exchange/foundry-data/to-documents.ts";
import type { ConditionEntry } from "../../../exchange/schema.ts";
import { openSheet, type Parts } from "../../platform/casts.ts";
import { templatePath } from "../../platform/package.ts";
import { CONTROL_PARTIAL, ControlWindow, type ControlView } from "../../platform/windows/control-window.ts";
import { inOrder } from "../../platform/windows/edits.ts";
import { fullKey, t } from "../../platform/words/words.ts";
import { addItem } from "../../surfaces/sheets/item-actions.ts";
import { CONDITION_ICON } from "./describe.ts";
import { packedConditions, shelfButtons } from "./shelf.ts";

class CarryWindow extends ControlWindow {
  static override DEFAULT_OPTIONS: object = {
    id: "vb-carry-condition",
    window: { title: fullKey("conditions.add"), icon: `fa-solid ${CONDITION_ICON}` },
    position: { width: 400 },
  };
  static override PARTS: Parts = {
    shelf: { template: templatePath("conditions/window"), templates: [CONTROL_PARTIAL] },
  };

  constructor(
    private readonly actor: Actor.Implementation,
    private readonly packed: readonly ConditionEntry[],
  ) {
    super();
  }

  async #give(entry: ConditionEntry, { editing = false } = {}): Promise<void> {
    void this.close();
    await inOrder(async () => {
      const item = await addItem(this.actor, { ...conditionData(entry) });
      if (item && editing) openSheet(item, { editing });
    });
  }

  protected override async _prepareContext(): Promise<{ heading: string; shelf: ControlView[] }> {
    const blank = { name: t("conditions.new"), dms: {}, turns: null, notes: "" };
    const shelf = [
      ...shelfButtons(this.packed, (entry) => ({ press: () => this.#give(entry) })),
      { key: "new", label: blank.name, icon: "fa-plus", press: () => this.#give(blank, { editing: true }) },
    ];
    return { heading: t("conditions.forGood", { name: this.actor.name }), shelf: shelf.map((each) => this.show(each)) };
  }
}

let carrying: CarryWindow | undefined;

export async function openCarrying(actor: Actor.Implementation): Promise<void> {
  const packed = await packedConditions();
  await carrying?.close({ animate: false });
  await (carrying = new CarryWindow(actor, packed)).render({ force: true });
}
