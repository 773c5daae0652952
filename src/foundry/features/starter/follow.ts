// Keeps the guide in step with the world. This loads only in a world that has the starter campaign.
import { HOME_PORT } from "../../../exchange/sectors/shipped.ts";
import { onHook, sourceOf } from "../../platform/casts.ts";
import { documentHooks } from "../../platform/document-hooks.ts";
import { inBackground, isWriter, onWriterChanged } from "../../platform/relay/this-tab.ts";
import { isAboard } from "../../session/battle/access.ts";
import { openVoyage } from "../voyage/open.ts";
import { dropRolledContact } from "./raider.ts";
import { changeRecord, recordOn, starterShip } from "./record.ts";
import { seatNewcomers } from "./seating.ts";
import { isRaiderWaiting, pageToOpen, type Step } from "./steps.ts";
import { GuideWindow, standingOf } from "./window.ts";

const CHANGES = [
  "canvasReady",
  "updateWorldTime",
  "userConnected",
  "vectorBroadside.battleChanged",
  "vectorBroadside.encounterChanged",
  ...documentHooks("Actor", "Item", "Token", "Scene", "Combat"),
];
/** Longer than the pause between the writes of one dealing, so that no step shows for half of it. */
const SETTLE_MS = 120;

let guide: GuideWindow | undefined;
/** `null` while this user has no guide. One who has closed its window gets it back with the next chapter. */
let shown: Step | null = null;
let isFollowing = false;

/** The jump to the raider has been undone, so she is waiting again. */
async function forgetUndoneMeeting(ship: Actor.Implementation): Promise<void> {
  const metAt = recordOn(ship)?.metAt ?? null;
  const isHome = sourceOf(ship, "ship")?.voyage.at === HOME_PORT;
  if (metAt !== null && isHome && game.time.worldTime < metAt) await changeRecord(ship, { metAt: null });
}

function guidedShip(): Actor.Implementation | undefined {
  const ship = starterShip();
  return ship && !recordOn(ship)?.isClosed && isAboard(game.user, { actor: ship }) ? ship : undefined;
}

async function refresh(): Promise<void> {
  const ship = guidedShip();
  const standing = ship && standingOf(ship);
  if (guide && guide.ship !== ship) {
    const stale = guide;
    [guide, shown] = [undefined, null];
    await stale.close({ animate: false });
  }
  if (!ship || !standing) return;
  const [was, { step }] = [shown, standing];
  shown = step;
  await (guide ??= new GuideWindow(ship)).render({ force: was?.chapter !== step.chapter });
  const page = guide.rendered && pageToOpen(was, step);
  if (page) await openVoyage(ship, page);
  if (!isWriter()) return;
  await forgetUndoneMeeting(ship);
  if (isRaiderWaiting(standing.facts)) await dropRolledContact(ship);
}

let refreshing: Promise<void> = Promise.resolve();

/** One at a time, since a window that is still opening ignores `close`. */
function refreshInTurn(): Promise<void> {
  return (refreshing = refreshing.then(refresh, refresh));
}

function seatPlayers(): void {
  const ship = starterShip();
  if (ship && isWriter()) void inBackground(() => seatNewcomers(ship));
}

export function followStarter(): Promise<void> {
  if (!isFollowing) {
    isFollowing = true;
    const soon = foundry.utils.debounce(() => void refreshInTurn(), SETTLE_MS);
    for (const name of CHANGES) onHook(name, () => void soon());
    onHook("userConnected", (user: User.Implementation) => void (user.active && seatPlayers()));
    for (const name of ["collapseSidebar", "changeSidebarTab"]) onHook(name, () => guide?.makeWay());
    onWriterChanged(seatPlayers);
    seatPlayers();
  }
  return refreshInTurn();
}

/** Opens the guide, and the page that it speaks of, as if for the first time. */
export function backToStarter(): Promise<void> {
  shown = null;
  return followStarter();
}
