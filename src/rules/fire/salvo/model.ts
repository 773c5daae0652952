import { sandPerFactor } from "../../ship/sand-screen.ts";
import type { FireModel } from "../model.ts";
import { salvoLanding, salvoLocations, salvoTables } from "./locations.ts";
import { salvoModifiers } from "./modifiers.ts";
import { salvoOdds } from "./odds.ts";
import { salvoStrike } from "./strike.ts";
import { salvoTerms } from "./terms.ts";

export const salvo: FireModel = {
  programDms: false,
  usesHullMaterial: true,
  systems: [
    "power",
    "maneuver",
    "jump",
    "computer",
    "sensors",
    "crew",
    "structure",
    "skin",
    "comms",
    "sandGrid",
    "jumpGrid",
    "fuel",
    "hold",
  ],
  maxShots: () => 1,
  sandWanted: sandPerFactor,
  sandStopsMissiles: true,
  modifiers: salvoModifiers,
  odds: salvoOdds,
  rolls: (attack, modifiers) => salvoTerms(attack, modifiers).rolls,
  strike: salvoStrike,
  locations: salvoLocations,
  land: salvoLanding,
  hitTables: salvoTables,
};
