import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { findChromium } from "../support/chromium.js";
import { PAGES } from "../support/pages";
import { freePort } from "../support/sandbox";
import { expect, fixture, store, test } from "../support/test";
import { aimFor } from "./measure";

async function audit(args: string[], triesLeft = 3) {
  const options = { env: { ...process.env, CHROME_PATH: findChromium() }, maxBuffer: 2 ** 26 };
  try {
    // Fetched on demand: it is larger than all the other packages together.
    return JSON.parse(
      (await promisify(execFile)("npx", ["--yes", "lighthouse@12.8.2", ...args], options)).stdout,
    );
  } catch (error) {
    // Its trace can miss the start of the navigation, and it then asks to be run again.
    if (triesLeft > 1 && error.message.includes("NO_NAVSTART")) return audit(args, triesLeft - 1);
    throw error;
  }
}

test("Lighthouse's mobile audit", async ({ playwright, launchOptions, sandbox }, { outputDir }) => {
  aimFor("100 in every category, on every page");
  // Only a site that knows its address can give its other languages' in full.
  const address = `127.0.0.1:${await freePort()}`;
  const { url: siteUrl } = await sandbox.serve(["--listen", address, "--public-url", `http://${address}`]);
  // Without a stored result, a game-over page redirects to the start page.
  const player = await playwright.chromium.launchPersistentContext(outputDir, {
    ...launchOptions,
    baseURL: siteUrl,
    serviceWorkers: "block",
  });
  await store(await player.newPage(), {
    ...fixture("match.result"),
    ...fixture("simon.result", 3),
    ...fixture("uno.result", 2),
  });
  await player.close();

  const sandboxing = process.getuid() === 0 ? "--no-sandbox" : "";
  const rows = {};
  for (const path of PAGES) {
    const profile = path.endsWith("/over") ? `--user-data-dir=${outputDir}` : "";
    const { categories, audits, finalDisplayedUrl } = await audit([
      siteUrl + path,
      "--quiet",
      "--output=json",
      "--no-enable-error-reporting",
      `--chrome-flags=--headless --disable-background-networking ${sandboxing} ${profile}`,
    ]);
    expect(new URL(finalDisplayedUrl).pathname).toBe(path);
    const counted = Object.values(categories).flatMap(({ auditRefs }) =>
      auditRefs.filter(({ weight }) => weight > 0),
    );
    rows[path] = {
      ...Object.fromEntries(
        Object.values(categories).map(({ id, score }) => [id, score && Math.round(100 * score)]),
      ),
      "short on": counted
        .filter(({ id }) => audits[id].score < 0.98)
        .map(({ id }) => `${id} ${audits[id].displayValue ?? ""}`)
        .join(", "),
    };
    console.log(path, JSON.stringify(rows[path]));
  }
});
