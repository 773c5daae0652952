// What a phase shows besides its checks.
import { COST_OF_FIGHTING } from "../../../encounter/pursuit.ts";
import { CHOICES, type EncounterPhase } from "../../../encounter/state.ts";
import { FIRE_MODEL_IDS } from "../../../rules/fire/models.ts";
import { selectOf } from "../../platform/windows/control-window.ts";
import { listText, modifierName, plural, t } from "../../platform/words/words.ts";
import { rulesOf } from "../start/launch.ts";
import { rulesSelect } from "../start/rules-select.ts";
import {
  adviceText,
  alliesText,
  arrivalText,
  awardsText,
  chaseText,
  checkResultText,
  encounterText,
  sightingText,
} from "./describe.ts";
import type { EncounterContext, EncounterRow, Section } from "./page.ts";
import { sendToEncounter as send } from "./writer.ts";

function decision({ view }: EncounterContext): Section {
  const { deltaV, needed, threshold } = view;
  const costs = { fight: COST_OF_FIGHTING, hold: 0, flight: Math.max(COST_OF_FIGHTING, 2 * threshold) };
  const rows = CHOICES.map((choice): EncounterRow => ({
    lead: {
      key: choice,
      label: encounterText(`choice.${choice}`),
      pressed: view.choice === choice,
      whyDisabled: view.mayChoose ? null : encounterText("captainChooses"),
      press: () => send({ type: "choose", choice }),
    },
    verdict: view.choice === choice ? encounterText("picked") : undefined,
    tone: "accent",
    lines: [
      encounterText(`leaves.${choice}`, {
        left: Math.max(0, deltaV - costs[choice]),
        needed,
        threshold,
        cost: COST_OF_FIGHTING,
      }),
    ],
  }));
  return { title: encounterText("fightOrFlight"), note: adviceText(view), rows };
}

function engagement({ view }: EncounterContext): Section {
  const { pursuit, threshold, gm } = view;
  const { won, failed, spent, ending } = pursuit;
  const note = chaseText(view);
  if (ending && won + failed === 0) return { title: encounterText("pursuit"), note };
  const lines = [
    encounterText("burned", { spent, threshold }),
    ...(gm ? [encounterText("pursuerLeft", { left: gm.pursuerLeft })] : []),
  ];
  return { title: encounterText("pursuit"), note, rows: [{ title: encounterText("rounds", { won, failed }), lines }] };
}

function battle({ view, choices }: EncounterContext): Section {
  const title = encounterText("phase.battle");
  if (view.battle) return { title, note: encounterText(view.isBattleOn ? "fighting" : "battleOver") };
  if (!view.gm) return { title, note: encounterText("battleComes") };
  const { range, speed, enemySpeed, surprised, effects, enemies } = view.gm.opening;
  if (enemies.length === 0) return { title, note: t("refusal.encounter.noEnemy") };
  const allies = listText(
    view.allies.map(({ name }) => name),
    "unit",
  );
  const { preset = "skirmish", switches = {} } = choices.rules;
  const carried = listText(new Set(effects.map(modifierName)), "unit");
  const lines = [
    ...(surprised ? [encounterText("surprised")] : []),
    ...(allies ? [encounterText("alliesJoin", { allies })] : []),
    carried ? encounterText("carried", { carried }) : encounterText("nothingCarried"),
  ];
  const fields = [
    rulesSelect({ preset, switches }, (rules) => (choices.rules = rules)),
    selectOf(
      {
        key: "fireModel",
        label: t("switch.fireModel.name"),
        value: rulesOf({ preset, switches }).fireModel,
        change: (fireModel) => (choices.rules = { preset, switches: { ...switches, fireModel } }),
      },
      FIRE_MODEL_IDS,
      (id) => t(`fireModel.${id}.name`),
    ),
  ];
  return { title, fields, rows: [{ title: encounterText("opens", { range, closing: speed + enemySpeed }), lines }] };
}

function resolution({ view }: EncounterContext): Section {
  const lines = [checkResultText(view) ?? [], awardsText(view)].flat();
  return { title: encounterText("voyage"), note: arrivalText(view), rows: lines.length > 0 ? [{ lines }] : [] };
}

const SECTIONS: Partial<Record<EncounterPhase, (context: EncounterContext) => Section>> = {
  decision,
  engagement,
  battle,
  resolution,
};

export function phaseSection(context: EncounterContext): Section[] {
  const section = SECTIONS[context.view.phase];
  return section ? [section(context)] : [];
}

export function allySection({ view }: EncounterContext): Section[] {
  return view.allies.length > 0 ? [{ title: encounterText("allies"), rows: alliesText(view) }] : [];
}

export function contactSection({ view: { sightings, battle, gm } }: EncounterContext): Section {
  const unnamed = gm?.contacts.filter(
    ({ number, allied, hostile }) =>
      !allied && !(hostile && battle) && !sightings.some((seen) => seen.number === number && seen.name),
  );
  const rows = [
    ...(sightings.length > 0 ? sightings.map(sightingText) : [{ lines: [encounterText("noContacts")] }]),
    ...(unnamed ?? []).map(({ number, name }) => ({ lines: [encounterText("gmKnows", { number, name })] })),
  ];
  return { title: encounterText("contacts"), rows };
}

export function crewSection({ view }: EncounterContext): Section {
  const hasCharacters = view.hands.some(({ isCharacter }) => isCharacter);
  const rows = view.hands
    .filter(({ isCharacter, awaited }) => isCharacter || awaited || !hasCharacters)
    .map(({ id, name, isCharacter, purse, awaited, blackedOut }): EncounterRow => {
      const award = { key: `award:${id}`, label: encounterText("award", { name }), icon: "fa-star", bare: true };
      return {
        title: name,
        verdict: blackedOut ? encounterText("blackedOut") : awaited ? encounterText("toAct") : undefined,
        tone: blackedOut ? "bad" : "accent",
        lines: purse
          ? [plural(isCharacter ? "encounter.purse" : "encounter.account", purse.credits, { points: purse.points })]
          : [],
        controls: view.gm && isCharacter ? [{ ...award, press: () => send({ type: "award", to: id }) }] : [],
      };
    });
  return { title: encounterText("crew"), rows };
}
