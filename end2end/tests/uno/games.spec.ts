import { expectGoodScreen, settle } from "../../support/screens";
import {
  button,
  expect,
  fixture,
  link,
  open,
  PHONE,
  reload,
  repeatDeals,
  stopClock,
  store,
  test,
} from "../../support/test";
import { cardsInHand, dialog, hand, inHand, opponent, playRound, sitDown } from "../../support/uno";

test.describe.configure({ timeout: 600_000 });

test("a seed deals in the browser what it deals natively, sorted", async ({ page }) => {
  await stopClock(page);
  await open(page, "/uno/play?seed=other");
  await open(page, "/uno/play?seed=picnic");
  await expect(hand(page)).toHaveCount(7);
  expect(await cardsInHand(page)).toEqual([
    "Red 4",
    "Red 4",
    "Yellow 0",
    "Yellow 4",
    "Green 6",
    "Blue 6",
    "Wild",
  ]);
});

for (const [bots, level] of [
  [1, "easy"],
  [2, "medium"],
  [3, "hard"],
] as const) {
  test(`a whole game by keyboard against ${bots} on ${level}`, async ({ page }) => {
    await stopClock(page);
    await repeatDeals(page);
    await open(page, `/uno/play?seed=keys&bots=${bots}&level=${level}`);
    await expect(page.getByTestId("seat")).toHaveCount(bots);
    while (!(await page.locator(".hand :focus").count())) await page.keyboard.press("Tab");
    await playRound(page, async (choice) => {
      const keys = {
        dialog: ["Tab", "Enter"],
        ".call": ["u"],
        ".hand": ["ArrowDown", "Enter"],
        ".draw": ["d"],
      };
      await expect(
        page.locator(choice.startsWith("dialog") ? "dialog :focus" : ".hand :focus"),
      ).toBeVisible();
      for (const key of keys[choice.match(/^\.?\w+/)[0]]) await page.keyboard.press(key);
    });
    await expect(dialog(page)).toContainText(/wins?!/);
    await expect(button(page, "Play again")).toBeFocused();
    await settle(page);
    await page.keyboard.press("Enter");
    await expect(page.locator(".hand :focus")).toBeVisible();
  });

  test.describe("on a phone", () => {
    test.use({ ...PHONE, reducedMotion: "reduce" });

    test(`a whole game by touch against ${bots} on ${level}`, async ({ page }) => {
      await stopClock(page);
      await open(page, `/uno/play?seed=touch&bots=${bots}&level=${level}`);
      await playRound(page, (choice) => page.locator(choice).first().tap());
      await expect(dialog(page)).toContainText(new RegExp(`won [01] of 1 against ${bots} ${level}`, "i"));
      await link(page, "Leave").tap();
      await expect(link(page, "Play")).toBeVisible();
      await expect(link(page, "Continue")).toBeHidden();
    });
  });
}

test("an Official match goes to 500, with a scoreboard that survives a reload", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await stopClock(page);
  await open(page, "/uno/play?seed=match&bots=3&level=hard&rules=official");
  const press = (choice: string) => page.locator(choice).first().dispatchEvent("click");
  const totals = async () =>
    (await dialog(page).locator(".total").allTextContents()).map((text) => Number.parseInt(text, 10));
  await playRound(page, press);
  await expect(dialog(page)).toContainText("round 1!");
  const first = await totals();
  await reload(page);
  await button(page, "RESUME").click();
  await expect.poll(totals).toEqual(first);
  while (Math.max(...(await totals())) < 500) {
    await button(page, "Next round").click();
    await playRound(page, press);
    await expect(dialog(page)).toContainText(/round \d+!|the match!/);
  }
  await expect(dialog(page)).toContainText("the match!");
  await expectGoodScreen(page);
});

