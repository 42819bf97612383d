import tests, { WHOLE_BROWSER } from "../../tests/browser/playwright.config";

export default {
  ...tests,
  projects: [{ use: WHOLE_BROWSER }],
  testMatch: "*.bench.ts",
  outputDir: "../../target/page-bench",
  workers: 1,
  timeout: 20 * 60_000,
  reportSlowTests: null,
};
