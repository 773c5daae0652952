import Papa from "papaparse";
import { expect, test } from "vitest";
import { catalogEntry, SHIP_SLUGS } from "../../src/exchange/catalog.ts";
import { sheetText } from "../../src/exchange/ship-text.ts";

test.each(["=1+1", "=1+1\nand more", "+1\r\nand more", "-1\nand more", "@SUM(A1)\nand more", " \n=1+1"])(
  "a spreadsheet takes the notes %j for text",
  (notes) => {
    const [row] = Papa.parse(sheetText([{ ...catalogEntry(SHIP_SLUGS[0]), notes }]), {
      header: true,
    }).data;
    expect(row.Notes).toBe(`'${notes}`);
  },
);
