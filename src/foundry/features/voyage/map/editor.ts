// The GM's tools for the star map: adding, placing and deleting sectors, and changing worlds.
import { SHIPPED_SECTOR_ID } from "../../../../exchange/sectors/shipped.ts";
import { seededDice } from "../../../../rules/dice/sources.ts";
import { FARTHEST_PLACE, sectorAt, type Place } from "../../../../rules/worlds/places.ts";
import { isProfile } from "../../../../rules/worlds/profile.ts";
import { MOST_SEED, rollSubsector, rollWorld } from "../../../../rules/worlds/roll.ts";
import { codesIn, codesOf, isTradeCode } from "../../../../rules/worlds/trade-codes.ts";
import { inSameSubsector, movedToSubsector } from "../../../../rules/worlds/update.ts";
import {
  LONGEST_NAME,
  MOST_GAS_GIANTS,
  ZONES,
  type Address,
  type Sector,
  type World,
} from "../../../../rules/worlds/world.ts";
import {
  addShippedSector,
  changeSector,
  deleteSector,
  saveSector,
  sectorNamed,
} from "../../../documents/worlds/sectors.ts";
import { confirmed } from "../../../platform/windows/confirm.ts";
import { selectOf, type Control, type ControlView } from "../../../platform/windows/control-window.ts";
import { notify, t } from "../../../platform/words/words.ts";
import { openImport } from "../../exchange/register.ts";
import type { PageContext } from "../page.ts";

export interface EditorView {
  readonly fields: readonly ControlView[];
  readonly buttons: readonly ControlView[];
  readonly sectors: readonly { readonly id: string; readonly name: string; readonly controls: ControlView[] }[];
}

/** Short enough to tell to a friend. */
const SUGGESTED_SEEDS = 10_000;

function anySeed(): number {
  return Math.floor(Math.random() * SUGGESTED_SEEDS);
}

function refused(text: string): false {
  notify("warn", text);
  return false;
}

function named(text: string, save: (name: string) => unknown): unknown {
  const name = text.trim();
  return name && name.length <= LONGEST_NAME ? save(name) : refused(t("starMap.badName", { most: LONGEST_NAME }));
}

function worldFields(sector: Sector, world: World): Control[] {
  const edit = (change: (now: World) => Partial<World>): Promise<unknown> =>
    changeSector(sector.id, ({ worlds }) => ({
      worlds: worlds.map((each) => (each.hex === world.hex ? { ...each, ...change(each) } : each)),
    }));
  const labelled = (field: "name" | "uwp" | "codes" | "zone" | "gasGiants"): { key: string; label: string } => ({
    key: `world:${field}:${sector.id}:${world.hex}`,
    label: t(`worlds.fact.${field}`),
  });
  const changeProfile = (text: string): unknown => {
    const uwp = text.trim().toUpperCase();
    if (!isProfile(uwp)) return refused(t("worlds.notAProfile", { text }));
    return edit(({ codes }) => ({
      uwp,
      codes: codesOf(
        uwp,
        codes.filter((code) => !isTradeCode(code)),
      ),
    }));
  };
  return [
    {
      ...labelled("name"),
      type: "text",
      value: world.name,
      change: (text: string) => named(text, (name) => edit(() => ({ name }))),
    },
    { ...labelled("uwp"), type: "text", value: world.uwp, change: changeProfile },
    {
      ...labelled("codes"),
      hint: t("worlds.codesHint"),
      type: "text",
      value: world.codes.join(" "),
      change: (text: string) => edit(({ uwp }) => ({ codes: codesOf(uwp, codesIn(text)) })),
    },
    selectOf({ ...labelled("zone"), value: world.zone, change: (zone) => edit(() => ({ zone })) }, ZONES, (zone) =>
      t(`zoneName.${zone}`),
    ),
    {
      ...labelled("gasGiants"),
      type: "number",
      value: String(world.gasGiants),
      range: { least: 0, most: MOST_GAS_GIANTS, whole: true },
      change: (text: string) => edit(() => ({ gasGiants: Number(text) })),
    },
  ];
}

async function removeWorld(sector: Sector, { name, hex }: World): Promise<void> {
  if (await confirmed("starMap.removeWorld", t("starMap.removeWorldAsk", { name })))
    await changeSector(sector.id, ({ worlds }) => ({ worlds: worlds.filter((world) => world.hex !== hex) }));
}

/** They never take the place of a world that is there. */
function addWorlds({ id }: Sector, added: readonly World[]): Promise<unknown> {
  return changeSector(id, ({ worlds }) => ({
    worlds: [...worlds, ...added.filter(({ hex }) => !worlds.some((world) => world.hex === hex))],
  }));
}

