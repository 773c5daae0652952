import { onHook } from "../../platform/casts.ts";
import { t } from "../../platform/words/words.ts";
import { ROLL } from "../../surfaces/sheets/roll-drag.ts";
import { rollableAt } from "./roll.ts";

async function assignMacro(uuid: string, what: string, slot: number): Promise<void> {
  const rollable = await rollableAt(uuid, what);
  // An item with no roll does what Foundry would do with it: the macro opens its sheet.
  const call = rollable ? "game.system.api.roll" : "foundry.applications.ui.Hotbar.toggleDocumentSheet";
  const command = `${call}(${[uuid, ...(what ? [what] : [])].map((each) => JSON.stringify(each)).join(", ")});`;
  const name = rollable ? t("task.title", { name: rollable.owner, task: rollable.name }) : t("task.openItem");
  const macro =
    game.macros.find((each) => each.command === command && each.isAuthor) ??
    (await Macro.implementation.create({ name, type: "script", command, ...(rollable && { img: rollable.img }) }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

export function registerHotbar(): void {
  onHook("hotbarDrop", (_bar: unknown, { type, uuid, what = "" }: Partial<Record<string, string>>, slot: number) => {
    const isOwnedItem = type === "Item" && uuid?.includes("Actor.") && !uuid.startsWith("Compendium.");
    if (!uuid || !(type === ROLL || isOwnedItem)) return true;
    void assignMacro(uuid, what, slot);
    return false;
  });
}
