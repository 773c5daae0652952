// A whole port call on one page, in the order in which it is made.
import { portOf, type Port } from "../../../../voyage/trade/port.ts";
import { t } from "../../../platform/words/words.ts";
import { worldText } from "../../../platform/words/worlds.ts";
import type { Page, PageContext } from "../page.ts";
import { jumpPanel } from "../travel/jump-panel.ts";
import { loadingView, stopRows, aboardRows } from "./loading.ts";
import { fueling, paying, repairing, selling } from "./services.ts";

function portView(context: PageContext, port: Port): object {
  return {
    world: worldText(port.world),
    sales: selling(context, port),
    loading: loadingView(context, port),
    aboard: aboardRows(context),
    services: [...fueling(context, port), ...paying(context), ...repairing(context)],
  };
}

function spaceView(context: PageContext): object {
  const { ship, voyage } = context.books;
  const values = { ship: ship.name, hex: context.campaign.atlas.nameAt(voyage.at) };
  return { note: t(voyage.jumpedOut ? "portCall.inJump" : "portCall.emptySpace", values), services: paying(context) };
}

export function portPage(): Page {
  return {
    id: "port",
    icon: "fa-anchor",
    template: "voyage/port",
    rules: "trade",
    view(context) {
      const { campaign, books, show, turnTo } = context;
      const toMap = show({ key: "toMap", label: t("portCall.toMap"), icon: "fa-map", press: () => turnTo("map") });
      if (!campaign.atlas.hexAt(books.voyage.at))
        return { unplaced: t("portCall.unplaced", { ship: books.ship.name }), toMap };
      const port = portOf(campaign, books);
      return {
        toMap,
        jump: jumpPanel(context),
        stops: stopRows(context, port),
        ...(port ? portView(context, port) : spaceView(context)),
      };
    },
  };
}
