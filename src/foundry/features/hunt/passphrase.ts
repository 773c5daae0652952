// Asking the GM for a passphrase: a new one, or the one that a seal was made with.
import type { KeyUnder } from "../../../rules/text-keys.ts";
import { takeOver } from "../../platform/relay/this-tab.ts";
import { defineSetting } from "../../platform/settings.ts";
import { renderTemplate } from "../../platform/words/templates.ts";
import { notify, t } from "../../platform/words/words.ts";
import { keepKey, keyForSeal } from "../../session/storage/keyring.ts";
import { keyFrom } from "../../session/storage/seal.ts";

const SHORTEST = 10;

export const sealHunts = defineSetting<boolean>("sealHunts", { scope: "world", default: true });
/** The seal that new hunts get, so that one passphrase serves a campaign. */
export const worldSeal = defineSetting<string>("seal", { scope: "world", default: "", hidden: true });

type PassphraseError = KeyUnder<"hunt.fault"> | "";

/** What was typed in each field, "other" for the second button, or `null` if the window was closed. */
async function ask(purpose: "seal" | "unlock", fault: PassphraseError): Promise<string[] | "other" | null> {
  const words = `hunt.${purpose}`;
  const context = { isNew: purpose === "seal", fault: fault && t(`hunt.fault.${fault}`, { least: SHORTEST }) };
  const typed = (_event: Event, { form }: HTMLButtonElement): string[] =>
    [...(form?.querySelectorAll("input") ?? [])].map(({ value }) => value);
  const answer: unknown = await foundry.applications.api.DialogV2.wait({
    window: { title: `VB.${words}.title`, icon: "fa-solid fa-lock" },
    classes: ["vb-passphrase"],
    position: { width: 440 },
    content: await renderTemplate("hunt/passphrase", context),
    render: (_event, { element }) => element.querySelector("input")?.focus(),
    buttons: [
      { action: "ok", label: `VB.${words}.ok`, default: true, callback: typed },
      { action: "other", label: `VB.${words}.other` },
    ],
  });
  return Array.isArray(answer) || answer === "other" ? answer : null;
}

/** Asks until the key is in this browser, or the GM gives up. */
export async function unlock(seal: string, fault: PassphraseError = ""): Promise<"unlocked" | "forgotten" | null> {
  if (keyForSeal(seal)) return "unlocked";
  const answer = await ask("unlock", fault);
  if (!Array.isArray(answer)) return answer && "forgotten";
  const keyed = keyFrom(answer[0] ?? "", seal);
  if (keyed.seal === seal) await keepKey(keyed);
  return unlock(seal, "wrong");
}

async function newSeal(fault: PassphraseError = ""): Promise<string | null> {
  const answer = await ask("seal", fault);
  if (answer === "other") await sealHunts.set(false);
  if (!Array.isArray(answer)) return answer && "";
  const [passphrase = "", again] = answer;
  if (passphrase.trim().length < SHORTEST) return newSeal("short");
  if (passphrase !== again) return newSeal("differ");
  const keyed = keyFrom(passphrase);
  await keepKey(keyed);
  await worldSeal.set(keyed.seal);
  return keyed.seal;
}

async function chooseSeal(forgotten?: string): Promise<string | null> {
  if (!sealHunts.get()) return "";
  const seal = worldSeal.get();
  const state = seal && seal !== forgotten ? await unlock(seal) : "forgotten";
  return state === "forgotten" ? newSeal() : state && seal;
}

/** The seal for a hunt that is about to be stored: empty for none, and `null` if the GM has backed out. */
export async function sealForHunt(forgotten?: string): Promise<string | null> {
  const seal = await chooseSeal(forgotten);
  if (seal === "") notify("warn", t("hunt.unsealed"));
  // The key is never sent to another browser, so the tab that has it must be the one that writes.
  if (seal) await takeOver();
  return seal;
}