/** It changes places with one that lies there. */
async function move(sectors: readonly Sector[], sector: Sector, to: Place): Promise<void> {
  const other = sectorAt(sectors, to);
  await changeSector(sector.id, () => to);
  if (other && other !== sector) await changeSector(other.id, () => ({ x: sector.x, y: sector.y }));
}

function sectorControls(sectors: readonly Sector[], sector: Sector): Control[] {
  const { id, name, x, y } = sector;
  const rename = (to: string): unknown =>
    (sectorNamed(to)?.id ?? id) === id
      ? changeSector(id, () => ({ name: to }))
      : refused(t("starMap.nameTaken", { name: to }));
  const axis = (along: keyof Place): Control => ({
    key: `sector:${along}:${id}`,
    label: t(`starMap.${along}`),
    type: "number",
    value: String(sector[along]),
    range: { least: -FARTHEST_PLACE, most: FARTHEST_PLACE, whole: true },
    change: (text: string) => move(sectors, sector, { x, y, [along]: Number(text) }),
  });
  return [
    {
      key: `sector:name:${id}`,
      label: t("worlds.import.sector"),
      type: "text",
      value: name,
      change: (text: string) => named(text, rename),
    },
    axis("x"),
    axis("y"),
    {
      key: `sector:delete:${id}`,
      label: t("starMap.deleteSector"),
      icon: "fa-trash",
      bare: true,
      press: async () =>
        (await confirmed("starMap.deleteSector", t("starMap.deleteSectorAsk", { name }))) && deleteSector(id),
    },
  ];
}

export class Editor {
  #seed = anySeed();

  /** The ways to get a sector. */
  sources({ campaign, show }: PageContext): Record<"ours" | "seed" | "roll" | "file", ControlView> {
    const hasOurs = campaign.atlas.sectors.some(({ id }) => id === SHIPPED_SECTOR_ID);
    const range = { least: 0, most: MOST_SEED, whole: true };
    const change = (text: string): unknown => (this.#seed = Number(text));
    return {
      ours: show({
        key: "map:ours",
        label: t("starMap.useOurs"),
        icon: "fa-star",
        variant: campaign.atlas.sectors.length === 0 ? "primary" : undefined,
        whyDisabled: hasOurs ? t("starMap.hasOurs") : null,
        press: addShippedSector,
      }),
      seed: show({
        key: "map:seed",
        label: t("starMap.seed"),
        type: "number",
        value: String(this.#seed),
        range,
        change,
      }),
      roll: show({ key: "map:roll", label: t("starMap.roll"), icon: "fa-dice", press: () => this.#rollSector() }),
      file: show({ key: "map:import", label: t("starMap.import"), icon: "fa-file-import", press: openImport }),
    };
  }

  #rollSector(): unknown {
    const rolled = rollSubsector(this.#seed);
    if (sectorNamed(rolled.name)) return refused(t("starMap.rolledAlready", { name: rolled.name }));
    return saveSector(rolled);
  }

  #hexButtons(sector: Sector, hex: string, world: World | null): Control[] {
    if (world)
      return [
        {
          key: "world:remove",
          label: t("starMap.removeWorld"),
          icon: "fa-trash",
          press: () => removeWorld(sector, world),
        },
      ];
    const addOne = (): unknown => addWorlds(sector, [rollWorld(seededDice(anySeed()), hex)]);
    const addMany = (): unknown => {
      const { worlds } = rollSubsector(this.#seed);
      this.#seed = anySeed();
      return addWorlds(sector, movedToSubsector(worlds, hex));
    };
    const isEmpty = !sector.worlds.some((each) => inSameSubsector(each.hex, hex));
    return [
      { key: "world:add", label: t("starMap.addWorld"), icon: "fa-plus", press: addOne },
      ...(isEmpty ? [{ key: "world:fill", label: t("starMap.fill"), icon: "fa-dice", press: addMany }] : []),
    ];
  }

  view({ campaign: { atlas }, show }: PageContext, chosen: Address): EditorView {
    const [sector, world] = [atlas.sectorOf(chosen), atlas.worldAt(chosen)];
    return {
      fields: sector && world ? worldFields(sector, world).map(show) : [],
      buttons: sector ? this.#hexButtons(sector, chosen.slice(-4), world).map(show) : [],
      sectors: atlas.sectors.map((each) => ({
        id: each.id,
        name: each.name,
        controls: sectorControls(atlas.sectors, each).map(show),
      })),
    };
  }
}
