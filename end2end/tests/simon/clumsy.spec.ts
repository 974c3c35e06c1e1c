// No stray tap or key stalls a game, ends it or begins another.
import { holdKey, tapOnce } from "../../support/clumsy";
import { expectPhase, openSimon, status, watch } from "../../support/simon";
import { button, expect, PHONE, test } from "../../support/test";

test.use(PHONE);

test("brushed keys, held keys and double taps cost nothing, and the last mistake stays on show", async ({
  page,
}) => {
  await openSimon(page);
  await (await tapOnce(page, button(page, "Start")))(150);
  expect(await watch(page)).toEqual(["Green"]);
  await page.keyboard.down("a");
  await page.keyboard.press("s");
  await page.keyboard.up("a");

  expect(await watch(page)).toEqual(["Green", "Red"]);
  await holdKey(page, "a");
  await (await tapOnce(page, button(page, "Red")))(150);

  expect(await watch(page)).toEqual(["Green", "Red", "Red"]);
  for (const key of "aq") await page.keyboard.press(key);
  // Another window takes the key's release.
  await page.keyboard.down("q");
  await page.evaluate(() => dispatchEvent(new Event("blur")));

  expect(await watch(page)).toHaveLength(4);
  await page.keyboard.down("w");
  await page.clock.runFor(2000);
  await holdKey(page, "w");
  await expectPhase(page, "over");
  await expect(page.getByTestId("score")).toHaveText("3");
});

test("in Add one, a double tap on the last pad doesn't add it, and a second thought does", async ({
  page,
}) => {
  await openSimon(page, "mode=add-one");
  await button(page, "Start").tap();
  const [pad] = await watch(page);
  await (await tapOnce(page, button(page, pad)))(150);
  await expect(status(page)).toHaveText("Player 1, add a pad");
  await tapOnce(page, button(page, pad));
  expect(await watch(page)).toEqual([pad, pad]);
});

test("typing on after a mistake starts no game, and a pad's key after a pause does", async ({ page }) => {
  await openSimon(page);
  await page.keyboard.press("q");
  expect(await watch(page)).toEqual(["Green"]);
  for (const key of "qwsaqw") {
    await page.keyboard.press(key);
    await page.clock.runFor(500);
    await expectPhase(page, "over");
  }
  await page.clock.runFor(1000);
  await page.keyboard.press("q");
  await expectPhase(page, "showing");
});
