import { place, plot } from "./route.ts";

export const TRAVEL_DEALINGS = { place, plot };
