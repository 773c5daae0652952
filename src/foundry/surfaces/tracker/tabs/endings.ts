import { breakOffRefusal, fightingRefusal, jumpRefusal } from "../../../../battle/endings/leave.ts";
import { winnerName } from "../../../../battle/endings/verdict.ts";
import { hasCome, isActive, nameOf, vesselOf } from "../../../../battle/state/roster.ts";
import type { ShipId } from "../../../../battle/state/state.ts";
import type { KeyUnder } from "../../../../rules/text-keys.ts";
import type { Refusal } from "../../../../rules/words.ts";
import { Slot } from "../../../platform/slot.ts";
import { confirmed } from "../../../platform/windows/confirm.ts";
import type { Button } from "../../../platform/windows/control-window.ts";
import { refusalText, t } from "../../../platform/words/words.ts";
import { maySend } from "../../../session/battle/authority.ts";
import type { Row, TrackerContext, TrackerTab } from "../context.ts";

/** Rows at the head of this tab. */
export const ENDING_ROWS = new Slot<(tracker: TrackerContext) => Row[]>();

async function confirmSurrender({ view, send }: TrackerContext, ship: ShipId): Promise<void> {
  const sure = await confirmed("step.surrender", t("tracker.surrenderQuestion", { ship: nameOf(view, ship) }));
  if (sure) await send({ type: "surrender", ship });
}

function waysOut(tracker: TrackerContext, ship: ShipId): Row {
  const { view, battle, send } = tracker;
  const isInCommand = maySend({ type: "surrender", ship }, battle);
  const whyDisabled = (refused: Refusal | null): string | null =>
    isInCommand ? refused && refusalText(refused) : t("tracker.notInCommand");
  const cancel = vesselOf(view, ship).jumpsAt !== null;
  const caught = whyDisabled(breakOffRefusal(view, ship));
  const stuck = whyDisabled(fightingRefusal(view, ship) ?? (cancel ? null : jumpRefusal(view, ship)));
  const controls: Button[] = [
    { key: "breakOff", label: t("step.breakOff"), whyDisabled: caught, press: () => send({ type: "breakOff", ship }) },
    {
      key: "jumpOut",
      label: t(cancel ? "tracker.cancelJump" : "step.jumpOut"),
      hint: t("tracker.jumpHint"),
      whyDisabled: stuck,
      press: () => send({ type: "jumpOut", ship, cancel }),
    },
    {
      key: "surrender",
      label: t("step.surrender"),
      whyDisabled: whyDisabled(fightingRefusal(view, ship)),
      press: () => confirmSurrender(tracker, ship),
    },
  ];
  if (game.user.isGM && caught)
    controls.push({
      key: "letGo",
      label: t("tracker.letGo"),
      hint: t("tracker.letGoHint"),
      whyDisabled: whyDisabled(fightingRefusal(view, ship)),
      press: () => send({ type: "breakOff", ship, allowed: true }),
    });
  const why = (step: KeyUnder<"step">, reason: string | null): string | null =>
    reason && t("tracker.whyNot", { step: t(`step.${step}`), reason });
  const reasons = caught === stuck ? [caught] : [why("breakOff", caught), why("jumpOut", stuck)];
  const notes = [...reasons, t("tracker.howToBoard")].filter((note) => note !== null);
  return { label: nameOf(view, ship), controls, notes };
}

function verdicts({ view, send }: TrackerContext): Row {
  const teams = view.sides.flatMap(({ id, team, bystander }) => (bystander || !hasCome(view, id) ? [] : [team]));
  const controls = [...new Set(teams), null].map((winner): Button => ({
    key: `end:${winner ?? ""}`,
    label: winner === null ? t("tracker.draw") : t("tracker.wonBy", { winner: winnerName(view, { winner }) }),
    press: () => send({ type: "end", winner }),
  }));
  return { label: t("tracker.endNow"), controls };
}

export const endingsTab: TrackerTab = {
  id: "endings",
  icon: "fa-flag",
  shows: ({ focus, view }) => !view.ended && (focus !== null || game.user.isGM),
  rows: (tracker) => [
    ...ENDING_ROWS.parts.flatMap((provide) => provide(tracker)),
    ...(tracker.focus !== null && isActive(tracker.view, tracker.focus) ? [waysOut(tracker, tracker.focus)] : []),
    ...(game.user.isGM ? [verdicts(tracker)] : []),
  ],
};
