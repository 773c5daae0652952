// What the fire dialog shows for the choices made so far.
import { attempt } from "../../battle/apply.ts";
import { MAX_CLOSING_SPEED } from "../../battle/missiles/launch.ts";
import { isFoe, nameOf, rangeBetween, sheetOf } from "../../battle/roster.ts";
import { goBar } from "../../battle/turn/go.ts";
import { owesReadiness } from "../../battle/upkeep/readiness.ts";
import { FIRE_MODELS } from "../../rules/fire/models.ts";
import { MAX_RANGE } from "../../rules/fire/range.ts";
import { modifierKey, totalOf, type Modifier } from "../../rules/modifier.ts";
import { sum } from "../../rules/numbers.ts";
import { FACINGS } from "../../rules/ship/protection.ts";
import { refusal, type Refusal } from "../../rules/words.ts";
import { shipActorAt } from "../battle/stage.ts";
import { byAspect, eventText, presentModifier } from "../chat/present.ts";
import { shipOf } from "../ships/ship-of.ts";
import { numberText, percent, refusalText, signed, t } from "../words.ts";
import { battleTargets, looseTargets, situationOf, type Mounts, type Situation } from "./aim.ts";
import { MAX_SAND, type Parties } from "./parties.ts";
import { PHASE_OF, prospectOf, type Arm, type Forecast, type Prospect, type Settings } from "./prospect.ts";

const MAX_DM = 20;

export interface Choices {
  readonly arm: Arm;
  /** Outside a battle. */
  parties: Parties;
  /** In a battle, once the user has picked one. */
  target: string | null;
  shots: number;
  aim: string;
  speed: number;
  manual: boolean;
  dm: number;
  without: ReadonlySet<string>;
}

export interface Shot extends Prospect {
  readonly situation: Situation;
  readonly arm: Arm;
  readonly settings: Settings;
}

function outOfBounds({ parties, speed, dm }: Choices): Refusal | null {
  const fields = [
    ["range", parties.range, 0, MAX_RANGE],
    ["sand", parties.sand, 0, MAX_SAND],
    ["speed", speed, 0, MAX_CLOSING_SPEED],
    ["dm", dm, -MAX_DM, MAX_DM],
  ] as const;
  const bad = fields.find(([, value, least, most]) => !Number.isInteger(value) || value < least || value > most);
  return bad ? refusal("notWithin", { field: t(`fire.${bad[0]}`), least: bad[2], most: bad[3] }) : null;
}

export function shotFor(actor: Actor.Implementation, mounts: Mounts, choices: Choices): Shot | Refusal {
  const found = outOfBounds(choices) ?? attempt(() => situationOf(actor, choices.parties));
  if ("code" in found) return found;
  if ("refusal" in found) return found.refusal;
  const situation = { ...found, target: (!found.view.loose && choices.target) || found.target };
  const { arm, shots, aim, speed, manual, dm, without } = choices;
  const settings = { shots, speed, manual, dm, without: [...without], ...(aim && { aim }) };
  return { situation, arm, settings, ...prospectOf(situation, mounts, arm, settings) };
}

function targetOptions(actor: Actor.Implementation, { view, ship, target }: Situation, parties: Parties): object[] {
  if (view.loose) {
    const ships = new Set([shipActorAt(parties.target) ?? [], looseTargets(actor)].flat());
    const named = [...ships].map((ship) => ({
      value: ship.uuid,
      label: shipOf(ship).name,
      selected: ship.uuid === parties.target,
    }));
    return [{ value: "", label: t("fire.noTarget") }, ...named];
  }
  return [...new Set([...battleTargets(view, ship), ...(target === null ? [] : [target])])].map((other) => {
    const values = { name: nameOf(view, other), range: rangeBetween(view, ship, other) };
    return {
      value: other,
      label: t(isFoe(view, ship, other) ? "fire.foeAt" : "fire.otherAt", values),
      selected: other === target,
    };
  });
}

