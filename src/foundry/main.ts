import "../../styles/main.scss";
import { registerApi } from "./api.ts";
import { registerDocuments } from "./documents/register.ts";
import { registerAutopilot } from "./features/autopilot/register.ts";
import { registerBoarding } from "./features/boarding/register.ts";
import { registerCharacters } from "./features/characters/register.ts";
import { registerConditions } from "./features/conditions/register.ts";
import { registerDecks } from "./features/deck/register.ts";
import { registerEncounters } from "./features/encounter/register.ts";
import { registerExchange } from "./features/exchange/register.ts";
import { registerFire } from "./features/fire/register.ts";
import { registerGoals } from "./features/goals/register.ts";
import { registerHouseRules } from "./features/house-rules/register.ts";
import { registerHunt } from "./features/hunt/register.ts";
import { registerLooting } from "./features/looting/register.ts";
import { registerMapTools } from "./features/map-tools/register.ts";
import { registerOrders } from "./features/orders/register.ts";
import { registerParticulars } from "./features/particulars/register.ts";
import { registerPoints } from "./features/points/register.ts";
import { registerPort } from "./features/port/register.ts";
import { registerPrizes } from "./features/prizes/register.ts";
import { registerReplay } from "./features/replay/register.ts";
import { registerReport } from "./features/report/register.ts";
import { registerHotbar } from "./features/rolls/hotbar.ts";
import { registerSelfCheck } from "./features/self-check/register.ts";
import { registerShipyard } from "./features/shipyard/register.ts";
import { registerSpectacle } from "./features/spectacle/register.ts";
import { registerStart } from "./features/start/register.ts";
import { registerStarter } from "./features/starter/register.ts";
import { registerTutorial } from "./features/tutorial/register.ts";
import { registerVoyage } from "./features/voyage/register.ts";
import { registerWeapons } from "./features/weapons/register.ts";
import { registerPlatform } from "./platform/register.ts";
import { registerSession } from "./session/register.ts";
import { registerSurfaces } from "./surfaces/register.ts";

/** Each plugs its own parts into the floors below. Taking one off this list takes it off the screen. */
const FEATURES = [
  registerFire,
  registerCharacters,
  registerHotbar,
  registerPoints,
  registerShipyard,
  registerWeapons,
  registerParticulars,
  registerPort,
  registerVoyage,
  registerPrizes,
  registerLooting,
  registerStart,
  registerMapTools,
  registerReport,
  registerReplay,
  registerSpectacle,
  registerOrders,
  registerAutopilot,
  registerHunt,
  registerGoals,
  registerBoarding,
  registerConditions,
  registerDecks,
  registerEncounters,
  registerTutorial,
  registerStarter,
  registerHouseRules,
  registerExchange,
  registerSelfCheck,
];

Hooks.once("init", () => {
  registerPlatform();
  registerDocuments();
  registerSession();
  registerSurfaces();
  for (const registerFeature of FEATURES) registerFeature();
  registerApi();
});
