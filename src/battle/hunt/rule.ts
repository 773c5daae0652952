import type { OptionalRule } from "../state/optional-rule.ts";
import { redactEvent } from "./audience.ts";
import { huntWithDefaults } from "./defaults.ts";
import { deploy, scatter } from "./deploy.ts";
import { hideChanges, withHiddenChanges } from "./hidden-changes.ts";
import { redactView } from "./redact.ts";
import { scan, scanPhase } from "./scan.ts";
import { runSilent } from "./silence.ts";
import { openHunt, reframeHunt, setHunt, setSpotted, slipAwayIfOutside } from "./terms.ts";
import { forgetShip, keepTracks, revealAttacker, seeCraftLaunch, seeLaunch } from "./tracks.ts";

/** Hidden movement. A battle that is played with it is a hunt. */
export const hiddenMovement = {
  commands: { deploy, scatter, scan, runSilent, setHunt, setSpotted },
  phases: [{ phase: scanPhase, before: "fire" }],
  hooks: {
    start: openHunt,
    attack: revealAttacker,
    launch: seeLaunch,
    removeShip: forgetShip,
    launchCraft: seeCraftLaunch,
    changeSide: keepTracks,
    reframe: reframeHunt,
    shipTurnEnd: slipAwayIfOutside,
    commandEnd: hideChanges,
  },
  trueState: withHiddenChanges,
  redactView,
  redactEvent,
  withDefaults: ({ hunt }) => ({ hunt: hunt && huntWithDefaults(hunt) }),
} satisfies OptionalRule;
