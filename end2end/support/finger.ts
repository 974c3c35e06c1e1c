// Raw touches, for what Playwright's `tap` can't do.
import type { Locator, Page } from "@playwright/test";

export type Point = { x: number; y: number };

/** The middle of the target, or a point counted from its top left corner. */
export async function pointIn(target: Locator, at?: Point): Promise<Point> {
  const box = await target.boundingBox();
  return { x: box.x + (at?.x ?? box.width / 2), y: box.y + (at?.y ?? box.height / 2) };
}

/**
 * `secondsAhead` dates the touches, for the browser's own count of taps, which no fake clock reaches.
 * Never date one back: Chromium crashes if a touch from before a page began leads to another address.
 */
export async function fingers(page: Page, secondsAhead = 0) {
  const screen = await page.context().newCDPSession(page);
  const send =
    (type: "touchStart" | "touchMove" | "touchEnd") =>
    (...points: Point[]) =>
      screen.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map((at, id) => ({ id, ...at })),
        timestamp: secondsAhead ? Date.now() / 1000 + secondsAhead : undefined,
      });
  return { press: send("touchStart"), slide: send("touchMove"), lift: send("touchEnd") };
}
