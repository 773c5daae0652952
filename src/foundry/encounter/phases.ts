// What a phase shows besides its checks.
import { PRESET_IDS } from "../../battle/opening/presets.ts";
import { COST_OF_FIGHTING } from "../../encounter/pursuit.ts";
import { CHOICES, type Phase } from "../../encounter/state.ts";
import { FIRE_MODEL_IDS } from "../../rules/fire/models.ts";
import { selectOf } from "../control-window.ts";
import { rulesOf } from "../start/launch.ts";
import { modifierName, t } from "../words.ts";
import {
  adviceText,
  alliesText,
  arrivalText,
  awardsText,
  chaseText,
  say,
  sightingText,
  verdictText,
} from "./describe.ts";
import type { Desk, Row, Section } from "./page.ts";
import { sendToEncounter as send } from "./writer.ts";

function decision({ view }: Desk): Section {
  const { deltaV, needed, threshold } = view;
  const costs = { fight: COST_OF_FIGHTING, hold: 0, flight: Math.max(COST_OF_FIGHTING, 2 * threshold) };
  const rows = CHOICES.map((choice): Row => ({
    lead: {
      key: choice,
      label: say(`choice.${choice}`),
      pressed: view.choice === choice,
      barred: view.mayChoose ? null : say("captainChooses"),
      press: () => send({ type: "choose", choice }),
    },
    verdict: view.choice === choice ? say("picked") : undefined,
    tone: "accent",
    lines: [
      say(`leaves.${choice}`, { left: Math.max(0, deltaV - costs[choice]), needed, threshold, cost: COST_OF_FIGHTING }),
    ],
  }));
  return { title: say("fightOrFlight"), note: adviceText(view), rows };
}

function engagement({ view }: Desk): Section {
  const { pursuit, threshold, gm } = view;
  const { won, failed, spent, ending } = pursuit;
  const note = chaseText(view);
  if (ending && won + failed === 0) return { title: say("pursuit"), note };
  const lines = [say("burned", { spent, threshold }), ...(gm ? [say("pursuerLeft", { left: gm.pursuerLeft })] : [])];
  return { title: say("pursuit"), note, rows: [{ title: say("rounds", { won, failed }), lines }] };
}

function battle({ view, choices }: Desk): Section {
  const title = say("phase.battle");
  if (view.battle) return { title, note: say(view.isBattleOn ? "fighting" : "battleOver") };
  if (!view.gm) return { title, note: say("battleComes") };
  const { range, speed, enemySpeed, surprised, effects, enemies } = view.gm.opening;
  if (enemies.length === 0) return { title, note: t("refusal.encounter.noEnemy") };
  const allies = view.allies.map(({ name }) => name).join(", ");
  const { preset = "skirmish", switches = {} } = choices.rules;
  const carried = [...new Set(effects.map(modifierName))].join(", ");
  const lines = [
    ...(surprised ? [say("surprised")] : []),
    ...(allies ? [say("alliesJoin", { allies })] : []),
    carried ? say("carried", { carried }) : say("nothingCarried"),
  ];
  const fields = [
    selectOf(
      {
        key: "preset",
        label: t("start.rules"),
        value: preset,
        change: (id) => (choices.rules = { preset: id, switches: {} }),
      },
      PRESET_IDS,
      (id) => t(`preset.${id}.name`),
    ),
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
  return { title, fields, rows: [{ title: say("opens", { range, closing: speed + enemySpeed }), lines }] };
}

function resolution({ view }: Desk): Section {
  const lines = [verdictText(view) ?? [], awardsText(view)].flat();
  return { title: say("voyage"), note: arrivalText(view), rows: lines.length > 0 ? [{ lines }] : [] };
}

const SECTIONS: Partial<Record<Phase, (desk: Desk) => Section>> = { decision, engagement, battle, resolution };

export function phaseSection(desk: Desk): Section[] {
  const section = SECTIONS[desk.view.phase];
  return section ? [section(desk)] : [];
}

export function allySection({ view }: Desk): Section[] {
  return view.allies.length > 0 ? [{ title: say("allies"), rows: alliesText(view) }] : [];
}

export function contactSection({ view: { sightings, battle, gm } }: Desk): Section {
  const unnamed = gm?.contacts.filter(
    ({ number, allied, hostile }) =>
      !allied && !(hostile && battle) && !sightings.some((seen) => seen.number === number && seen.name),
  );
  const rows = [
    ...(sightings.length > 0 ? sightings.map(sightingText) : [{ lines: [say("noContacts")] }]),
    ...(unnamed ?? []).map(({ number, name }) => ({ lines: [say("gmKnows", { number, name })] })),
  ];
  return { title: say("contacts"), rows };
}

export function crewSection({ view }: Desk): Section {
  const hasCharacters = view.hands.some(({ isCharacter }) => isCharacter);
  const rows = view.hands
    .filter(({ isCharacter, awaited }) => isCharacter || awaited || !hasCharacters)
    .map(({ id, name, isCharacter, purse, awaited, blackedOut }): Row => {
      const award = { key: `award:${id}`, label: say("award", { name }), icon: "fa-star", bare: true };
      return {
        title: name,
        verdict: blackedOut ? say("blackedOut") : awaited ? say("toAct") : undefined,
        tone: blackedOut ? "bad" : "accent",
        lines: purse ? [say(isCharacter ? "purse" : "account", { ...purse })] : [],
        controls: view.gm && isCharacter ? [{ ...award, press: () => send({ type: "award", to: id }) }] : [],
      };
    });
  return { title: say("crew"), rows };
}
