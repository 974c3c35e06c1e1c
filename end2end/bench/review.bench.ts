import { link, open, stopClock, test } from "../support/test";
import { playRound } from "../support/uno";
import { aimFor, slowDown } from "./measure";

for (const bots of [1, 9]) {
  test(`a review at ${bots + 1} seats`, async ({ page, otherDevice: slow }) => {
    aimFor("the replay at once, the analysis within 3 s, and no task of 50 ms");
    await stopClock(page);
    await open(page, `/uno/play?seed=review&bots=${bots}&level=hard`);
    await playRound(page);
    await link(page, "Review").waitFor();
    const stored = await page.evaluate(() => ({ ...localStorage }));

    // In real time, since the fake clock would stop the stopwatch too.
    await open(slow, "/");
    await slow.evaluate((stored) => Object.assign(localStorage, stored) && null, stored);
    await open(slow, "/uno/over");
    await slowDown(slow);
    const [replay, analysis, longest] = await link(slow, "Review").evaluate(async (review: HTMLElement) => {
      const tasks = [0];
      new PerformanceObserver((list) =>
        tasks.push(...list.getEntries().map((task) => task.duration)),
      ).observe({ type: "longtask" });
      const start = performance.now();
      const until = async (id: string) => {
        while (!document.querySelector(`[data-testid=${id}]`)) await new Promise(requestAnimationFrame);
        return performance.now() - start;
      };
      review.click();
      const replay = await until("move");
      await new Promise((painted) => setTimeout(painted, 50));
      tasks.length = 1;
      return [replay, await until("start"), Math.max(...tasks)].map(Math.round);
    });
    const moves = await slow.getByRole("slider").getAttribute("max");
    console.log(
      `${bots + 1} seats, ${moves} moves: replay at ${replay} ms, analysis at ${analysis} ms, longest task meanwhile ${longest} ms`,
    );
  });
}
