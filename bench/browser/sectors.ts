// Runs in a bare page: what a GM's tab does to import some sectors, draw them and find a way across.
import { catalogShip } from "../../src/exchange/catalog.ts";
import { readAll, type Source } from "../../src/exchange/read/read.ts";
import { sectorsOf } from "../../src/foundry/documents/worlds/atlas.ts";
import { Chart } from "../../src/foundry/features/voyage/map/chart.ts";
import { hexIn } from "../../src/foundry/features/voyage/map/geometry.ts";
import { worldText } from "../../src/foundry/platform/words/worlds.ts";
import { isRefusal } from "../../src/rules/words.ts";
import { Atlas } from "../../src/rules/worlds/atlas.ts";
import { addressOf, type Address } from "../../src/rules/worlds/world.ts";
import { findRoute, type Traveller } from "../../src/voyage/travel/find-route.ts";

const VIEW = { width: 580, height: 460 };

function imported(files: readonly Source[]): Atlas {
  const stored = readAll(files).sectors.map(({ name, place, worlds }, created) => {
    for (const world of worlds) worldText(world);
    return { id: name, name, created, json: JSON.stringify({ ...place, worlds }) };
  });
  return new Atlas(sectorsOf(stored));
}

/** The ports of class A or B that are nearest to two opposite corners. */
function endsOf({ sectors }: Atlas): Address[] {
  const ports = sectors.flatMap(({ id, worlds }) =>
    worlds.filter(({ uwp }) => /^[AB]/.test(uwp)).map(({ hex }) => addressOf(id, hex)),
  );
  return [ports[0] ?? "", ports.at(-1) ?? ""];
}

/** Returns the three parts, each of which works on what the one before has made. */
export function prepare(files: readonly Source[]): Record<"import" | "route" | "draw", () => void> {
  const scout = catalogShip("scout");
  const ship = { ...scout, capacity: { ...scout.capacity, fuel: 40 }, stores: { ...scout.stores, fuel: 40 } };
  let atlas = imported(files);
  const [at = "", goal = ""] = endsOf(atlas);
  const traveller: Traveller = { ship, voyage: { at, route: [], jumpedOut: false } };
  let route = findRoute(atlas, traveller, goal);
  return {
    import: () => void (atlas = imported(files)),
    route: () => void (route = findRoute(atlas, traveller, goal)),
    draw() {
      if (isRefusal(route)) throw new Error(`There is no route: ${route.code}`);
      const chart = new Chart();
      const layOut = (): unknown => chart.element.getBoundingClientRect();
      document.body.replaceChildren(chart.element);
      chart.resize(VIEW.width, VIEW.height);
      chart.show(atlas, { ship: at, reach: { drive: 2, fuel: 2 }, course: [], route, chosen: goal });
      chart.fit(atlas.sectors);
      layOut();
      for (const sector of atlas.sectors) {
        chart.center(hexIn(sector, { column: 16, row: 20 }));
        layOut();
      }
      chart.element.remove();
    },
  };
}
