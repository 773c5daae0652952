import { defineSetting } from "../../platform/settings.ts";
import type { Keyed } from "./seal.ts";

/** A client setting is the one store that Foundry sends to nobody. All worlds share it, so keys go by their seals. */
export const keyring = defineSetting<string>("keyring", { scope: "client", default: "", hidden: true });

export function keyForSeal(seal: string): string | undefined {
  const entries = game.user.isGM ? keyring.get().split(" ") : [];
  return entries.find((entry) => entry.startsWith(`${seal}:`))?.slice(seal.length + 1);
}

export function keepKey({ seal, key }: Keyed): Promise<void> {
  return keyring.set(`${seal}:${key} ${keyring.get()}`);
}
