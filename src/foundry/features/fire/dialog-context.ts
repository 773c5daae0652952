// What the fire dialog shows for the choices made so far.
import { MAX_CLOSING_SPEED } from "../../../battle/missiles/launch.ts";
import { owesReadiness } from "../../../battle/ship/readiness.ts";
import { goRefusal } from "../../../battle/state/go.ts";
import { attempt } from "../../../battle/state/refused.ts";
import { isFoe, nameOf, rangeBetween, sheetOf } from "../../../battle/state/roster.ts";
import { isOutOfBattle } from "../../../battle/state/state.ts";
import { FIRE_MODELS } from "../../../rules/fire/models.ts";
import { modifierKey, totalOf, type Modifier } from "../../../rules/modifier.ts";
import { FACINGS } from "../../../rules/ship/protection.ts";
import { MAX_RANGE } from "../../../rules/weapons/weapon.ts";
import { isRefusal, refusal, type Refusal } from "../../../rules/words.ts";
import { MAX_SAND, type FirerAndTarget } from "../../documents/cards/firer-and-target.ts";
import { numbered } from "../../documents/ships/namesakes.ts";
import { shipOf } from "../../documents/ships/ship-of.ts";
import { byAspect, eventText, presentModifier } from "../../platform/words/events.ts";
import { numberText, percent, refusalText, signedText, t } from "../../platform/words/words.ts";
import { shipActorAt } from "../../session/battle/stage.ts";
import { outOfBattleTargets } from "../../session/out-of-battle/aim.ts";
import { actingShipOf, battleTargets, type ActingShip, type Mounts } from "./aim.ts";
import { houseHitChances } from "./hit-chances.ts";
import { hitText } from "./odds-text.ts";
import {
  PHASE_OF,
  previewShot,
  type ShotOptions,
  type ShotPlan,
  type ShotPreview,
  type WeaponKind,
} from "./preview.ts";

const MAX_DM = 20;

export interface DialogChoices {
  readonly arm: WeaponKind;
  /** Outside a battle. */
  firerAndTarget: FirerAndTarget;
  /** In a battle, once the user has picked one. */
  target: string | null;
  shots: number;
  aim: string;
  speed: number;
  manual: boolean;
  dm: number;
  without: ReadonlySet<string>;
}

export interface DialogShot extends ShotPreview {
  readonly acting: ActingShip;
  readonly arm: WeaponKind;
  readonly settings: ShotOptions;
}

interface OptionView {
  readonly value: string;
  readonly label: string | undefined;
  readonly selected?: boolean;
}

interface ShotRow extends Readonly<Record<"damage" | "mean", string>> {
  readonly toHit: { readonly rolls: number; readonly each: string } | false;
  readonly shots: number;
  readonly checked: boolean;
  readonly best: boolean;
}

interface ModifierGroup {
  readonly applies: string;
  readonly list: readonly (Readonly<Record<"key" | "name" | "value", string>> & {
    readonly off: boolean | undefined;
  })[];
}

interface PlanView {
  readonly shots: readonly ShotRow[];
  readonly missiles: number | false;
  readonly impact: string | null;
  readonly hitChances: readonly string[];
  readonly unit: string;
  readonly groups: readonly ModifierGroup[];
  readonly attackDm: string;
  readonly aims: readonly OptionView[];
}

export interface FireDialogView extends Omit<DialogChoices, "shots">, Partial<PlanView> {
  readonly limits: Readonly<Record<"range" | "sand" | "speed" | "dm", number>>;
  readonly launching: boolean;
  readonly outOfBattle: boolean;
  readonly hasPlanet: boolean;
  readonly owesReadiness: boolean;
  readonly targets: readonly OptionView[];
  readonly sides: readonly OptionView[];
  readonly refused: string | null;
}

function outOfBounds({ firerAndTarget, speed, dm }: DialogChoices): Refusal | null {
  const fields = [
    ["range", firerAndTarget.range, 0, MAX_RANGE],
    ["sand", firerAndTarget.sand, 0, MAX_SAND],
    ["speed", speed, 0, MAX_CLOSING_SPEED],
    ["dm", dm, -MAX_DM, MAX_DM],
  ] as const;
  const bad = fields.find(([, value, least, most]) => !Number.isInteger(value) || value < least || value > most);
  return bad ? refusal("notWithin", { field: t(`fire.${bad[0]}`), least: bad[2], most: bad[3] }) : null;
}

export function shotFor(actor: Actor.Implementation, mounts: Mounts, choices: DialogChoices): DialogShot | Refusal {
  const found = outOfBounds(choices) ?? attempt(() => actingShipOf(actor, choices.firerAndTarget));
  if (isRefusal(found)) return found;
  const acting = { ...found, target: (!isOutOfBattle(found.view) && choices.target) || found.target };
  const { arm, shots, aim, speed, manual, dm, without } = choices;
  const settings = { shots, speed, manual, dm, without: [...without], ...(aim && { aim }) };
  return { acting, arm, settings, ...previewShot(acting, mounts, arm, settings) };
}

