import { isAnythingHidden } from "../../../battle/state/questions.ts";
import { battles, onBattleChanged } from "../../session/battle/client.ts";

/** Hides tokens that are not where their ships are: all during a replay, and for a GM those of undetected ships. */
export function maskTokens(): void {
  let masked = new Map<string | null, boolean>();
  class BroadsideToken extends CONFIG.Token.objectClass {
    override get isVisible(): boolean {
      const isReplay = masked.get(this.document.uuid);
      return !(isReplay || (isReplay === false && this.document.hidden)) && super.isVisible;
    }
  }
  Object.assign(CONFIG.Token, { objectClass: BroadsideToken });
  onBattleChanged(() => {
    const now = battles()
      .filter(({ view, isReplay }) => isReplay || isAnythingHidden(view))
      .flatMap(({ stage, isReplay = false }) =>
        Object.values(stage.ships).map(({ token }) => [token, isReplay] as const),
      );
    if (String(now) === String([...masked])) return;
    masked = new Map(now);
    for (const token of canvas?.tokens?.placeables ?? []) token.renderFlags.set({ refreshVisibility: true });
  });
}
