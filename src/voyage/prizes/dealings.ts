import { lootBody, moveLot } from "./carrying.ts";
import { collectBounty, freePrize, keepPrize, sellPrize } from "./fates.ts";
import { appraise, namePrize } from "./naming.ts";
import { plunder } from "./plunder.ts";
import { crewPrize, recallPrizeCrew } from "./prize-crew.ts";
import { searchPrize } from "./stock.ts";

export const PRIZE_DEALINGS = {
  namePrize,
  appraise,
  searchPrize,
  plunder,
  crewPrize,
  recallPrizeCrew,
  sellPrize,
  collectBounty,
  keepPrize,
  freePrize,
  lootBody,
  moveLot,
};
