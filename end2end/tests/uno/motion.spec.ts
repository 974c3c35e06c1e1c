// With a running clock: what moves, how often and from where.
import { pointIn } from "../../support/finger";
import { nearest, recordAnimations } from "../../support/motion";
import { settle } from "../../support/screens";
import { button, expect, test } from "../../support/test";
import { hand, inHand, opponent, sitDown } from "../../support/uno";

test("each card flies once, from its player, onto a pile that lies still", async ({ page }) => {
  const started = await recordAnimations(page);
  const discard = page.getByTestId("discard");
  // Fox has one card that fits each time, and the two that are drawn go to the front of the hand.
  await sitDown(page, ["Y5 G4 G6 B7 B8 B9", "Y+ G+ R3 R4 R6"], { clock: "running", deck: "R1 R2" });
  await expect(hand(page)).toHaveCount(6);
  await settle(page);
  const places = {
    hand: await pointIn(page.getByTestId("hand")),
    fox: await pointIn(opponent(page, "Fox")),
    deck: await pointIn(page.locator(".deck")),
    pile: await pointIn(discard),
  };
  const before = (await started(/./)).length;
  const since = async (name: string) => (await started(/./)).slice(before).filter((one) => one.name === name);
  const journeys = async (name: string) =>
    (await since(name)).map(({ from, to }) => `${nearest(places, from)} to ${nearest(places, to)}`);

  await inHand(page, "Yellow 5").click();
  await button(page, "Draw 2").click();
  await expect(discard).toHaveAccessibleName(/^Green Draw Two/);
  expect(await journeys("slap")).toEqual(["hand to pile", "fox to pile", "fox to pile"]);
  await expect(discard.locator("> *")).toHaveCount(4);
  await expect.poll(() => journeys("fly")).toEqual(["pile to hand", "pile to hand"]);
  const drawn = await Promise.all(["Red 1", "Red 2"].map((name) => inHand(page, name).getAttribute("id")));
  expect((await since("appear")).flatMap(({ on }) => on ?? [])).toEqual(drawn);
  await expect(page.locator(".flights > *, .moments > *")).toHaveCount(0);
});
