// What the tour's legs share: their shape, and players who need no words.
import type { Page } from "@playwright/test";
import type { Reader } from "../reader";
import { answered } from "../room_players";
import type { Sandbox } from "../sandbox";
import { watch } from "../simon";
import { expect, store } from "../test";
import { savedRound } from "../uno";

/** Is given each screen as it stands. */
export type Show = (name: string, options?: { mayScroll?: boolean; isBig?: boolean }) => Promise<void>;
export type Leg = (reader: Reader, show: Show, sandbox: Sandbox) => Promise<void>;

export const SCROLLS = { mayScroll: true };
export const BIG = { isBig: true };
export const expectDialog = (page: Page) => expect(page.locator("dialog[open]").last()).toBeVisible();

/** Tells pictures apart by their drawing. */
export async function clearTheBoard(page: Page, afterMiss = async () => {}) {
  const cards = page.locator("[id^=card-]");
  const seen = new Map<string, number>();
  const turn = async (place: number) => {
    await cards.nth(place).click();
    await answered(page);
    return page.locator(".card-front").nth(place).innerHTML();
  };
  const count = await cards.count();
  for (let place = 0; place < count; place++) {
    const picture = await turn(place);
    if (seen.has(picture)) {
      await turn(seen.get(picture));
      continue;
    }
    seen.set(picture, place++);
    const other = await turn(place);
    if (other !== picture) await afterMiss();
    if (!seen.has(other)) seen.set(other, place);
    else if (other !== picture) for (const one of [seen.get(other), place]) await turn(one);
  }
}

const pad = (page: Page, name: string) =>
  page.getByTestId("board").getByRole("button", { name, exact: true });

export async function repeatPads(page: Page, levels: number) {
  for (let level = 0; level < levels; level++)
    for (const name of await watch(page)) await pad(page, name).click();
}

export async function slip(page: Page) {
  const [first] = await watch(page);
  await page.locator(`.toy button:not([aria-label="${first}"])`).first().click();
}

export async function sitAt(reader: Reader, ...round: Parameters<typeof savedRound>) {
  await store(reader.page, savedRound(...round));
  await reader.open("/uno/play");
  await reader.press("uno/pause-resume");
}

export const playCard = (page: Page, place = 0) =>
  page.locator(".hand [aria-disabled=false]").nth(place).press("Enter");
