// What moves on the way. Each animation is noted as the page makes it, so a slow machine misses none.
import type { Page } from "@playwright/test";
import type { Point } from "./finger";

export type Started = {
  name: string;
  /** The id of the card or pad that it belongs to. */
  on?: string;
  /** The centres of its first frame and its last, for what travels. */
  from: Point;
  to: Point;
};

/** Call it before opening a page. Returns a function that gives the animations of these names, in their order. */
export async function recordAnimations(page: Page) {
  await page.addInitScript(() => {
    const seen = new WeakSet();
    window.started = [];
    const centreAt = (animation: Animation, time: number) => {
      animation.currentTime = time;
      const box = animation.effect.target.getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    };
    new MutationObserver(() => {
      for (const animation of document.getAnimations()) {
        if (!(animation instanceof CSSAnimation) || seen.has(animation)) continue;
        seen.add(animation);
        const { target } = animation.effect;
        const { delay, duration } = animation.effect.getComputedTiming();
        const control = target.closest("button") ?? target.closest(".cell")?.querySelector("button");
        const [from, to] = [delay, delay + duration * 0.999].map((time) => centreAt(animation, time));
        animation.currentTime = 0;
        window.started.push({ name: animation.animationName, on: control?.id, from, to });
      }
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
  return async (name: RegExp): Promise<Started[]> =>
    (await page.evaluate(() => window.started)).filter((started: Started) => name.test(started.name));
}

/** The name of whichever of these places is nearest. */
export function nearest(places: Record<string, Point>, { x, y }: Point) {
  const distance = (name: string) => Math.hypot(places[name].x - x, places[name].y - y);
  return Object.keys(places).sort((one, other) => distance(one) - distance(other))[0];
}
