// Several cards at once.
import { tapOnce } from "../../support/clumsy";
import { expectGoodScreen } from "../../support/screens";
import { announcer, button, expect, open, PHONE, test } from "../../support/test";
import { chooseSeveral, dialog, hand, inHand, latest, opponent, sitDown, status } from "../../support/uno";

const rules = { several: true };
const OTHERS = ["G1 G2 G4", "Y1 Y2 Y4"];
const discard = (page) => page.getByTestId("discard");

test("a tap still plays one card, and chosen cards go together with the last on top", async ({ page }) => {
  await sitDown(page, ["R3 B3 G3 Y8 Y9", ...OTHERS], { rules });
  await inHand(page, "Red 3").click();
  await expect(hand(page)).toHaveCount(4);

  await sitDown(page, ["R3 B3 G3 Y8 Y9", ...OTHERS], { rules });
  await chooseSeveral(page, "Red 3", "Green 3", "Blue 3");
  await expect(hand(page)).toHaveCount(5);
  await expect(inHand(page, "Green 3")).toHaveAttribute("aria-pressed", "true");
  await expectGoodScreen(page);
  await button(page, "Play 3 cards").click();
  await expect(discard(page)).toHaveAccessibleName("Blue 3, colour Blue");
  await expect(latest(page)).toHaveText("You played 3 at once, ending with Blue 3.");
  await expect(hand(page)).toHaveCount(2);
});

test("a card that can't join says why, and nothing is played until it is confirmed", async ({ page }) => {
  await sitDown(page, ["R3 B3 R4 Y8 Y9", ...OTHERS], { rules });
  await button(page, "Play several").click();
  await inHand(page, "Blue 3").press("Enter");
  await expect(latest(page)).toHaveText("Begin with a card that fits, and has others like it.");
  for (const name of ["Red 3", "Red 4"]) await inHand(page, name).press("Enter");
  await expect(latest(page)).toHaveText("Only the same number or symbol goes with it.");
  await expect(button(page, "Choose another")).toBeDisabled();
  await button(page, "Cancel").click();
  await expect(status(page)).toHaveText("Your turn");
  await expect(hand(page)).toHaveCount(5);
});

test("with the keys alone, and a colour for the wilds", async ({ page }) => {
  await sitDown(page, ["W4 W4 B3 Y8", ...OTHERS], { rules });
  await page.keyboard.press("m");
  await page.keyboard.press("Escape");
  await expect(announcer(page)).toHaveText("Back to one card at a time.");
  await page.keyboard.press("m");
  await expect(announcer(page)).toContainText("The last sets the colour. You can play Wild Draw Four.");
  await expect(inHand(page, "Wild Draw Four")).toBeFocused();
  for (const key of ["Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(announcer(page)).toHaveText("Chosen: 2.");
  await page.keyboard.press("m");
  await expect(button(page, "Red")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(dialog(page)).toBeHidden();
  await expect(hand(page)).toHaveCount(4);

  await page.keyboard.press("m");
  for (const card of await page.getByRole("button", { name: "Wild Draw Four" }).all())
    await card.press("Enter");
  await page.keyboard.press("m");
  await button(page, "Blue").press("Enter");
  await expect(page.getByTestId("stack")).toHaveText("+8");
  await page.clock.runFor(1200);
  await expect(opponent(page, "Fox")).toContainText("11 cards.");
});

test("leaving one card needs the call, and leaving none doesn't", async ({ page }) => {
  await sitDown(page, ["R3 B3 G3 Y8", ...OTHERS], { rules });
  await chooseSeveral(page, "Red 3", "Green 3", "Blue 3");
  await button(page, "Play 3 cards").click();
  await expect(status(page)).toHaveText("Call UNO!");

  await sitDown(page, ["R3 B3", ...OTHERS], { rules });
  await chooseSeveral(page, "Red 3", "Blue 3");
  await button(page, "Play 2 cards").click();
  await expect(page.getByRole("dialog", { name: "You win!" })).toBeVisible();
});

test("a hint marks all of its cards, and the way to play them", async ({ page }) => {
  await sitDown(page, ["R3 B3", ...OTHERS], { rules, isNew: true });
  await expect(latest(page)).toHaveText("Like cards can go together: tap Play several.");
  await button(page, "Hint").click();
  await expect(latest(page)).toHaveText("2 at once, ending with Blue 3: they’re your last cards.");
  await expect(page.locator(".hinted")).toHaveCount(3);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap neither ends the choosing nor puts a card back", async ({ page }) => {
    await sitDown(page, ["R3 B3 Y8", ...OTHERS], { rules });
    for (const control of [button(page, "Play several"), inHand(page, "Red 3")]) {
      const tapAgain = await tapOnce(page, control);
      await tapAgain(200);
    }
    await expect(inHand(page, "Red 3")).toHaveAttribute("aria-pressed", "true");
  });
});

test("the caption comes straight back after a refused tap", async ({ page }) => {
  await open(page, "/uno/play?seed=s1&people=4&several=on");
  await button(page, "Show my cards").click();
  await expect(page.locator(".toast")).toBeHidden();
  await button(page, "Play several").click();
  await inHand(page, "Yellow 7").press("Enter");
  await expect(latest(page)).toHaveText(/^Begin with/);
  await button(page, "Cancel").click();
  await expect(status(page)).toHaveText("Player 2’s turn");
  expect(await latest(page).evaluate((line) => getComputedStyle(line).opacity)).toBe("1");
});
