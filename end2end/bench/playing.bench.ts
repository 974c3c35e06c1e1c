import { setTimeout as delay } from "node:timers/promises";
import type { Locator, Page } from "@playwright/test";
import { fingers, type Point, pointIn } from "../support/finger";
import { card, deal } from "../support/match";
import { clearLevels, openSimon } from "../support/simon";
import { button, open, test } from "../support/test";
import { sitDown } from "../support/uno";
import { aimFor, percentile, slowDown } from "./measure";

/** A quick player: five taps a second, when Playwright's own search for the target is left out. */
const FINGER = { down: 60, up: 140 };

type Tap = (target: Locator, at?: Point) => Promise<void>;

/**
 * By Event Timing, which rounds to 8 ms and reports nothing under 16. The touches are raw, because
 * Playwright's `tap` runs scripts of its own in the page, between the event and the paint.
 */
async function timeTaps(page: Page, play: (tap: Tap) => Promise<unknown>) {
  await slowDown(page);
  await page.evaluate(() => {
    Object.assign(window, { taps: [] });
    addEventListener("pointerdown", ({ timeStamp }) => window.taps.push({ timeStamp, took: 16 }), true);
    new PerformanceObserver((list) => {
      for (const { interactionId, startTime, duration } of list.getEntries()) {
        // A click that set the game up has none.
        const tap = window.taps.findLast(({ timeStamp }) => timeStamp <= startTime);
        if (interactionId && tap) tap.took = Math.max(tap.took, duration);
      }
    }).observe({ type: "event", durationThreshold: 16 });
  });
  const { press, lift } = await fingers(page);
  await play(async (target, at) => {
    await press(await pointIn(target, at));
    await delay(FINGER.down);
    await lift();
    await delay(FINGER.up);
  });
  return page.evaluate((): number[] => window.taps.map(({ took }) => took));
}

/** The bare button's, which is timed first. */
let bare: number[];

function report(game: string, times: number[]) {
  bare ??= times;
  const figure = (share: number) =>
    `${percentile(times, share)} ms (${(percentile(times, share) / percentile(bare, share)).toFixed(1)}x)`;
  console.log(
    `${game}, ${times.length} taps to next paint: median ${figure(0.5)}, 95th percentile ${figure(0.95)}, longest ${percentile(times, 1)} ms`,
  );
}

test("taps on a bare button, for comparison", async ({ page }) => {
  await page.setContent(
    '<meta name="viewport" content="width=device-width"><button onclick="this.append(1)">Tap</button>',
  );
  const play = async (tap: Tap) => {
    for (let taps = 0; taps < 100; taps++) await tap(page.getByRole("button"), { x: 5, y: 5 });
  };
  report("A bare button", await timeTaps(page, play));
});

test("taps in Match Me", async ({ page }) => {
  await deal(page);
  const play = async (tap: Tap) => {
    for (let taps = 0; taps < 100; taps++) await tap(card(page, ((taps * 5) % 16) + 1));
  };
  report("Match Me", await timeTaps(page, play));
});

test("taps in Simon Says", async ({ page }) => {
  await openSimon(page);
  await button(page, "Start").tap();
  report("Simon Says", await timeTaps(page, (tap) => clearLevels(page, 14, (pad) => tap(button(page, pad)))));
});

test("taps in UNO", async ({ browser }) => {
  aimFor("a first tap's median within 3.5x, and later ones' 95th percentile within 2.5x");
  const [firsts, later] = [[], []];
  for (let table = 0; table < 10; table++) {
    const page = await browser.newPage();
    await sitDown(page, ["W W W4 42", ...Array(9).fill(5)], { rules: { stacking: "off" } });
    const choices = page.locator(
      "dialog[open] [data-colour], main:not(:has(dialog[open])) .hand [aria-disabled=false]",
    );
    const play = async (tap: Tap) => {
      for (let taps = 0; taps < 10; taps++) {
        while (await page.locator("[data-turn=bot]").count()) await page.clock.runFor(3000);
        if (await page.locator("[data-turn=over]").count()) return;
        await untilStill(page);
        const count = await choices.count();
        await tap(count ? choices.nth((table * 3) % count) : page.locator(".draw"), { x: 10, y: 12 });
      }
    };
    const [first, ...others] = await timeTaps(page, play);
    firsts.push(first);
    later.push(...others);
    await page.close();
  }
  report("UNO at ten seats and 45 cards, a page's first", firsts);
  report("UNO at ten seats, all later ones", later);
});

test("frames in UNO", async ({ browser }) => {
  aimFor("under 10% dropped");
  const page = await browser.newPage();
  const hands = ["W W W4 42", ...Array(9).fill(6)];
  await sitDown(page, hands, { level: "hard", clock: "running" });
  await slowDown(page);
  await page.evaluate(() => {
    window.gaps = [];
    let last = 0;
    const frame = (now) => {
      if (last) window.gaps.push(now - last);
      last = document.getAnimations().length ? now : 0;
      requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
    const choices = [".picker .button", ".hand [aria-disabled=false]", ".draw[aria-disabled=false]"];
    setInterval(
      () =>
        choices
          .map((choice) => document.querySelector(choice))
          .find(Boolean)
          ?.click(),
      1000,
    );
  });
  await delay(30_000);
  const gaps: number[] = await page.evaluate(() => window.gaps);
  const due = gaps.reduce((sum, gap) => sum + Math.max(1, Math.round(gap / (1000 / 60))), 0);
  console.log(`UNO at ten seats: ${due - gaps.length} of ${due} frames dropped while something moved`);
});

/** Until the cards lie still, so that the finger lands on the one that it was aimed at. */
const untilStill = (page: Page) =>
  page.evaluate(async () => {
    await new Promise((rendered) => new IntersectionObserver(rendered).observe(document.body));
    await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
  });

test("Hard's thinking", async ({ page }) => {
  aimFor("no move of 50 ms");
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
