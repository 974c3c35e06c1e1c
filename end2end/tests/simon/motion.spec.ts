// With a running clock: what moves, how often and where.
import { recordAnimations } from "../../support/motion";
import { expectPhase, press, recordFlashes, status } from "../../support/simon";
import { button, expect, open, test } from "../../support/test";

test("each press glows once on its own pad, and only the mistake flashes red", async ({ page }) => {
  const started = await recordAnimations(page);
  await recordFlashes(page);
  await open(page, "/simon/play?seed=picnic&speed=slow");
  await button(page, "Start").click();
  for (const [level, pads] of [["Green"], ["Green", "Red"], ["Purple"]].entries()) {
    await expect(status(page)).toContainText(`Level ${level + 1}`);
    await expectPhase(page, "input");
    // A machine that stalls may skip a flash, but none comes twice or out of turn.
    const shown = await page.evaluate(() => window.flashes.join(""));
    expect(shown).toMatch([/^(Green)?$/, /^(Green)?(Red)?$/, /^(Green)?(Red){0,2}$/][level]);
    expect(await started(/alarm/)).toEqual([]);
    await press(page, ...pads);
    await page.evaluate(() => window.flashes.splice(0));
  }
  await expectPhase(page, "over");
  expect((await started(/afterglow/)).map(({ on }) => on)).toEqual(["green", "green", "red", "purple"]);
  expect(await started(/alarm/)).toHaveLength(1);
});
