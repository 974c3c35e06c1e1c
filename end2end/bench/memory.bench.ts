import type { Page } from "@playwright/test";
import { card } from "../support/match";
import { settle } from "../support/screens";
import { link, open, ready, stopClock, test } from "../support/test";
import { playRound } from "../support/uno";

const press = (page: Page, selector: string) =>
  page.evaluate((selector) => document.querySelector(selector).click(), selector);

const ONE_GAME = {
  "/match/play": async (page: Page) => {
    for (const number of [1, 2, 3]) await card(page, number).dispatchEvent("click");
    await page.clock.runFor(60_000);
    await settle(page);
    await link(page, "Replay").dispatchEvent("click");
  },
  "/simon/play": async (page: Page) => {
    await press(page, ".prompt .primary");
    do {
      await page.clock.runFor(9000);
      await press(page, "#Red");
    } while (!(await page.locator("[data-phase=over]").count()));
    await page.clock.runFor(2000);
  },
  "/uno/play?bots=1": async (page: Page) => {
    await playRound(page, (selector) => press(page, selector));
    await settle(page);
    await press(page, "dialog[open] .primary");
  },
};

for (const [address, play] of Object.entries(ONE_GAME)) {
  test(`memory in ${address}`, async ({ page, context }) => {
    await stopClock(page);
    await open(page, address);
    const device = await context.newCDPSession(page);
    const rows = {};
    for (let games = 1; games <= 200; games++) {
      await play(page);
      // The records hold the last 100 plays, so they grow until then.
      if (![20, 110, 200].includes(games)) continue;
      await ready(page);
      await settle(page);
      for (let pass = 0; pass < 3; pass++) await device.send("HeapProfiler.collectGarbage");
      const { nodes, jsEventListeners } = await device.send("Memory.getDOMCounters");
      const wasm = await page.evaluate(async () => {
        const app = await import(`${document.querySelector("script").dataset.assets}/pkg/parlour.js`);
        return (await app.default()).memory.buffer.byteLength;
      });
      const heap = (await device.send("Runtime.getHeapUsage")).usedSize;
      rows[`${address}, ${games} games`] = {
        nodes,
        jsEventListeners,
        "heap, kB": Math.round(heap / 1000),
        "wasm, kB": Math.round(wasm / 1000),
      };
    }
    console.table(rows);
  });
}
