import { groupedMounts, mountGroupsIn, mountParts } from "../../../../battle/reports/diagram.ts";
import { planRepair } from "../../../../battle/upkeep/repair.ts";
import { commsLoss } from "../../../../rules/fire/common.ts";
import { FIRE_MODELS } from "../../../../rules/fire/models.ts";
import { wholeAgain } from "../../../../rules/port/quote.ts";
import { mountFault } from "../../../../rules/ship/arms.ts";
import {
  isDisabled,
  levelPenalty,
  openHits,
  SCREEN_SYSTEMS,
  SHIP_SYSTEMS,
  type Damage,
} from "../../../../rules/ship/damage.ts";
import { damageOf, type Part } from "../../../../rules/ship/harm.ts";
import { structureCapacity } from "../../../../rules/ship/hull.ts";
import { FACINGS } from "../../../../rules/ship/protection.ts";
import { ratingsOf } from "../../../../rules/ship/ratings.ts";
import { repairableParts } from "../../../../rules/ship/repair.ts";
import type { Ship } from "../../../../rules/ship/ship.ts";
import type { KeyUnder } from "../../../../rules/text-keys.ts";
import { isRefusal } from "../../../../rules/words.ts";
import { shipOf } from "../../../documents/ships/ship-of.ts";
import { saveShip } from "../../../documents/writes/ship-writes.ts";
import { confirmed } from "../../../platform/windows/confirm.ts";
import { inOrder } from "../../../platform/windows/edits.ts";
import { notify, percent, plural, refusalText, t } from "../../../platform/words/words.ts";
import { field } from "../fields.ts";
import type { Panel } from "../layout.ts";
import { mountsText } from "./describe.ts";
import { repair, repairOffer } from "./repairs.ts";
import { shipInPlay, type ShipState } from "./state.ts";

interface NamedPart {
  readonly key: string;
  readonly name: string;
  readonly part: Part;
}

function partsOf(ship: Ship): NamedPart[] {
  return [
    ...SHIP_SYSTEMS.map((system) => ({ key: system, name: t(`system.${system}`), part: { system } })),
    ...ship.mounts.map(({ id, name }): NamedPart => ({ key: id, name, part: { system: "mount", mount: id } })),
  ];
}

function isHurt({ hits, level }: Damage): boolean {
  return hits > 0 || level !== "none";
}

/** What the damage to a part means for the ship now. */
export function effectText(ship: Ship, part: Part): string {
  const now = ratingsOf(ship);
  const damage = damageOf(ship, part);
  const facing = FACINGS.find((each) => SCREEN_SYSTEMS[each] === part.system);
  const say = (key: KeyUnder<"damageEffect">, value: string | number = ""): string =>
    t(`damageEffect.${key}`, { value });
  if (facing) return say("screen", now.screens[facing]);
  if (part.system === "mount") {
    const mount = ship.mounts.find(({ id }) => id === part.mount);
    if (mount && mountFault(ship, { ...mount, folded: false })) return say("down");
    return levelPenalty(damage) > 0 ? say("toHit", -levelPenalty(damage)) : "";
  }
  if (openHits(damage) === 0 && levelPenalty(damage) === 0) return "";
  const both = (effect: string | false, penalty: KeyUnder<"damageEffect">): string =>
    [effect, levelPenalty(damage) > 0 && say(penalty, -levelPenalty(damage))].filter(Boolean).join(" ");
  const effects: Partial<Record<Part["system"], string>> = {
    power: now.powerPlant
      ? both(now.powerPlant !== ship.powerPlant && say("power", now.powerPlant), "toHit")
      : say("noPower"),
    maneuver: say("thrust", now.thrust),
    jump: say("jump", now.jump),
    jumpGrid: say("jump", now.jump),
    computer: say(now.computer === 0 ? "down" : "computer"),
    sensors: both(say("sensors", now.sensorClass), "toScan"),
    crew: say("crew", -levelPenalty(damage) - openHits(damage)),
    hull: both(!now.pressurized && say("vacuum"), "toPilot"),
    skin: now.pressurized ? say("skin", t(`streamlining.${now.streamlining}`)) : say("vacuum"),
    structure: say("structure", structureCapacity(ship)),
    fuel: say("left", ship.stores.fuel),
    hold: say("left", ship.stores.cargo),
    comms: say("comms", -commsLoss(ship)),
    sandGrid: isDisabled(damage) ? say("down") : say("sandGrid", openHits(damage) + levelPenalty(damage)),
    surface: isDisabled(damage) ? say("down") : say("surface", -levelPenalty(damage)),
    plating: say("plating"),
  };
  return effects[part.system] ?? (isDisabled(damage) ? say("down") : "");
}