function targetOptions(
  actor: Actor.Implementation,
  { view, ship, target }: ActingShip,
  firerAndTarget: FirerAndTarget,
): OptionView[] {
  if (isOutOfBattle(view)) {
    const ships = new Set([outOfBattleTargets(actor), shipActorAt(firerAndTarget.target) ?? []].flat());
    const names = numbered([...ships].map((ship) => shipOf(ship).name));
    const named = [...ships].map((ship, index) => ({
      value: ship.uuid,
      label: names[index],
      selected: ship.uuid === firerAndTarget.target,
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
function sideOptions({ view, target }: ActingShip, { side }: FirerAndTarget): OptionView[] {
  const isScreened = target !== null && FACINGS.some((each) => sheetOf(view, target).screens[each] > 0);
  if (!isOutOfBattle(view) || !(isScreened || FIRE_MODELS[view.switches.fireModel].facingAlwaysMatters)) return [];
  return FACINGS.map((value) => ({ value, label: t(`facing.${value}`), selected: value === side }));
}

function shotRows({ acting, arm, settings }: DialogShot, { maxShots }: ShotPlan, mounts: Mounts): ShotRow[] {
  const options = Array.from({ length: maxShots }, (_, at) => at + 1).flatMap((shots) => {
    const { plan } = previewShot(acting, mounts, arm, { ...settings, shots });
    return isRefusal(plan) ? [] : [{ shots, ...plan.odds }];
  });
  const most = Math.max(...options.map(({ mean }) => mean));
  return options.map(({ shots, ...odds }) => ({
    shots,
    checked: shots === settings.shots,
    best: options.length > 1 && odds.mean > 0 && odds.mean === most,
    toHit: "rolls" in odds && { rolls: odds.rolls, each: hitText(odds) },
    damage: percent(odds.damage),
    mean: numberText(odds.mean),
  }));
}

/** One checkbox for each modifier. Where batteries differ, it shows each of their values. */
function modifierGroups({ batteries }: ShotPlan): ModifierGroup[] {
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

function planContext(shot: DialogShot, plan: ShotPlan, mounts: Mounts): PlanView {
  const { view } = shot.acting;
  const { batteries, target } = plan;
  const mayAim =
    batteries.some(({ modifiers }) => totalOf(modifiers, "select") > 0) ||
    FIRE_MODELS[view.switches.fireModel].aimsWithoutSelect;
  const locations =
    mayAim && shot.arm === "beams" ? FIRE_MODELS[view.switches.fireModel].locations(sheetOf(view, target)) : [];
  return {
    shots: shotRows(shot, plan, mounts),
    missiles: "missiles" in plan.odds && plan.odds.missiles,
    impact: plan.impact && eventText(plan.impact),
    hitChances: houseHitChances(
      batteries.map(({ attack }) => attack),
      view.switches,
    ),
    unit: t(`fireModel.${view.switches.fireModel}.unit`),
    groups: modifierGroups(plan),
    attackDm: [...new Set(batteries.map(({ modifiers }) => signedText(totalOf(modifiers, "attack"))))].join(" / "),
    aims: locations.map((value) => ({ value, label: t(`location.${value}`), selected: value === shot.settings.aim })),
  };
}

export function dialogContext(actor: Actor.Implementation, mounts: Mounts, choices: DialogChoices): FireDialogView {
  const shot = shotFor(actor, mounts, choices);
  const acting = isRefusal(shot) ? actingShipOf(actor) : shot.acting;
  const plan = isRefusal(shot) ? shot : shot.plan;
  const refused = isRefusal(plan) ? plan : goRefusal(acting.view, acting.ship, PHASE_OF[choices.arm]);
  return {
    ...choices,
    shots: [],
    limits: { range: MAX_RANGE, sand: MAX_SAND, speed: MAX_CLOSING_SPEED, dm: MAX_DM },
    launching: choices.arm === "missiles",
    outOfBattle: isOutOfBattle(acting.view),
    hasPlanet: isOutOfBattle(acting.view) && choices.firerAndTarget.behindPlanet !== undefined,
    owesReadiness: owesReadiness(acting.view, acting.ship),
    targets: targetOptions(actor, acting, choices.firerAndTarget),
    sides: sideOptions(acting, choices.firerAndTarget),
    refused: refused && refusalText(refused),
    ...(!isRefusal(shot) && !isRefusal(plan) && planContext(shot, plan, mounts)),
  };
}
