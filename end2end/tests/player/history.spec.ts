import type { Page } from "@playwright/test";
import { lose } from "../../support/match";
import { playUntilMistake, recordFlashes } from "../../support/simon";
import { expect, heading, link, open, reload, stopClock, test } from "../../support/test";
import { inHand, sitDown } from "../../support/uno";

async function loseSimon(page: Page) {
  await playUntilMistake(page, 0);
  await link(page, "Result").click();
}

for (const [game, name, finish, again] of [
  ["match", "Match Me", lose, "Replay"],
  ["simon", "Simon Says", loseSimon, "Play again"],
] as const) {
  test(`Back after several games of ${name} shows the last result once`, async ({ page }) => {
    await stopClock(page);
    await recordFlashes(page);
    await open(page, "/");
    await link(page, `Play ${name}`).click();
    await finish(page);
    await link(page, again).click();
    await finish(page);
    await link(page, "All games").click();
    await link(page, `Play ${name}`).click();
    await finish(page);
    await link(page, "All games").click();
    await expect(heading(page)).toHaveText("Parlour");

    for (const title of [/^(You Lost|Game over)/, "Parlour", name, "Parlour"]) {
      await page.goBack();
      await expect(heading(page)).toHaveText(title);
      if (title === name) await expect(page).toHaveURL(`/${game}`);
    }
  });
}

test("UNO's next game takes the place of the result, also after a review", async ({ page }) => {
  await sitDown(page, ["R1", "G9"]);
  await inHand(page, "Red 1").click();
  await expect(page).toHaveURL("/uno/over");
  await reload(page);
  await link(page, "Review").click();
  await link(page, "Back").click();
  await link(page, "Play again").click();
  await expect(page.getByTestId("table")).toBeVisible();
  await page.goBack();
  await expect(heading(page)).toHaveText("Review");
});
