// A screenshot of every screen.
import { rmSync } from "node:fs";
import { Reader } from "../support/reader";
import { settle } from "../support/screens";
import { test } from "../support/test";
import { LEGS } from "../support/tour";
import { CODES, FOLDER, SIZES } from "./wanted";

for (const code of CODES) {
  test.describe(() => {
    test.use({ locale: code });
    for (const [place, [name, leg]] of Object.entries(LEGS).entries()) {
      test(`${code} ${name}`, async ({ page, sandbox }) => {
        const folder = `${FOLDER}/${code}/${place}-${name}`;
        rmSync(folder, { recursive: true, force: true });
        await page.setViewportSize(SIZES.phone);
        let number = 10;
        const shoot = async (screen: string, { isBig = false } = {}) => {
          number++;
          for (const size of isBig ? ["television", "desktop"] : ["desktop", "sideways", "phone"]) {
            await page.setViewportSize(SIZES[size]);
            await settle(page);
            await page.screenshot({
              path: `${folder}/${number} ${screen}.${size}.png`,
              fullPage: size === "phone",
            });
          }
        };
        await leg(new Reader(page, code), shoot, sandbox);
      });
    }
  });
}
