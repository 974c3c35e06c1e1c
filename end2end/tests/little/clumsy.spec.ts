// A child's stray taps and keys lead nowhere, and a board that is too big has a way back.
import { stopAnimations, tapOnce } from "../../support/clumsy";
import { fingers, pointIn } from "../../support/finger";
import { card, faceDown, win } from "../../support/match";
import { settle } from "../../support/screens";
import {
  button,
  expect,
  heading,
  link,
  open,
  PHONE,
  reload,
  stopClock,
  store,
  test,
} from "../../support/test";
import { dialog } from "../../support/uno";

const BIG_BOARD = { "parlour.scratch.little-pairs": '{"version":1,"data":6}' };

test.use(PHONE);
test.beforeEach(({ page }) => stopClock(page));

test("the dropped half of a double tap is gone for good, and no run of taps on the house leads out", async ({
  page,
}) => {
  // A board that reaches up to its door.
  await store(page, BIG_BOARD);
  await open(page, "/little");
  const { press, lift } = await fingers(page);
  const tapDoorAgain = await tapOnce(page, link(page, "Match Me"));
  await expect(faceDown(page)).toHaveCount(12);
  await tapDoorAgain(200);
  await page.clock.runFor(1000);
  await press({ ...(await pointIn(card(page, 4))), radiusX: 60, radiusY: 60 });
  await lift();
  await settle(page);
  await expect(faceDown(page)).toHaveCount(12);

  const tapHouseAgain = await tapOnce(page, link(page, "Little ones"));
  await expect(heading(page)).toHaveText("Little ones");
  for (const pause of [200, 200, 500]) await tapHouseAgain(pause);
  await settle(page);
  await expect(page).toHaveURL("/little");
});

test("one more Enter doesn't press Play again before it can be seen", async ({ page }) => {
  await open(page, "/little/match");
  await expect(faceDown(page)).toHaveCount(4);
  await stopAnimations(page);
  await win(page, (number) => card(page, number).press("Enter"));
  await expect(button(page, "Play again")).toBeFocused();
  for (const key of ["Enter", "Space"]) await page.keyboard.press(key);
  await settle(page);
  await expect(dialog(page)).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(faceDown(page)).toHaveCount(4);
});

test("a smaller board is on offer before a game, after a break and at the end", async ({ page }) => {
  await store(page, BIG_BOARD);
  await open(page, "/little/match");
  await button(page, "Play with 8 cards").tap();
  await expect(faceDown(page)).toHaveCount(8);
  await card(page, 1).tap();
  await expect(button(page, "Play with 6 cards")).toBeHidden();
  await reload(page);
  await button(page, "Play with 6 cards").tap();
  await expect(faceDown(page)).toHaveCount(6);
  await win(page, (number) => card(page, number).tap());
  await button(page, "Play with 4 cards").tap();
  await expect(faceDown(page)).toHaveCount(4);
});

test("a child who goes on tapping doesn't play the grown-up's card", async ({ page }) => {
  await stopClock(page);
  await open(page, "/little");
  await page.getByRole("switch", { name: "With a grown-up" }).tap();
  await link(page, "UNO").tap();
  const hand = page.getByTestId("hand");
  await stopAnimations(page);
  while ((await hand.getAttribute("data-seat")) === "0")
    await tapOnce(page, page.locator(".table [aria-disabled=false]").first());
  const waited = (time?: number) =>
    hand.evaluate(
      (hand, time) => Object.assign(hand.getAnimations()[0], time && { currentTime: time }).currentTime,
      time,
    );
  await waited(500);
  const { press, lift } = await fingers(page, 2);
  await press(await pointIn(hand));
  await lift();
  expect(await waited()).toBe(0);
  await expect(page.getByTestId("announcer")).toContainText("Child");
});
