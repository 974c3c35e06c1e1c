import { ONE_GAME, wasmBytes } from "../../support/memory";
import { expect, open, repeatDeals, stopClock, test } from "../../support/test";

/** Wasm memory grows by this much at a time. */
const STEP = 65_536;

test("the cards of finished games leave nothing in wasm memory", async ({ page }) => {
  test.slow();
  const address = "/uno/play?bots=1";
  await stopClock(page);
  await repeatDeals(page);
  await open(page, address);
  const playGames = async (count: number) => {
    for (let games = 0; games < count; games++) await ONE_GAME[address](page);
    return wasmBytes(page);
  };
  const before = await playGames(5);
  // The records grow, and a big hand needs room. A trace of each card would take six steps or more.
  expect((await playGames(30)) - before).toBeLessThanOrEqual(3 * STEP);
});
