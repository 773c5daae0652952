import { inflateRawSync } from "node:zlib";
import { updated } from "../../../src/foundry/platform/relay/editions.ts";

const DEFLATED = /deflated\\*":\\*"([\w+/=]+)/g;

function inflate(text: string): string {
  return String(inflateRawSync(Buffer.from(text, "base64")));
}

/** What a tab received, with all that is compressed in it inflated, and each patch to a view as the view that it makes. */
export function decoded(frames: string[]): string[] {
  const editions = new Map();
  return frames.flatMap((frame) => {
    const texts = [frame, ...[...frame.matchAll(DEFLATED)].map(([, text]) => inflate(text))];
    const packet = frame.startsWith('{"kind":"emitted"') && JSON.parse(frame).payload;
    if (packet?.kind !== "battle") return texts;
    const { update } = packet.body ?? JSON.parse(inflate(packet.deflated));
    const edition = updated(editions.get(update.base), update);
    if (!edition) throw new Error(`A tab was sent a patch to a view that it never had: ${frame.slice(0, 300)}`);
    editions.set(edition.id, edition);
    return [...texts, JSON.stringify(edition.value)];
  });
}
