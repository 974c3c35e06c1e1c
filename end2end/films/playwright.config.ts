// `make films`. Playwright only runs these: they draw, and `tests/site/moments.spec.ts` checks the same moments.
import { defineConfig } from "@playwright/test";
import { base } from "../playwright.config";

export default defineConfig(base, {
  testDir: ".",
  outputDir: "../results",
  reporter: "line",
  projects: [
    { name: "frames", testMatch: "frames.ts" },
    { name: "strips", testMatch: "strips.ts", dependencies: ["frames"] },
  ],
});
