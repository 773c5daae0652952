import type { Page } from "./page.ts";

/** In the order of their tabs. The first one that is shown opens first. */
export function newPages(): Page[] {
  return [
    // port

    // market

    // map

    // hold

    // ledger

    // prizes

    // rates
  ];
}
