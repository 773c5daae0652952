// The start window's list of scenarios.
import type { Scenario } from "../../../../battle/scenario/format.ts";
import { playersAtTable } from "../../../platform/relay/as-gm.ts";
import { confirmed } from "../../../platform/windows/confirm.ts";
import type { Control, ControlView } from "../../../platform/windows/control-window.ts";
import { notify, plural, t } from "../../../platform/words/words.ts";
import { createScenario } from "../create-scenario.ts";
import { rulesOf } from "../launch.ts";
import type { Lineup } from "../lineup.ts";
import { allScenarios, deleteScenario, scenarioFile } from "../saved-scenarios.ts";
import { checkedScenario, parseFile, saveScenario } from "../scenario-files.ts";
import { START_OFFERS } from "../slots.ts";
import type { PageHost } from "./page.ts";

export interface ScenarioPageView {
  readonly scenarios: readonly { name: string; description: string; facts: string; controls: readonly ControlView[] }[];
  readonly footer: readonly ControlView[];
}

type Offer = (lineup: Lineup) => Promise<void>;

export async function saveAndTell(file: unknown): Promise<void> {
  const { name } = await saveScenario(file);
  notify("info", t("start.saved", { name }));
}

function scenarioControls(host: PageHost, offer: Offer, id: string, { name }: Scenario, isSaved: boolean): Control[] {
  const setUp = async (): Promise<void> =>
    offer(await createScenario(checkedScenario(scenarioFile(id)), playersAtTable()));
  const download = (): void =>
    foundry.utils.saveDataToFile(JSON.stringify(scenarioFile(id), null, 2), "application/json", `${name}.json`);
  const remove = async (): Promise<void> => {
    if (await confirmed("start.delete", t("start.deleteQuestion", { name }))) await deleteScenario(id);
  };
  const quiet = { bare: true, variant: "quiet" } as const;
  return [
    ...(isSaved
      ? [
          {
            key: `delete:${id}`,
            label: t("start.delete"),
            icon: "fa-trash",
            ...quiet,
            press: () => host.work(remove),
          },
        ]
      : []),
    { key: `export:${id}`, label: t("start.export"), icon: "fa-file-export", ...quiet, press: download },
    {
      key: `setUp:${id}`,
      label: t("start.setUp"),
      whyDisabled: host.whyBusy,
      press: () => host.work(setUp),
    },
  ];
}

export function scenarioPage(host: PageHost, offer: Offer, close: () => Promise<unknown>): ScenarioPageView {
  const pickFile = (): void => {
    const input = Object.assign(document.createElement("input"), { type: "file", accept: ".json" });
    input.addEventListener("change", () => {
      const file = input.files?.[0];
      if (file) void host.work(async () => saveAndTell(await parseFile(file)));
    });
    input.click();
  };
  const others = START_OFFERS.parts.map((provide) => {
    const { name, description, press, ...button } = provide();
    return { name, description, facts: "", controls: [host.show({ ...button, press: () => close().then(press) })] };
  });
  const scenarios = allScenarios().map(({ id, scenario, isSaved }) => ({
    name: scenario.name,
    description: scenario.description,
    facts: plural("start.facts", scenario.ships.length, {
      preset: t(`preset.${scenario.preset}.name`),
      fire: t(`fireModel.${rulesOf(scenario).fireModel}.name`),
    }),
    controls: scenarioControls(host, offer, id, scenario, isSaved).map(host.show),
  }));
  return {
    scenarios: [...scenarios, ...others],
    footer: [host.show({ key: "import", label: t("start.import"), icon: "fa-file-import", press: pickFile })],
  };
}
