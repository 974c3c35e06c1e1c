import { stopAnimations } from "../../support/clumsy";
import { fingers, pointIn } from "../../support/finger";
import { settle } from "../../support/screens";
import { button, expect, link, open, PHONE, test } from "../../support/test";
import { dialog, hand, inHand, latest, sitDown } from "../../support/uno";

test.use(PHONE);

test("a touch plays one card, and no click follows to the card that takes its place", async ({ page }) => {
  // The Skip gives the turn straight back.
  await sitDown(page, ["RS RS R+ B1", 5]);
  await page.evaluate(() => addEventListener("click", () => Object.assign(window, { clicked: true })));
  await inHand(page, "Red Skip").tap();
  await expect(hand(page)).toHaveCount(3);
  await inHand(page, "Red Draw Two").tap();
  await expect(hand(page)).toHaveCount(2);
  expect(await page.evaluate(() => window.clicked)).toBeUndefined();
});

test("a game that is opened by a link has no ring on a card", async ({ page }) => {
  await open(page, "/uno/play?seed=picnic");
  await expect(hand(page)).toHaveCount(7);
  await expect(page.locator(".hand .ringed")).toHaveCount(0);
});

test("a touch on a wild leaves the picker open, and the focus has no ring until a key", async ({ page }) => {
  await sitDown(page, ["R1 B1 W", 5]);
  await page.keyboard.press("Home");
  await inHand(page, "Wild").tap();
  await dialog(page).getByRole("button", { name: "Blue" }).tap();
  await expect(hand(page)).toHaveCount(2);
  const focused = page.locator(".hand :focus span");
  await expect(focused).toHaveCSS("outline-style", "none");
  await page.keyboard.press("End");
  await expect(focused).toHaveCSS("outline-style", "solid");
});

test("a touch on a colour's shape picks it, and no click follows to what lies under the picker", async ({
  page,
}) => {
  await sitDown(page, ["R1 B1 W", 5]);
  await page.evaluate(() => addEventListener("click", () => Object.assign(window, { clicked: true })));
  await inHand(page, "Wild").tap();
  await settle(page);
  const { press, lift } = await fingers(page);
  await press(await pointIn(dialog(page).locator("[data-colour=green] svg")));
  await lift();
  await expect(page.getByTestId("discard")).toHaveAccessibleName("Wild, colour Green");
  expect(await page.evaluate(() => window.clicked)).toBeUndefined();
});

test("a finger that slides off a card doesn't play it", async ({ page }) => {
  await sitDown(page, ["R1 R2 B1", 5]);
  await settle(page);
  const { press, slide, lift } = await fingers(page);
  await press(await pointIn(inHand(page, "Red 1")));
  await slide(await pointIn(latest(page)));
  await lift();
  await inHand(page, "Red 2").tap();
  await expect(latest(page)).toContainText("Red 2");
  await expect(hand(page)).toHaveCount(2);
});

test("a resting thumb is left to the browser", async ({ page }) => {
  await sitDown(page, ["R1 R2 B1", 5]);
  await settle(page);
  const { press, lift } = await fingers(page);
  // With a second finger down, the browser makes no click.
  await press(await pointIn(inHand(page, "Red 1")), await pointIn(latest(page)));
  await page.clock.runFor(501);
  await lift();
  await inHand(page, "Red 2").tap();
  await expect(latest(page)).toContainText("Red 2");
});

test("a finger may still be on a card when the page changes", async ({ page }) => {
  await sitDown(page, ["R1 R2 B1", 5]);
  await settle(page);
  const { press, lift } = await fingers(page);
  await press(await pointIn(inHand(page, "Red 1")));
  await page.keyboard.press("Escape");
  await link(page, "LEAVE").press("Enter");
  await expect(page).toHaveTitle(/^UNO/);
  await lift();
  // The browser may have taken that for a tap on whatever is there now.
  await open(page, "/uno/play");
  await button(page, "RESUME").tap();
  await expect(page.locator(".hand button")).toHaveCount(3);
});

for (const way of ["tap", "key"]) {
  test(`a ${way} in the finale brings the result, and presses nothing in it`, async ({ page, context }) => {
    await sitDown(page, ["R1", 5]);
    await settle(page);
    await (await context.newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
    await inHand(page, "Red 1").tap();
    await expect(page.locator(".headline")).toHaveAttribute("data-text", "You win!");
    await expect(dialog(page)).toBeHidden();
    await page.clock.runFor(600);
    await (way === "tap" ? page.touchscreen.tap(200, 300) : page.keyboard.press("Enter"));
    await expect(link(page, "Leave")).toHaveCSS("pointer-events", "none");
    await expect(button(page, "Play again")).toBeFocused();
    for (const key of ["Enter", "Space"]) await page.keyboard.press(key);
    await settle(page);
    await expect(link(page, "Leave")).toHaveCSS("pointer-events", "auto");
    await page.keyboard.press("Enter");
    // The new deal may open with a Wild, and so with another dialog.
    await expect(button(page, "Play again")).toBeHidden();
  });
}

test("someone who goes on tapping the last card sees the finale out, and presses nothing in the result", async ({
  page,
}) => {
  await sitDown(page, ["R1", 5, 5, 5]);
  await settle(page);
  await stopAnimations(page);
  const spot = await pointIn(inHand(page, "Red 1"));
  const tapOn = async (taps: number) => {
    for (let tap = 0; tap < taps; tap++) {
      await page.touchscreen.tap(spot.x, spot.y);
      await page.evaluate(() => {
        for (const animation of document.getAnimations()) animation.currentTime += 350;
      });
      await page.clock.runFor(350);
    }
  };
  await tapOn(5);
  await expect(page.locator(".headline")).toBeVisible();
  await tapOn(8);
  await expect(dialog(page)).toHaveAccessibleName("You win!");
  await expect(link(page, "Leave")).toHaveCSS("pointer-events", "none");
  await settle(page);
  await expect(link(page, "Leave")).toHaveCSS("pointer-events", "auto");
});

test("a touch that plays a card measures nothing in the page", async ({ page }) => {
  await sitDown(page, ["R1 R2 B1", 5]);
  await settle(page);
  await page.evaluate(() => {
    const measure = Element.prototype.getBoundingClientRect;
    window.measuredIn = [];
    Element.prototype.getBoundingClientRect = function () {
      window.measuredIn.push(window.event?.type);
      return measure.call(this);
    };
  });
  await inHand(page, "Red 1").tap();
  await expect(hand(page)).toHaveCount(2);
  const events = await page.evaluate(() => window.measuredIn);
  expect(events).toContain("pointerdown");
  expect(events).not.toContain("touchend");
});
