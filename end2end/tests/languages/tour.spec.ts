// Each language plays each game to its end, and visits every screen.
import type { Page } from "@playwright/test";
import { LANGUAGES, prefixOf, Reader } from "../../support/reader";
import { BIG_SCREENS, expectAccessible, faultsAt, TIGHTEST } from "../../support/screens";
import { expect, PHONE, test } from "../../support/test";
import { LEGS } from "../../support/tour";

test.use({ viewport: PHONE.viewport });

/** The links and forms that would lead out of the page's language. */
const strayLinks = (page: Page, prefix: string) =>
  page
    .locator("a[href^='/']:not([hreflang]), form[action]:not([action^='/api/'])")
    .evaluateAll(
      (links, prefix) =>
        links
          .map((link) => link.getAttribute("href") ?? link.getAttribute("action"))
          .filter((address) => (address.match(/^\/\w\w(?=\/|$)/)?.[0] ?? "") !== prefix),
      prefix,
    );

/** They go on every leg: the one that is mirrored, and the one with the longest words. The others take turns. */
const HARDEST = ["ar", "de"];
const OTHERS = LANGUAGES.filter((code) => !HARDEST.includes(code));
const isToured = (code: string, leg: number) =>
  process.env.PARLOUR_EXHAUSTIVE || [...HARDEST, OTHERS[leg % OTHERS.length]].includes(code);

for (const code of LANGUAGES) {
  test.describe(() => {
    test.use({ locale: code });
    for (const [name, leg] of Object.entries(LEGS).filter((_, place) => isToured(code, place))) {
      test(`in ${code}, the ${name} screens fit and keep to the language`, async ({ page, sandbox }) => {
        test.slow();
        const faults: string[] = [];
        const check = async (screen: string, { mayScroll = false, isBig = false } = {}) => {
          await expect(page.locator("html")).toHaveAttribute("lang", code);
          const found = [
            ...(await strayLinks(page, prefixOf(code))),
            ...(await faultsAt(page, isBig ? BIG_SCREENS : TIGHTEST, mayScroll)),
          ];
          faults.push(...found.map((fault) => `${screen}: ${fault}`));
          // Anywhere but at the page's end, axe takes a field that has scrolled half under the editor's bar to be covered.
          await page.evaluate(
            () => document.querySelector(".finish") && scrollTo(0, document.body.scrollHeight),
          );
          if (code === "ar" || process.env.PARLOUR_EXHAUSTIVE) await expectAccessible(page);
        };
        await leg(new Reader(page, code), check, sandbox);
        expect(faults).toEqual([]);
      });
    }
  });
}
