import { idOf } from "../../platform/casts.ts";
import { tokenMovement } from "../../platform/compat.ts";
import { byWriter, documentAt } from "../writes/apply.ts";

/** A change to one token. */
export interface TokenUpdate {
  readonly uuid: string;
  /** Whatever is left out stays as it is. Pending writes are stored with this key. */
  readonly look: { readonly x?: number; readonly y?: number; readonly rotation?: number; readonly hidden?: boolean };
}

const FREELY = { autoRotate: false, showRuler: false, constrainOptions: { ignoreWalls: true, ignoreCost: true } };

/** Safe to repeat. A fleet moves in one update. */
export async function updateTokens(changes: readonly TokenUpdate[]): Promise<void> {
  const due = changes.flatMap(({ uuid, look }) => {
    const token = documentAt(uuid);
    if (!(token instanceof TokenDocument)) return [];
    const stored: Readonly<Record<string, unknown>> = { ...token._source };
    const isShown = Object.entries(look).every(([key, value]) => stored[key] === value);
    // A ship that comes into sight must not glide there from where it was last seen.
    return isShown ? [] : [{ scene: token.parent, animate: !token.hidden, update: { ...look, _id: idOf(token) } }];
  });
  for (const scene of new Set(due.map((each) => each.scene))) {
    for (const animate of [false, true]) {
      const updates = due
        .filter((each) => each.scene === scene && each.animate === animate)
        .map(({ update }) => update);
      const options = {
        ...byWriter(),
        animate,
        ...tokenMovement(
          updates.map(({ _id }) => _id),
          FREELY,
        ),
      };
      if (updates.length > 0) await scene?.updateEmbeddedDocuments("Token", updates, options);
    }
  }
}
