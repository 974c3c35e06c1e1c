import { expectGoodScreen } from "../../support/screens";
import { button, expect, fixture, heading, link, open, reload, store, test } from "../../support/test";
import { dialog, hand, inHand, sitDown } from "../../support/uno";

test("a game ends at its table, and a reload finds the result, which counts once", async ({ page }) => {
  await sitDown(page, ["R1", "G9 W", "B2"]);
  await inHand(page, "Red 1").click();
  await expect(dialog(page)).toContainText("+61 points");
  await expect(page).toHaveURL("/uno/over");
  await reload(page);
  await expect(heading(page)).toHaveText("You win!");
  await expect(page.getByRole("main")).toContainText("+61 points");
  await expect(page.getByRole("img", { name: "Green 9" })).toBeVisible();
  await expect(button(page, "Share")).toBeVisible();
  await expectGoodScreen(page, { mayScroll: true });
  await link(page, "Play again").click();
  await expect(hand(page)).not.toHaveCount(0);
  await open(page, "/stats");
  await expect(page.getByRole("region", { name: "UNO" }).getByTestId("won")).toHaveText("1");
});

test("with no result, the game-over page leads to the start page", async ({ page }) => {
  await open(page, "/uno/over");
  await expect(page).toHaveURL("/uno");
});

test("a finished game keeps its names and faces when the people are seated anew", async ({ page }) => {
  await store(page, fixture("uno.people"));
  await sitDown(page, ["R1", "G3 G4"], { people: 2 });
  await button(page, "Show my cards").click();
  await inHand(page, "Red 1").click();
  await open(page, "/uno/over");
  await expect(heading(page)).toContainText("Ann wins");
  const result = await page.locator(".verdict").innerHTML();
  await page.evaluate(() => {
    const people = JSON.parse(localStorage["parlour.uno.people"]);
    people.data.reverse();
    localStorage["parlour.uno.people"] = JSON.stringify(people);
  });
  await reload(page);
  await expect.poll(() => page.locator(".verdict").innerHTML()).toBe(result);
  await open(page, "/uno/review");
  await expect(page.getByRole("radio").first()).toHaveAccessibleName("Ann");
});

test("on a sideways phone, the result of ten seats opens at its top", async ({ page }) => {
  await page.setViewportSize({ width: 568, height: 270 });
  await sitDown(page, ["R1", ...Array(9).fill(5)]);
  await inHand(page, "Red 1").click();
  await open(page, "/uno/over");
  await expect(heading(page)).toBeFocused();
  await expect(heading(page)).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => scrollY)).toBe(0);
});
