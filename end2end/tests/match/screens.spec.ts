import { deal, flip, restart, win } from "../../support/match";
import { expectGoodScreen } from "../../support/screens";
import { button, expect, fixture, heading, link, open, store, test } from "../../support/test";

test("start page, with a saved game and a wrong time", async ({ page }) => {
  await store(page, fixture("match.game"));
  await open(page, "/match#options");
  await page.getByLabel("Starting time").fill("1");
  await expectGoodScreen(page, { mayScroll: true });
});

test("instructions dialog", async ({ page }) => {
  await open(page, "/match#options");
  await link(page, "Instructions").click();
  await expect(button(page, "Close")).toBeFocused();
  await expectGoodScreen(page, { mayScroll: true });
});

for (const query of [
  "difficulty=classic",
  "difficulty=easy&time=relaxed",
  "difficulty=hard&players=4",
  "difficulty=expert&time=600",
]) {
  test(`game and result with ${query}`, async ({ page }) => {
    await deal(page, `seed=picnic&${query}`);
    await flip(page, 1, 7, 2);
    await page.clock.runFor(20_000);
    await expectGoodScreen(page);
    await restart(page);
    await win(page, async (number) => {
      // People who take turns can't flip right after a miss.
      if (query.includes("players")) await page.clock.runFor(1500);
      await flip(page, number);
    });
    await expect(heading(page)).toContainText(/Won|Tie/);
    await expectGoodScreen(page);
  });
}

test("pause, and a question", async ({ page }) => {
  await store(page, fixture("match.game"));
  await open(page, "/match/play?seed=other");
  await expect(page.getByRole("dialog")).toBeVisible();
  await expectGoodScreen(page);
  await button(page, "Continue saved game").click();
  await expect(button(page, "Resume")).toBeVisible();
  await expectGoodScreen(page);
});
