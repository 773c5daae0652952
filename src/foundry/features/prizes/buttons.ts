import { isEnding } from "../../../battle/state/event.ts";
import { findVessel } from "../../../battle/state/roster.ts";
import type { Card } from "../../documents/cards/card.ts";
import { notify, t } from "../../platform/words/words.ts";
import { accessIn, isAboard, isPlayersShip } from "../../session/battle/access.ts";
import { battleById } from "../../session/battle/client.ts";
import { allPrizes, prizeRecordOf } from "../../session/battle/prizes.ts";
import { shipActorAt } from "../../session/battle/stage.ts";
import type { CardButton } from "../../surfaces/chat/slots.ts";
import { openVoyage } from "../voyage/open.ts";

/** For a user aboard a ship that still holds a prize from that battle. */
export function prizesButtons(battleId: string): CardButton[] {
  const uuids = allPrizes()
    .flatMap((actor) => prizeRecordOf(actor) ?? [])
    .filter(({ battle, fate }) => battle === battleId && (fate === "open" || fate === "crewed"))
    .flatMap(({ by }) => by);
  const captors = [...new Set(uuids)]
    .flatMap((uuid) => shipActorAt(uuid) ?? [])
    .filter((actor) => isAboard(game.user, { actor }));
  const captor = captors.find(isPlayersShip) ?? captors[0];
  if (!captor) return [];
  return [prizesButton(() => openVoyage(captor, "prizes"))];
}

function prizesButton(press: () => unknown): CardButton {
  return { key: "prizes", label: t("voyage.page.prizes"), icon: "fa-skull-crossbones", press };
}

/** On the card of a battle's end, and on that of a boarding while the battle goes on, where it says when to come back. */
export function cardButtons({ battle: on, events }: Card): CardButton[] {
  if (!on) return [];
  if (events.some(isEnding)) return prizesButtons(on.id);
  const taken = events.find(({ code }) => code === "taken");
  const battle = taken && battleById(on.id);
  const captor = battle && findVessel(battle.view, taken.ship)?.takenBy;
  if (!captor || battle.view.ended || !isAboard(game.user, accessIn(battle, captor))) return [];
  const isOver = battle.view.pending.some(({ kind }) => kind === "ending");
  return isOver ? [] : [prizesButton(() => notify("info", t("prize.afterBattle", taken.values)))];
}
