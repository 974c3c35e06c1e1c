// With a running clock: what moves, how often and where.
import { card, faceDown, flip } from "../../support/match";
import { recordAnimations } from "../../support/motion";
import { expect, open, test } from "../../support/test";

test("each flip turns one card once, and only a pair cheers and pays", async ({ page }) => {
  const started = await recordAnimations(page);
  const cards = async (name: RegExp) => (await started(name)).map(({ on }) => Number(on.slice(5)) + 1);
  await open(page, "/match/play?seed=picnic&time=600");
  await flip(page, 1, 2);
  await expect(faceDown(page)).toHaveCount(16);
  await expect(page.locator(".board svg")).toHaveCount(0);
  await flip(page, 7, 1);
  await expect(card(page, 1)).toHaveAccessibleName(/matched$/);
  await expect(page.locator(".reward")).toHaveCount(0);
  expect(await cards(/turn-in/)).toEqual([1, 2, 7, 1]);
  expect(await cards(/turn-away/)).toEqual([1, 2]);
  expect((await cards(/cheer/)).sort()).toEqual([1, 7]);
  expect(await cards(/rise/)).toEqual([1]);
  const [{ from, to }] = await started(/rise/);
  expect(to.y).toBeLessThan(from.y);
});
