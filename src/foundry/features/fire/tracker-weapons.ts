// What firing and launching have in common: a target that can be hit, and a button for all mounts and for each.
import type { AttackOdds } from "../../../battle/reports/attack-odds.ts";
import { chosenEnemy, foesOf } from "../../../battle/space/foes.ts";
import { mountOf, nameOf, sheetOf } from "../../../battle/state/roster.ts";
import type { ShipId } from "../../../battle/state/state.ts";
import { mountIdOf, type Station } from "../../../rules/ship/crew.ts";
import { isRefusal, type Refusal } from "../../../rules/words.ts";
import type { Button } from "../../platform/windows/control-window.ts";
import { refusalText, t } from "../../platform/words/words.ts";
import { actorOf } from "../../session/battle/client.ts";
import { chooseTarget, chosenTarget } from "../../session/battle/target.ts";
import type { Row, ShipContext } from "../../surfaces/tracker/context.ts";
import { fire } from "./actions.ts";
import { oddsText } from "./odds-text.ts";

/** More mounts than this are fired one by one from the ship's sheet. */
const MOST_SINGLES = 4;

interface Weapons {
  readonly type: "fire" | "launch";
  readonly icon: string;
  oddsAt(target: ShipId, mounts: string[]): AttackOdds | Refusal;
}

export function mountIds(stations: readonly Station[]): string[] {
  return stations.flatMap((station) => mountIdOf(station) ?? []);
}

export function weaponRows(
  { tracker, view, ship }: ShipContext,
  mounts: string[],
  { type, icon, oddsAt }: Weapons,
): Row[] {
  const chosen = chosenTarget(tracker.battle, ship) ?? chosenEnemy(view, ship);
  if (mounts.length === 0 || chosen === null) return [];
  const bearing = (target: ShipId): string[] => mounts.filter((mount) => !isRefusal(oddsAt(target, [mount])));
  // The standing target may be behind a planet while another enemy is not.
  const target = [chosen, ...foesOf(view, ship)].find((foe) => bearing(foe).length > 0) ?? chosen;

  const adjust = async (named: string[]): Promise<void> => {
    const actor = actorOf(ship, tracker.battle);
    await chooseTarget(tracker.battle, [ship], target);
    if (actor) await fire(actor, named, { dialog: true, arm: type === "fire" ? "beams" : "missiles" });
  };
  const button = (key: string, label: string, named: string[], isMain = false): Button => {
    const odds = oddsAt(target, named);
    const press = ({ shiftKey }: MouseEvent): unknown =>
      shiftKey ? adjust(named) : tracker.send({ type, ship, target, mounts: named });
    if (isRefusal(odds)) return { key, label, whyDisabled: refusalText(odds), press };
    const { damage, whole } = oddsText(odds, view.switches);
    // The main button says what the figures of the whole row are.
    const figure = isMain ? t("odds.toDamage", { chance: damage }) : damage;
    const variant = isMain && odds.damage > 0 ? "primary" : undefined;
    return { key, label, hint: t("tracker.odds", { odds: whole }), figure, variant, press };
  };
  const nameOfMount = (mount: string): string => mountOf(sheetOf(view, ship), mount).name;
  const ready = bearing(target);
  const [only = ""] = ready.length > 0 ? ready : mounts;
  const all =
    ready.length > 1
      ? button(`${type}:${ship}`, t(`tracker.${type}All`), ready, true)
      : button(`${type}:${ship}`, t(`tracker.${type}One`, { mount: nameOfMount(only) }), [only], true);
  const rest = mounts.length > MOST_SINGLES ? [] : mounts.filter((mount) => ready.length > 1 || mount !== only);
  const singles = rest.map((mount) => button(`${type}:${ship}:${mount}`, nameOfMount(mount), [mount]));
  const blocked = target === chosen ? null : oddsAt(chosen, mounts);
  return [
    {
      notes: blocked && isRefusal(blocked) ? [refusalText(blocked)] : [],
      label: t("tracker.at", { target: nameOf(view, target) }),
      controls: [{ ...all, icon }, ...singles],
    },
  ];
}
