import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { findChromium } from "../support/chromium.js";
import { PAGES } from "../support/pages";
import { test } from "../support/test";

test("Lighthouse's mobile audit", async ({ siteUrl }) => {
  const sandboxing = process.getuid() === 0 ? "--no-sandbox" : "";
  const flags = [
    "--quiet",
    "--output=json",
    "--no-enable-error-reporting",
    `--chrome-flags=--headless --disable-background-networking ${sandboxing}`,
  ];
  const rows = {};
  for (const path of PAGES) {
    // Fetched on demand: it is larger than all the other packages together.
    const { stdout } = await promisify(execFile)(
      "npx",
      ["--yes", "lighthouse@12", siteUrl + path, ...flags],
      {
        env: { ...process.env, CHROME_PATH: findChromium() },
        maxBuffer: 2 ** 26,
      },
    );
    const { categories, audits } = JSON.parse(stdout);
    const counted = Object.values(categories).flatMap(({ auditRefs }) =>
      auditRefs.filter(({ weight }) => weight > 0),
    );
    rows[path] = {
      ...Object.fromEntries(Object.values(categories).map(({ id, score }) => [id, Math.round(100 * score)])),
      "short on": counted
        .filter(({ id }) => audits[id].score < 0.98)
        .map(({ id }) => `${id} ${audits[id].displayValue ?? ""}`)
        .join(", "),
    };
  }
  console.table(rows);
});
