import { expectGoodScreen, expectToFit } from "../../support/screens";
import { button, expect, link, open, PHONE, reload, repeatDeals, stopClock, test } from "../../support/test";
import { dialog, inHand, opponent, playRound, sitDown } from "../../support/uno";

for (const [seats, cards] of [
  [2, 7],
  [3, 7],
  [5, 7],
  [6, 20],
  [7, 7],
  [8, 7],
  [9, 7],
  [10, 7],
  [10, 45],
]) {
  test(`${seats} seats and a hand of ${cards} fit every screen`, async ({ page }) => {
    const others = Array.from({ length: seats - 1 }, (_, seat) => seat + 1);
    await sitDown(page, [cards, ...others], {
      rules: { to_500: true },
      scores: [0, ...others.map(() => 499)],
    });
    await expect(page.getByTestId("seat")).toHaveCount(seats - 1);
    await expectGoodScreen(page);
  });
}

test("a seat shows its count, its last turn, and whether it is next", async ({ page }) => {
  await sitDown(page, ["R1 R2 R3", "RS G1", "B1 B2 B3", "Y1 Y2"], { deck: "G9", level: "hard" });
  await expect(opponent(page, "Fox")).toHaveText("Fox 2 cards. Next.");
  await button(page, "Hint").click();
  await expect(page.locator(".hand .hinted")).toBeVisible();
  await inHand(page, "Red 2").click();
  await page.clock.runFor(1800);
  await expect(page.locator(".places > li")).toHaveText([
    "You 2 cards.",
    "Fox 1 card. UNO! Played Red Skip. Next.",
    "Owl 3 cards. Skipped.",
    "Bear 3 cards. Drew 1.",
  ]);
  await expect(opponent(page, "Fox")).toHaveClass(/one-card/);
  await expect(opponent(page, "Owl").locator(".backs i")).toHaveCount(3);
});

test("the start page seats people and bots, with names that stay text", async ({ page }) => {
  await repeatDeals(page);
  await stopClock(page);
  await open(page, "/uno#options");
  await page.getByRole("radio", { name: "4", exact: true }).check();
  await page.getByText("Play with people").click();
  await page.getByRole("combobox", { name: "Seat 3" }).selectOption("Person");
  await page.getByRole("combobox", { name: "Seat 5" }).selectOption("Hard bot");
  await page.getByLabel("Name at seat 1").pressSequentially(" Zoë  B ");
  await page.getByLabel("Name at seat 3").fill("<i>Al</i>");
  await button(page, "Face at seat 3: 2 of 15").click();
  await page.getByText("House rules").click();
  await page.getByRole("switch", { name: "Jump-in" }).check();
  await expect(page.getByText("Jump-in is off while people share a device.")).toBeVisible();
  await expectGoodScreen(page, { mayScroll: true });

  await reload(page);
  await page.getByText("Play with people").click();
  await expect(page.getByRole("combobox", { name: "Seat 5" })).toHaveValue("hard");
  await expect(button(page, "Face at seat 3: 3 of 15")).toBeVisible();
  await link(page, "Play").click();
  await expect(page.locator(".places b")).toHaveText(["Zoë B", "Fox", "<i>Al</i>", "Owl", "Bear"]);
  await button(page, "Menu").click();
  await expect(dialog(page)).toContainText(
    "2 people · Mixed levels · Quick. If you leave, the game is kept. Jump-in is off",
  );
  await expectGoodScreen(page);
});

test("a wide screen offers a wide table, and remembers it", async ({ page }) => {
  await sitDown(page, [12, 7, 7, 7, 7, 7]);
  const width = async () => (await page.getByTestId("table").boundingBox()).width;
  expect(await width()).toBe(405);
  await button(page, "Wide").click();
  await expect.poll(width).toBe(1280);
  await expectToFit(page);
  await reload(page);
  await expect.poll(width).toBe(1280);
  await page.setViewportSize(PHONE.viewport);
  await expect(page.locator(".widen")).toBeHidden();
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, reducedMotion: "reduce" });

  test("a whole game against nine bots", async ({ page }) => {
    test.slow();
    await stopClock(page);
    await open(page, "/uno/play?seed=crowd&bots=9");
    await playRound(page, (choice) => page.locator(choice).first().tap());
    await expect(dialog(page).getByRole("listitem")).toHaveCount(10);
    await expectGoodScreen(page);
  });
});
