import { leavesBattleAt } from "../../../battle/state/questions.ts";
import { refusal, type Result } from "../../../rules/words.ts";
import { register } from "../../platform/definition.ts";
import { onTakeover } from "../../platform/relay/this-tab.ts";
import { t } from "../../platform/words/words.ts";
import { onBattleEvents } from "../../session/battle/client.ts";
import { SEAL_CHOOSERS, type LaunchSetup } from "../../session/battle/launch.ts";
import { EXIT_WARNINGS, GROUND_OVERLAYS, KEY_HANDLERS, TOP_OVERLAYS } from "../../surfaces/canvas/slots.ts";
import { addOverlay } from "../../surfaces/canvas/toggles.ts";
import {
  TRACKER_ACTIONS,
  TRACKER_BADGES,
  TRACKER_NOTICES,
  TRACKER_TABS,
  UNREADABLE_NOTICES,
} from "../../surfaces/tracker/slots.ts";
import { beamWarning, huntBadges, scanActions, stealthActions } from "./actions.ts";
import { listenForScans, scanKey } from "./aim.ts";
import { drawScan } from "./draw-scan.ts";
import { askResume, lockedRows, openLockedBattles } from "./locked.ts";
import { announceSecrets } from "./notices.ts";
import { contacts, earlierScans, huntGround } from "./overlays.ts";
import { huntTab, scatterRows, viewAsRows } from "./panel.ts";
import { sealForHunt, sealHunts, worldSeal } from "./passphrase.ts";
import { hidePointers } from "./pointers.ts";

async function chooseSeal({ switches, map }: LaunchSetup): Promise<Result<string>> {
  if (!game.user.isGM || !switches?.hiddenMovement || map?.grid === "line") return "";
  return (await sealForHunt()) ?? refusal("huntNotStarted");
}

function addToSlots(): void {
  SEAL_CHOOSERS.add(10, chooseSeal);
  addOverlay(GROUND_OVERLAYS, 0, huntGround);
  addOverlay(GROUND_OVERLAYS, 100, earlierScans, { id: "aimedScan", draw: drawScan });
  addOverlay(TOP_OVERLAYS, 15, contacts);
  EXIT_WARNINGS.add(10, (view, ship, cell) => (leavesBattleAt(view, ship, cell) ? [t("canvas.move.leaves")] : []));
  KEY_HANDLERS.add(10, scanKey);
  TRACKER_ACTIONS.add(20, stealthActions);
  TRACKER_ACTIONS.add(50, scanActions, beamWarning);
  TRACKER_BADGES.add(20, huntBadges);
  TRACKER_TABS.add(20, huntTab);
  TRACKER_NOTICES.add(10, viewAsRows, scatterRows);
  UNREADABLE_NOTICES.add(20, lockedRows);
}

export function registerHunt(): void {
  register(sealHunts, worldSeal, askResume);
  addToSlots();
  hidePointers();
  onBattleEvents(announceSecrets);
  // The writer's queue must not wait for an answer.
  onTakeover(async () => void openLockedBattles());
  Hooks.once("ready", () => {
    listenForScans();
    void openLockedBattles();
  });
}
