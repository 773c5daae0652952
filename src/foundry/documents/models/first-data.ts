// What a document is given as it is created, so that it works without set-up.
import { assetPath } from "../../../exchange/art.ts";
import { SKILLS } from "../../../rules/ship/crew.ts";
import { WEAPONS } from "../../../rules/ship/mount.ts";
import { newShip } from "../../../rules/ship/new-ship.ts";
import { isStockKey } from "../../../rules/weapons/weapon.ts";
import { sourceOf, type Data } from "../../platform/casts.ts";
import { t } from "../../platform/words/words.ts";

const FOUNDRY_ICONS = ["icons/svg/mystery-man.svg", "icons/svg/item-bag.svg"];

export function iconOf(type: string): string {
  return assetPath("icons", type);
}

export function itemData(type: string, name: string, system: object = {}): Data {
  return { type, name, img: iconOf(type), system };
}

function lacksArt(src: string | null | undefined): boolean {
  return !src || FOUNDRY_ICONS.includes(src);
}

/** A copy, an import or a compendium's document states its format, and is whole as it is. One made from scratch does not. */
function isFromScratch(given: Data): boolean {
  return foundry.utils.getProperty(given, "system.format") === undefined;
}

function standardOutfit(): Data[] {
  const { mounts, programs } = newShip("");
  return [
    ...mounts.map(({ id: _id, name: _name, ...mount }) => itemData("mount", t(`mountKind.${mount.kind}`), mount)),
    ...programs.map((program) => itemData("program", t(`program.${program.kind}`), program)),
  ].map((item) => ({ ...item, _id: foundry.utils.randomID() }));
}

/** An actor that brings its own token art, as a copy or one from a compendium does, keeps its whole token. */
export function firstActorData(actor: Actor.Implementation, given: Data): Data {
  const isShip = sourceOf(actor, "ship") !== null;
  const img = lacksArt(actor.img) ? iconOf(actor.type) : actor.img;
  const prototypeToken = {
    actorLink: true,
    lockRotation: !isShip,
    displayName: CONST.TOKEN_DISPLAY_MODES.HOVER,
    texture: { src: img },
  };
  return {
    img,
    ...(lacksArt(actor.prototypeToken.texture.src) && { prototypeToken }),
    ...(isShip && actor.items.size === 0 && isFromScratch(given) && { items: standardOutfit() }),
  };
}

export function newWeaponKey(): string {
  return `house-${foundry.utils.randomID()}`;
}

/** A copy of one of ours, or a duplicate of one of the world's, is a weapon of its own. */
function needsWeaponKey(item: Item.Implementation): boolean {
  const key = sourceOf(item, "weapon")?.key;
  if (!key || item.pack) return key === "";
  return isStockKey(key) || game.items.some((other) => sourceOf(other, "weapon")?.key === key);
}

export function firstItemData(item: Item.Implementation, given: Data): Data {
  const mount = sourceOf(item, "mount");
  const isEmptyMount = mount?.houseWeapons.length === 0 && WEAPONS.every((weapon) => mount.weapons[weapon] === 0);
  const named = SKILLS.find((skill) => t(`skill.${skill}`).toLowerCase() === item.name.trim().toLowerCase());
  return {
    ...(lacksArt(item.img) && { img: iconOf(item.type) }),
    ...(isEmptyMount && isFromScratch(given) && { system: { weapons: { beamLaser: 1 } } }),
    ...(needsWeaponKey(item) && { system: { key: newWeaponKey() } }),
    ...(sourceOf(item, "skill")?.kind === "" && named && { system: { kind: named } }),
  };
}
