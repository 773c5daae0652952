// The self-check in the settings menu: it tries in a real Foundry what the practice table can only assume.
import type { Parts } from "../../platform/casts.ts";
import { templatePath } from "../../platform/package.ts";
import { SystemWindow } from "../../platform/windows/window.ts";
import { listText, notify, t } from "../../platform/words/words.ts";
import { BATTLES } from "../../session/battle/stored.ts";
import type { Finding } from "./run.ts";

const LOOKS = {
  passed: { tone: "good", icon: "fa-check" },
  failed: { tone: "bad", icon: "fa-xmark" },
  skipped: { tone: "dim", icon: "fa-minus" },
} as const;

/** Of the latest run. They outlive the window, which the GM may close while it runs. */
let findings: Finding[] = [];
let isRunning = false;

function tally(): string {
  const count = (wanted: string): number => findings.filter(({ verdict }) => verdict === wanted).length;
  return t("selfCheck.tally", { passed: count("passed"), failed: count("failed"), skipped: count("skipped") });
}

function report(): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    `${game.system.title} ${game.system.version}, Foundry ${game.version}`,
    navigator.userAgent,
    t("selfCheck.modules", { modules: listText(modules, "unit") || "0" }),
    tally(),
    ...findings.flatMap(({ id, verdict, notes }) => [`${verdict} ${id}`, ...notes.map((note) => `  ${note}`)]),
  ].join("\n");
}

function redraw(): void {
  void foundry.applications.instances.get("vb-self-check")?.render();
}

async function run(): Promise<void> {
  const { isTemporary, selfCheck } = await import("./run.ts");
  if (isRunning) return;
  const isFought = BATTLES.all().some((combat) => BATTLES.summary(combat).actors.length > 0 && !isTemporary(combat));
  if (isFought) return notify("warn", t("selfCheck.inBattle"));
  [findings, isRunning] = [[], true];
  redraw();
  for await (const finding of selfCheck()) {
    findings.push(finding);
    redraw();
  }
  isRunning = false;
  redraw();
}

interface ProbeRow {
  readonly id: string;
  readonly name: string;
  readonly notes: readonly string[] | undefined;
  readonly tone?: string;
  readonly icon?: string;
  readonly verdict?: string;
}

interface SelfCheckView {
  readonly mark: string;
  readonly probes: readonly ProbeRow[];
  readonly status: string | false;
  readonly isRunning: boolean;
  readonly report: string | false;
}

export class SelfCheckWindow extends SystemWindow {
  static override DEFAULT_OPTIONS: object = {
    id: "vb-self-check",
    classes: ["vb-self-check"],
    window: { title: "VB.selfCheck.name", icon: "fa-solid fa-stethoscope", resizable: true },
    position: { width: 560, height: 660 },
    actions: {
      run,
      async copy() {
        await game.clipboard.copyPlainText(report());
        notify("info", t("selfCheck.copied"));
      },
    },
  };
  static override PARTS: Parts = { main: { template: templatePath("self-check/window") } };

  protected override async _prepareContext(): Promise<SelfCheckView> {
    const [{ MARK }, { PROBE_IDS }] = await Promise.all([import("./probe.ts"), import("./run.ts")]);
    const probes = PROBE_IDS.map((id, at) => {
      const { verdict, notes } = findings[at] ?? {};
      const name = t(`selfCheck.probe.${id}`);
      return { id, name, notes, ...(verdict && { ...LOOKS[verdict], verdict: t(`selfCheck.${verdict}`) }) };
    });
    const isDone = findings.length > 0 && !isRunning;
    const status = isRunning ? t("selfCheck.running") : isDone && tally();
    return { mark: MARK, probes, status, isRunning, report: isDone && report() };
  }
}
