import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { firstVisitBytes, offlineBytes } from "../support/bytes";
import { PAGES } from "../support/pages";
import { openUntilCached } from "../support/releases";
import { test } from "../support/test";
import { median, slowDown } from "./measure";

/** Starting a browser process keeps two cores busy for this long, which is no cost of the page's. */
const NEW_TAB_SETTLES = 700;

type Timing = { paint: number; ready: number; shift: number };

/** The page times itself and reports afterwards, so that nothing runs beside it meanwhile. */
async function visit(page: Page, url: string, isApp = true): Promise<Timing> {
  await page.addInitScript((isApp) => {
    if (location.protocol !== "http:") return;
    const watch = (type, take) =>
      new PerformanceObserver((list) => list.getEntries().forEach(take)).observe({ type, buffered: true });
    let shift = 0;
    watch("layout-shift", ({ value }) => {
      shift += value;
    });
    const painted = new Promise((done) =>
      watch("paint", ({ name, startTime }) => name === "first-contentful-paint" && done(startTime)),
    );
    const becameReady = new Promise((done) =>
      new MutationObserver(() => done(performance.now())).observe(document, {
        subtree: true,
        attributeFilter: ["data-ready"],
      }),
    );
    Promise.all([painted, isApp ? becameReady : 0]).then(async ([paint, ready]) => {
      // Fonts may be asked for only now.
      for (let frame = 0; isApp && frame < 20; frame++)
        await document.fonts.ready.then(() => new Promise(requestAnimationFrame));
      console.info(JSON.stringify({ paint, ready, shift }));
    });
  }, isApp);
  await delay(NEW_TAB_SETTLES);
  await slowDown(page, { network: true });
  const [report] = await Promise.all([
    page.waitForEvent("console", (message) => message.type() === "info"),
    page.goto(url, { waitUntil: "commit" }),
  ]);
  return JSON.parse(report.text());
}

/** Five rounds of every address, so that a busy moment on the machine spoils one of a page's visits and not all. */
async function timeVisits(newPage: () => Promise<Page>, urls: string[], emptyUrl?: string) {
  const runs = new Map<string, Timing[]>(urls.map((url) => [url, []]));
  for (let round = 0; round < 5; round++) {
    for (const [url, timings] of runs) {
      const page = await newPage();
      timings.push(await visit(page, url, url !== emptyUrl));
      await page.close();
    }
  }
  return [...runs.values()].map((timings) => {
    const [paint, ready] = ["paint", "ready"].map((part) =>
      Math.round(median(timings.map((run) => run[part]))),
    );
    return { paint, ready, shift: Number(Math.max(...timings.map((run) => run.shift)).toFixed(4)) };
  });
}

test("cold visits", async ({ browser, siteUrl }) => {
  const empty = createServer((_, answer) =>
    answer
      .setHeader("content-type", "text/html")
      .end('<!doctype html><meta name="viewport" content="width=device-width"><p>.'),
  );
  await once(empty.listen(0, "127.0.0.1"), "listening");
  const newPage = () => browser.newPage({ serviceWorkers: "allow" });
  const emptyUrl = `http://127.0.0.1:${(empty.address() as AddressInfo).port}`;
  const urls = [emptyUrl, ...PAGES.map((path) => siteUrl + path)];
  const [floor, ...timings] = await timeVisits(newPage, urls, emptyUrl);
  empty.close();

  const rows = { "(empty)": { "paint, ms": floor.paint } };
  for (const [place, path] of PAGES.entries()) {
    const { paint, ready, shift } = timings[place];
    rows[path] = {
      "paint, ms": paint,
      "against empty": Number((paint / floor.paint).toFixed(2)),
      "ready, ms": ready,
      "worst shift": shift,
      bytes: await firstVisitBytes(browser, siteUrl, path),
    };
  }
  console.table(rows);
  console.log("bytes until offline play is ready:", await offlineBytes(browser, siteUrl));
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("launches once cached", async ({ page, context, siteUrl }) => {
    await openUntilCached(page, "/");
    await page.close();
    const paths = ["/", "/match/play", "/simon/play", "/uno/play"];
    const timings = await timeVisits(
      () => context.newPage(),
      paths.map((path) => siteUrl + path),
    );
    console.table(Object.fromEntries(paths.map((path, place) => [path, timings[place]])));
  });
});
