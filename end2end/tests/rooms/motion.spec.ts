// With a running clock: what moves in a room, how often and from where.
import { pointIn } from "../../support/finger";
import { nearest, recordAnimations } from "../../support/motion";
import { answerAs, idleUntil, recordShows, shown } from "../../support/room_players";
import { start, withFriend } from "../../support/rooms";
import { settle } from "../../support/screens";
import { expect, test } from "../../support/test";
import { opponent } from "../../support/uno";

test("UNO: each card flies once from its player, and updates that move no card move nothing", async ({
  page,
  siteUrl,
}) => {
  const started = await recordAnimations(page);
  const { friend } = await withFriend(page, siteUrl, "uno");
  await start([page], "No limit");
  await expect.poll(() => started(/^slap$/)).toHaveLength(1);
  await settle(page);
  const places = {
    hand: await pointIn(page.getByTestId("hand")),
    bo: await pointIn(opponent(page, "Bo")),
    pile: await pointIn(page.getByTestId("discard")),
  };
  // Ann only draws, until Bo has played twice.
  const board = () => friend.view.game.scene.board;
  for (let plays = 0; plays < 2; ) {
    await expect
      .poll(async () => board().moves.length > 0 || (await page.locator("[data-turn=you]").isVisible()))
      .toBe(true);
    const move = board().moves.find((move) => move.play) ?? board().moves[0];
    if (move) {
      await friend.act({ move });
      plays += Number(Boolean(move.play));
    } else {
      const { step } = friend.view.game;
      await page
        .locator(await idleUntil(friend, page, [".picker .button", ".draw[aria-disabled=false]"]))
        .first()
        .click();
      await friend.until(() => friend.view.game.step > step);
    }
  }
  friend.hangUp();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog").getByText("Away")).toBeVisible();
  const journeys = (await started(/^slap$/))
    .slice(1)
    .map(({ from, to }) => `${nearest(places, from)} to ${nearest(places, to)}`);
  expect(journeys).toEqual(["bo to pile", "bo to pile"]);
});

for (const kind of ["turns", "race"]) {
  test(`Match Me, ${kind}: each flip turns one card once, on the boards where it is made`, async ({
    page,
    siteUrl,
  }) => {
    const started = await recordAnimations(page);
    const turned = async () => (await started(/turn-in/)).map(({ on }) => on);
    const { friend } = await withFriend(page, siteUrl, kind);
    await start([page]);
    await friend.until(() => friend.view.game);
    const flips: string[] = [];
    const ownFlip = async () => {
      const card = await page.locator("[data-face=down]").last().getAttribute("id");
      const { step } = friend.view.game;
      await page.locator(`#${card}`).click();
      flips.push(card);
      await friend.until(() => friend.view.game.step > step);
      await expect.poll(turned).toEqual(flips);
    };
    do await ownFlip();
    while (kind === "turns" && friend.view.game.scene.whose === 0);
    await friend.act(0);
    if (kind === "turns") flips.push("card-0");
    else await ownFlip();
    await expect.poll(turned).toEqual(flips);
  });
}

test("Simon Says: a friend's pads light once each, between the shows", async ({ page, siteUrl }) => {
  const started = await recordAnimations(page);
  await recordShows(page);
  const { friend } = await withFriend(page, siteUrl, "add_one");
  await start([page], "No limit");
  const [first] = await shown(page, 1);
  for (const pad of [first, "purple"]) await page.locator(`#${pad}`).click();
  const sequence = [first, "purple", "yellow"];
  await answerAs(friend, 2, []);
  for (const [place, press] of sequence.entries()) {
    await friend.act({ press });
    await expect.poll(() => started(/afterglow/)).toHaveLength(3 + place);
  }
  expect(await shown(page, 3)).toEqual(sequence);
  expect((await started(/afterglow/)).map(({ on }) => on)).toEqual([first, "purple", ...sequence]);
  expect(await started(/alarm/)).toEqual([]);
  await expect(page.locator("[data-lit]")).toHaveCount(0);
});
