// A deck's games on one device.
import type { Page } from "@playwright/test";
import { cards, clear, linkTo, makeDeck, numbered, PETS, turn } from "../../support/decks";
import {
  button,
  everythingStored,
  expect,
  heading,
  link,
  open,
  reload,
  stopClock,
  test,
} from "../../support/test";
import { giveVoices } from "../../support/voices";

const dealt = (page: Page) => page.getByTestId("dealt").getByRole("listitem");

async function choose(page: Page, group: string, option: string) {
  await button(page, "Menu").click();
  await page.getByRole("group", { name: group }).getByRole("radio", { name: option, exact: true }).check();
  await page.keyboard.press("Escape");
}

test.beforeEach(({ page }) => stopClock(page));

test("a game has no clock, survives a reload, and so does its result, which counts for its deck alone", async ({
  page,
}) => {
  await makeDeck(page, PETS);
  await link(page, "Play").click();
  await expect(button(page, /^Card \d, face down$/)).toHaveCount(6);
  await expect(page.getByRole("timer")).toHaveCount(0);
  expect(await page.locator(".board").innerHTML()).not.toMatch(/dog|perro/);
  const first = await turn(page, 0);
  await reload(page);
  await button(page, "Resume").click();
  await expect(button(page, `Card 1, ${first}`)).toBeVisible();
  await button(page, "Restart").click();
  await page.getByRole("dialog").getByRole("button", { name: "Restart" }).click();
  await clear(page, PETS);
  await expect(dealt(page)).toHaveCount(3);
  await reload(page);
  await expect(heading(page)).toHaveText("You Won :)");
  expect(Object.keys(await everythingStored(page)).filter((key) => key.startsWith("parlour.match"))).toEqual(
    [],
  );
  await link(page, "Decks").click();
  await expect(page.getByTestId("deck")).toContainText("played once");
});

test("cards that look the same are interchangeable", async ({ page }) => {
  await open(
    page,
    linkTo([
      ["2+2", "4"],
      ["1+3", "4"],
    ]).replace("#", "?seed=sums#"),
  );
  await clear(page, [
    ["2+2", "4"],
    ["1+3", "4"],
  ]);
  await expect(heading(page)).toHaveText("You Won :)");
});

test("a large deck deals other pairs each game, and brings back the missed one, but a seed deals the same", async ({
  page,
}) => {
  const pairs = numbered(20);
  await open(page, linkTo(pairs).replace("#", "?seed=week#"));
  const { seen, missed } = await clear(page, pairs, true);
  await expect(dealt(page).filter({ hasText: "missed" })).toHaveText([`${missed.join(" ")} missed`]);
  await button(page, "Play again").click();
  const next = await clear(page, pairs);
  expect(next.seen.filter((card) => seen.includes(card)).sort()).toEqual(missed.toSorted());
  await expect(dealt(page)).toHaveCount(6);
  await expect(dealt(page).filter({ hasText: "missed" })).toHaveCount(0);
  await reload(page);
  await button(page, "Play again").click();
  expect((await clear(page, pairs)).seen).toEqual(seen);
});

test("the pairs, the clock and the players are chosen, and a game under way is kept until it is given up", async ({
  page,
}) => {
  await open(page, linkTo(numbered(20)));
  await choose(page, "Pairs", "10");
  await expect(cards(page)).toHaveCount(20);
  await choose(page, "Clock", "Timed");
  await expect(page.getByRole("timer")).toHaveText("01:20");
  await turn(page, 0);
  await choose(page, "Players", "2");
  await expect(page.getByRole("timer")).toBeVisible();
  await button(page, "Menu").click();
  await button(page, "Start the new game").click();
  await expect(page.getByRole("list", { name: "Pairs found" })).toHaveText(/Player 1 0\s*Player 2 0/);
});

test("on the smallest phone a word fits its card, and a text that doesn't is shown larger", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 454 });
  const long = (number: number) => `${number} ${"a rather long definition ".repeat(5)}`.slice(0, 120).trim();
  await open(page, linkTo(Array.from({ length: 6 }, (_, number) => [`rabbit ${number}`, long(number)])));
  const board = await page.locator(".board").boundingBox();
  const lengths = new Set();
  for (let place = 0; place < 7; place++) {
    const text = await turn(page, place);
    lengths.add(text.length > 100);
    const shown =
      text.length > 100
        ? page.getByTestId("closer").getByText(text)
        : page.locator(".card-front").nth(place).getByText(text);
    const [size, hidden] = await shown.evaluate((words) => [
      Number.parseFloat(getComputedStyle(words).fontSize),
      words.scrollHeight - words.clientHeight,
    ]);
    const { y, height } = await shown.boundingBox();
    expect([size >= 12, hidden <= 1, y >= 0, text.length < 100 || y + height <= board.y]).toEqual([
      true,
      true,
      true,
      true,
    ]);
  }
  expect([lengths.size, await page.locator(".board").boundingBox()]).toEqual([2, board]);
});

test("the two sides' backs differ, and each is spoken in its language if the player wants", async ({
  page,
}) => {
  const said = await giveVoices(
    page,
    ["en-GB", "es-ES"].map((lang) => ({ lang, localService: true })),
  );
  await open(page, linkTo(PETS, { languages: ["en", "es"], two_backs: true }));
  const [red, blue] = ["red", "blue"].map((colour) => button(page, new RegExp(`face down, ${colour} back`)));
  await expect(blue).toHaveCount(3);
  await button(page, "Menu").click();
  await page.getByRole("switch", { name: "Read the cards aloud" }).check();
  await page.keyboard.press("Escape");
  await red.first().click();
  await blue.first().click();
  expect(
    (await said())
      .map((line) => line.replace(/dog|cat|bird/, "one").replace(/perro|gato|pájaro/, "uno"))
      .sort(),
  ).toEqual(["one en-GB", "uno es-ES"]);
});

test("a sample is played in any two languages, and by a little one for a sticker", async ({ page }) => {
  await open(page, "/decks");
  await page.getByRole("combobox", { name: "Second language" }).selectOption("German");
  await page.getByRole("link", { name: /^Animals in two languages/ }).click();
  await expect(page).toHaveURL(/deck=animals-en-de$/);
  await open(page, "/decks/play?deck=times-7");
  await button(page, "Menu").click();
  await link(page, "Little ones").click();
  await expect(cards(page)).toHaveCount(4);
  await clear(
    page,
    Array.from({ length: 12 }, (_, place) => [`${place + 1} × 7`, `${7 * (place + 1)}`]),
  );
  await expect(page.getByRole("link", { name: /^New sticker/ })).toBeVisible();
});

test("printed cards take the same sheets on A4 and Letter", async ({ page }) => {
  await page.addInitScript(() => Object.assign(window, { prints: 0, print: () => window.prints++ }));
  await makeDeck(page, numbered(25));
  await link(page, "Print").click();
  await expect(page.getByTestId("sheet").getByRole("img")).toHaveCount(50);
  await expect.poll(() => page.clock.runFor(100).then(() => page.evaluate(() => window.prints))).toBe(1);
  for (const format of ["A4", "Letter"])
    expect(String(await page.pdf({ format })).match(/\/Type \/Page\b/g)).toHaveLength(3);
});
