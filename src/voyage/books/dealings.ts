import { enter } from "./entry.ts";

export const BOOKS_DEALINGS = { enter };