test("the title screen's choices are remembered and reach the table", async ({ page }) => {
  await repeatDeals(page);
  await open(page, "/uno#options");
  for (const name of ["3", "HARD", "Official"]) await page.getByRole("radio", { name, exact: true }).check();
  await reload(page);
  await page.getByText("House rules").click();
  await expect(page.getByRole("switch", { name: "Bluff and challenge" })).toBeChecked();
  await page.getByRole("switch", { name: "Jump-in" }).check();
  await expect(page.getByRole("radio", { name: "Official" })).not.toBeChecked();
  await expectGoodScreen(page, { mayScroll: true });
  await link(page, "Play").click();
  await expect(opponent(page, "Bear")).toContainText("0 pts");
  await button(page, "Menu").click();
  await expect(dialog(page)).toContainText("Hard · House rules");
  await expect(page.getByTestId("hand")).toBeHidden();
  await expectGoodScreen(page);
  await link(page, "LEAVE").click();
  await expect(link(page, "Continue")).toBeVisible();
});

test("version 1's save resumes with the colour picker open, which can be cancelled", async ({ page }) => {
  await stopClock(page);
  await store(page, fixture("uno.game"));
  await open(page, "/uno/play");
  await page.keyboard.press("Escape");
  await expect(dialog(page)).toHaveAccessibleName("Choose a colour");
  await page.keyboard.press("Escape");
  await expect(inHand(page, "Red 1")).toHaveAttribute("aria-disabled", "false");

  await inHand(page, "Wild").click();
  await reload(page);
  await button(page, "RESUME").click();
  await expect(dialog(page)).toHaveAccessibleName("Choose a colour");
  await expectGoodScreen(page);
  await button(page, "Blue").click();
  await expect(page.getByTestId("discard")).toHaveAccessibleName("Wild, colour Blue");
});

for (const count of [1, 7, 20, 40, 80]) {
  test(`a hand of ${count} fits every screen, with each card in reach`, async ({ page }) => {
    await sitDown(page, [count, 2, 12, 5], { rules: { to_500: true }, scores: [0, 120, 5, 499] });
    await expect(hand(page)).toHaveCount(count);
    await expectGoodScreen(page);
  });
}

test("the stage is 9:16, but for a short landscape screen", async ({ page }) => {
  await sitDown(page, [7, 7]);
  for (const [width, height, shape] of [
    [375, 812, 9 / 16],
    [1440, 900, 9 / 16],
    [667, 375, 667 / 375],
  ]) {
    await page.setViewportSize({ width, height });
    const stage = await page.getByTestId("table").boundingBox();
    expect(stage.width / stage.height).toBeCloseTo(shape);
  }
});

test("arrow keys enter the hand on arrival, and choose among the colours", async ({ page }) => {
  await repeatDeals(page);
  await stopClock(page);
  await open(page, "/");
  await link(page, "Play UNO").press("Enter");
  await expect(hand(page).first()).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await expect(hand(page).first()).toBeFocused();

  await sitDown(page, ["R1 B1 W", 5]);
  await inHand(page, "Wild").press("Enter");
  await expect(button(page, "Red")).toBeFocused();
  for (const key of ["ArrowLeft", "ArrowRight", "ArrowRight", "ArrowLeft", "Enter"])
    await page.keyboard.press(key);
  await expect(page.getByTestId("discard")).toHaveAccessibleName("Wild, colour Yellow");
});

test("the menu leads to the rules, and they lead back to the same game", async ({ page }) => {
  await sitDown(page, ["R1 B1 W", 5]);
  await button(page, "Menu").click();
  await link(page, "RULES").click();
  await link(page, "Continue saved game").click();
  await button(page, "RESUME").click();
  await expect(hand(page)).toHaveCount(3);
});

test("the smallest phone shows every seat's score after a round", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await sitDown(page, ["R1", 15, 9, 20], { rules: { to_500: true } });
  await inHand(page, "Red 1").click();
  await expect(dialog(page).locator(".total").last()).toBeInViewport({ ratio: 1 });
});
