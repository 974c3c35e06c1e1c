// With a running clock: what moves, how often and from where.
import { recordAnimations } from "../../support/motion";
import { expect, open, repeatDeals, test } from "../../support/test";
import { hand } from "../../support/uno";

test("a child's card comes from below and the bot's from above, each once, onto the one before", async ({
  page,
}) => {
  const started = await recordAnimations(page);
  await repeatDeals(page);
  await open(page, "/little/uno");
  const pile = page.locator(".pile-to-match > *");
  await expect(pile).toHaveCount(1);
  await hand(page).and(page.locator("[aria-disabled=false]")).first().click();
  await expect(pile).toHaveCount(3);
  const sides = async () =>
    (await started(/slap/)).slice(1).map(({ from, to }) => (from.y > to.y ? "below" : "above"));
  await expect.poll(sides).toEqual(["below", "above"]);
});
