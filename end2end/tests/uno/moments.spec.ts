// What happens is seen where it happens.
import type { Page } from "@playwright/test";
import { settle } from "../../support/screens";
import { button, expect, test } from "../../support/test";
import { dialog, inHand, sitDown } from "../../support/uno";

const BOT_MOVE = 1150;

/** Keeps each stamp on the table, and expects these, as "kind@seat text". */
async function watchMoments(page: Page) {
  await page.addInitScript(() => {
    window.moments = [];
    addEventListener("animationstart", ({ animationName, target }) => {
      if (animationName !== "linger") return;
      const kind = target.className.replace("stamp ", "");
      window.moments.push(
        `${kind}@${target.dataset.at} ${target.dataset.colour ?? target.textContent}`.trim(),
      );
    });
  });
  return (...moments: string[]) => expect.poll(() => page.evaluate(() => window.moments)).toEqual(moments);
}

for (const reducedMotion of ["no-preference", "reduce"] as const) {
  test(`a Skip, a Reverse and a wild each show, and then go (motion: ${reducedMotion})`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    const expectMoments = await watchMoments(page);
    await sitDown(page, ["RS B1 B2", "G1 G2 G3", "RR Y1 Y2", "G4 G5 G6"]);
    await inHand(page, "Red Skip").click();
    await expectMoments("skip@1");
    await page.clock.runFor(BOT_MOVE);
    await expectMoments("skip@1", "turn@2");
    await expect(page.getByRole("img", { name: "Anticlockwise." })).toHaveCSS("scale", "-1 1");
    await expect(page.locator(".moments > *")).toHaveCount(0);

    await sitDown(page, ["W B1 B2", 5]);
    await inHand(page, "Wild").click();
    await button(page, "Blue").click();
    await expectMoments("flood@0 blue");
  });
}

test("a stack shows how it has grown, and lands on whoever takes it", async ({ page }) => {
  const expectMoments = await watchMoments(page);
  await sitDown(page, ["R+ Y1 Y2", "G+ G1 G2", "B+ B1 B2"]);
  await inHand(page, "Red Draw Two").click();
  await page.clock.runFor(2 * BOT_MOVE);
  await expect(page.locator(".pending")).toHaveText("+2+4+6");
  await button(page, "Draw 6").click();
  await expectMoments("took@0 +6");
});

test("a call is a bubble, and a catch and a challenge are rulings", async ({ page }) => {
  const expectMoments = await watchMoments(page);
  await sitDown(page, ["R1 R2", "G1"], { exposed: 1 });
  await button(page, "Catch Fox").click();
  await expectMoments("ruling@1 Caught!", "took@1 +2");
  await button(page, "UNO!").click();
  await expectMoments("ruling@1 Caught!", "took@1 +2", "bubble@0 UNO!");

  await sitDown(page, ["R1 R2 R3", "W4 G7 G8"], { rules: { challenges: true } });
  await inHand(page, "Red 1").click();
  await page.clock.runFor(BOT_MOVE);
  await expectMoments("flood@1 green");
  await button(page, "Challenge").click();
  await expectMoments("flood@1 green", "ruling fair@1 Fair!", "took@0 +6");
});

test("a 0 moves every hand on", async ({ page }) => {
  const expectMoments = await watchMoments(page);
  await sitDown(page, ["R0 R2 R3", 4, 5], { rules: { seven_zero: true } });
  await inHand(page, "Red 0").click();
  await expectMoments("turn@1", "turn@2", "turn@0");
});

test("at the end each hand's points are counted into the winner's", async ({ page }) => {
  await sitDown(page, ["R1", "G9 W", "B2"], { rules: { to_500: true }, scores: [100, 0, 250] });
  await inHand(page, "Red 1").click();
  await expect(dialog(page).locator(".worth")).toHaveText(["59", "2"]);
  await expect(dialog(page).locator("[data-counting]")).toHaveAttribute(
    "data-counting",
    "+0 points\n+59 points\n+61 points",
  );
  await settle(page);
  const race = (bar: Element) => new DOMMatrix(getComputedStyle(bar, "::after").transform).a;
  const bars = await dialog(page).locator(".totals > *").all();
  expect(await Promise.all(bars.map((bar) => bar.evaluate(race)))).toEqual([0.32, 0, 0.5]);
});