export function harmTexts(damage: Damage): string[] {
  const open = openHits(damage);
  return [open > 0 && plural("ship.hits", open), damage.level !== "none" && t(`damageLevel.${damage.level}`)].filter(
    (text) => typeof text === "string",
  );
}

interface DamageRowView {
  readonly key: string;
  readonly name: string;
  readonly harm: readonly string[];
  readonly tone: "bad" | "warn";
  /** Repairs that will not last. */
  readonly temporary: readonly string[];
  readonly effect: string;
  /** Of a repair, if this user may try one. */
  readonly chance: string | false;
}

function damageRow(state: ShipState, { key, name, part }: NamedPart): DamageRowView {
  const damage = damageOf(state.ship, part);
  const open = openHits(damage);
  const patched = damage.hits - open;
  const offer = repairOffer(state, [part]);
  return {
    key,
    name,
    harm: harmTexts(damage),
    tone: open > 0 || isDisabled(damage) ? "bad" : "warn",
    temporary: [patched > 0 && plural("ship.patched", patched), damage.rigged && t("ship.rigged")].filter(
      (text) => typeof text === "string",
    ),
    effect: effectText(state.ship, part),
    chance: offer !== null && percent(offer.chance),
  };
}

/** Mounts of one battery that have the same damage share a row, whose button repairs the first. */
function listedParts(ship: Ship): NamedPart[] {
  const alike = mountGroupsIn(ship).flatMap((battery) => groupedMounts(battery, ({ damage }) => damage));
  return [
    ...partsOf(ship).filter(({ part }) => part.system !== "mount"),
    ...alike.map((mounts) => ({ key: mounts[0].id, name: mountsText(mounts), part: mountParts(mounts)[0] })),
  ];
}

export const damagePanel: Panel<ShipState> = {
  template: "ship/damage",
  context(state) {
    const { ship, view, id } = state;
    const plan = planRepair(view, id);
    const hurt = listedParts(ship).filter(({ part }) => isHurt(damageOf(ship, part)));
    return {
      crippled: ship.crippled,
      rows: hurt.map((each) => damageRow(state, each)),
      refused: isRefusal(plan) && repairableParts(ship).length > 0 && refusalText(plan),
    };
  },
  actions: { repair },
};

/** The ship is read afresh, as it may have been hit while the confirmation was open. */
async function clearDamage(actor: Actor.Implementation): Promise<void> {
  await saveShip(actor, shipOf(actor), wholeAgain(shipOf(actor)));
  const { ship } = shipInPlay(actor);
  const isStillHurt = partsOf(ship).some(({ part }) => isHurt(damageOf(ship, part)));
  if (isStillHurt || ship.mounts.some(({ burntOut }) => burntOut > 0))
    notify("warn", t("ship.hiddenDamage", { ship: ship.name }));
}

const ALL_PARTS = "allParts";

export const damageEditor: Panel<ShipState> = {
  template: "ship/damage-editor",
  context(state) {
    const { ship, rules, marks } = state;
    const showsAll = marks.has(ALL_PARTS);
    const screens = FACINGS.filter((facing) => ship.screens[facing] > 0).map((facing) => SCREEN_SYSTEMS[facing]);
    const inPlay = new Set<Part["system"]>([...FIRE_MODELS[rules.fireModel].systems, ...screens, "mount"]);
    const parts = partsOf(ship).filter(
      ({ part }) => showsAll || inPlay.has(part.system) || isHurt(damageOf(ship, part)),
    );
    const rows = parts.map(({ key, name, part }) => {
      const item = part.system === "mount" ? state.actor.items.get(part.mount) : undefined;
      const fields = (["hits", "patched", "level", "rigged"] as const).map((each) =>
        field(state, item ? `damage.${each}` : `damage.${key}.${each}`, {
          item,
          live: true,
          words: "damageLevel",
          label: t("ship.damageField", { part: name, field: t(`field.damage.${each}`) }),
        }),
      );
      return { key, name, fields, itemId: item?.id, hurt: isHurt(damageOf(state.ship, part)) };
    });
    const model = t(`fireModel.${rules.fireModel}.name`);
    return { rows, showsAll, model, crippled: field(state, "crippled", { live: true }) };
  },
  actions: {
    showAllParts({ marks, refresh }) {
      if (!marks.delete(ALL_PARTS)) marks.add(ALL_PARTS);
      refresh();
    },
    async clearDamage({ actor, ship }) {
      if (await confirmed("ship.clearDamage", t("ship.clearDamageAsk", { ship: ship.name })))
        await inOrder(() => clearDamage(actor));
    },
  },
};
