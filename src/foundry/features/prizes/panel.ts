// On a ship's sheet: whose prize it is and, for the GM, the price on its head.
import { isPattern } from "../../documents/ships/copies.ts";
import { isShip, shipOf } from "../../documents/ships/ship-of.ts";
import { t } from "../../platform/words/words.ts";
import { prizeRecordOf } from "../../session/battle/prizes.ts";
import { shipActorAt } from "../../session/battle/stage.ts";
import { sendDealing } from "../../session/dealings/send.ts";
import { field } from "../../surfaces/sheets/fields.ts";
import type { Panel } from "../../surfaces/sheets/layout.ts";
import type { ShipState } from "../../surfaces/sheets/ship/state.ts";
import { openVoyage } from "../voyage/open.ts";

function captorOf(actor: Actor.Implementation): Actor.Implementation | null {
  const prize = prizeRecordOf(actor);
  return prize?.fate === "open" || prize?.fate === "crewed" ? shipActorAt(prize.keeper || prize.by[0]) : null;
}

function possibleCaptors(actor: Actor.Implementation): Actor.Implementation[] {
  const here = game.scenes.viewed?.tokens.contents.flatMap((token) => token.actor ?? []) ?? [];
  const ships = new Set([captorOf(actor) ?? [], game.actors.contents, here].flat());
  return [...ships].filter((each) => isShip(each) && each.uuid !== actor.uuid && !isPattern(each));
}

/** For all who open her sheet, and above all for players who have lost her. */
export const heldPanel: Panel<ShipState> = {
  template: "ship/held",
  place: "top",
  context({ actor, ship }) {
    const captor = captorOf(actor);
    if (captor) return { text: t("prize.heldBy", { prize: ship.name, ship: shipOf(captor).name }) };
    return prizeRecordOf(actor)?.fate === "sold" ? { text: t("refusal.prize.sold", { prize: ship.name }) } : null;
  },
};

export const prizePanel: Panel<ShipState> = {
  template: "ship/prize",
  context(state) {
    const { actor } = state;
    const [captor, fate] = [captorOf(actor), prizeRecordOf(actor)?.fate];
    const options = { live: true, placeholder: t("prize.own.usual") };
    return {
      mayName: !isPattern(actor),
      isHeld: captor !== null,
      captors: possibleCaptors(actor).map((each) => ({
        uuid: each.uuid,
        name: shipOf(each).name,
        chosen: each === captor,
      })),
      settled: fate && fate !== "open" && fate !== "crewed" && t(`refusal.prize.${fate}`, { prize: state.ship.name }),
      fields: (["value", "bounty"] as const).map((figure) =>
        field(state, `voyage.prize.${figure}`, { ...options, label: t(`prize.own.${figure}`) }),
      ),
    };
  },
  actions: {
    async namePrize({ actor }, target) {
      if (target instanceof HTMLSelectElement)
        await sendDealing({ type: "namePrize", prize: actor.uuid, ship: target.value || null });
    },
    openPrizes({ actor }) {
      const captor = captorOf(actor);
      return captor && openVoyage(captor, "prizes");
    },
  },
};
