// Players in a room, who know only what their own page shows.
import type { Page } from "@playwright/test";
import type { Client } from "./room_client";
import { settle } from "./screens";
import { expect } from "./test";

type Hands = (page: Page, selector: string) => Promise<void>;

/** Near the top left corner, which is all that shows of a card in a full hand. */
export const byTouch: Hands = (page, selector) =>
  page
    .locator(selector)
    .first()
    .tap(selector.startsWith(".hand") ? { position: { x: 8, y: 24 } } : {});

/** Tab between groups, the arrow keys within one, and Enter. */
export const byKeyboard: Hands = async (page, selector) => {
  for (let presses = 0; presses < 120; presses++) {
    const key = await page.evaluate((selector) => {
      const [target, focused] = [document.querySelector(selector), document.activeElement];
      if (target === focused) return "Enter";
      const isAhead = focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
      if (target.closest(".hand")?.contains(focused)) return isAhead ? "ArrowRight" : "ArrowLeft";
      if (![target, focused].every((one) => one.id.startsWith("card-"))) return isAhead ? "Tab" : "Shift+Tab";
      const [to, from] = [target, focused].map((one) => one.getBoundingClientRect());
      if (Math.abs(to.top - from.top) > to.height / 2) return isAhead ? "ArrowDown" : "ArrowUp";
      return isAhead ? "ArrowRight" : "ArrowLeft";
    }, selector);
    if (key === "Enter") await settle(page);
    await page.keyboard.press(key);
    if (key === "Enter") return;
  }
  throw new Error(`no keys lead to ${selector}`);
};

export const answered = (page: Page) => expect(page.locator("[data-sent]")).toHaveCount(0);

/** Whichever of these pages first has one of these, with a live line and nothing unanswered. */
export async function whoeverHas(pages: Page[], selectors: string[]) {
  let found: { page: Page; selector: string };
  const look = async () => {
    for (const page of pages) {
      const selector = await page.evaluate(
        (selectors) =>
          document.querySelector("[data-connection=live]:not(:has([data-sent]))") &&
          selectors.find((selector) => document.querySelector(selector)),
        selectors,
      );
      if (selector) found = { page, selector };
      if (selector) return true;
    }
  };
  await expect.poll(look, { intervals: [20] }).toBe(true);
  return found;
}

const RESULT = "dialog[open] .what-next";

/** Makes one move of UNO with the first card that fits. Returns false when the game is over. */
export async function moveInUno(pages: Page[], handsOf: (page: Page) => Hands) {
  const { page, selector } = await whoeverHas(pages, [
    RESULT,
    "dialog[open].picker .button",
    "[data-turn=you] .call[aria-disabled=false]",
    ".hand [aria-disabled=false]",
    ".draw[aria-disabled=false]",
  ]);
  if (selector === RESULT) return false;
  await handsOf(page)(page, selector);
  await answered(page);
  return true;
}

/** Call it before opening a page whose cards will be remembered. */
export const recordPictures = (page: Page) =>
  page.addInitScript(() => {
    window.pictures = {};
    new MutationObserver((changes) => {
      for (const { target } of changes) {
        const [, number, picture] = target.ariaLabel?.match(/^Card (\d+), ([^,]+)/) ?? [];
        if (number && picture !== "face down") window.pictures[number - 1] = picture;
      }
    }).observe(document, { subtree: true, attributeFilter: ["aria-label"] });
  });

/** Turns two cards of Match Me over, with a perfect memory, which it adds to. */
export async function moveInMatch(page: Page, hands: Hands, memory: string[]) {
  const left = await page
    .locator("[id^=card-]:not([data-face=matched])")
    .evaluateAll((cards) => cards.map((card) => Number(card.id.slice(5))));
  const twinOf = (card: number) =>
    left.find((other) => other !== card && memory[card] && memory[other] === memory[card]);
  const unseen = () => left.find((card) => !memory[card]);
  const flip = async (card: number) => {
    await hands(page, `#card-${card}`);
    await answered(page);
    memory[card] ??= await page.evaluate((card) => window.pictures[card], card);
    expect(memory[card]).toBeTruthy();
  };
  const first = left.find((card) => twinOf(card) !== undefined) ?? unseen();
  await flip(first);
  await flip(twinOf(first) ?? unseen());
}

/** Call it before opening a page whose pads will be watched. */
export const recordShows = (page: Page) =>
  page.addInitScript(() => {
    let wasShowing = false;
    new MutationObserver((changes) => {
      // A show starts over when the line comes back.
      const isShowing = document.querySelector("[data-connection=live] [data-phase=showing]") !== null;
      const begins = isShowing && !wasShowing;
      wasShowing = isShowing;
      // A pad that lights as a show begins is the last player's. The show's own come after a pause.
      if (begins) window.shown = [];
      for (const { target, attributeName } of changes)
        if (isShowing && !begins && attributeName === "data-lit" && target.hasAttribute("data-lit"))
          window.shown.push(target.id);
    }).observe(document, {
      subtree: true,
      childList: true,
      attributeFilter: ["data-lit", "data-phase", "data-connection"],
    });
  });

/** Waits for the page's turn at Simon Says, and returns the pads that it showed last. */
export async function shown(page: Page, length: number): Promise<string[]> {
  await page.waitForFunction(
    (length) => document.querySelector(".status.your-turn") && window.shown?.length === length,
    length,
  );
  return page.evaluate(() => window.shown);
}

export async function pressPads(page: Page, hands: Hands, pads: string[]) {
  await expect(page.locator(".status.your-turn")).toBeVisible();
  for (const pad of pads) await hands(page, `#${pad}`);
}

export const otherThan = (pad: string) => (pad === "red" ? "green" : "red");

/** The pads of the first sequence that a client has been shown. */
export const firstShow = (client: Client): Promise<string[]> =>
  client.until(
    () => client.heard.map(({ update }) => update?.view.game?.scene.showing).find(Boolean)?.playback.pads,
  );

/** The client waits for its turn at Simon Says, at this level, and presses these pads. */
export async function answerAs(client: Client, level: number, pads: string[]) {
  await client.until(() => {
    const { game } = client.view;
    return game?.scene.board.level === level && game.seats[game.seat].awaited && !game.scene.showing;
  });
  for (const press of pads) expect(await client.act({ press })).toBeUndefined();
}

/** The client only draws and passes at UNO, until the page has one of these. Returns which. */
export async function idleUntil(client: Client, page: Page, selectors: string[]) {
  let found: string;
  const look = async () => {
    const moves = client.view.game?.scene.board.moves ?? [];
    const move = moves.find((move) => !move.play) ?? moves[0];
    if (move) await client.act({ move });
    else
      found = await page.evaluate(
        (selectors) => selectors.find((one) => document.querySelector(`html:not(:has([data-sent])) ${one}`)),
        selectors,
      );
    return found;
  };
  await expect.poll(look, { intervals: [20] }).toBeTruthy();
  return found;
}

/** Until the page has a plain turn at UNO: nothing drawn yet, no stack to take, and no colour to name. */
export async function untilPlainTurn(client: Client, page: Page) {
  for (;;) {
    const found = await idleUntil(client, page, [".picker .button", ".draw[aria-disabled=false]"]);
    const control = page.locator(found).first();
    if ((await control.textContent()) === "Draw") return;
    await control.click();
  }
}
