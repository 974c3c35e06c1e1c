import type { Page } from "@playwright/test";
import { expectGoodScreen } from "../../support/screens";
import {
  announcer,
  button,
  expect,
  link,
  open,
  PHONE,
  reload,
  repeatDeals,
  stopClock,
  storedText,
  test,
} from "../../support/test";
import { dialog, hand, inHand, latest, playRound, sitDown } from "../../support/uno";

const pointed = (page: Page) => page.locator("[data-pointed]");

async function nextStep(page: Page, number: number) {
  const counter = page.getByRole("img", { name: `Step ${number} of 12` });
  await expect.poll(() => page.clock.runFor(1500).then(() => counter.count())).toBe(1);
  await expect(pointed(page)).toHaveCount(1);
}

const STEPS = [
  ["Red 7", /Match the colour/],
  ["Blue 4", /same number/],
  ["Draw", /draw a card/],
  ["Wild", /goes on anything/],
  ["Yellow", /three yellows/],
  ["Yellow Reverse", /other way round/],
  ["Yellow Skip", /miss a turn/],
  ["Yellow Draw Two", /Owl is nearly out/],
  ["UNO!", /Press UNO!/],
  ["Wild Draw Four", /draw four/],
  ["Red", /Choose Red/],
  ["Red 1", /last card/],
] as const;

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the lesson is won by tapping what it points at, and counts for nothing", async ({ page }) => {
    await stopClock(page);
    await open(page, "/uno/learn");
    for (const [place, [name, line]] of STEPS.entries()) {
      await nextStep(page, place + 1);
      await expect(pointed(page)).toHaveAccessibleName(name);
      await expect(latest(page)).toHaveText(line);
      await expect(announcer(page)).toContainText(line);
      if ([4, 7].includes(place)) await expectGoodScreen(page);
      await pointed(page).tap();
    }
    await expect(dialog(page)).toContainText("You win!");
    await expectGoodScreen(page);
    expect(await storedText(page, "parlour.uno.records")).toBeNull();
    await link(page, "Play for real").tap();
    await expect(page).toHaveURL("/uno/play");
    await expect(button(page, "History")).toBeVisible();
  });
});

test("a wrong tap is explained and costs nothing, and a reload keeps the place", async ({ page }) => {
  await stopClock(page);
  await open(page, "/uno/learn");
  await nextStep(page, 1);
  await inHand(page, "Blue 4").click({ force: true });
  await expect(latest(page)).toHaveText("It must be Red, or any 5, or a wild.");
  await page.keyboard.press("d");
  await expect(latest(page)).toHaveText("That is allowed too. This time, play Red 7.");
  await expect(hand(page)).toHaveCount(5);
  await inHand(page, "Red 7").press("Enter");
  await nextStep(page, 2);
  await reload(page);
  await button(page, "RESUME").click();
  await expect(pointed(page)).toHaveAccessibleName("Blue 4");
  await link(page, "Leave").click();
  await expect(page).toHaveURL("/uno");
});

test("a newcomer is offered the lesson once, and can play straight past it", async ({ page }) => {
  await repeatDeals(page);
  await stopClock(page);
  await open(page, "/uno");
  await expect(link(page, "Learn by playing")).toBeVisible();
  await open(page, "/uno/play?seed=picnic");
  await expect(link(page, "Learn")).toHaveAttribute("href", "/uno/learn");
  await expect(page.getByText("New to UNO?")).toBeVisible();
  await expect(dialog(page)).toHaveCount(0);
  await playRound(page);
  await button(page, "Play again").click();
  await expect(button(page, "History")).toBeVisible();
  await open(page, "/uno");
  await expect(link(page, "Learn by playing")).toHaveCount(0);
  await open(page, "/uno/rules");
  await expect(link(page, "Learn by playing")).toBeVisible();
});

for (const [rule, hands, rules, line] of [
  ["a stack", ["R1 B+ G3", "R+ Y1 Y2"], {}, /^Stack a like card/],
  ["a challenge", ["R1 B2 G3", "W4 Y1 Y2"], { challenges: true, stacking: "off" }, /^Challenge a bluff/],
  ["7-0", ["R1 B2 G3", "R0 Y3 Y4"], { seven_zero: true }, /^A 7 swaps/],
  ["a jump-in", ["R1 R2 G3", "R2 Y3 Y4", "B1 B3"], { jump_in: true }, /twin can jump in/],
] as const) {
  test(`${rule} is explained the first time that it meets a player, and only then`, async ({ page }) => {
    const meet = async () => {
      await inHand(page, "Red 1").click();
      await page.clock.runFor(1200);
    };
    await sitDown(page, [...hands], { rules, isNew: true });
    await meet();
    await expect(latest(page)).toHaveText(line);
    await expect(announcer(page).locator("p").last()).toHaveText(line);
    await expectGoodScreen(page);
    await sitDown(page, [...hands], { rules, isNew: true, clock: "running" });
    await meet();
    await expect(latest(page)).toHaveText(/^Fox played/);
  });
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("each rules page shows its rules with the game's own pieces", async ({ page }) => {
    for (const game of ["match", "simon", "uno"]) {
      await page.goto(`/${game}/rules`);
      const examples = page.locator(".example");
      expect(await examples.count()).toBeGreaterThan(3);
      await expect(examples.filter({ hasNot: page.locator("svg") })).toHaveCount(0);
    }
    const matching = page.getByRole("img", { name: "On Red 5: Red 7, Blue 5 or a Wild" }).locator("svg");
    expect(await matching.evaluateAll((cards) => cards.map((card) => card.dataset.colour))).toEqual([
      "red",
      "red",
      "blue",
      "wild",
    ]);
    for (const rule of ["mixed stacking", "Must play if able:", "Draw until playable:", "match ends"])
      await expect(page.getByRole("main")).toContainText(rule);
  });
});
