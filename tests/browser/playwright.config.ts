import { defineConfig } from "@playwright/test";

const DISABLED_FEATURES = [
  // Chromium draws these pages for each window's address bar, which takes a third of a short test.
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup"],
  // The list replaces Playwright's own, of which these matter here.
  ...["DestroyProfileOnBrowserClose", "HttpsUpgrades", "PaintHolding", "ThirdPartyStoragePartitioning"],
  ...["MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "PreconnectToSearch"],
];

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
  use: {
    actionTimeout: 20_000,
    viewport: { width: 1280, height: 720 },
    screenshot: "only-on-failure",
    // The whole browser, not the headless shell, which cannot install apps.
    channel: "chromium",
    launchOptions: {
      executablePath: process.env.CHROMIUM || undefined,
      args: [`--disable-features=${DISABLED_FEATURES}`],
    },
  },
});
