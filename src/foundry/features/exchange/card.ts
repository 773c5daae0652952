// A ship on paper, with boxes to tick.
import { shipOfEntry } from "../../../exchange/entry.ts";
import type { ShipEntry } from "../../../exchange/schema.ts";
import { bandLimits } from "../../../rules/fire/range.ts";
import { keysOf } from "../../../rules/numbers.ts";
import { DRIVE_LETTERS, letterRank } from "../../../rules/ship/drives.ts";
import { skinCapacity, structureCapacity } from "../../../rules/ship/hull.ts";
import { unnumbered } from "../../../rules/ship/mount.ts";
import { FACINGS } from "../../../rules/ship/protection.ts";
import type { Ship } from "../../../rules/ship/ship.ts";
import { renderTemplate } from "../../platform/words/templates.ts";
import { listText, numberText, t } from "../../platform/words/words.ts";
import { weaponsText } from "../../surfaces/sheets/ship/describe.ts";
import { previewFigures } from "./preview.ts";

/** More than these are written in, not ticked. */
const MOST_BOXES = 48;

/** Boxes to tick off, or a total where there would be too many. */
interface Track {
  readonly name: string;
  readonly shown: boolean;
  readonly boxes?: readonly string[];
  readonly total?: string;
}

interface MountRow {
  readonly name: string;
  readonly load: string;
  readonly boxes: readonly string[];
}

interface PrintedCard {
  readonly name: string;
  readonly img: string;
  readonly notes: string;
  readonly figures: readonly string[];
  readonly bands: string;
  readonly mounts: readonly MountRow[];
  readonly tracks: readonly Track[];
  readonly programs: string;
}

function tracksOf(ship: Ship): Track[] {
  const lettered = (name: string, letter: string): Track => ({
    name,
    boxes: DRIVE_LETTERS.slice(0, letterRank(letter)).reverse(),
    shown: letter !== "",
  });
  const counted = (name: string, count: number): Track => ({
    name,
    shown: count > 0,
    ...(count > MOST_BOXES ? { total: numberText(count) } : { boxes: Array.from({ length: count }, () => "") }),
  });
  return [
    lettered(t("system.power"), ship.powerPlant),
    lettered(t("system.maneuver"), ship.maneuverDrive),
    lettered(t("system.jump"), ship.jumpDrive),
    counted(t("system.structure"), structureCapacity(ship)),
    counted(t("system.skin"), skinCapacity(ship)),
    ...FACINGS.map((facing) =>
      counted(t("exchange.card.screen", { facing: t(`facing.${facing}`) }), ship.screens[facing]),
    ),
    counted(t("store.missiles"), ship.capacity.missiles),
    counted(t("store.sand"), ship.capacity.sand),
  ];
}

/** Like mounts share a row, with a box for each. */
function mountRows({ mounts }: Ship): MountRow[] {
  const rows = new Map<string, MountRow>();
  for (const mount of mounts) {
    const [name, load] = [unnumbered(mount.name), weaponsText(mount)];
    const { boxes = [] } = rows.get(name + load) ?? {};
    rows.set(name + load, { name, load, boxes: [...boxes, ""] });
  }
  return [...rows.values()];
}

function cardOf(entry: ShipEntry): PrintedCard {
  const ship = shipOfEntry(entry);
  const bands = bandLimits({ ...ship, computer: ship.computer.model });
  return {
    name: ship.name,
    img: entry.art,
    notes: entry.notes,
    figures: [
      ...previewFigures(ship),
      t("exchange.card.stores", { ...ship.capacity }),
      t("exchange.card.crew", { skill: ship.crewSkill }),
    ],
    bands: keysOf(bands)
      .map((band) => t("exchange.card.band", { band: t(`band.${band}`), cells: bands[band] }))
      .join(" · "),
    mounts: mountRows(ship),
    tracks: tracksOf(ship),
    programs: listText(
      ship.programs.map(({ kind }) => t(`program.${kind}`)),
      "unit",
    ),
  };
}

/** A frame of its own keeps Foundry's page and styles off the paper, and needs no pop-up. */
export async function printCards(entries: readonly ShipEntry[]): Promise<void> {
  const srcdoc = await renderTemplate("exchange/cards", { cards: entries.map(cardOf) });
  document.querySelector(".vb-print")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { className: "vb-print", inert: true, srcdoc });
  frame.addEventListener("load", () => frame.contentWindow?.print());
  document.body.append(frame);
}
