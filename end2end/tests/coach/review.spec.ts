import type { Page } from "@playwright/test";
import { deal, flip, lose } from "../../support/match";
import { expectGoodScreen } from "../../support/screens";
import { clearLevels, expectPhase, openSimon, press, watch } from "../../support/simon";
import { button, expect, hold, link, open, reload, stopClock, storedText, test } from "../../support/test";
import { dialog, hand, inHand, playRound, sitDown } from "../../support/uno";

const names = (cards) => cards.evaluateAll((all) => all.map((card) => card.ariaLabel));
const points = (page: Page) => page.getByTestId("turning-point");
const move = (page: Page) => page.getByTestId("move");
const hands = (page: Page) => page.getByRole("list", { name: "Seats, clockwise" }).getByRole("listitem");

/** Spends the wild first, and is left with a card that can't be played. */
async function loseBadly(page: Page, table = {}) {
  await sitDown(page, ["R1 W", "B3 B4"], table);
  await inHand(page, "Wild").click();
  await button(page, "Blue").click();
  await button(page, "UNO!").click();
  await playRound(page);
}

test("a round replays forwards and back, with the hands face up if wanted", async ({ page }) => {
  await stopClock(page);
  await open(page, "/uno/play?seed=picnic");
  await expect(hand(page)).toHaveCount(7);
  const dealt = await names(hand(page));
  const release = await hold(page, /hard_bot/);
  await playRound(page);
  await link(page, "Review").click();

  await expect(move(page)).toContainText("The deal. The first card is");
  expect(await names(hands(page).first().locator(".held-cards > *"))).toEqual(dealt);
  await expect(hands(page).nth(1).getByRole("img")).toHaveCount(1);
  await page.getByRole("switch", { name: "Hands face up" }).check();
  await expect(hands(page).nth(1).getByRole("img")).toHaveCount(8);
  await button(page, "Next move").click();
  await expect(move(page)).toContainText(/Move 1 of \d+\. Fox played Yellow Skip/);
  await button(page, "Previous move").click();
  await expect(button(page, "Previous move")).toHaveAttribute("aria-disabled", "true");
  await page.getByRole("slider").press("End");
  await expect(move(page)).toContainText("went out");

  await expect(page.getByTestId("chances")).toHaveAccessibleName("Working out your chances…");
  release();
  await expect(page.getByTestId("chances")).toHaveAccessibleName(
    /^Your chance began at \d+%.*Then you (won|lost)\.$/,
  );
  const split = (await page.getByTestId("split").textContent())
    .replaceAll("–", "-")
    .match(/-?\d+/g)
    .map(Number);
  const end = Number((await page.getByText(/^Your chance of winning/).textContent()).match(/\d+/)[0]);
  expect([split.length, split.reduce((sum, part) => sum + part)]).toEqual([4, end]);
  await expectGoodScreen(page, { mayScroll: true });

  const records = await storedText(page, "parlour.uno.records");
  await reload(page);
  await button(page, "Try this deal again").click();
  await expect(hand(page)).toHaveCount(7);
  expect(await names(hand(page))).toEqual(dealt);
  await playRound(page);
  await expect(dialog(page).getByTestId("occasion")).toHaveText("Practice");
  expect(await storedText(page, "parlour.uno.records")).toBe(records);
});

test("a turning point gives the hint's move and reason, and can be played from", async ({ page }) => {
  await loseBadly(page);
  await link(page, "Review").click();
  const point = points(page).first();
  await expect(point.getByRole("heading")).toHaveText("Move 1");
  await expect(point).toContainText(/That had a chance of \d+%, and yours \d+%\./);
  await expect(point).toContainText("You played Wild and chose Blue.");
  const better = (await point.locator(".advice").textContent()).replace("A better move ", "");
  expect(better).toMatch(/^Red 1: /);
  await expectGoodScreen(page, { mayScroll: true });
  await point.getByRole("button", { name: "Try from here" }).click();
  await expect(hand(page)).toHaveCount(2);
  await button(page, "Hint").click();
  await expect(page.getByTestId("latest")).toHaveText(better);
});

test("a round with no real choice is told so, from the game-over page too", async ({ page }) => {
  await sitDown(page, ["R1 Y2 G3", "R9"], { rules: { must_play: true } });
  await playRound(page);
  await reload(page);
  await link(page, "Review").click();
  await expect(page.getByRole("heading", { name: "Too few real choices to judge" })).toBeVisible();
  await expect(points(page)).toHaveCount(0);
  await expect(page.getByTestId("split")).toContainText("your choices 0.");
});

test("reviewing and practising a round of a match leaves the match as it was", async ({ page }) => {
  await loseBadly(page, { rules: { to_500: true } });
  await expectGoodScreen(page);
  await link(page, "Review").click();
  await expect(points(page)).not.toHaveCount(0);
  const match = await storedText(page, "parlour.uno.game");
  await button(page, "Try this deal again").click();
  await inHand(page, "Red 1").click();
  await page.goBack();
  expect(await storedText(page, "parlour.uno.game")).toBe(match);
  await link(page, "Back").click();
  await button(page, "RESUME").click();
  await expect(button(page, "Next round")).toBeVisible();
});

test("people who shared a device each have their own review", async ({ page }) => {
  await sitDown(page, ["R1 R2", "R3 B4 B5"], { people: 2 });
  await playRound(page);
  await link(page, "Review").click();
  await expect(hands(page).first()).toContainText("Player 1");
  await page.getByRole("radio", { name: "Player 2" }).check();
  await expect(hands(page).first().getByRole("img", { name: "Blue 4" })).toBeVisible();
  await expect(page.getByTestId("chances")).toHaveAccessibleName(/Then you lost\.$/);
});

test("with no round, the review says so and practice leads to the start page", async ({ page }) => {
  await open(page, "/uno/review");
  await expect(page.getByRole("main")).toContainText("Finish a round of UNO");
  await open(page, "/uno/practice");
  await expect(page).toHaveURL("/uno");
});

test("Match Me's result shows the pairs that were seen and missed", async ({ page }) => {
  await deal(page);
  await flip(page, 1, 2, 7, 3, 1, 4);
  await lose(page, 5);
  await expect(page.getByTestId("missed")).toContainText("You missed 1 pair that you had seen.");
  await expect(page.getByRole("img", { name: "sailboat, 2 times" })).toBeVisible();
  await expectGoodScreen(page, { mayScroll: true });
});

test("Simon's result shows the sequence with the slip marked", async ({ page }) => {
  await openSimon(page);
  await button(page, "Start").click();
  await clearLevels(page, 2);
  const sequence = await watch(page);
  const wrong = sequence[1] === "Red" ? "Green" : "Red";
  await press(page, sequence[0], wrong);
  await expectPhase(page, "over");
  await link(page, "Result").click();
  const slip = page.getByTestId("slip");
  await expect(slip).toContainText(`Pad 2 was ${sequence[1]}, not ${wrong}.`);
  expect(await names(slip.getByRole("img"))).toEqual(sequence);
  await expect(slip.getByRole("listitem").nth(1)).toHaveCSS("outline-style", "solid");
  await expectGoodScreen(page, { mayScroll: true });
});
