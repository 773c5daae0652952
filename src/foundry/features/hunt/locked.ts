// A sealed battle in a browser that lacks its key.
import * as v from "valibot";
import { ID } from "../../../battle/state/command.ts";
import { attempt, refuse } from "../../../battle/state/refused.ts";
import { resume } from "../../../battle/storage/resume.ts";
import { cellOfToken, facingOfToken, latticeOf } from "../../documents/scenes/scene-grid.ts";
import { idOf } from "../../platform/casts.ts";
import { tableDice } from "../../platform/dice.ts";
import { requireGm } from "../../platform/relay/requests.ts";
import { defineRequest, isWriter, recover, takeOver } from "../../platform/relay/this-tab.ts";
import { confirmed } from "../../platform/windows/confirm.ts";
import { t } from "../../platform/words/words.ts";
import { battleById } from "../../session/battle/client.ts";
import { unsealedWithDefaults } from "../../session/battle/defaults.ts";
import { sheetIn, tokenIn, withSheets } from "../../session/battle/stage.ts";
import { BATTLES, type UnsealedPart } from "../../session/battle/stored.ts";
import { accepted, combatOf, restartBattle } from "../../session/battle/writer.ts";
import { keyForSeal } from "../../session/storage/keyring.ts";
import type { Row } from "../../surfaces/tracker/context.ts";
import { sealForHunt, unlock } from "./passphrase.ts";

export const askResume = defineRequest(
  "resume",
  v.object({ id: ID, seal: v.string() }),
  async ({ id, seal }, sender) => {
    requireGm(sender);
    const sealing = BATTLES.sealing(combatOf(id)) ?? refuse("stale");
    // With the key there is no need to lose anything. A resend finds the new key too.
    if (keyForSeal(sealing.seal)) return;
    const { battle, unseen, stage, lent } = unsealedWithDefaults(sealing.open as UnsealedPart);
    const lattice = latticeOf(game.scenes.get(stage.scene ?? ""));
    const ships = unseen.map((ship) => {
      const token = tokenIn(stage, ship.id);
      const parked = token && lattice && { cell: cellOfToken(lattice, token), facing: facingOfToken(lattice, token) };
      return { ...ship, ...parked, sheet: sheetIn(stage, ship.id) };
    });
    await restartBattle(id, sender, accepted(resume(withSheets(battle, stage), ships, tableDice())), {
      stage,
      lent,
      seal,
    });
  },
);

function lockedBattles(): { id: string; seal: string }[] {
  return BATTLES.all().flatMap((combat) => {
    const sealing = game.user.isGM && attempt(() => BATTLES.sealing(combat));
    return sealing && "seal" in sealing && !keyForSeal(sealing.seal) ? [{ id: idOf(combat), seal: sealing.seal }] : [];
  });
}

async function openBattle(id: string, seal: string): Promise<void> {
  const state = await unlock(seal);
  if (state === "unlocked") return isWriter() ? recover() : battleById(id) ? undefined : takeOver();
  if (!state) return;
  if (!(await confirmed("hunt.forgotten.title", t("hunt.forgotten.question")))) return openBattle(id, seal);
  const fresh = await sealForHunt(seal);
  if (fresh !== null) await askResume({ id, seal: fresh });
}

let asking = false;

export async function openLockedBattles(): Promise<void> {
  if (asking) return;
  asking = true;
  try {
    for (const { id, seal } of lockedBattles()) await openBattle(id, seal);
  } finally {
    asking = false;
  }
}

/** A GM who has closed the question gets it back. While another GM's tab serves the battle, this one needs no key. */
export function lockedRows(): Row[] {
  const open = { key: "unlock", label: t("hunt.unlock.ok"), icon: "fa-lock", press: openLockedBattles };
  return isWriter() && lockedBattles().length > 0 ? [{ text: t("hunt.unlock.why"), controls: [open] }] : [];
}
