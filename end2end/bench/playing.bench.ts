import type { Page } from "@playwright/test";
import { card, deal } from "../support/match";
import { clearLevels, openSimon } from "../support/simon";
import { button, link, open, ready, stopClock, test } from "../support/test";
import { playRound, sitDown } from "../support/uno";
import { percentile, slowDown } from "./measure";

/** By Event Timing, which rounds to 8 ms and reports nothing under 16. */
async function timeTaps(page: Page, play: () => Promise<unknown>) {
  await slowDown(page);
  await page.evaluate(() => {
    Object.assign(window, { taps: 0, slow: new Map() });
    addEventListener("pointerdown", () => window.taps++, true);
    new PerformanceObserver((list) => {
      for (const { interactionId: id, duration } of list.getEntries()) {
        if (id) window.slow.set(id, Math.max(duration, window.slow.get(id) ?? 0));
      }
    }).observe({ type: "event", durationThreshold: 16 });
  });
  await play();
  const { taps, slow } = await page.evaluate(() => ({ taps: window.taps, slow: [...window.slow.values()] }));
  return [...slow, ...Array(Math.max(0, taps - slow.length)).fill(16)];
}

const report = (game: string, times: number[]) =>
  console.log(
    `${game}, ${times.length} taps to next paint: median ${percentile(times, 0.5)} ms, 95th percentile ${percentile(times, 0.95)} ms`,
  );

test("taps on a bare button, for comparison", async ({ page }) => {
  await page.setContent(
    '<meta name="viewport" content="width=device-width"><button onclick="this.append(1)">Tap</button>',
  );
  const play = async () => {
    for (let tap = 0; tap < 100; tap++) await page.getByRole("button").tap({ position: { x: 5, y: 5 } });
  };
  report("A bare button", await timeTaps(page, play));
});

test("taps in Match Me", async ({ page }) => {
  await deal(page);
  const play = async () => {
    for (let tap = 0; tap < 100; tap++) await card(page, ((tap * 5) % 16) + 1).tap();
  };
  report("Match Me", await timeTaps(page, play));
});

test("taps in Simon Says", async ({ page }) => {
  await openSimon(page);
  await button(page, "Start").tap();
  report("Simon Says", await timeTaps(page, () => clearLevels(page, 14, (pad) => button(page, pad).tap())));
});

test("taps in UNO", async ({ browser }) => {
  const times = [];
  for (let table = 0; table < 10; table++) {
    const page = await browser.newPage();
    await sitDown(page, [45, 30], { rules: { stacking: "off" } });
    const play = async () => {
      for (let taps = 0; taps < 10; ) {
        const choice = page.locator(
          "dialog[open] [data-colour], main:not(:has(dialog[open])) .hand [aria-disabled=false]",
        );
        if (await choice.count())
          await choice
            .nth((table * 3) % (await choice.count()))
            .tap({ position: { x: 10, y: 12 } })
            .then(() => taps++);
        else if (await page.locator("[data-turn=you]").count()) await page.locator(".draw").tap();
        else await page.clock.runFor(1200);
      }
    };
    times.push(...(await timeTaps(page, play)));
    await page.close();
  }
  report("UNO, from 45 cards down", times);
});

test("Hard's thinking", async ({ page }) => {
  // In real time, since the fake clock would stop the stopwatch too.
  await page.addInitScript(() => {
    window.moves = [];
    const later = setTimeout;
    const timed = (action) => () => {
      const start = performance.now();
      action();
      window.moves.push(performance.now() - start);
    };
    window.setTimeout = (action, delay) => later(delay > 500 ? timed(action) : action, delay);
  });
  await open(page, "/uno/play?seed=thinking&bots=3&level=hard&match=on");
  await slowDown(page);
  const next = page.locator(
    "dialog[open] .button, main:not(:has(dialog[open])) :is(.hand button, .draw)[aria-disabled=false]",
  );
  while (await page.evaluate(() => window.moves.length < 50)) await next.first().dispatchEvent("click");
  const moves = await page.evaluate(() => window.moves);
  const [middle, longest] = [0.5, 1].map((share) => percentile(moves, share).toFixed(1));
  console.log(`Hard, ${moves.length} moves with their saves: median ${middle} ms, longest ${longest} ms`);
});

const finishAnimations = (page: Page) =>
  page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime < 10_000) animation.finish();
    }
  });
const press = (page: Page, selector: string) =>
  page.evaluate((selector) => document.querySelector(selector).click(), selector);

const ONE_GAME = {
  "/match/play": async (page: Page) => {
    for (const number of [1, 2, 3]) await card(page, number).dispatchEvent("click");
    await page.clock.runFor(60_000);
    await finishAnimations(page);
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
    await finishAnimations(page);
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
      if (games !== 20 && games !== 200) continue;
      await ready(page);
      await finishAnimations(page);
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
