// The page on which a GM changes the world's hit tables.
import {
  HIT_TABLE_IDS,
  HIT_TABLES,
  hitRows,
  resultChances,
  type HitResult,
  type HitTableId,
} from "../../../rules/fire/hit-tables.ts";
import { FIRE_MODEL_IDS, type FireModelId } from "../../../rules/fire/models.ts";
import { confirmed } from "../../platform/windows/confirm.ts";
import { selectOf, type Control, type ControlView } from "../../platform/windows/control-window.ts";
import { percent, t } from "../../platform/words/words.ts";
import { setWorldHitTables, worldHitTables } from "../../session/out-of-battle/world-hit-tables.ts";

interface TableView {
  readonly name: string;
  readonly dice: string;
  readonly reset: ControlView | false;
  readonly rows: readonly { total: number; chance: string; isChanged: boolean; result: ControlView }[];
  readonly chances: readonly { readonly name: string; readonly chance: string }[];
}

export interface TablesPageView {
  readonly models: readonly ControlView[];
  readonly tables: readonly TableView[];
}

type Show = (control: Control) => ControlView;

/** A table that has come back to the standard one is no longer the house's. */
function storeTable(id: HitTableId, results: readonly HitResult[]): Promise<void> {
  const { [id]: _old, ...others } = worldHitTables();
  const { dice, standard } = HIT_TABLES[id];
  const isStandard = results.every((result, row) => result === standard[row]);
  const own = Object.fromEntries(results.map((result, row) => [row + dice, result]));
  return setWorldHitTables(isStandard ? others : { ...others, [id]: own });
}

function setResult(id: HitTableId, total: number, result: HitResult): Promise<void> {
  return storeTable(
    id,
    hitRows(id, worldHitTables()).map((row) => (row.total === total ? result : row.result)),
  );
}

function tableView(id: HitTableId, show: Show): TableView {
  const [house, name, { dice, results, standard }] = [worldHitTables(), t(`hitTable.${id}`), HIT_TABLES[id]];
  const rows = hitRows(id, house);
  const press = async (): Promise<void> => {
    if (await confirmed("houseRules.reset", t("houseRules.resetQuestion", { table: name })))
      await storeTable(id, standard);
  };
  const reset = {
    key: `reset:${id}`,
    label: t("houseRules.reset"),
    icon: "fa-rotate-left",
    variant: "quiet",
    press,
  } as const;
  return {
    name,
    dice: t("houseRules.dice", { dice }),
    reset: id in house && show(reset),
    rows: rows.map(({ total, result, chance }, row) => {
      const label = t("houseRules.resultOf", { table: name, total });
      const change = (chosen: HitResult): Promise<void> => setResult(id, total, chosen);
      const select = selectOf<HitResult>(
        { key: `${id}:${total}`, label, bare: true, value: result, change },
        results,
        (each) => t(`location.${each}`),
      );
      return { total, chance: percent(chance), isChanged: result !== standard[row], result: show(select) };
    }),
    chances: resultChances(rows).map(([result, chance]) => ({
      name: t(`location.${result}`),
      chance: percent(chance),
    })),
  };
}

export class TablesPage {
  fireModel: FireModelId = "gunnery";

  view(show: Show): TablesPageView {
    const models = FIRE_MODEL_IDS.map((id) => ({
      key: `model:${id}`,
      label: t(`fireModel.${id}.name`),
      pressed: id === this.fireModel,
      press: () => (this.fireModel = id),
    }));
    const ids = HIT_TABLE_IDS.filter((id) => HIT_TABLES[id].fireModel === this.fireModel);
    return { models: models.map(show), tables: ids.map((id) => tableView(id, show)) };
  }
}
