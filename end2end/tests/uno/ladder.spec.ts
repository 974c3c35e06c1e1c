import { expectGoodScreen } from "../../support/screens";
import { button, expect, link, open, repeatDeals, test } from "../../support/test";
import { dialog, inHand, neverPlaying, playRound, sitDown } from "../../support/uno";

test("a result moves the rating, and the stats show its history", async ({ page }) => {
  const rating = page.getByTestId("rating");
  await repeatDeals(page);
  await sitDown(page, ["R1", 5]);
  await inHand(page, "Red 1").click();
  await expect(rating).toHaveText("Your rating: 1020, up 20");
  await open(page, "/uno/over");
  await expect(rating).toHaveText("Your rating: 1020, up 20");

  await open(page, "/uno/play?seed=qa3&bots=9");
  await playRound(page, neverPlaying(page));
  await expect(rating).toHaveText("Your rating: 1017, down 3");

  await open(page, "/");
  await link(page, "Stats").click();
  await expect(rating).toHaveText("1017");
  await expect(page.getByTestId("ratings")).toHaveAccessibleName(
    "Your rating went from 1000 to 1017. Games: 2.",
  );
  await expect(page.getByText("Your highest: 1020.")).toBeVisible();
  await expectGoodScreen(page, { mayScroll: true });
});

test("a game with a hint isn't rated", async ({ page }) => {
  await sitDown(page, ["R1", 5]);
  await button(page, "Hint").click();
  await inHand(page, "Red 1").click();
  await expect(dialog(page)).toContainText("with hints");
  await expect(page.getByTestId("rating")).toHaveCount(0);
  await open(page, "/stats");
  await expect(page.getByTestId("won")).toHaveText("1");
  await expect(page.getByTestId("rating")).toHaveCount(0);
});
