import type { Dice } from "../rules/dice/dice.ts";
import { oneOf } from "./chance.ts";

// Like the compendium's, a class's name is a proper name and is not translated.
const HEADS = `Ash Black Bright Cinder Cold Dawn Dusk Ember Far Flint Frost Gale
  Grey High Iron Long Night Pale Quick Red Rime Salt Slate Thorn`.split(/\s+/);
const TAILS = `barb beak brand crest drift fang fin glass haven keel lark mantle
  march petrel pike quill reach spur talon tide vane wake ward wing`.split(/\s+/);

export function className(dice: Dice): string {
  return oneOf(dice, HEADS) + oneOf(dice, TAILS);
}
