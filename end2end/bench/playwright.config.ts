// `make bench`. These measure and print. No time can fail them.
import { defineConfig } from "@playwright/test";
import { base } from "../playwright.config";

export default defineConfig(base, {
  testDir: ".",
  testMatch: "*.bench.ts",
  outputDir: "../results",
  fullyParallel: false,
  workers: 1,
  timeout: 1_200_000,
  reporter: "line",
  use: { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true },
});
