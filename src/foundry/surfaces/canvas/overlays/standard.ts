import type { Overlay } from "../drawing/chart.ts";
import { damage } from "./damage.ts";
import { drift } from "./drift.ts";
import { edgePointers } from "./edge-pointers.ts";
import { facings } from "./facings.ts";
import { firingArcs } from "./firing-arcs.ts";
import { names } from "./names.ts";
import { planetArcs } from "./planet-arcs.ts";
import { planets } from "./planets.ts";
import { ranges } from "./ranges.ts";
import { salvos } from "./salvos.ts";
import { ships } from "./ships.ts";
import { sight } from "./sight.ts";
import { sun } from "./sun.ts";
import { trails } from "./trails.ts";
import { vectors } from "./vectors.ts";
import { wells } from "./wells.ts";
import { wrecks } from "./wrecks.ts";

// The map's own overlays, lowest first.
export const STANDARD_GROUND_OVERLAYS: readonly Overlay[] = [planetArcs, wells, planets, sun, ranges, firingArcs];
export const STANDARD_TOP_OVERLAYS: readonly Overlay[] = [
  trails,
  drift,
  vectors,
  sight,
  ships,
  facings,
  wrecks,
  edgePointers,
  salvos,
  damage,
  names,
];
