// Offers the starter campaign. All the rest of it loads once a world has one.
import * as v from "valibot";
import { isRefusal } from "../../../rules/words.ts";
import { onHook } from "../../platform/casts.ts";
import { register } from "../../platform/definition.ts";
import { requireGm } from "../../platform/relay/requests.ts";
import { defineRequest } from "../../platform/relay/this-tab.ts";
import { t } from "../../platform/words/words.ts";
import { defineTask } from "../../session/pending-task.ts";
import { START_OFFERS } from "../start/slots.ts";
import { CONTACTS_WITHHELD } from "../voyage/contacts/open.ts";
import { recordOn, starterShip } from "./record.ts";

const makeCampaign = defineTask("starter", async (id) => (await import("./create.ts")).createCampaign(id));

/** The writer takes requests one at a time, so two clicks make one campaign. */
const askForCampaign = defineRequest("starterCampaign", v.null(), async (_, sender) => {
  requireGm(sender);
  await makeCampaign(sender.requestId);
});

async function play(): Promise<void> {
  if (!isRefusal(await askForCampaign(null))) await (await import("./follow.ts")).backToStarter();
}

async function follow(): Promise<void> {
  if (starterShip()) await (await import("./follow.ts")).followStarter();
}

export function registerStarter(): void {
  register(askForCampaign, makeCampaign);
  START_OFFERS.add(10, () => ({
    key: "starter",
    name: t("starter.name"),
    description: t("starter.description"),
    label: t(starterShip() ? "starter.goBack" : "starter.play"),
    press: play,
  }));
  CONTACTS_WITHHELD.add(10, (ship) => {
    const record = recordOn(ship);
    return !!record && !record.isClosed && record.metAt === null && !record.skipped.includes("contact");
  });
  onHook("renderChatMessageHTML", (_message: unknown, html: HTMLElement) =>
    html.querySelector("[data-vb-starter]")?.addEventListener("click", () => void play()),
  );
  onHook("createActor", (actor: Actor.Implementation) => void (recordOn(actor) && follow()));
  Hooks.once("ready", () => void follow());
}
