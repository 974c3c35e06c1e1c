// Partners, and playing on for places.
import { expectGoodScreen, settle } from "../../support/screens";
import { button, expect, link, open, reload, stopClock, test } from "../../support/test";
import { dialog, inHand, opponent, playRound, sitDown, status } from "../../support/uno";

const teams = { teams: true };
const shapes = (page) =>
  page.locator(".places .team-mark path").evaluateAll((all) => all.map((one) => one.getAttribute("d")));

test("a link seats partners opposite, in one shape, and the game goes on to its result and review", async ({
  page,
}) => {
  await stopClock(page);
  await open(page, "/uno/play?seed=evening&teams=on");
  await expect(page.locator(".toast")).toHaveText("Your partner is Owl.");
  await expect(opponent(page, "Owl")).toContainText("Your partner.");
  await expect(opponent(page, "Fox")).toContainText("Bear’s partner.");
  const [own, fox, owl, bear] = await shapes(page);
  expect([owl, bear, own === fox]).toEqual([own, fox, false]);
  await expect(page.getByTestId("partners-hand")).toHaveCount(0);
  await playRound(page);
  await expect(dialog(page)).toHaveAccessibleName(/^(You and Owl|Fox and Bear|Bear and Fox) win!$/);
  await expect(dialog(page)).toContainText(/With a partner, you have won [01] of 1/);
  await expect(page.getByTestId("rating")).toHaveCount(0);
  await link(page, "Review").click();
  await expect(page.getByText(/^Your team’s chance of winning: \d+%$/)).toBeVisible();
});

test("a partner who goes out wins for both, with only the opponents' cards", async ({ page }) => {
  await sitDown(page, ["RS W W4", "G1 GS", "R1", "B7"], { rules: teams });
  await inHand(page, "Red Skip").click();
  await page.clock.runFor(1200);
  await expect(dialog(page)).toHaveAccessibleName("You and Owl win!");
  await expect(dialog(page).locator(".gain")).toHaveText("+28 points");
  await expect(page.getByTestId("table")).toHaveAttribute("data-cheered");
});

test("an open hand shows, and a partner can't be caught", async ({ page }) => {
  await sitDown(page, ["R1 R2", 3, "Y7", 3], { rules: { ...teams, open_hands: true }, exposed: 2 });
  await expect(page.getByRole("group", { name: "Owl’s hand" }).getByRole("img")).toHaveAccessibleName(
    "Yellow 7",
  );
  await expect(status(page)).toHaveText("Owl: no UNO yet!");
  await expect(button(page, /^Catch/)).toHaveCount(0);
  await expectGoodScreen(page);
});

test("a player who goes out takes a place, through a reload, and can skip to a result that ranks everyone", async ({
  page,
}) => {
  await sitDown(page, ["R1", 4, 5, 6], { rules: { play_on: true } });
  await inHand(page, "Red 1").click();
  await expect(page.getByText("You took place 1. The others play on.")).toBeVisible();
  await page.clock.runFor(3000);
  await reload(page);
  await button(page, "RESUME").click();
  await expect(page.getByTestId("table")).toHaveAttribute("data-turn", "bot");
  await expectGoodScreen(page);
  await button(page, "Skip to the end").click();
  await page.clock.runFor(1000);
  await expect(dialog(page)).toHaveAccessibleName("You win!");
  await expect(page.getByTestId("place")).toHaveText(["1", "2", "3", "4"]);
  await expect(dialog(page).locator(".worth")).toHaveText(
    [60, 40, 20, 0].map((points) => `+${points} points`),
  );
});

test("people who share a device play on, and skip only once the last of them is out", async ({ page }) => {
  await sitDown(page, ["R1", "R2", 5, 6], { rules: { play_on: true }, people: 2 });
  for (const card of ["Red 1", "Red 2"]) {
    await expect(button(page, "Skip to the end")).toHaveCount(0);
    await settle(page);
    await button(page, "Show my cards").click();
    await inHand(page, card).click();
  }
  await button(page, "Skip to the end").click();
  await page.clock.runFor(1000);
  await expect(dialog(page)).toHaveAccessibleName("Player 1 wins!");
});

test("a match of three rounds goes to its leader", async ({ page }) => {
  await stopClock(page);
  await open(page, "/uno/play?seed=evening&bots=1&rounds=3");
  for (const round of [1, 2]) {
    await playRound(page);
    await expect(dialog(page)).toContainText(`After round ${round} of 3`);
    await button(page, "Next round").click();
  }
  await playRound(page);
  const totals = await dialog(page).locator(".totals > span").allTextContents();
  const [[leader]] = totals.map((line) => line.split(" ")).sort((one, other) => other[1] - one[1]);
  await expect(dialog(page)).toHaveAccessibleName(new RegExp(`^${leader} wins? the match!$`));
});

test("on the smallest phone, the last of ten places is in view when it is the player's", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await sitDown(page, ["B1 B2", ...[0, 1, 1, 2, 2, 3, 3, 4, 4].map((number) => `R${number}`)], {
    rules: { play_on: true },
  });
  await button(page, "Draw").click();
  await expect
    .poll(
      async () => {
        for (const pass of await button(page, "Pass").all()) await pass.dispatchEvent("click");
        await page.clock.runFor(3000);
        return page.getByTestId("place").count();
      },
      { intervals: [20] },
    )
    .toBe(10);
  await expect(dialog(page).getByRole("listitem").last()).toContainText("You");
  await expect(page.getByTestId("place").last()).toBeInViewport({ ratio: 1 });
});
