import { fingers, pointIn } from "../../support/finger";
import { expectGoodScreen, expectToFit, settle } from "../../support/screens";
import { announcer, button, expect, open, PHONE, reload, test } from "../../support/test";
import { cardsInHand, dialog, hand, inHand, latest, sitDown, status } from "../../support/uno";

const names = (page) => cardsInHand(page).then((cards) => cards.join(", "));

test("the picker counts each colour, and leaves UNO! and the other cards in reach", async ({ page }) => {
  await sitDown(page, ["W R1 R2 B3", 5]);
  await inHand(page, "Wild").click();
  await expect(button(page, "Red")).toHaveAccessibleDescription("You hold 2");
  await expect(dialog(page).locator(".held")).toHaveText(["2", "0", "0", "1"]);
  await inHand(page, "Red 1").click({ force: true });
  await expect(dialog(page)).toBeHidden();
  await expect(hand(page)).toHaveCount(4);

  for (const call of [() => button(page, "UNO!").click(), () => page.keyboard.press("u")]) {
    await sitDown(page, ["W R1", 5]);
    await inHand(page, "Wild").click();
    await call();
    await button(page, "Red").click();
    await expect(announcer(page)).toHaveText("You played Wild and chose Red.");
    await expect(status(page)).toHaveText("Fox’s turn");
  }
});

test("nine hands to swap with fit every screen", async ({ page }) => {
  await sitDown(page, ["R7 R1 R2", 1, 2, 3, 4, 5, 6, 7, 8, 9], { rules: { seven_zero: true } });
  await inHand(page, "Red 7").click();
  await expectGoodScreen(page);
  await button(page, "Lion 9 cards").click();
  await expect(hand(page)).toHaveCount(9);
});

test("a card is played by dragging it to the pile, and not by dragging it back", async ({ page }) => {
  await sitDown(page, ["R1 R2 B3", 5]);
  await settle(page);
  const start = await pointIn(inHand(page, "Red 2"));
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(start.x, start.y - 100);
  await expect(page.locator(".dragged")).toBeVisible();
  await page.mouse.move(start.x, start.y);
  await page.mouse.up();
  await expect(page.locator(".dragged")).toBeHidden();
  await inHand(page, "Blue 3").dragTo(page.getByTestId("discard"), { force: true });
  await expect(latest(page)).toHaveText("It must be Red, or any 5, or a wild.");
  await inHand(page, "Red 1").dragTo(page.getByTestId("discard"));
  await expect.poll(() => names(page)).toBe("Red 2, Blue 3");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger drags a card to the pile", async ({ page }) => {
    await sitDown(page, ["R1 R2 B3", 5]);
    await settle(page);
    const { press, slide, lift } = await fingers(page);
    await press(await pointIn(inHand(page, "Red 2")));
    await slide(await pointIn(page.getByTestId("discard")));
    await lift();
    await expect(latest(page)).toHaveText("You played Red 2.");
  });
});

test("the hand is sorted by colour or by number, and that is remembered", async ({ page }) => {
  await sitDown(page, ["R9 Y2 G9 B2 W RS", 5]);
  await expect.poll(() => names(page)).toBe("Red 9, Red Skip, Yellow 2, Green 9, Blue 2, Wild");
  await button(page, "Sort").click();
  await expect(announcer(page)).toHaveText("Sorted by number.");
  await reload(page);
  await button(page, "RESUME").click();
  await expect.poll(() => names(page)).toBe("Yellow 2, Blue 2, Red 9, Green 9, Red Skip, Wild");
});

test("keys read the table out, and a turn comes with what is playable", async ({ page }) => {
  await sitDown(page, ["R1 R2 R2 B7 W", "R7 G3 G4"]);
  await inHand(page, "Red 1").click();
  await page.clock.runFor(1150);
  await expect(announcer(page)).toHaveText(
    "Fox played Red 7. Your turn. You can play Red 2, Blue 7, or Wild.",
  );
  for (const [key, words] of Object.entries({
    t: "The top card is Red 7, colour Red.",
    p: "You can play Red 2, Blue 7, or Wild.",
    c: "You have 4 cards. Fox has 2 cards.",
    l: "Fox played Red 7.",
  })) {
    await page.keyboard.press(key);
    await expect(announcer(page)).toHaveText(words);
  }
});

test("at the pace of Wait for me, a bot moves only when it is told to", async ({ page }) => {
  await open(page, "/settings");
  await page.getByRole("radio", { name: "Wait for me" }).check();
  await sitDown(page, ["R1 R2 R3", "R7 G3 G4", "R8 G5 G6"]);
  await inHand(page, "Red 1").click();
  await page.clock.runFor(60_000);
  await expect(status(page)).toHaveText("Fox’s turn");
  await expectToFit(page);
  await button(page, "Next move").click();
  await page.clock.runFor(60_000);
  await expect(latest(page)).toHaveText("Fox played Red 7.");
  await page.keyboard.press("n");
  await expect(status(page)).toHaveText("Your turn");
});

test("a long hint stays in its place", async ({ page }) => {
  await sitDown(page, ["W4 B1 B2 B3", "G1"]);
  await button(page, "Hint").click();
  await expect(latest(page)).toHaveText(/^Wild Draw Four, choosing .{30,}/);
  await expectToFit(page);
});

test("in a hand of many rows, nothing covers the focused card", async ({ page }) => {
  await sitDown(page, [40, 5]);
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".hand :focus")).toHaveCSS("z-index", "1");
  await expect(hand(page).last()).toHaveCSS("z-index", "auto");
});

test("Escape puts the result away, and answers a question in the way that loses nothing", async ({
  page,
}) => {
  await sitDown(page, ["R1", 5], { rules: { to_500: true } });
  await inHand(page, "Red 1").click();
  await expect(dialog(page)).toContainText("round 1");
  await page.keyboard.press("Escape");
  await expect(button(page, "Result")).toBeFocused();
  await expectGoodScreen(page);
  await page.keyboard.press("Enter");
  await expect(dialog(page)).toContainText("round 1");

  await open(page, "/uno/play?seed=another");
  await expect(button(page, "Continue saved game")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(dialog(page)).toHaveAccessibleName("Paused");
});