/** Only where the side matters: against screens, and for where margin fire lands. */
function sideOptions({ view, target }: Situation, { side }: Parties): object[] {
  const isScreened = target !== null && FACINGS.some((each) => sheetOf(view, target).screens[each] > 0);
  if (!view.loose || !(isScreened || view.switches.fireModel === "margin")) return [];
  return FACINGS.map((value) => ({ value, label: t(`facing.${value}`), selected: value === side }));
}

function shotRows({ situation, arm, settings }: Shot, { maxShots }: Forecast, mounts: Mounts): object[] {
  const options = Array.from({ length: maxShots }, (_, at) => at + 1).flatMap((shots) => {
    const { plan } = prospectOf(situation, mounts, arm, { ...settings, shots });
    return "code" in plan ? [] : [{ shots, ...plan.odds }];
  });
  const most = Math.max(...options.map(({ mean }) => mean));
  return options.map(({ shots, hit, damage, mean }) => ({
    shots,
    checked: shots === settings.shots,
    best: options.length > 1 && mean > 0 && mean === most,
    hit: percent(hit),
    damage: percent(damage),
    mean: numberText(mean),
  }));
}

/** One checkbox for each modifier. Where batteries differ, it shows each of their values. */
function modifierGroups({ batteries }: Forecast): object[] {
  const all = batteries.flatMap(({ modifiers }) => modifiers).filter(({ source }) => source !== "free");
  const alike = (one: Modifier): Modifier[] => all.filter((other) => modifierKey(other) === modifierKey(one));
  return byAspect(
    all.filter((each) => alike(each)[0] === each),
    (each) => {
      const views = alike(each).map(presentModifier);
      const joined = (field: "name" | "value"): string => [...new Set(views.map((view) => view[field]))].join(" / ");
      return { key: modifierKey(each), name: joined("name"), value: joined("value"), off: each.off };
    },
  );
}

function planContext(shot: Shot, plan: Forecast, mounts: Mounts): object {
  const { view } = shot.situation;
  const { batteries, target } = plan;
  const mayAim =
    batteries.some(({ modifiers }) => totalOf(modifiers, "select") > 0) || view.switches.fireModel === "margin";
  const locations =
    mayAim && shot.arm === "beams" ? FIRE_MODELS[view.switches.fireModel].locations(sheetOf(view, target)) : [];
  return {
    shots: shotRows(shot, plan, mounts),
    missiles: shot.arm === "missiles" && sum(batteries.map(({ attack }) => attack.mounts * attack.count)),
    impact: plan.impact && eventText(plan.impact),
    unit: t(`fireModel.${view.switches.fireModel}.unit`),
    groups: modifierGroups(plan),
    attackDm: [...new Set(batteries.map(({ modifiers }) => signed(totalOf(modifiers, "attack"))))].join(" / "),
    aims: locations.map((value) => ({ value, label: t(`location.${value}`), selected: value === shot.settings.aim })),
  };
}

export function dialogContext(actor: Actor.Implementation, mounts: Mounts, choices: Choices): object {
  const shot = shotFor(actor, mounts, choices);
  const situation = "code" in shot ? situationOf(actor) : shot.situation;
  const plan = "code" in shot ? shot : shot.plan;
  const bar = "code" in plan ? plan : goBar(situation.view, situation.ship, PHASE_OF[choices.arm]);
  return {
    ...choices,
    shots: [],
    limits: { range: MAX_RANGE, sand: MAX_SAND, speed: MAX_CLOSING_SPEED, dm: MAX_DM },
    launching: choices.arm === "missiles",
    loose: situation.view.loose,
    hasPlanet: situation.view.loose && choices.parties.behindPlanet !== undefined,
    owesReadiness: owesReadiness(situation.view, situation.ship),
    targets: targetOptions(actor, situation, choices.parties),
    sides: sideOptions(situation, choices.parties),
    bar: bar && refusalText(bar),
    ...(!("code" in shot) && !("code" in plan) && planContext(shot, plan, mounts)),
  };
}
