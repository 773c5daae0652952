import { closeContact } from "./contacts.ts";
import { setDate } from "./date.ts";
import { jump } from "./jump.ts";
import { place, plot } from "./route.ts";
import { skim, wait } from "./stay.ts";

export const TRAVEL_DEALINGS = { place, plot, jump, skim, wait, setDate, closeContact };
