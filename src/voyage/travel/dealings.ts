import { closeContact } from "./contacts.ts";
import { jump } from "./jump.ts";
import { place, plot } from "./route.ts";
import { skim, wait } from "./stay.ts";

export const TRAVEL_DEALINGS = { place, plot, jump, skim, wait, closeContact };
