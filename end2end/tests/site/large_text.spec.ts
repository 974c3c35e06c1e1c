// With the browser's own font size doubled.
import { PAGES } from "../../support/pages";
import { expectToFit } from "../../support/screens";
import { button, expect, open, repeatDeals, stopClock, test } from "../../support/test";
import { inHand, sitDown } from "../../support/uno";

test.beforeEach(async ({ page, context }) => {
  await (await context.newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: 32 } });
});

for (const path of PAGES) {
  test(`${path} fits every screen with large text`, async ({ page }) => {
    await repeatDeals(page);
    await stopClock(page);
    await open(page, path);
    await expectToFit(page, { mayScroll: !path.endsWith("/play") });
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

test("a desktop shows the text at its full size", async ({ page }) => {
  await open(page, "/uno/rules");
  await expect(page.locator("html")).toHaveCSS("font-size", "32px");
});
