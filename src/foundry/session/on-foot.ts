// Our Combats have no scene, so core's tracker shows them on every scene. A fight on foot needs a Combat of its own.
import { createDocuments, onHook } from "../platform/casts.ts";
import { notify, t } from "../platform/words/words.ts";
import { BATTLES } from "./battle/stored.ts";

type IsOurs = (combat: unknown) => boolean;

/** The viewed scene's fight. A GM's tab begins one if there is none, and has the tracker show it. */
async function fightHere(isOurs: IsOurs): Promise<Combat.Implementation | undefined> {
  const fights = game.combats.combats.filter((combat) => !isOurs(combat));
  const known = fights.find(({ active }) => active) ?? fights[0];
  if (!game.user.isGM) return known;
  const data = { scene: game.scenes.current?.id ?? null };
  const fight = known ?? (await createDocuments<Combat.Implementation>(Combat.implementation, [data]))[0];
  await fight?.activate();
  return fight;
}

export function registerFightsOnFoot(isOurs: IsOurs): void {
  class BroadsideTokenDocument extends CONFIG.Token.documentClass {
    /** Core's Toggle Combat State, which would add the tokens to whatever the tracker shows. */
    static override async createCombatants(
      tokens: TokenDocument.Implementation[],
      options: TokenDocument.CreateCombatantsOptions = {},
    ): Promise<Combatant.Implementation[]> {
      if (!isOurs(options.combat ?? game.combats.viewed)) return super.createCombatants(tokens, options);
      const combat = await fightHere(isOurs);
      if (!combat) {
        notify("warn", t("combat.noFightOnFoot"));
        return [];
      }
      const joining = tokens.filter((token) => !combat.combatants.some((each) => each.token === token));
      return super.createCombatants(joining, { ...options, combat });
    }
  }
  Object.assign(CONFIG.Token, { documentClass: BroadsideTokenDocument });

  // After the last fight on foot, core's buttons are the running battle's again.
  onHook("deleteCombat", (ended: Combat.Implementation, _options: unknown, userId: string) => {
    if (userId !== game.user.id || isOurs(ended) || game.combats.some((each) => each !== ended && !isOurs(each)))
      return;
    const running = BATTLES.all().findLast((battle) => BATTLES.summary(battle).actors.length > 0);
    if (running && !running.active) void running.activate();
  });
}
