// What the tracker is made of, in the order shown. A feature adds its own file to one of these lists.
import { suggestActions, suggestJobActions } from "../../features/autopilot/suggest.ts";
import { autopilotBadges, autopilotPanel } from "../../features/autopilot/tracker.ts";
import { fireActions } from "../../features/fire/tracker-beams.ts";
import { ordnanceActions } from "../../features/fire/tracker-missiles.ts";
import { huntBadges, scanActions, stealthActions } from "../../features/hunt/actions.ts";
import { huntPanel } from "../../features/hunt/panel.ts";
import { orderActions, orderBadges, ordersPanel } from "../../features/orders/tracker.ts";
import { tutorialActions } from "../../features/tutorial/tracker.ts";
import { helmActions } from "./actions/helm.ts";
import { jobActions } from "./actions/jobs.ts";
import { passActions, passJobActions } from "./actions/pass.ts";
import { effectBadges } from "./badges/effects.ts";
import { stateBadges } from "./badges/state.ts";
import type { ActionProvider, BadgeProvider, ToolProvider, TrackerTab } from "./context.ts";
import { crewPanel } from "./tabs/crew.ts";
import { endingsPanel } from "./tabs/endings.ts";
import { logPanel } from "./tabs/log.ts";
import { recapPanel } from "./tabs/recap.ts";
import { standingPanel } from "./tabs/standing.ts";
import { paceTools } from "./tools.ts";

export const ACTIONS: readonly ActionProvider[] = [
  orderActions,
  stealthActions,
  helmActions,
  ordnanceActions,
  scanActions,
  fireActions,
  passActions,
  suggestActions,
  jobActions,
  passJobActions,
  suggestJobActions,
  tutorialActions,
];
export const BADGES: readonly BadgeProvider[] = [stateBadges, huntBadges, orderBadges, effectBadges, autopilotBadges];
export const PANELS: readonly TrackerTab[] = [
  logPanel,
  recapPanel,
  huntPanel,
  ordersPanel,
  standingPanel,
  autopilotPanel,
  crewPanel,
  endingsPanel,
];
export const TOOLS: readonly ToolProvider[] = [paceTools];
