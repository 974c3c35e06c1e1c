// Finds a Chromium for the tests. Run by itself, it prints the path or fails.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

/** @param {string[]} names */
function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name)));
}

/** A whole browser, which can install an app. @returns {string | undefined} */
export function findChromium() {
  return [
    process.env.PARLOUR_CHROMIUM ?? "",
    chromium.executablePath(),
    ...onPath("chromium", "chromium-browser", "google-chrome"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  ].find(existsSync);
}

/**
 * The headless shell if there is one. A whole browser draws a toolbar for every test, which doubles its work.
 * @returns {string | undefined} Nothing for Playwright's own, which it finds by itself.
 */
export function findLightChromium() {
  const whole = findChromium();
  if (whole === chromium.executablePath()) return undefined;
  return [process.env.PARLOUR_CHROMIUM ?? "", ...onPath("chromium-headless-shell")].find(existsSync) ?? whole;
}

if (process.argv[1]?.endsWith("chromium.js")) {
  const path = findChromium();
  if (path) console.log(path);
  else process.exitCode = 1;
}
