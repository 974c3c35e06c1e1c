// Stars and praise go to good choices, and to nothing else.
import type { Page } from "@playwright/test";
import { expectGoodScreen } from "../../support/screens";
import { expect, link, open, reload, stopClock, storedText, test } from "../../support/test";
import { dialog, neverPlaying, playRound, sitDown } from "../../support/uno";

const stars = (page: Page) => page.getByTestId("stars");
const storedStars = async (page: Page) =>
  (await storedText(page, "parlour.uno.records")).match(/"stars":\d/g);

test("a player who only draws and passes at the largest table gets no star and no praise", async ({
  page,
}) => {
  await stopClock(page);
  await open(page, "/uno/play?bots=9&seed=qa3");
  await playRound(page, neverPlaying(page));
  await expect.poll(() => page.clock.runFor(100).then(() => stars(page).count())).toBe(1);
  await expect(stars(page).getByRole("img")).toHaveAccessibleName("0 of 3 stars");
  await expect(stars(page)).toContainText(
    /You chose well 0 out of \d+ times\. A star takes \d+ good choices, or a win\./,
  );
  await expectGoodScreen(page);
  await page.clock.resume();
  await link(page, "Review").click();
  await expect(page.getByRole("heading", { name: "3 moves to learn from" })).toBeVisible();
  await expectGoodScreen(page, { mayScroll: true });
});

test("a round with no real choice says so, and leaves no stars in the record", async ({ page }) => {
  await sitDown(page, ["R1 Y2 G3", "R9"], { rules: { must_play: true }, clock: "running" });
  await playRound(page);
  await expect(dialog(page)).toContainText("Fox wins!");
  await expect(stars(page)).toHaveText("No stars this time: you hardly had a choice to make.");
  await expectGoodScreen(page);
  expect(await storedStars(page)).toBeNull();
});

test("a well-played win has three, and gets them later if they can't be fetched", async ({
  page,
  expectedNoise,
}) => {
  expectedNoise.push(/net::ERR_INTERNET_DISCONNECTED/);
  await sitDown(page, ["R1 R2 R3 W", "R6 R6 R7 R7 R8 R8"], { rules: { must_play: true } });
  await page.evaluate(() => document.fonts.ready);
  await page.context().setOffline(true);
  await Promise.all([page.waitForEvent("requestfailed"), playRound(page)]);
  await expect(dialog(page)).toContainText("You win!");
  await expect(page.locator("#load-failure")).toBeHidden();
  await page.context().setOffline(false);
  await page.clock.resume();
  await reload(page);
  await expect(stars(page)).toContainText("You chose well 3 out of 3 times. Top marks!");
  await expect(page.getByText("Your stars")).toBeVisible();
  expect(await storedStars(page)).toEqual(['"stars":3']);
  await link(page, "Review").click();
  await expect(page.getByRole("heading", { name: "A well-played win" })).toBeVisible();
});
