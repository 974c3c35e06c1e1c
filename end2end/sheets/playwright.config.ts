// `make sheets`. Playwright only runs these: they draw, and check nothing but that the tour gets round.
import { defineConfig } from "@playwright/test";
import { base } from "../playwright.config";

export default defineConfig(base, {
  testDir: ".",
  outputDir: "../results",
  timeout: 600_000,
  reporter: "line",
  projects: [
    { name: "screens", testMatch: "screens.ts" },
    { name: "sheet", testMatch: "sheet.ts", dependencies: ["screens"] },
  ],
});
