// What translators, extensions and Back do to a page behind the app's back.
import type { Page } from "@playwright/test";
import { card, faceDown } from "../../support/match";
import { PAGES } from "../../support/pages";
import { expectPhase } from "../../support/simon";
import { button, expect, heading, hold, link, open, ready, stopClock, test } from "../../support/test";
import { showOriginal, translate, WAYS } from "../../support/translator";

/** Loads an address, and does something to the page before its wasm arrives. */
async function beforeTheWasm(page: Page, address: string, interfere: () => Promise<unknown>) {
  const release = await hold(page, /parlour\.wasm/);
  await page.goto(address, { waitUntil: "domcontentloaded" });
  await interfere();
  release();
  await ready(page);
  await page.unrouteAll();
}

const intrude = (page: Page, parent: string) =>
  page
    .locator(parent)
    .evaluate((element) =>
      element.prepend(Object.assign(document.createElement("div"), { id: "extension" })),
    );

/** Without the translator's marks, the spaces that it doesn't keep, and the stamps, which come and go in real time. */
const wording = (page: Page) =>
  page.locator("main").evaluate((main) => {
    const copy = main.cloneNode(true) as HTMLElement;
    copy.querySelector(".moments")?.remove();
    return copy.textContent.replace(/[«»\s]/g, "");
  });

for (const way of WAYS) {
  test(`Simon's status keeps up with the game under a translator that ${way}`, async ({ page }) => {
    await stopClock(page);
    await open(page, "/simon/play?seed=picnic");
    await translate(page, way);
    const status = page.getByTestId("status");
    await expect(status).toContainText("«Press Start");
    await button(page, /Start/).click();
    await expect(status).toContainText(/«.*Watch/);
    await page.clock.runFor(2000);
    await expectPhase(page, "input");
    await expect(status).toContainText(/«.*Your turn/);
    await expect(status).not.toContainText(/Watch|Press Start/);
  });

  test(`UNO says the same with and without a translator that ${way}`, async ({ page, otherDevice }) => {
    const both = [page, otherDevice];
    for (const each of both) {
      await stopClock(each);
      await open(each, "/uno/play?seed=evening");
    }
    await translate(page, way);
    const moves = ["dialog[open] .button", ".hand [aria-disabled=false]", ".draw[aria-disabled=false]"];
    for (let step = 0; step < 10; step++) {
      for (const each of both) {
        await each.clock.runFor(3000);
        await each.evaluate((moves) => {
          const [first] = moves.flatMap((move) => [...document.querySelectorAll<HTMLElement>(move)]);
          first?.click();
        }, moves);
      }
      expect(await wording(page)).toBe(await wording(otherDevice));
    }
    await expect(page.locator("main font").first()).toBeAttached();
  });
}

for (const nodes of ["the same nodes", "copies"] as const) {
  test(`a page keeps up after a translator has put the original back as ${nodes}`, async ({ page }) => {
    await stopClock(page);
    await open(page, "/simon/play?seed=picnic");
    await translate(page);
    await showOriginal(page, nodes);
    const status = page.getByTestId("status");
    await expect(status).toHaveText(/^Press Start[^«]*$/);
    await button(page, "Start").click();
    await expect(status).toHaveText(/^[^«]*Watch[^«]*$/);
    await expect(status).not.toContainText("Press Start");
  });
}

test("every page starts, once, if it was translated before the wasm arrived", async ({ page }) => {
  for (const address of PAGES) {
    await beforeTheWasm(page, address, () => translate(page));
    await expect(page.locator("main")).toHaveCount(1);
    await expect(page.locator("main font").first()).toBeAttached();
    await expect(page.locator("meta[name=description]")).toHaveCount(1);
  }
});

