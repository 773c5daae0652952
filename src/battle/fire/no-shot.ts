// A phase in which a ship has no shot passes by itself, so its side is told why.
import type { KeyUnder } from "../../rules/text-keys.ts";
import { word } from "../../rules/words.ts";
import { chosenEnemy } from "../space/foes.ts";
import type { Draft } from "../state/draft.ts";
import type { Line } from "../state/event.ts";
import { isAnythingHidden } from "../state/questions.ts";
import { anyFoe, nameOf } from "../state/roster.ts";
import type { Battle, ShipId } from "../state/state.ts";
import { lineOfFireRefusal, targetRefusal, weaponsRefusal } from "./refusals.ts";

const PREFIX = "noShot.";

export function isNoShot({ code }: Line): boolean {
  return code.startsWith(PREFIX);
}

/** Only enemies that the side tracks are looked at, so the reason never reveals a hidden ship. */
function reasonOf(battle: Battle, id: ShipId, bears: (foe: ShipId) => boolean): Line<KeyUnder<"event.noShot">> | null {
  if (anyFoe(battle, id, (foe) => !targetRefusal(battle, id, foe) && bears(foe))) return null;
  const enemy = chosenEnemy(battle, id);
  if (enemy === null) return isAnythingHidden(battle) ? { code: "untracked", values: {} } : null;
  return lineOfFireRefusal(battle, id, enemy) ?? { code: "noMountBears", values: { target: nameOf(battle, enemy) } };
}

/** For a ship with weapons ready as the phase begins. `bears` is whether one of them could be trained on that foe. */
export function tellOfNoShot(draft: Draft, id: ShipId, bears: (foe: ShipId) => boolean = () => true): void {
  const { battle } = draft;
  const reason = weaponsRefusal(battle, id) ? null : reasonOf(battle, id, bears);
  if (!reason) return;
  const values = { ...reason.values, ship: nameOf(battle, id), phase: word(`phase.${battle.phase}`) };
  draft.tell(id, `${PREFIX}${reason.code}`, values, { quiet: true });
}
