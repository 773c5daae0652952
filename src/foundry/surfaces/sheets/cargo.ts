// A lot of cargo: its own sheet, and its drop on a ship's.
import { tidy } from "../../../rules/numbers.ts";
import { roomInHold } from "../../../rules/ship/hold.ts";
import { refusal, type Refusal } from "../../../rules/words.ts";
import { placeNamed } from "../../../rules/worlds/named.ts";
import { worldAtlas } from "../../documents/worlds/atlas.ts";
import { sourceOf, updateDocument } from "../../platform/casts.ts";
import { t } from "../../platform/words/words.ts";
import { dataAt, type Panel, type SheetState } from "./layout.ts";
import type { ShipState } from "./ship/state.ts";

const ENDS = ["origin", "destination"] as const;

export const cargoRoutePanel: Panel<SheetState> = {
  template: "sheets/cargo-route",
  context({ document }) {
    const lot = sourceOf(document, "cargo");
    return lot && { ends: ENDS.map((key) => ({ key, label: t(`hold.${key}`), name: worldAtlas().nameAt(lot[key]) })) };
  },
  actions: {
    setPlace({ document }, box) {
      if (!(box instanceof HTMLInputElement)) return false;
      const near = sourceOf(document.parent, "ship")?.voyage.at ?? "";
      return updateDocument(document, { [`system.${dataAt(box, "key")}`]: placeNamed(worldAtlas(), box.value, near) });
    },
  },
};

export function cargoRefusal({ ship }: ShipState, item: Item.Implementation): Refusal | null {
  const short = tidy((sourceOf(item, "cargo")?.tons ?? 0) - roomInHold(ship));
  return short > 0 ? refusal("books.noRoom", { ship: ship.name, short }) : null;
}
