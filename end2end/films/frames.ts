// A screenshot of each frame of each moment.
import { MOMENTS, stepThrough } from "../support/moments";
import { PHONE, test } from "../support/test";
import { FOLDER, FRAMES, fileOf } from "./wanted";

test.use({ viewport: PHONE.viewport });

for (const [name, moment] of Object.entries(MOMENTS)) {
  test(name, async ({ page }) => {
    let frame = 0;
    await stepThrough(page, moment, FRAMES, async (time) => {
      if (time >= 0) await page.screenshot({ path: `${FOLDER}/${fileOf(name, frame++)}` });
    });
  });
}
