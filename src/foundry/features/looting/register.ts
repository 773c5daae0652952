// Gear that changes hands: off a body, or by a drag from one actor to another.
import { isDownActor } from "../../documents/characters/fighter.ts";
import { isBody } from "../../documents/ships/spoils.ts";
import { onHook, sourceOf } from "../../platform/casts.ts";
import { CHARACTER_PANELS, ITEM_DROPS } from "../../surfaces/sheets/slots.ts";
import { bodiesHere } from "./bodies.ts";

async function openBodies(options: { body?: Actor.Implementation; taker?: Actor.Implementation }): Promise<void> {
  await (await import("./window.ts")).openBodiesWindow(options);
}

/** Foundry lets a player open no token whose actor they may not see. */
function searchByDoubleClick(): void {
  class BroadsideBodyToken extends CONFIG.Token.objectClass {
    protected override _canView(user: User.Implementation, event?: Canvas.Event.Pointer): boolean {
      return isBody(this.actor) || super._canView(user, event);
    }

    protected override _onClickLeft2(event: Canvas.Event.Pointer): void {
      const { actor } = this;
      if (!game.user.isGM && actor && isBody(actor)) void openBodies({ body: actor });
      else super._onClickLeft2(event);
    }
  }
  Object.assign(CONFIG.Token, { objectClass: BroadsideBodyToken });
}

function offerOnSheets(): void {
  const refreshers = new Map<string, () => void>();
  let count = 0;
  CHARACTER_PANELS.add(25, {
    template: "character/bodies",
    place: "top",
    context({ document, editable, refresh }) {
      refreshers.set(document.uuid, refresh);
      count = bodiesHere().length;
      return count > 0 && editable && !isDownActor(document) ? { count } : null;
    },
    actions: { searchBodies: ({ document }) => openBodies({ taker: document }) },
  });
  // A sheet is redrawn only for changes to its own actor.
  const follow = foundry.utils.debounce(() => {
    if (refreshers.size === 0 || bodiesHere().length === count) return;
    const due = [...refreshers.values()];
    refreshers.clear();
    for (const refresh of due) refresh();
  }, 50);
  for (const hook of ["updateActor", "deleteItem", "createItem", "updateToken", "deleteToken", "canvasReady"])
    onHook(hook, () => void follow());
}

export function registerLooting(): void {
  for (const type of ["gear", "cargo"] as const) {
    ITEM_DROPS.add(1, {
      type,
      isDealing: true,
      async drop(to, item) {
        const from = item.actor;
        if (!from || from.pack || to.pack || !(to instanceof Actor) || from.uuid === to.uuid) return false;
        if (!sourceOf(to, "ship") && !(type === "gear" && sourceOf(to, "character"))) return false;
        await (await import("./hand-over.ts")).handOver(item, from, to);
        return true;
      },
    });
  }
  searchByDoubleClick();
  offerOnSheets();
}
