// No stray tap or key spends a flip.
import { holdKey, stopAnimations, tapOnce } from "../../support/clumsy";
import { card, deal, faceDown } from "../../support/match";
import { recordAnimations } from "../../support/motion";
import { settle } from "../../support/screens";
import { expect, heading, link, PHONE, test } from "../../support/test";

test.use(PHONE);

test("on a shared device, a missed card takes no late tap or held key, and shakes", async ({ page }) => {
  const started = await recordAnimations(page);
  const turn = page.locator(".seats [aria-current]");
  await deal(page, "seed=picnic&players=2");
  await card(page, 1).tap();
  const tapAgain = await tapOnce(page, card(page, 2));
  await tapAgain(450);
  await expect.poll(async () => (await started(/shake/)).map(({ on }) => on)).toEqual(["card-1"]);
  // As the pair turns back.
  await tapAgain(450);
  await page.clock.runFor(100);
  await expect(faceDown(page)).toHaveCount(16);
  await expect(turn).toContainText("Player 2");

  // The same miss again, with the key down until after the pair has closed.
  await card(page, 1).tap();
  await card(page, 2).focus();
  await holdKey(page, "Space");
  await page.clock.runFor(1000);
  await card(page, 1).tap();
  await card(page, 2).focus();
  await page.keyboard.down("Enter");
  await page.clock.runFor(700);
  await holdKey(page, "Enter");
  await expect(faceDown(page)).toHaveCount(16);
  await expect(turn).toContainText("Player 2");
});

test("on a shared device, a quick third tap on another card isn't the next player's flip", async ({
  page,
}) => {
  await deal(page, "seed=picnic&players=2");
  for (const number of [1, 2, 3]) await card(page, number).tap();
  await expect(card(page, 3)).toHaveAccessibleName(/face down/);
  await page.clock.runFor(450);
  await card(page, 3).tap();
  await expect(faceDown(page)).toHaveCount(15);
});

test("alone, double taps and a held key make one flip each", async ({ page }) => {
  await deal(page, "seed=picnic&time=relaxed");
  for (const number of [1, 2]) await (await tapOnce(page, card(page, number)))(150);
  await page.clock.runFor(700);
  await card(page, 1).tap();
  await card(page, 2).focus();
  await page.keyboard.down("Enter");
  await page.clock.runFor(500);
  await holdKey(page, "Enter");
  await page.clock.runFor(700);
  await expect(faceDown(page)).toHaveCount(16);
  await expect(page.getByTestId("moves")).toHaveText("2");
});

test("a tap that was meant for a card doesn't leave the result", async ({ page }) => {
  await deal(page);
  await card(page, 1).tap();
  await stopAnimations(page);
  await page.clock.runFor(60_000);
  await expect(page.getByRole("grid")).toHaveAttribute("data-ending");
  await settle(page);
  await link(page, "Replay").tap({ force: true });
  await settle(page);
  await expect(heading(page)).toHaveText("You Lost :(");
});
