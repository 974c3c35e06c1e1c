import { defineConfig } from "@playwright/test";
import { base } from "../playwright.config";

export default defineConfig(base, { testDir: ".", outputDir: "../results", timeout: 600_000 });
