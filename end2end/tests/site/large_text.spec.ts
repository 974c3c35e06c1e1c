// With the browser's own font size doubled.
import { CONTENTS } from "../../support/pages";
import { expectToFit } from "../../support/screens";
import { button, expect, fixture, open, repeatDeals, stopClock, store, test } from "../../support/test";
import { inHand, sitDown } from "../../support/uno";

test.beforeEach(async ({ page, context }) => {
  await (await context.newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: 32 } });
});

for (const path of Object.keys(CONTENTS)) {
  test(`${path} fits every screen with large text`, async ({ page }) => {
    await repeatDeals(page);
    await stopClock(page);
    await store(page, {
      ...fixture("match.result"),
      ...fixture("simon.result", 3),
      ...fixture("uno.result", 2),
      ...fixture("match.records"),
      ...fixture("uno.records"),
    });
    await open(page, path);
    await expect(page).toHaveURL(path);
    await expectToFit(page, { mayScroll: !path.includes("/play") });
  });
}

test("so do UNO's dialogs", async ({ page }) => {
  await sitDown(page, ["R1 W", 5, 5, 5]);
  await inHand(page, "Wild").click();
  await expectToFit(page);
  await page.keyboard.press("Escape");
  await button(page, "Menu").click();
  await expectToFit(page);
});

test("so does UNO's result", async ({ page }) => {
  await sitDown(page, ["R1", 5, 5, 5], { rules: { to_500: true } });
  await inHand(page, "Red 1").click();
  await expect(button(page, "Next round")).toBeVisible();
  await expectToFit(page);
});

test("a desktop shows the text at its full size", async ({ page }) => {
  await open(page, "/uno/rules");
  await expect(page.locator("html")).toHaveCSS("font-size", "32px");
});
