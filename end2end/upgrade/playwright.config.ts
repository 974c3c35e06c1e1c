// `make test-upgrade`.
import { defineConfig } from "@playwright/test";
import { base } from "../playwright.config";

export default defineConfig(base, {
  testDir: ".",
  outputDir: "../results",
  use: { serviceWorkers: "allow" },
});
