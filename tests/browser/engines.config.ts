import tests, { WHOLE_BROWSER } from "./playwright.config";

export default {
  ...tests,
  projects: [{ use: WHOLE_BROWSER }],
  testMatch: "engines.ts",
  outputDir: "../../target/engine-tests",
  workers: 1,
};
