import { holdPage } from "./hold/page.ts";
import { ledgerPage } from "./ledger/page.ts";
import { MapPage } from "./map/page.ts";
import { marketPage } from "./market/page.ts";
import type { Page } from "./page.ts";
import { portPage } from "./port/page.ts";
import { prizesPage } from "./prizes/page.ts";
import { ratesPage } from "./rates/page.ts";

/** In the order of their tabs. The first one that is shown opens first. */
export function newPages(): Page[] {
  return [portPage(), marketPage(), new MapPage(), holdPage(), ledgerPage(), prizesPage(), ratesPage];
}
