import type { Page } from "@playwright/test";
import { deal, flip, lose, win } from "../../support/match";
import { expectGoodScreen } from "../../support/screens";
import { share } from "../../support/sharing";
import { openSimon, playUntilMistake, recordFlashes } from "../../support/simon";
import { button, expect, fixture, heading, link, open, stopClock, store, test } from "../../support/test";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const stars = (page: Page) => page.getByTestId("stars");
const expectStars = (page: Page, count: number) =>
  expect(stars(page).getByRole("img")).toHaveAccessibleName(`${count} of 3 stars`);

test("perfect memory makes par, and wasted moves cost stars and say what the next takes", async ({
  page,
}) => {
  await deal(page);
  await win(page);
  await expectStars(page, 3);
  const par = Number(await page.getByTestId("moves").textContent());
  await expect(stars(page)).toContainText(`Par is ${par} moves.`);

  await open(page, "/match/play?seed=picnic");
  for (let miss = 0; miss < 4; miss++) await flip(page, 1, 2, 3, 4);
  await page.clock.runFor(1000);
  await win(page);
  await expectStars(page, 2);
  await expect(stars(page)).toContainText(
    `Par is ${par} moves. ${Math.floor(par * 1.2)} or fewer earn three stars.`,
  );
});

test("Simon's are at stated lengths", async ({ page }) => {
  await openSimon(page);
  await expect(page.getByText("High score")).toHaveCount(0);
  await expect(button(page, /^Replay/)).toHaveCount(0);
  await playUntilMistake(page, 5);
  await expectStars(page, 1);
  await expect(stars(page)).toContainText("Score 9 for two stars.");
  await expectGoodScreen(page);
});

test("old results get no stars, and stats show whether the new ones are getting better", async ({ page }) => {
  await stopClock(page);
  await store(page, { ...fixture("match.result"), ...fixture("match.records") });
  await open(page, "/match/over");
  await expect(page.getByTestId("moves")).toBeVisible();
  await expect(stars(page)).toHaveCount(0);
  for (const [game, finish] of [lose, lose, lose, win, win, win].entries()) {
    if (game === 5) {
      await open(page, "/stats");
      await expect(page.getByRole("region", { name: "Match Me" })).toBeVisible();
      await expect(page.getByTestId("trend")).toHaveCount(0);
    }
    await open(page, `/match/play?difficulty=easy&seed=${game}`);
    await finish(page);
    await expect(stars(page)).toBeVisible();
  }
  await open(page, "/stats");
  await expect(page.getByTestId("trend")).toHaveText(
    "You are getting better. Stars in your last 3 games: 9, up from 0.",
  );
});

test("after two losses in a row, Match Me offers to play without the clock", async ({ page }) => {
  await deal(page);
  await lose(page);
  await expect(link(page, "Play without the clock")).toHaveCount(0);
  await link(page, "Replay").click();
  await lose(page);
  await link(page, "Play without the clock").click();
  await expect(page.getByText("Classic · Relaxed · Treasures")).toBeVisible();
});

test("a challenge races the sender's run, and one that doesn't add up is a plain score", async ({
  page,
  otherDevice: friend,
}) => {
  await deal(page, "seed=picnic&difficulty=expert&cards=animals");
  await win(page, async (number) => {
    await page.locator(`#card-${number - 1}`).click();
    await page.clock.runFor(500);
  });
  await expect(heading(page)).toHaveText("You Won :)");
  const { url } = await share(page);
  expect(url.length).toBeLessThan(300);

  await stopClock(friend);
  await open(friend, url);
  await expect(friend.getByTestId("theirs")).toHaveText("0");
  await flip(friend, 1);
  await friend.clock.runFor(15_000);
  const theirs = Number(await friend.getByTestId("theirs").textContent());
  expect([theirs > 0, theirs < 18]).toEqual([true, true]);
  await expectGoodScreen(friend);
  await open(friend, "/match/play");
  await expect(friend.getByTestId("theirs")).toHaveText(String(theirs));

  await open(friend, url.replace(/run=.../, "run="));
  await expect(friend.getByText(/^To beat: \d+ points/)).toBeVisible();
  await expect(friend.getByTestId("race")).toHaveCount(0);
});

test("a Simon challenge shows the sender's mark", async ({ page, otherDevice: friend }) => {
  await openSimon(page);
  await playUntilMistake(page, 3);
  const { url } = await share(page);
  await stopClock(friend);
  await recordFlashes(friend);
  await open(friend, url);
  await expect(friend.getByTestId("theirs")).toHaveText("3");
  await playUntilMistake(friend, 1);
  await expect(friend.getByTestId("yours")).toHaveText("1");
  await expectGoodScreen(friend);
  await open(friend, url.replace(/run=[^&]*/, "run=won"));
  await expect(friend.getByText("To beat: 3 sequences")).toBeVisible();
  await expect(friend.getByTestId("race")).toHaveCount(0);
});
