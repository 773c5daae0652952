import { fleetText } from "../../src/exchange/fleet.ts";

/** Two pictures of one pixel each. */
export const PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==";
export const GIF = "R0lGODlhAQABAIAAAAD/AAAAACH5BAAAAAAALAAAAAABAAEAAAICRAEAOw==";

const characteristics = { str: 7, dex: 7, end: 7, int: 7, edu: 7, soc: 7 };
export const ACE = {
  name: "Ace Okoro",
  characteristics,
  skills: [
    { name: "Pilot", kind: "pilot", level: 3 },
    { name: "Gunnery", kind: "gunnery", level: 3 },
  ],
};

const armed = { powerPlant: "B", maneuverDrive: "B", mounts: [{ name: "Chase turret", weapons: { beamLaser: 1 } }] };
export const HERON = {
  ...armed,
  name: "Heron",
  tons: 200,
  folder: ["Navy", "Escorts"],
  art: `data:image/png;base64,${PNG}`,
  portrait: `data:image/gif;base64,${GIF}`,
  crew: [{ ...ACE, stations: ["pilot", 1] }],
  craft: [{ name: "Skiff", quantity: 2 }],
};
export const SKIFF = { name: "Skiff", tons: 20, powerPlant: "A", folder: ["Navy"] };
export const SHRIKE = { ...armed, name: "Shrike", tons: 200 };

/** A fleet file with folders, crew, carried craft and pictures. */
export const NAVY = fleetText([HERON, SKIFF, SHRIKE]);
