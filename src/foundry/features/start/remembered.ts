// What the start window keeps in the world's settings, as JSON. A scene's own set-up is a flag of that scene.
import { defineSetting } from "../../platform/settings.ts";

/** The rules that the GM chose last, with which a new scene starts. */
export const lastRules = defineSetting<string>("lastRules", { scope: "world", default: "", hidden: true });

/** The set-up of the battle that has no scene. */
export const trackSetup = defineSetting<string>("trackSetup", { scope: "world", default: "", hidden: true });
