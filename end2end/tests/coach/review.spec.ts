import type { Page } from "@playwright/test";
import { deal, flip, lose } from "../../support/match";
import { expectGoodScreen, settle } from "../../support/screens";
import { clearLevels, expectPhase, openSimon, press, watch } from "../../support/simon";
import { button, expect, hold, link, open, reload, stopClock, storedText, test } from "../../support/test";
import { dialog, hand, inHand, neverPlaying, opponent, playRound, sitDown } from "../../support/uno";

const names = (cards) => cards.evaluateAll((all) => all.map((card) => card.ariaLabel));
const points = (page: Page) => page.getByTestId("turning-point");
const move = (page: Page) => page.getByTestId("move");
const held = (page: Page) => page.getByTestId("held").getByRole("img");
const faceUp = (page: Page) => page.getByRole("list", { name: "Hands face up" }).getByRole("img");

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
  expect(await names(held(page))).toEqual(dealt);
  await expect(opponent(page, "Fox")).toContainText("7 cards.");
  await expect(faceUp(page)).toHaveCount(0);
  await page.getByRole("switch", { name: "Hands face up" }).check();
  await expect(faceUp(page)).toHaveCount(14);
  await button(page, "Next move").click();
  await expect(move(page)).toContainText(/Move 1 of \d+\. Fox played Yellow Skip/);
  await expect(page.getByTestId("discard")).toHaveAccessibleName(/^Yellow Skip/);
  await button(page, "Previous move").click();
  await expect(button(page, "Previous move")).toHaveAttribute("aria-disabled", "true");
  await page.getByRole("slider").press("End");
  await expect(move(page)).toContainText("went out");

  await expect(page.getByTestId("chances")).toHaveAccessibleName("Working out your chances…");
  release();
  await expect(page.getByTestId("chances")).toHaveAccessibleName(
    /^Your chance began at \d+%.*Then you (won|lost)\.$/,
  );
  await expect(page.getByText(/^Your chance of winning: (0|100)%$/)).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText(/points/i);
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
  await expect(point).toContainText(/That wins about \d+ games in 100\. Your move wins about \d+\./);
  await expect(point).toContainText("You played Wild and chose Blue.");
  const better = (await point.locator(".advice").textContent()).replace("A better move ", "");
  expect(better).toBe("Red 1: it doesn’t use up a wild.");
  await expectGoodScreen(page, { mayScroll: true });
  await button(page, "Next move").click();
  await expect(opponent(page, "You")).toContainText("1 card. Played Wild.");
  await point.getByRole("button", { name: "Try from here" }).click();
  await expect(hand(page)).toHaveCount(2);
  await button(page, "Hint").click();
  await expect(page.getByTestId("latest")).toHaveText(better);
  await expect(page.getByTestId("latest")).toHaveCSS("opacity", "1");
  await expect(page.locator(".toast")).toHaveCount(0);
});

test("a review opens on its first lesson, where a hand of 14 can be read on the smallest phone", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await sitDown(page, ["G1 G2 G3 G4 G6 G7 B1 B2 B3 B4 B6 B7 B8", "R1 R2"], { deck: "Y2 Y3 Y4" });
  await playRound(page, neverPlaying(page));
  await link(page, "Review").click();
  await expect(points(page).first()).toHaveAttribute("aria-current", "true");
  await expect(page.getByRole("slider")).not.toHaveValue("0");
  await expect(move(page).locator(".advice")).toBeInViewport({ ratio: 1 });
  await expect(held(page)).toHaveCount(14);
  await expect(page.locator(".held-cards .better")).toHaveCount(1);
  await settle(page);
  // No other card lies on the number in its corner, or on the shape below that.
  const covered = await held(page).evaluateAll((cards) =>
    cards.filter((card) =>
      [...card.querySelectorAll("[transform^='translate(22 22)'], [transform^='translate(19 50)']")].some(
        (mark) => {
          const { right, bottom } = mark.getBoundingClientRect();
          return !card.contains(document.elementFromPoint(right, bottom));
        },
      ),
    ),
  );
  expect(covered).toEqual([]);
  await expectGoodScreen(page, { mayScroll: true });
});

test("a round with no real choice is told so, from the game-over page too", async ({ page }) => {
  await sitDown(page, ["R1 Y2 G3", "R9"], { rules: { must_play: true } });
  await playRound(page);
  await reload(page);
  await link(page, "Review").click();
  await expect(page.getByRole("heading", { name: "You hardly had a choice to make" })).toBeVisible();
  await expect(points(page)).toHaveCount(0);
  await expect(page.getByTestId("start")).toHaveText("Your cards gave you a worse start than usual.");
});

test("reviewing and practising a round of a match leaves the match as it was", async ({ page }) => {
  await loseBadly(page, { rules: { to_500: true } });
  await expectGoodScreen(page);
  await link(page, "Review").click();
  await expect(points(page)).not.toHaveCount(0);
  await expect(opponent(page, "Fox")).not.toContainText("pts");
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
  await expect(held(page).last()).toHaveAccessibleName("Red 2");
  await page.getByRole("radio", { name: "Player 2" }).check();
  await expect(page.getByTestId("held").getByRole("img", { name: "Blue 4" })).toBeVisible();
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
