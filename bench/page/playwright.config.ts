import tests from "../../tests/browser/playwright.config";

export default {
  ...tests,
  testMatch: "*.bench.ts",
  outputDir: "../../target/page-bench",
  workers: 1,
  timeout: 20 * 60_000,
  reportSlowTests: null,
};
