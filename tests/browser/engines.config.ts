import { defineConfig } from "@playwright/test";
import config from "./playwright.config";

export default defineConfig(config, { testMatch: "engines.ts", outputDir: "../../target/engine-tests", workers: 1 });
