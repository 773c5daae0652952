import { t } from "../../platform/words/words.ts";
import { isAboard, isPlayersShip } from "../../session/battle/access.ts";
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
  const press = (): unknown => openVoyage(captor, "prizes");
  return [{ key: "prizes", label: t("voyage.page.prizes"), icon: "fa-skull-crossbones", press }];
}
