import type { Schema } from "../documents/models/fields.ts";
import { idOf } from "../platform/casts.ts";
import { mendCombatTracker } from "../platform/compat.ts";
import { fullKey, t } from "../platform/words/words.ts";
import { battleById } from "./battle/client.ts";
import { dismissBattle, send, undo } from "./battle/send.ts";
import { BATTLES } from "./battle/stored.ts";
import { registerFightsOnFoot } from "./on-foot.ts";
import { Store, storeSchema } from "./storage/store.ts";

/** Ends a running battle, and clears away one that is over. */
async function confirmEnd(id: string): Promise<void> {
  const running = battleById(id)?.view.ended === null;
  const words = running ? "combat.end" : "combat.dismiss";
  const sure = await foundry.applications.api.DialogV2.confirm({
    window: { title: fullKey(`${words}.title`) },
    content: `<p>${t(`${words}.question`)}</p>`,
  });
  if (sure) await (running ? send({ type: "end" }, id) : dismissBattle(id));
}

/** A subtype of Combat that holds a shared state, with what core's turn and end buttons do in it. */
interface CombatType {
  readonly store: Pick<Store<unknown>, "type" | "holds">;
  next(id: string): Promise<unknown>;
  previous(id: string): Promise<unknown>;
  end(id: string): Promise<unknown>;
}

const types: CombatType[] = [];

function typeOf(combat: unknown): CombatType | undefined {
  return types.find(({ store }) => store.holds(combat));
}

function isOurs(combat: unknown): boolean {
  return typeOf(combat) !== undefined;
}

export function addCombatType(type: CombatType): void {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- fields are read through the store
  class StoreModel extends foundry.abstract.TypeDataModel<{}, foundry.abstract.Document.Any> {
    static override defineSchema(): Schema {
      return storeSchema();
    }
  }

  types.push(type);
  Object.assign(CONFIG.Combat.dataModels, { [type.store.type]: StoreModel });
}

/** Core's turn and end buttons are commands in a battle. A fight on foot is core's. */
export function registerCombat(): void {
  class BroadsideCombat extends CONFIG.Combat.documentClass {
    override nextTurn(): Promise<this> {
      return this.instead("next") ?? super.nextTurn();
    }
    override nextRound(): Promise<this> {
      return this.instead("next") ?? super.nextRound();
    }
    override previousTurn(): Promise<this> {
      return this.instead("previous") ?? super.previousTurn();
    }
    override previousRound(): Promise<this> {
      return this.instead("previous") ?? super.previousRound();
    }
    override endCombat(): Promise<this> {
      return this.instead("end") ?? super.endCombat();
    }

    /** Ours have no combatants, on which core's turn events have thrown before (foundryvtt#12402). */
    protected override async _manageTurnEvents(): Promise<void> {
      if (!isOurs(this)) await super._manageTurnEvents();
    }

    private instead(button: "next" | "previous" | "end"): Promise<this> | null {
      const type = typeOf(this);
      return type ? type[button](idOf(this)).then(() => this) : null;
    }
  }

  addCombatType({ store: BATTLES, next: (id) => send({ type: "pushOn" }, id), previous: undo, end: confirmEnd });
  Object.assign(CONFIG.Combat, { documentClass: BroadsideCombat });
  registerFightsOnFoot(isOurs);
  mendCombatTracker();
}