for (const [cause, interfere] of [
  ["a translator", (page: Page) => translate(page)],
  ["an extension's element first in the body", (page: Page) => intrude(page, "body")],
  ["an extension's element inside the page", (page: Page) => intrude(page, "main")],
] as const) {
  test(`early taps are played in spite of ${cause}`, async ({ page }) => {
    await stopClock(page);
    await beforeTheWasm(page, "/match/play?seed=picnic", async () => {
      await card(page, 1).click();
      await interfere(page);
      await card(page, 7).click();
    });
    await expect(card(page, 7)).toHaveAccessibleName("Card 7, sailboat, matched");
    await expect(faceDown(page)).toHaveCount(14);
    await page.getByRole("link", { name: "Report a Bug" }).click();
    await expect(page.locator("body > .page.feedback ~ #load-failure")).toBeAttached();
  });

  test(`typing goes on where it was in spite of ${cause}`, async ({ page }) => {
    await beforeTheWasm(page, "/feedback", async () => {
      await page.locator("#name").fill("Ann");
      await page.locator("#email").fill("ann@example.com");
      await page.locator("#message").fill("The cards are stuck.");
      await page.keyboard.press("ArrowLeft");
      await interfere(page);
    });
    await page.keyboard.type(" again");
    await expect(page.locator("#name")).toHaveValue("Ann");
    await expect(page.locator("#message")).toHaveValue("The cards are stuck again.");
    await button(page, /Submit/).click();
    await expect(heading(page)).toContainText("Thank you!");
  });
}

/** Has an extension act while the page is being parsed, where it can't be told from the parser. */
const intrudeEarly = (page: Page, parent: string) =>
  page.addInitScript((parent) => {
    new MutationObserver((_, observer) => {
      const element = document.querySelector(parent);
      if (!element) return;
      element.prepend(Object.assign(document.createElement("div"), { id: "extension" }));
      observer.disconnect();
    }).observe(document, { childList: true, subtree: true });
  }, parent);

test("an extension's element that is first in the body from the start is left there", async ({ page }) => {
  await intrudeEarly(page, "body");
  await open(page, "/simon/play");
  await button(page, "Start").click();
  await expectPhase(page, "showing");
  await expect(page.locator("body > #extension")).toBeAttached();
});

test("a page whose hydration fails is rendered afresh, and the panic says where it happened", async ({
  page,
  expectedNoise,
}) => {
  expectedNoise.push(/^RuntimeError: unreachable$/, /^panicked at /, /^A hydration error occurred/);
  await stopClock(page);
  await intrudeEarly(page, "main");
  const panic = page.waitForEvent("console", (message) => message.text().startsWith("panicked at "));
  await open(page, "/match/play?seed=picnic");
  expect((await panic).text()).toMatch(/^panicked at \S+\.rs:\d+:\d+/);
  for (const number of [1, 7]) await card(page, number).click();
  await expect(faceDown(page)).toHaveCount(14);
  await expect(button(page, "Reload")).toBeHidden();
  await link(page, "Report a Bug").click();
  await page.goBack();
  await expect(page.locator("main")).toHaveCount(1);
});

test("an untouched page is hydrated, and not rendered again", async ({ page }) => {
  // A result's page and a deck's are stand-ins until the device's storage has been read.
  for (const address of PAGES.filter((address) => !/\/over$|^\/decks\//.test(address))) {
    await beforeTheWasm(page, address, () =>
      page.locator("main").evaluate((main) => Object.assign(main, { isServed: true }) && null),
    );
    await expect(page.locator("main")).toHaveJSProperty("isServed", true);
  }
});

for (const [what, download] of [
  ["core", /parlour\.wasm/],
  ["chunk", /player_pages\.pack/],
] as const) {
  test(`Back, while a reloaded page waits for its ${what}, shows the earlier page`, async ({ page }) => {
    await open(page, "/simon");
    await link(page, "Report a Bug").click();
    await expect(heading(page)).toHaveText("Report a bug");
    const release = await hold(page, download);
    await page.reload({ waitUntil: "domcontentloaded" });
    await page.evaluate(() => setTimeout(() => history.back()));
    await expect(page).toHaveURL("/simon");
    release();
    await ready(page);
    await expect(heading(page)).toHaveText("Simon Says");
    await expect(page).toHaveTitle(/^Simon Says/);
    await link(page, "Play").click();
    await expect(page.getByTestId("status")).toHaveCSS("display", "grid");
  });
}
