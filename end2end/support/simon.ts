// A Simon Says player who knows only what the pads show.
import type { Page } from "@playwright/test";
import { button, expect, open, stopClock } from "./test";

export const board = (page: Page) => page.getByTestId("board");
export const status = (page: Page) => page.getByTestId("status");
export const expectPhase = (page: Page, phase: string) =>
  expect(board(page)).toHaveAttribute("data-phase", phase);

/** Call it before opening a page whose pads will be watched. */
export async function recordFlashes(page: Page) {
  await page.addInitScript(() => {
    window.flashes = [];
    new MutationObserver((changes) => {
      for (const { target } of changes)
        if (target.hasAttribute("data-lit")) window.flashes.push(target.ariaLabel);
    }).observe(document, { subtree: true, attributeFilter: ["data-lit"] });
  });
}

export async function openSimon(page: Page, query = "") {
  await stopClock(page);
  await recordFlashes(page);
  await open(page, `/simon/play?seed=picnic&${query}`);
}

/** The pads that light while this much time passes. */
export async function watchFor(page: Page, milliseconds: number): Promise<string[]> {
  await page.evaluate(() => window.flashes.splice(0));
  await page.clock.runFor(milliseconds);
  return page.evaluate(() => window.flashes.splice(0));
}

/** The pads that light until it is the player's turn. */
export async function watch(page: Page) {
  await expectPhase(page, "showing");
  const seen: string[] = [];
  while ((await board(page).getAttribute("data-phase")) === "showing")
    seen.push(...(await watchFor(page, 1000)));
  return seen;
}

export async function press(page: Page, ...pads: string[]) {
  for (const pad of pads) await button(page, pad).click();
}

/** Returns the last sequence. */
export async function clearLevels(page: Page, levels: number, pressPad = (pad: string) => press(page, pad)) {
  let sequence: string[] = [];
  for (let level = 0; level < levels; level++) {
    sequence = await watch(page);
    for (const pad of sequence) await pressPad(pad);
  }
  return sequence;
}

/** From Start, through some levels, to a mistake. */
export async function playUntilMistake(page: Page, levels: number) {
  await button(page, "Start").click();
  await clearLevels(page, levels);
  const [first] = await watch(page);
  await press(page, first === "Red" ? "Green" : "Red");
  await expectPhase(page, "over");
}
