import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { resolve } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { firstVisitBytes, offlineBytes } from "../support/bytes";
import { slowLine } from "../support/network";
import { PAGES } from "../support/pages";
import { openUntilCached } from "../support/releases";
import { ROOT, type Sandbox } from "../support/sandbox";
import { link, PHONE, ready, test } from "../support/test";
import { aimFor, median, slowDown } from "./measure";

/** Starting a browser process keeps two cores busy for this long, which is no cost of the page's. */
const NEW_TAB_SETTLES = 700;

/** The program of another package, whose pages are timed in the same rounds. */
const BASELINE = process.env.PARLOUR_BASELINE;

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

const ratio = (time: number, other: number) => Number((time / other).toFixed(2));

/** Each of our pages that the baseline has too, with its address there. */
async function baselinePages(sandbox: Sandbox) {
  const pages = new Map<string, string>();
  if (!BASELINE) return pages;
  const { url } = await sandbox.serve([], { program: [resolve(ROOT, BASELINE)] });
  for (const path of PAGES) if ((await fetch(url + path)).ok) pages.set(path, url + path);
  return pages;
}

test("cold visits", async ({ browser, siteUrl, sandbox }) => {
  aimFor("paint within 1.5x the empty page's, ready within 1.25x release 1e4d440's, and a shift of 0.01");
  const empty = createServer((_, answer) =>
    answer
      .setHeader("content-type", "text/html")
      .end('<!doctype html><meta name="viewport" content="width=device-width"><p>.'),
  );
  await once(empty.listen(0, "127.0.0.1"), "listening");
  const newPage = () => browser.newPage({ serviceWorkers: "allow" });
  const emptyUrl = `http://127.0.0.1:${(empty.address() as AddressInfo).port}`;
  const baseline = await baselinePages(sandbox);
  // Each page next to its baseline, so that both meet the machine in the same state.
  const urls = [emptyUrl, ...PAGES.flatMap((path) => [siteUrl + path, baseline.get(path)]).filter(Boolean)];
  const timings = await timeVisits(newPage, urls, emptyUrl);
  const timingOf = (url: string | undefined) => timings[urls.indexOf(url)];
  empty.close();

  const floor = timingOf(emptyUrl);
  const rows = { "(empty)": { "paint, ms": floor.paint } };
  for (const path of PAGES) {
    const { paint, ready, shift } = timingOf(siteUrl + path);
    const before = timingOf(baseline.get(path));
    rows[path] = {
      "paint, ms": paint,
      "against empty": ratio(paint, floor.paint),
      ...(before && { "baseline's, against empty": ratio(before.paint, floor.paint) }),
      "ready, ms": ready,
      ...(before && { "against baseline": ratio(ready, before.ready) }),
      "worst shift": shift,
      bytes: await firstVisitBytes(browser, siteUrl, path),
    };
  }
  console.table(rows);
  console.log("bytes until offline play is ready:", await offlineBytes(browser, siteUrl));
});

const GAMES = {
  "/match/play": ["Play Match Me", ".card"],
  "/simon/play": ["Play Simon Says", ".pad"],
  "/uno/play": ["Play UNO", "[data-testid=hand] button"],
};

/** On a first visit, from a tap on Play after three seconds at the hub to the first paint of a board. */
async function timePlay(page: Page, url: string, [name, board]: string[]) {
  await delay(NEW_TAB_SETTLES);
  await slowDown(page);
  await page.goto(url, { waitUntil: "commit" });
  await ready(page);
  const reading = delay(3000);
  await link(page, name).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await link(page, name).boundingBox();
  await page.evaluate((board) => {
    const tapped = new Promise<number>((done) =>
      addEventListener("click", ({ timeStamp }) => done(timeStamp), true),
    );
    const shown = new Promise((done) =>
      new MutationObserver(() => document.querySelector(board) && done(0)).observe(document.body, {
        subtree: true,
        childList: true,
      }),
    );
    const painted = shown.then(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    Promise.all([tapped, painted]).then(([start]) => console.info(String(performance.now() - start)));
  }, board);
  await reading;
  const [report] = await Promise.all([
    page.waitForEvent("console", (message) => message.type() === "info"),
    page.touchscreen.tap(x + width / 2, y + height / 2),
  ]);
  return Number(report.text());
}

test("the waits for a game, against the hub's start from the cache", async ({
  browser,
  siteUrl,
  sandbox,
}) => {
  aimFor("1.4x the hub from the cache, and 0.4x after Play");
  const newPhone = () => browser.newContext({ ...PHONE, serviceWorkers: "allow" });
  const paths = ["/", ...Object.keys(GAMES)];
  const sites = [
    siteUrl,
    ...(BASELINE ? [(await sandbox.serve([], { program: [resolve(ROOT, BASELINE)] })).url] : []),
  ];
  const returning = await newPhone();
  for (const site of sites) {
    const page = await returning.newPage();
    await openUntilCached(page, site);
    await page.close();
  }
  const urls = [...paths.map((path) => siteUrl + path), ...sites.slice(1)];
  const timings = await timeVisits(() => returning.newPage(), urls);
  await returning.close();
  const hub = timings[0].ready;
  const rows = {
    "/": { "from the cache, ms": hub, ...(BASELINE && { "baseline's": timings.at(-1).ready }) },
  };

  const slowUrl = await slowLine(sandbox, siteUrl, 1_600_000 / 8, 150);
  for (const [path, game] of Object.entries(GAMES)) {
    const plays = [];
    for (let round = 0; round < 5; round++) {
      const phone = await newPhone();
      plays.push(await timePlay(await phone.newPage(), slowUrl, game));
      await phone.close();
    }
    const [cached, play] = [timings[paths.indexOf(path)].ready, Math.round(median(plays))];
    rows[path] = {
      "from the cache, ms": cached,
      "against the hub": ratio(cached, hub),
      "after Play, ms": play,
      "that against the hub": ratio(play, hub),
    };
  }
  console.table(rows);
});
