import * as v from "valibot";
import { apply } from "../../../battle/apply.ts";
import type { CommandOf } from "../../../battle/commands.ts";
import type { BattleSetup } from "../../../battle/setup.ts";
import type { ShipSetup } from "../../../battle/ship/add-vessels.ts";
import { ID } from "../../../battle/state/command.ts";
import { refuse, refuseIf } from "../../../battle/state/refused.ts";
import { HouseHitTables } from "../../../rules/switches/schema.ts";
import { isRefusal, type Result } from "../../../rules/words.ts";
import { formatRefusal } from "../../documents/format/guard.ts";
import { copiesOf, detach } from "../../documents/ships/copies.ts";
import { shipOf } from "../../documents/ships/ship-of.ts";
import { WRITES } from "../../documents/writes/write.ts";
import { requireGm } from "../../platform/relay/requests.ts";
import { defineRequest, showRefusal } from "../../platform/relay/this-tab.ts";
import { Slot } from "../../platform/slot.ts";
import { actorIn, documentsOf, shipActorAt, type ShipDocuments, type Stage } from "./stage.ts";
import { BATTLES, isFighting } from "./stored.ts";
import { changeBattle, createBattle, type Sequel } from "./writer.ts";

export type ShipPlacing = Omit<ShipSetup, "sheet">;

/** Sheets are left out: the writer reads them from the stage's actors. */
export interface LaunchSetup extends Omit<BattleSetup, "ships"> {
  readonly ships: readonly ShipPlacing[];
}

const OUTLINE = v.object({
  switches: v.optional(v.object({ hitTables: v.optional(HouseHitTables) })),
  sides: v.array(v.object({ id: ID })),
  ships: v.array(v.object({ id: ID, side: ID })),
});

const SHIP_DOCUMENTS = v.object({ actor: v.string(), token: v.nullable(v.string()), name: v.string() });

/** Gives ships their sheets, on the writer. An actor fights in one place at a time. */
function withActorSheets(ships: readonly ShipPlacing[], stage: Stage): ShipSetup[] {
  const seen = new Set<Actor.Implementation>();
  return ships.map((ship) => {
    const actor = actorIn(stage, ship.id) ?? refuse("notAShip", { ship: documentsOf(stage, ship.id)?.name ?? ship.id });
    if (seen.has(actor)) refuse("linkedTwice", { ship: actor.name });
    if (isFighting(actor)) refuse("inBattle", { ship: actor.name });
    for (const document of [actor, ...actor.items]) refuseIf(formatRefusal(document));
    seen.add(actor);

    return { ...ship, sheet: shipOf(actor) };
  });
}

/** A copy shares with its actor whatever it has not changed, so a hit on an actor that fights would land on it too. */
async function detachCopies(ships: readonly ShipDocuments[]): Promise<void> {
  const joining = ships.flatMap(({ actor }) => shipActorAt(actor) ?? []);
  const late = joining.filter(({ token }) => token?.baseActor && isFighting(token.baseActor));
  for (const copy of [...joining.flatMap(copiesOf), ...late]) await detach(copy);
}

const askLaunch = defineRequest(
  "launch",
  v.object({
    setup: v.custom<LaunchSetup>((input) => v.is(OUTLINE, input)),
    stage: v.object({ name: v.string(), scene: v.nullable(ID), ships: v.record(ID, SHIP_DOCUMENTS) }),
    seal: v.string(),
    sequel: v.object({ writes: WRITES, activate: v.boolean() }),
  }),
  async ({ setup, stage, seal, sequel }, sender) => {
    requireGm(sender);
    const { requestId } = sender;
    if (BATTLES.find(requestId)) return requestId;
    const ships = withActorSheets(setup.ships, stage);
    await detachCopies(Object.values(stage.ships));
    await createBattle(sender, { ...setup, ships }, stage, seal, sequel);
    return requestId;
  },
);

/** Each may name a seal to encrypt a new battle under, or refuse to start it. "" is no seal. */
export const SEAL_CHOOSERS = new Slot<(setup: LaunchSetup) => Promise<Result<string>>>();

const NO_SEQUEL: Sequel = { writes: [], activate: false };

/** The result is the battle's id. */
export async function launchBattle(setup: LaunchSetup, stage: Stage, sequel = NO_SEQUEL): Promise<Result<string>> {
  const ships = setup.ships.map((ship) => ({ ...ship, sheet: undefined }));
  let seal: Result<string> = "";
  for (const choose of SEAL_CHOOSERS.parts) seal ||= await choose(setup);
  return isRefusal(seal) ? showRefusal(seal) : askLaunch({ setup: { ...setup, ships }, stage, seal, sequel });
}

type Joining = Omit<CommandOf<"addShip">, "type">;

const askJoin = defineRequest(
  "join",
  v.object({
    battle: ID,
    documents: SHIP_DOCUMENTS,
    joining: v.custom<Joining>((input) => v.is(v.object({ ship: ID }), input)),
  }),
  async ({ battle, documents, joining }, sender) => {
    requireGm(sender);
    await detachCopies([documents]);
    const { ship: id, side = "" } = joining;
    const stage = (old: Stage): Stage => ({ ...old, ships: { ...old.ships, [id]: documents } });
    return changeBattle(
      battle,
      sender,
      (state, dice, { play }) => {
        if (documentsOf(play.stage, id)) refuse("shipTwice", { ship: documents.name });
        const sheets = Object.fromEntries(
          withActorSheets([{ id, side }], stage(play.stage)).map(({ sheet }) => [id, sheet]),
        );
        return apply({ ...state, sheets: { ...state.sheets, ...sheets } }, { ...joining, type: "addShip" }, dice);
      },
      { label: { code: "step.join", values: { ship: documents.name } }, stage },
    );
  },
);

/** The GM brings a new actor into a running battle. `joining.ship` is a new id for it. */
export function joinBattle(battleId: string, documents: ShipDocuments, joining: Joining): Promise<Result<unknown>> {
  return askJoin({ battle: battleId, documents, joining });
}

export const LAUNCH_REQUESTS = [askLaunch, askJoin];
