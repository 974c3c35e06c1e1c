// No stray tap or key makes a move or shows a hand.
import type { Page } from "@playwright/test";
import { holdKey, stopAnimations, tapOnce } from "../../support/clumsy";
import { pointIn } from "../../support/finger";
import { expectToFit, settle } from "../../support/screens";
import { button, expect, PHONE, store, test } from "../../support/test";
import { dialog, hand, inHand, latest, sitDown, status } from "../../support/uno";

const BOT_MOVE = 1150;
/** Too late for a double tap. */
const LATE = 450;
const waitForMe = (page: Page) =>
  store(page, { "parlour.preferences": '{"version":1,"data":{"wait_for_me":true}}' });

test.describe("by touch", () => {
  test.use(PHONE);

  test("a player who never plays a card, and does everything twice, loses once", async ({ page }) => {
    await sitDown(page, ["R1 R2 B1", "R7 R8"], { deck: "R3 R4 R6 R9 R0 R3" });
    await stopAnimations(page);
    const tapAgain = await tapOnce(page, button(page, "Draw"));
    await expect(hand(page)).toHaveCount(4);
    await button(page, "Pass").tap({ force: true });
    await button(page, "Pass").press("Enter");
    await expect(button(page, "Pass")).toBeEnabled();
    await tapAgain(1000);
    await expect(status(page)).toHaveText("Fox’s turn");
    await tapAgain(LATE);
    await page.clock.runFor(5000);
    await button(page, "Draw").focus();
    await holdKey(page, "Enter");
    await expect(hand(page)).toHaveCount(5);
    await button(page, "Pass").focus();
    await page.keyboard.down("Enter");
    await page.clock.runFor(BOT_MOVE);
    await settle(page);
    await expect(button(page, "Play again")).toBeFocused();
    await holdKey(page, "Enter");
    await expect(dialog(page)).toHaveAccessibleName("Fox wins!");
  });

  test("whatever ends a turn, one more tap there shows no hand, and one more on Show my cards makes no move", async ({
    page,
  }) => {
    await sitDown(page, ["R1 W G3", "R3 R4 B5 B6"], { people: 2, deck: "Y8 Y9 Y7 Y6" });
    const show = async (cards: number) => {
      const tapAgain = await tapOnce(page, button(page, "Show my cards"));
      await expect(hand(page)).toHaveCount(cards);
      await tapAgain(LATE);
      await expect(button(page, "Draw")).toBeEnabled();
      await expect(hand(page)).toHaveCount(cards);
    };
    const endTurn = async (control) => {
      const tapAgain = await tapOnce(page, control);
      await expect(button(page, "Show my cards")).toBeVisible();
      await tapAgain(LATE);
      await settle(page);
      await expect(button(page, "Show my cards")).toBeVisible();
    };
    await show(3);
    await endTurn(inHand(page, "Red 1"));
    await show(4);
    await button(page, "Draw").tap();
    await endTurn(button(page, "Pass"));
    // With two cards, one more tap would be an early call.
    await button(page, "Show my cards").tap();
    await inHand(page, "Wild").tap();
    await button(page, "Red").tap();
    await endTurn(button(page, "UNO!"));
    await expectToFit(page);
    await show(5);
  });

  test("a call that comes too late shows no hand", async ({ page }) => {
    await sitDown(page, ["R1 R2", "R3 R4"], { people: 2 });
    await button(page, "Show my cards").tap();
    await inHand(page, "Red 1").tap();
    const { x, y } = await pointIn(button(page, "UNO!"));
    await page.clock.runFor(3000);
    await settle(page);
    await page.touchscreen.tap(x, y);
    await settle(page);
    await expect(button(page, "Show my cards")).toBeVisible();
  });

  test("one tap too many on Next move makes no move, and one on Challenge leaves the hand on show", async ({
    page,
  }) => {
    await waitForMe(page);
    await sitDown(page, ["R1 R2 B1 B2", "R7 W4 G7 G8"], { rules: { challenges: true } });
    for (const [card, left] of [
      ["Red 1", 3],
      ["Red 2", 2],
    ] as const) {
      await inHand(page, card).tap();
      const tapAgain = await tapOnce(page, button(page, "Next move"));
      await expect(button(page, /^Draw/)).toBeEnabled();
      await tapAgain(LATE);
      await expect(button(page, /^Draw/)).toBeEnabled();
      await expect(hand(page)).toHaveCount(left);
    }
    const tapAgain = await tapOnce(page, button(page, "Challenge"));
    await expect(dialog(page)).toBeVisible();
    await tapAgain(LATE);
    await settle(page);
    await expect(dialog(page).getByRole("img")).toHaveCount(2);
  });
});

test("Enter twice on Pass shows no hand", async ({ page }) => {
  await sitDown(page, ["B1 B2", "R3 R4"], { people: 2 });
  await button(page, "Show my cards").click();
  await button(page, "Draw").click();
  await expect(button(page, "Pass")).toBeVisible();
  await settle(page);
  await stopAnimations(page);
  await button(page, "Pass").press("Enter");
  await expect(button(page, "Show my cards")).toBeFocused();
  await page.keyboard.press("Enter");
  await settle(page);
  await expect(button(page, "Show my cards")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(inHand(page, "Red 3")).toBeVisible();
});

test("a click plays the card that is drawn on top", async ({ page }) => {
  await sitDown(page, ["R1 R2 R3 R4 R6 R7 R8", 5]);
  await expect(inHand(page, "Red 1")).toBeFocused();
  await expect(inHand(page, "Red 1")).toHaveCSS("z-index", "auto");
  await page.keyboard.press("Home");
  await expect(inHand(page, "Red 1")).toHaveCSS("z-index", "1");
  await settle(page);
  const { x, y } = await pointIn(inHand(page, "Red 2"), { x: 12, y: 50 });
  await page.mouse.click(x, y);
  await expect(latest(page)).toHaveText("You played Red 1.");
});
