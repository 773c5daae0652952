import type { Schema } from "../documents/models/fields.ts";
import { openEncounter } from "../features/encounter/register.ts";
import { ENCOUNTERS } from "../features/encounter/stored.ts";
import { idOf } from "../platform/casts.ts";
import { mendCombatTracker } from "../platform/compat.ts";
import { t } from "../platform/words/words.ts";
import { battleById } from "./battle/client.ts";
import { dismissBattle, send, undo } from "./battle/send.ts";
import { BATTLES } from "./battle/stored.ts";
import { registerFightsOnFoot } from "./on-foot.ts";
import { storeSchema } from "./storage/store.ts";

/** Ends a running battle, and clears away one that is over. */
async function confirmEnd(id: string): Promise<void> {
  const running = battleById(id)?.view.ended === null;
  const words = running ? "combat.end" : "combat.dismiss";
  const sure = await foundry.applications.api.DialogV2.confirm({
    window: { title: `VB.${words}.title` },
    content: `<p>${t(`${words}.question`)}</p>`,
  });
  if (sure) await (running ? send({ type: "end" }, id) : dismissBattle(id));
}

function isOurs(combat: unknown): boolean {
  return BATTLES.holds(combat) || ENCOUNTERS.holds(combat);
}

/** Core's turn and end buttons are commands in a battle, and open an encounter's window. A fight on foot is core's. */
export function registerCombat(): void {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- fields are read through the store
  class StoreModel extends foundry.abstract.TypeDataModel<{}, foundry.abstract.Document.Any> {
    static override defineSchema(): Schema {
      return storeSchema();
    }
  }

  class BroadsideCombat extends CONFIG.Combat.documentClass {
    override nextTurn(): Promise<this> {
      return this.instead((id) => send({ type: "pushOn" }, id)) ?? super.nextTurn();
    }
    override nextRound(): Promise<this> {
      return this.instead((id) => send({ type: "pushOn" }, id)) ?? super.nextRound();
    }
    override previousTurn(): Promise<this> {
      return this.instead(undo) ?? super.previousTurn();
    }
    override previousRound(): Promise<this> {
      return this.instead(undo) ?? super.previousRound();
    }
    override endCombat(): Promise<this> {
      return this.instead(confirmEnd) ?? super.endCombat();
    }

    /** Ours have no combatants, on which core's turn events have thrown before (foundryvtt#12402). */
    protected override async _manageTurnEvents(): Promise<void> {
      if (!isOurs(this)) await super._manageTurnEvents();
    }

    private instead(command: (battleId: string) => Promise<unknown>): Promise<this> | null {
      if (ENCOUNTERS.holds(this)) return openEncounter().then(() => this);
      return BATTLES.holds(this) ? command(idOf(this)).then(() => this) : null;
    }
  }

  Object.assign(CONFIG.Combat.dataModels, { [BATTLES.type]: StoreModel, [ENCOUNTERS.type]: StoreModel });
  Object.assign(CONFIG.Combat, { documentClass: BroadsideCombat });
  registerFightsOnFoot(isOurs);
  mendCombatTracker();
}
