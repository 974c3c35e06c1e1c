// Finds a Chromium for the tests. Run by itself, it prints the path or fails.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

/** @returns {string | undefined} */
export function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  return [
    process.env.PARLOUR_CHROMIUM ?? "",
    chromium.executablePath(),
    ...names.flatMap((name) => folders.map((folder) => join(folder, name))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  ].find(existsSync);
}

if (process.argv[1]?.endsWith("chromium.js")) {
  const path = findChromium();
  if (path) console.log(path);
  else process.exitCode = 1;
}
