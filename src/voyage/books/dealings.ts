import { openBooks, payBill, writeOff } from "./billing.ts";
import { shareOut, transfer } from "./crew-money.ts";
import { enter, setAccount } from "./entry.ts";
import { reverse } from "./reversal.ts";
import { addLot, editLot, jettison, moveGear, setLooseCargo, setManifest } from "./stowing.ts";
import { setMortgage, setUpkeep, setWage } from "./terms.ts";

export const BOOKS_DEALINGS = {
  enter,
  setAccount,
  reverse,
  openBooks,
  payBill,
  writeOff,
  setMortgage,
  setUpkeep,
  setWage,
  transfer,
  shareOut,
  addLot,
  editLot,
  jettison,
  setLooseCargo,
  setManifest,
  moveGear,
};
