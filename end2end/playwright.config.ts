import { defineConfig } from "@playwright/test";
import { findLightChromium } from "./support/chromium.js";

export default defineConfig({
  testDir: "tests",
  outputDir: "results",
  fullyParallel: true,
  forbidOnly: true,
  retries: 0,
  workers: 2,
  // Generous, because they only bound a failure: nothing here measures speed.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 720 },
    serviceWorkers: "block",
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
    // Without hinting, text is as wide in the headless shell as in a whole browser.
    launchOptions: { executablePath: findLightChromium(), args: ["--font-render-hinting=none"] },
  },
});
