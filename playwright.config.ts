import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/chromium.ts";

/** Chromium heeds only the last `--disable-features`, so Playwright's own list is repeated here. */
const PLAYWRIGHT_DISABLES = `AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades
  HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter PaintHolding SuppressFullscreenFromUnfocusedView
  ThirdPartyStoragePartitioning AvoidCorsURLLoaderRestartOnRedirect OptimizationHints NetworkTimeServiceQuerying
  AimEnabled PreconnectToSearch`.split(/\s+/);
/** Even without a window, Chromium loads its address bar as web pages: over a second of work for each test. */
const BROWSER_PAGES = `WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup InitialWebUI WebUIReloadButton
  PreloadTopChromeWebUI SpareRendererForSitePerProcess`.split(/\s+/);

export default defineConfig<{ generation: 13 | 14 }>({
  testDir: "tests/e2e",
  testMatch: "*.spec.ts",
  // `PROFILE=13` runs everything on the v13 profile. The mishaps always run on both.
  projects: process.env.PROFILE
    ? [{ name: `v${process.env.PROFILE}` }]
    : [{ name: "v14" }, { name: "v13", testMatch: "mishaps/*.spec.ts", use: { generation: 13 } }],
  // Each test has a table of its own, and spends much of its time waiting for it.
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Generous, since a test runs several tabs with WebGL in software, often on a busy machine.
  timeout: 480_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1366, height: 768 },
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: findChromium(),
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
        "--no-first-run",
        "--disable-gpu",
        `--disable-features=${[...PLAYWRIGHT_DISABLES, ...BROWSER_PAGES].join()}`,
      ],
    },
  },
});
