import { defineConfig } from "@playwright/test";

const DISABLED_FEATURES = [
  // Chromium draws these pages for each window's address bar, which takes a third of a short test.
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"],
  // The list replaces Playwright's own, of which these matter here.
  ...["DestroyProfileOnBrowserClose", "HttpsUpgrades", "PaintHolding", "ThirdPartyStoragePartitioning"],
  ...["MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "PreconnectToSearch"],
];

/** These install the app, keep it offline or have the browser darken it, which takes the whole browser. */
const INSTALLED = /(offline|hosting|loading|colours)\.spec/;

const launch = (executablePath?: string, ...flags: string[]) => ({
  executablePath: executablePath || undefined,
  args: [`--disable-features=${DISABLED_FEATURES}`, ...flags],
});

/** Motion is costly to draw with no GPU. The tests of motion ask for it. */
const STILL = { reducedMotion: "reduce" } as const;

export const WHOLE_BROWSER = { channel: "chromium", launchOptions: launch(process.env.CHROMIUM) };

export default defineConfig({
  testMatch: "*.spec.ts",
  outputDir: "../../target/browser-tests",
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  // Generous, since they only end a test that is stuck: speed is for the benchmarks to judge.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { actionTimeout: 20_000, viewport: { width: 1280, height: 720 }, screenshot: "only-on-failure" },
  projects: [
    {
      // The headless shell starts and draws a page more cheaply.
      name: "shell",
      testIgnore: INSTALLED,
      use: {
        launchOptions: launch(process.env.CHROMIUM_SHELL || process.env.CHROMIUM, "--disable-gpu"),
        serviceWorkers: "block",
        contextOptions: STILL,
      },
    },
    { name: "whole", testMatch: INSTALLED, use: { ...WHOLE_BROWSER, contextOptions: STILL } },
  ],
});
