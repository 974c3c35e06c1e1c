// Several people on one device.
import type { Page } from "@playwright/test";
import { expectGoodScreen, expectToFit } from "../../support/screens";
import {
  announcer,
  button,
  expect,
  fixture,
  heading,
  open,
  reload,
  stopClock,
  store,
  test,
} from "../../support/test";
import { dialog, hand, inHand, opponent, playRound, sitDown, status } from "../../support/uno";

const curtain = (page: Page) => page.getByTestId("curtain");
const showCards = (page: Page) => button(page, "Show my cards").click();

/** `secrets` are cards that are in somebody's hand. */
async function expectCurtain(page: Page, name: string, secrets: RegExp) {
  await expect(curtain(page).getByRole("heading")).toHaveText(`Pass to ${name}`);
  await expect(page.getByTestId("table")).toHaveAttribute("data-turn", "other");
  await expect(announcer(page)).toContainText(`Pass to ${name}.`);
  for (const key of "pdltc") await page.keyboard.press(key);
  const markup = await page.locator("body").innerHTML();
  expect(markup).not.toMatch(secrets);
  expect(markup).not.toMatch(/id="card-|small-cards/);
}

test.beforeEach(({ page }) =>
  page.addInitScript((people) => Object.assign(localStorage, people), fixture("uno.people")),
);

test("a curtain hides every hand between turns, and after a pause or a reload", async ({ page }) => {
  await sitDown(page, ["R1 B7 B8", "G3 G4 R9", "Y2 Y3 Y4"], { people: 2, deck: "Y8 R6" });
  const secrets = /Blue [78]|Green [34]|Red [69]|Yellow 8/;
  await expectCurtain(page, "Ann", secrets);
  await expectGoodScreen(page);
  await showCards(page);
  await expect(hand(page)).toHaveCount(3);
  await expect(page.getByTestId("table")).toHaveAttribute("data-turn", "you");
  await button(page, "Draw").click();
  await expect(announcer(page)).toContainText(/Ann drew (Yellow 8|Red 6)/);
  await button(page, "Menu").click();
  await button(page, "RESUME").click();
  await expectCurtain(page, "Ann", secrets);
  await showCards(page);
  await button(page, "Pass").click();
  await expect(button(page, "Show my cards")).toBeFocused();
  await expectCurtain(page, "Bob", secrets);
  await expect(curtain(page).getByRole("listitem")).toHaveText([
    "Ann passed.",
    "Ann drew 1 card.",
    "The first card is Red 5.",
  ]);
  await showCards(page);
  await expect(announcer(page)).toHaveText(
    "The first card is Red 5. Ann drew 1 card. Ann passed. Bob’s turn. You can play Red 9.",
  );
  await reload(page);
  await button(page, "RESUME").click();
  await expectCurtain(page, "Bob", secrets);
});

test("a challenged hand is put away before the device is passed", async ({ page }) => {
  await sitDown(page, ["W4 G7 G8", "B1 B2 B3"], { people: 2, rules: { challenges: true } });
  await showCards(page);
  await inHand(page, "Wild Draw Four").click();
  await button(page, "Green").click();
  await showCards(page);
  await button(page, "Challenge").click();
  await expect(dialog(page).getByRole("img", { name: "Green 7" })).toBeVisible();
  await reload(page);
  await button(page, "RESUME").click();
  await expectCurtain(page, "Bob", /Green [78]|Blue [123]/);
  await showCards(page);
  await button(page, "Continue").click();
  await expectCurtain(page, "Ann", /Green [78]|Blue [123]/);
});

test("swapped hands are hidden too", async ({ page }) => {
  await sitDown(page, ["R7 G7 G8", "B1 B2 B3"], { people: 2, rules: { seven_zero: true } });
  await showCards(page);
  await inHand(page, "Red 7").click();
  await expectCurtain(page, "Bob", /Green [78]|Blue [123]/);
  await showCards(page);
  await expect(inHand(page, "Green 8")).toBeVisible();
});

test("whoever is down to one card keeps the device for the whole window, or pays", async ({ page }) => {
  await sitDown(page, ["R1 R2", "R3 R4"], { people: 2 });
  await showCards(page);
  await inHand(page, "Red 1").click();
  await page.clock.runFor(2000);
  await reload(page);
  await button(page, "RESUME").click();
  await page.keyboard.press("u");
  await page.clock.runFor(60_000);
  await showCards(page);
  await page.clock.runFor(2999);
  await expect(status(page)).toHaveText("Call UNO!");
  await button(page, "UNO!").click();
  await showCards(page);
  await inHand(page, "Red 3").click();
  await page.clock.runFor(3000);
  await expect(opponent(page, "Ann")).toContainText("1 card. UNO!");
  await expect(opponent(page, "Bob")).toContainText("3 cards");
});

test("anyone may catch a bot while the curtain is down", async ({ page }) => {
  await sitDown(page, ["R1 R2", "R3 R4", "G1"], { people: 2, exposed: 2 });
  await button(page, "Catch Fox").click();
  await expect(opponent(page, "Fox")).toContainText("3 cards");
});

test("one press deals the next round for everyone", async ({ page }) => {
  await sitDown(page, ["R1", "R3 R4", "G1"], { people: 3, rules: { to_500: true } });
  await showCards(page);
  await inHand(page, "Red 1").click();
  await expect(dialog(page)).toHaveAccessibleName("Ann wins round 1!");
  await button(page, "Next round").click();
  await expect(button(page, "Show my cards")).toBeVisible();
});

test("a whole game by a link is counted apart from solo games", async ({ page }) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await stopClock(page);
  await store(page, fixture("uno.records"));
  await open(page, "/uno/play?seed=family&people=3&bots=1");
  await playRound(page);
  await expect(dialog(page)).toContainText("counted apart");
  await reload(page);
  await expect(heading(page)).toHaveText(/(Ann|Bob|Player 3|Fox) wins!/);
  await open(page, "/stats");
  const stats = page.getByRole("region", { name: "UNO" });
  await expect(stats).toContainText("3 people · Medium · 1 bot");
  await expect(stats.getByTestId("won")).toHaveText("2");
  await expect(stats.getByTestId("win-streak")).toHaveText("1");
});

test("the widest name fits the curtain, the table and each result", async ({ page }) => {
  await page.addInitScript(() => {
    localStorage["parlour.uno.people"] = localStorage["parlour.uno.people"].replace("Ann", "W".repeat(14));
  });
  const table = { people: 2, rules: { to_500: true } };
  await sitDown(page, ["R1", "G3 G4 R9", 5, 5], table);
  await expectToFit(page);
  await showCards(page);
  await expectToFit(page);
  await inHand(page, "Red 1").click();
  await expect(dialog(page).getByRole("heading")).toHaveText(/^W{14} wins round/);
  await expectToFit(page);

  await sitDown(page, ["R1", "G3 G4 R9", 5, 5], { ...table, scores: [499, 0, 0, 0] });
  await showCards(page);
  await inHand(page, "Red 1").click();
  await expect(dialog(page).getByRole("heading")).toHaveText(/^W{14} wins the match/);
  await expectToFit(page);
  await open(page, "/uno/over");
  await expect(heading(page)).toHaveText(/^W{14} wins the match/);
  await expectToFit(page, { mayScroll: true });
});
