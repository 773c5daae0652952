// The sectors in the import window's preview.
import type { FoundSector } from "../../../exchange/read/sector.ts";
import { noticeText } from "../../../exchange/report.ts";
import { updatedWorlds } from "../../../rules/worlds/update.ts";
import { LONGEST_NAME, type SectorData } from "../../../rules/worlds/world.ts";
import { saveSector, sectorNamed } from "../../documents/worlds/sectors.ts";
import { listText, plural, t } from "../../platform/words/words.ts";

const NAMES_SHOWN = 8;

export interface SectorView {
  readonly name: string;
  readonly longest: number;
  readonly chosen: boolean;
  readonly figures: readonly string[];
  readonly worlds: string;
  readonly warnings: readonly string[];
}

function someOf(worlds: SectorData["worlds"]): string {
  const names = worlds.slice(0, NAMES_SHOWN).map(({ name }) => name);
  const more = worlds.length - names.length;
  return listText(more > 0 ? [...names, t("worlds.import.more", { count: more })] : names);
}

function updateWarnings({ name, worlds }: SectorData): string[] {
  const old = sectorNamed(name);
  if (!old) return [];
  const kept = new Set(updatedWorlds(old.worlds, worlds).map(({ hex }) => hex));
  const lost = old.worlds.filter(({ hex }) => !kept.has(hex));
  const losing = lost.length > 0 ? [t("worlds.import.removes", { names: someOf(lost) })] : [];
  return [t("worlds.import.updates", { name: old.name }), ...losing];
}

export class SectorList {
  #rows: { sector: FoundSector; chosen: boolean }[] = [];

  show(sectors: readonly FoundSector[]): void {
    this.#rows = sectors.map((sector) => ({
      sector: { ...sector, name: sector.name || t("worlds.import.unnamed") },
      chosen: game.user.isGM,
    }));
  }

  get chosen(): SectorData[] {
    return this.#rows.flatMap(({ sector, chosen }) => (chosen ? [sector] : []));
  }

  /** Takes a row's tick or name. A blank name leaves the one before. */
  change(input: HTMLInputElement): void {
    const row = this.#rows[Number(input.dataset.sector)];
    if (row && input.type === "checkbox") row.chosen = input.checked && game.user.isGM;
    else if (row) row.sector = { ...row.sector, name: input.value.trim() || row.sector.name };
  }

  views(): SectorView[] {
    return this.#rows.map(({ sector, chosen }, at) => {
      const { name, worlds, assumed } = sector;
      const zones = (["amber", "red"] as const).flatMap((zone) => {
        const count = worlds.filter((world) => world.zone === zone).length;
        return count > 0 ? [plural(`worlds.import.${zone}`, count)] : [];
      });
      const isTwin = this.#rows.slice(0, at).some((row) => row.sector.name.toLowerCase() === name.toLowerCase());
      return {
        name,
        longest: LONGEST_NAME,
        chosen,
        figures: [plural("worlds.count", worlds.length), ...zones],
        worlds: someOf(worlds),
        warnings: [
          ...assumed.map((notice) => noticeText(t, notice)),
          ...(isTwin ? [t("worlds.import.twin")] : updateWarnings(sector)),
          ...(game.user.isGM ? [] : [t("worlds.import.needsGm")]),
        ],
      };
    });
  }

  /** Resolves to what was done, in words. */
  async save(): Promise<string> {
    const { chosen } = this;
    for (const sector of chosen) await saveSector(sector);
    return chosen.length > 0 ? t("worlds.import.done", { names: listText(chosen.map(({ name }) => name)) }) : "";
  }
}
