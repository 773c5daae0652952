import { marketPage } from "./market/page.ts";
import type { Page } from "./page.ts";
import { portPage } from "./port/page.ts";
import { prizesPage } from "./prizes/page.ts";

/** In the order of their tabs. The first one that is shown opens first. */
export function newPages(): Page[] {
  return [
    portPage(),

    marketPage(),

    // map

    // hold

    // ledger

    prizesPage(),

    // rates
  ];
}
