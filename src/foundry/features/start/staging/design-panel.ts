// Designs a ship for a role, a tonnage and a tech level.
import * as v from "valibot";
import { shipData, type ActorData } from "../../../../exchange/foundry-data/to-documents.ts";
import { ShipEntry } from "../../../../exchange/schema.ts";
import {
  DESIGN_TECH_LEVELS,
  DESIGN_TONS,
  designShip,
  ROLES,
  USUAL_TECH_LEVEL,
  type DesignedShip,
  type DesignRequest,
} from "../../../../opposition/design.ts";
import type { NumberRange } from "../../../../rules/numbers.ts";
import { isRefusal } from "../../../../rules/words.ts";
import { selectOf, type Control, type ControlView } from "../../../platform/windows/control-window.ts";
import { refusalText, t, valueText } from "../../../platform/words/words.ts";
import type { Newcomer } from "./adding.ts";
import type { PageHost } from "./page.ts";
import { shipFacts } from "./shelf.ts";

export interface OfferedShip {
  readonly name: string;
  readonly img: string | null;
  readonly facts: string;
  readonly tactics: string;
}

export interface DesignView {
  readonly fields: readonly ControlView[];
  readonly ships: readonly OfferedShip[];
  readonly problem: string | false;
  readonly buttons: readonly ControlView[];
}

export function newSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}

/** How it fights is kept where only the GM reads it. */
export function designData({ input, tactics }: DesignedShip): ActorData {
  return shipData(v.parse(ShipEntry, { ...input, gmNotes: valueText(tactics) }));
}

export class DesignPanel {
  readonly #host: PageHost;
  readonly #add: (ship: Omit<Newcomer, "part" | "side">) => unknown;
  #request: DesignRequest = { role: "raider", tons: 300, techLevel: USUAL_TECH_LEVEL, seed: newSeed() };

  constructor(host: PageHost, add: (ship: Omit<Newcomer, "part" | "side">) => unknown) {
    this.#host = host;
    this.#add = add;
  }

  #set(change: Partial<DesignRequest>): void {
    this.#request = { ...this.#request, ...change };
  }

  #fields(): Control[] {
    const figure = (key: "tons" | "techLevel", range: NumberRange): Control => ({
      ...{ key, range, type: "number", label: t(`start.design.${key}`), value: String(this.#request[key]) },
      change: (text) => this.#set({ [key]: Number(text) }),
    });
    return [
      selectOf(
        {
          key: "role",
          label: t("start.design.role"),
          value: this.#request.role,
          change: (role) => this.#set({ role }),
        },
        ROLES,
        (role) => t(`opposition.role.${role}`),
      ),
      figure("tons", DESIGN_TONS),
      figure("techLevel", DESIGN_TECH_LEVELS),
    ];
  }

  view(): DesignView {
    const { show, whyBusy } = this.#host;
    const fields = this.#fields().map(show);
    const design = designShip(this.#request);
    if (isRefusal(design)) return { fields, ships: [], problem: refusalText(design), buttons: [] };
    const { sheet, stance, tactics } = design;
    const source = designData(design);
    const buttons: Control[] = [
      {
        key: "redesign",
        label: t("start.design.another"),
        icon: "fa-dice",
        press: () => this.#set({ seed: newSeed() }),
      },
      {
        key: "addDesign",
        label: t("start.design.add"),
        variant: "primary",
        whyDisabled: whyBusy,
        press: () => this.#add({ source, choices: { stance } }),
      },
    ];
    const ship = { name: sheet.name, img: source.img, facts: shipFacts(sheet), tactics: valueText(tactics) };
    return { fields, ships: [ship], problem: false, buttons: buttons.map(show) };
  }
}
