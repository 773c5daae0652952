import { nameOf, vesselOf } from "../../../../battle/state/roster.ts";
import { STANDING_ANSWERS, STANDING_MATTERS } from "../../../../battle/state/state.ts";
import { selectOf } from "../../../platform/windows/control-window.ts";
import { t } from "../../../platform/words/words.ts";
import type { TrackerTab } from "../context.ts";

export const standingTab: TrackerTab = {
  id: "standing",
  icon: "fa-sliders",
  shows: ({ focus, view }) => focus !== null && !view.ended,
  rows({ view, focus: ship, send }) {
    if (ship === null) return [];
    const controls = STANDING_MATTERS.filter((matter) => matter !== "jobs" || view.switches.stationJobs).map((matter) =>
      selectOf(
        {
          key: `standing:${matter}`,
          label: t(`standing.${matter}`),
          value: vesselOf(view, ship).standing[matter],
          change: (answer) => send({ type: "setStanding", ship, matter, answer }),
        },
        STANDING_ANSWERS,
        (answer) => t(`standing.${answer}`),
      ),
    );
    return [{ label: t("tracker.standingOf", { ship: nameOf(view, ship) }), controls }];
  },
};
