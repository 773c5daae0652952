// The fields of one ship in the start window.
import { OPENINGS, type Opening } from "../../../../battle/opening/opening.ts";
import { STANCES } from "../../../../battle/ship/autopilot.ts";
import { AUTOPILOT_OFF } from "../../../../battle/state/initial.ts";
import { lengthOf } from "../../../../rules/flight/cell.ts";
import { MORALE_LEVELS } from "../../../../rules/morale.ts";
import { selectOf, type Control, type Input } from "../../../platform/windows/control-window.ts";
import { typedNumber } from "../../../platform/words/typed-numbers.ts";
import { plural, t } from "../../../platform/words/words.ts";
import { carrierOf } from "../launch.ts";
import { isOnTrack, LEFT_OUT, type Lineup, type LineupShip } from "../lineup.ts";
import { removeShip, setReserve } from "./adding.ts";
import { ARRIVAL_TURNS } from "./choices.ts";
import { takesCraft } from "./craft.ts";
import type { Staging } from "./staging.ts";

const NEW_SIDE = "+";

export function openingsOf(lineup: Lineup): Opening[] {
  return OPENINGS.filter((each) => each !== "orbit" || (lineup.planets.length > 0 && !isOnTrack(lineup)));
}

/** The craft that a scenario has put aboard it go with it. */
function chooseSide(staging: Staging, ship: LineupShip, chosen: string): Promise<void> {
  const { lineup } = staging;
  const side = chosen === NEW_SIDE ? foundry.utils.randomID() : chosen;
  const moved = lineup.ships.filter((each) => each === ship || carrierOf(lineup, each) === ship);
  const name = t("start.numberedSide", { number: lineup.sides.length + 1 });
  return staging.choose({
    sides: chosen === NEW_SIDE ? { [side]: { name } } : {},
    ships: Object.fromEntries(moved.map(({ id }) => [id, { side }])),
  });
}

/** On its row: its side, and who flies it and how. */
export function shipControls(staging: Staging, ship: LineupShip): Control[] {
  const { sides } = staging.lineup;
  const { id, name } = ship;
  const sideName = (side: string): string =>
    sides.find((each) => each.id === side)?.name ?? t(side === NEW_SIDE ? "start.newSide" : "start.leftOut");
  return [
    selectOf(
      {
        key: `side:${id}`,
        label: t("start.sideOf", { ship: name }),
        bare: true,
        value: ship.side,
        change: (side) => chooseSide(staging, ship, side),
      },
      [...sides.map((side) => side.id), NEW_SIDE, LEFT_OUT],
      sideName,
    ),
    {
      key: `autopilot:${id}`,
      label: t("start.autopilotOf", { ship: name }),
      hint: t("autopilot.startHint"),
      bare: true,
      checked: ship.autopilot ?? false,
      toggle: (autopilot) => staging.chooseShip(id, { autopilot }),
    },
    selectOf(
      {
        key: `stance:${id}`,
        label: t("start.stanceOf", { ship: name }),
        hint: t("start.stanceHint"),
        bare: true,
        value: ship.stance ?? AUTOPILOT_OFF.stance,
        change: (stance) => staging.chooseShip(id, { stance }),
      },
      STANCES,
      (stance) => t(`stance.${stance}`),
    ),
  ];
}

/** Left empty, it gives 0: the GM brings the ship in. */
export function arrivalInput(key: string, turn: number | undefined, change: (turn: number) => unknown): Input {
  const label = t("start.arrives");
  return {
    ...{ key, label, type: "number", hint: t("start.arrivesHint"), value: turn ? String(turn) : "" },
    change(text) {
      const typed = text.trim() === "" ? 0 : typedNumber(text, label, ARRIVAL_TURNS);
      return typed !== null && (change(typed) ?? true);
    },
  };
}

/** Under its row, for a ship that is in reserve or has craft. */
export function shipExtras(staging: Staging, ship: LineupShip): Control[] {
  const { id, arrives } = ship;
  if (ship.side === LEFT_OUT) return [];
  const count = staging.craftOf(ship).length;
  const craft: Control = {
    key: `craft:${id}`,
    label: plural("start.craftAboard", count),
    hint: t("start.craftHint"),
    checked: takesCraft(staging.lineup, ship),
    toggle: (on) => staging.chooseShip(id, { takesCraft: on }),
  };
  const arrival = arrivalInput(`arrives:${id}`, arrives, (turn) => staging.chooseShip(id, { arrives: turn }));
  return [...(ship.reserve ? [arrival] : []), ...(count > 0 ? [craft] : [])];
}

function courseControl(staging: Staging, { id, course }: LineupShip): Control {
  const { lineup } = staging;
  const isVector = !!course && typeof course !== "string";
  const dragged =
    isVector && !isOnTrack(lineup)
      ? [{ value: "vector", label: t("start.vector", { speed: lengthOf(lineup.grid, course) }) }]
      : [];
  const openings = openingsOf(lineup);
  return {
    key: `course:${id}`,
    label: t("start.opening"),
    hint: isOnTrack(lineup) ? undefined : t("start.courseHint"),
    options: [
      { value: "", label: t("start.asSide") },
      ...openings.map((value) => ({ value, label: t(`opening.${value}`) })),
      ...dragged,
    ],
    value: isVector ? "vector" : (course ?? ""),
    change: (value) =>
      value === "vector" || staging.chooseShip(id, { course: openings.find((each) => each === value) ?? null }),
  };
}

/** Shown when its row is opened. */
export function shipDetails(staging: Staging, ship: LineupShip): Control[] {
  const { id } = ship;
  const remove: Control = {
    key: `remove:${id}`,
    label: t("start.remove"),
    icon: "fa-trash",
    bare: true,
    press: () => removeShip(staging, ship),
  };
  return [
    courseControl(staging, ship),
    selectOf(
      {
        key: `morale:${id}`,
        label: t("start.morale"),
        hint: t("start.moraleHint"),
        value: ship.morale ?? "off",
        change: (morale) => staging.chooseShip(id, { morale }),
      },
      MORALE_LEVELS,
      (level) => t(`morale.${level}`),
    ),
    {
      key: `reserve:${id}`,
      label: t("start.reserve"),
      hint: t("start.reserveHint"),
      checked: ship.reserve,
      toggle: (on) => setReserve(staging, ship, on),
    },
    ...(ship.token ? [remove] : []),
  ];
}
