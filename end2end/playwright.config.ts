import { defineConfig } from "@playwright/test";
import { findLightChromium } from "./support/chromium.js";

/** The benchmarks and the other runs build on it. */
export const base = defineConfig({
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

export default defineConfig(base, {
  // Two cores are idle for a third of the time with two busy workers.
  workers: 4,
  // A test that mostly waits for a room's clock or its bots leaves its core to the others.
  projects: [
    { name: "waiting", grep: /@waits/, workers: 1 },
    { name: "busy", grepInvert: /@waits/, workers: 3 },
  ],
});
