// The coach, and the little ones' pages.
import { recordFlashes } from "../simon";
import { expect, repeatDeals, stopClock } from "../test";
import { hand, playRound } from "../uno";
import { clearTheBoard, expectDialog, type Leg, playCard, repeatPads, SCROLLS, sitAt } from "./leg";

export const coach: Leg = async (reader, show) => {
  const { page } = reader;
  await stopClock(page);
  await reader.open("/uno/learn");
  for (let number = 1; number <= 12; number++) {
    const counter = page.getByRole("img", {
      name: reader.say("coach/step", { number, count: 12 }),
      exact: true,
    });
    await expect.poll(() => page.clock.runFor(1500).then(() => counter.count())).toBe(1);
    if ([1, 5, 10].includes(number)) await show(`lesson step ${number}`);
    await page.locator("[data-pointed]").press("Enter");
  }
  await expectDialog(page);
  await show("lesson end");

  // The wild is spent first, which leaves a card that can't be played.
  await sitAt(reader, ["R1 W", "B3 B4"]);
  await playCard(page, 1);
  await page.locator(".picker [data-colour=blue]").first().click();
  await playRound(page);
  await reader.follow("uno/review");
  await expect(page.getByTestId("turning-point").first()).toBeVisible();
  await show("review", SCROLLS);
  await reader.press("coach/try-again");
  await expect(hand(page).first()).toBeVisible();
  await show("practice");
};

export const little: Leg = async (reader, show) => {
  const { page } = reader;
  await stopClock(page);
  await repeatDeals(page);
  await recordFlashes(page);
  await reader.open("/little");
  await show("little ones", SCROLLS);
  await reader.open("/little/match");
  await show("little match");
  await clearTheBoard(page);
  await expectDialog(page);
  await show("little sticker");
  await reader.open("/little/simon");
  await reader.press("simon/start");
  await repeatPads(page, 2);
  await show("little simon");
  await reader.open("/little/uno");
  await expect(hand(page)).toHaveCount(5);
  await show("little uno");
  await reader.open("/little");
  await reader.control("switch", "little/with-a-grown-up").click();
  await reader.open("/little/uno");
  await expect(page.getByTestId("players")).toBeVisible();
  await show("little uno for two");
  await reader.open("/little/stickers");
  await show("little stickers", SCROLLS);
};
