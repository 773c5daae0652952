import type { BattleResult } from "../../../autopilot/simulate.ts";
import type { BattleSetup } from "../../../battle/setup.ts";
import type { Result } from "../../../rules/words.ts";
import type { Parts } from "../../platform/casts.ts";
import { templatePath } from "../../platform/package.ts";
import { asGm } from "../../platform/relay/as-gm.ts";
import {
  CONTROL_PARTIAL,
  ControlWindow,
  type Button,
  type ControlView,
} from "../../platform/windows/control-window.ts";
import { plural, t } from "../../platform/words/words.ts";
import { readOptions } from "../start/api.ts";
import { lineupRefusal } from "../start/launch.ts";
import type { Lineup } from "../start/lineup.ts";
import { macroLineup } from "../start/staging/macro-lineup.ts";
import { forecastChart, type ForecastChart } from "./chart.ts";
import { runTrials, setupFrom, TrialOptions, type Trials } from "./trials.ts";

const REDRAW_MS = 300;
const WIDTH = 400;

interface Run {
  /** The set-up as it stands now. */
  readonly lineup: () => Lineup;
  readonly setup: BattleSetup;
  readonly trials: Trials;
  readonly results: BattleResult[];
  /** Aborted once the run is over, for whatever reason. */
  readonly stop: AbortController;
}

interface ForecastView {
  readonly done: number;
  readonly battles: number;
  readonly isRunning: boolean;
  readonly fill: number;
  readonly status: string;
  readonly isStale: boolean;
  readonly button: ControlView;
  readonly chart: ForecastChart | false;
}

/** Equal for setups with the same forecast. It leaves out who is on autopilot, since in a forecast everyone is. */
function setupKey(setup: BattleSetup): string {
  return JSON.stringify(setup, (key, value: unknown) => (key === "stations" ? undefined : value));
}

class ForecastWindow extends ControlWindow {
  static override DEFAULT_OPTIONS: object = {
    id: "vb-forecast",
    classes: ["vb-forecast"],
    window: { title: "VB.forecast.title", icon: "fa-solid fa-chart-simple" },
    position: { width: WIDTH, top: 50 },
  };
  static override PARTS: Parts = {
    forecast: { template: templatePath("autopilot/forecast"), templates: [CONTROL_PARTIAL] },
  };

  #run: Run | undefined;

  async forecast(lineup: () => Lineup, trials: Trials): Promise<void> {
    const run: Run = { lineup, trials, setup: setupFrom(lineup()), results: [], stop: new AbortController() };
    this.#run?.stop.abort();
    this.#run = run;
    await this.render({ force: true });
    let drawn = 0;
    try {
      for await (const result of runTrials(run.setup, trials, run.stop.signal)) {
        run.results.push(result);
        if (performance.now() - drawn < REDRAW_MS) continue;
        drawn = performance.now();
        void this.render();
      }
    } finally {
      run.stop.abort();
      void this.render();
    }
  }

  protected override async _prepareContext(): Promise<Partial<ForecastView>> {
    if (!this.#run) return {};
    const { lineup, trials, setup, results, stop } = this.#run;
    const counts = { done: results.length, battles: trials.battles };
    const isRunning = !stop.signal.aborted;
    const state = isRunning ? "running" : counts.done < counts.battles ? "cancelled" : "done";
    const button: Button = isRunning
      ? { key: "run", label: t("forecast.cancel"), icon: "fa-stop", press: () => stop.abort() }
      : { key: "run", label: t("forecast.again"), icon: "fa-rotate-right", press: () => openForecast(lineup, trials) };
    return {
      ...counts,
      isRunning,
      fill: (counts.done / counts.battles) * 100,
      status: plural(`forecast.${state}`, counts.battles, counts),
      isStale: lineupRefusal(lineup()) !== null || setupKey(setupFrom(lineup())) !== setupKey(setup),
      button: this.show(button),
      chart: results.length > 0 && forecastChart(setup, results),
    };
  }

  override async close(options: { closeKey?: boolean } = {}): Promise<this> {
    this.#run?.stop.abort();
    return super.close(options);
  }
}

let forecastWindow: ForecastWindow | undefined;

/** Resolves when the run is over. */
export function openForecast(lineup?: () => Lineup, options: TrialOptions = {}): Promise<Result<unknown>> {
  return asGm(async () => {
    const offered = lineup ? lineup() : await macroLineup();
    // Over the sidebar, where it hides neither the start window nor much of the map.
    forecastWindow ??= new ForecastWindow({ position: { left: window.innerWidth - WIDTH - 8 } });
    return forecastWindow.forecast(lineup ?? (() => offered), readOptions(TrialOptions, options));
  });
}
