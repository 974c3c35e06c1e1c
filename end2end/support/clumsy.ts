// A player who taps twice, taps late and holds keys down. The clock must be stopped.
import type { Locator, Page } from "@playwright/test";
import { fingers, type Point, pointIn } from "./finger";
import { settle } from "./screens";

/** Taps the target, lets the page answer, and returns a way to tap the same spot after a pause. */
export async function tapOnce(page: Page, target: Locator, at?: Point) {
  await settle(page);
  const spot = await pointIn(target, at);
  const tap = async (pause: number, across: number, secondsAhead: number) => {
    const { press, lift } = await fingers(page, secondsAhead);
    await settle(page);
    await page.clock.runFor(pause);
    await press({ ...spot, x: spot.x + across });
    await lift();
  };
  await tap(1000, 0, 0);
  // Or the browser would count a late tap as a double one's second half, on a fast machine.
  return (pause: number, across = 0) => tap(pause, across, 1);
}

/** Presses a key, and keeps it down while the page answers. */
export async function holdKey(page: Page, key: string) {
  for (let repeat = 0; repeat < 4; repeat++) {
    await page.keyboard.down(key);
    await settle(page);
    await page.clock.runFor(30);
  }
  await page.keyboard.up(key);
}

/** From here on an animation moves only by `settle`, so whatever has just appeared stays new. */
export async function stopAnimations(page: Page) {
  await (await page.context().newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
}
