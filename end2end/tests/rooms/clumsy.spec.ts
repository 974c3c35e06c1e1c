// A player who taps twice, taps late and holds keys down, in a room.
import type { Page } from "@playwright/test";
import { holdKey, stopAnimations, tapOnce } from "../../support/clumsy";
import { fingers, pointIn } from "../../support/finger";
import { faceDown } from "../../support/match";
import { recordAnimations } from "../../support/motion";
import { badNetwork } from "../../support/network";
import { findPairs } from "../../support/room_client";
import {
  answerAs,
  byTouch,
  moveInMatch,
  recordPictures,
  recordShows,
  shown,
  untilPlainTurn,
} from "../../support/room_players";
import { aside, people, start, withFriend } from "../../support/rooms";
import { button, expect, PHONE, stopClock, test } from "../../support/test";
import { hand } from "../../support/uno";

test.use(PHONE);

const names = (page: Page) => people(page).locator("b");

test("the lobby: Add bot stays under the finger, and a double tap removes one bot", async ({
  page,
  siteUrl,
}) => {
  await stopClock(page);
  const { friend } = await withFriend(page, siteUrl, "uno");
  await button(page, "Add bot").scrollIntoViewIfNeeded();
  const addAgain = await tapOnce(page, button(page, "Add bot"));
  for (const count of [3, 4]) {
    await expect(people(page)).toHaveCount(count);
    await addAgain(500);
  }
  await expect(people(page)).toHaveCount(5);
  await button(page, "Remove Fox").scrollIntoViewIfNeeded();
  const removeAgain = await tapOnce(page, button(page, "Remove Fox"));
  await expect(people(page)).toHaveCount(4);
  await removeAgain(120);
  await page.getByRole("radio", { name: "60 s" }).check();
  await friend.until(() => friend.view.choice.clock === "medium");
  expect([friend.view.bots, friend.view.game]).toEqual([2, null]);
  await expect(names(page)).toHaveText(["Ann", "Bo", "Owl", "Bear"]);

  // Too slow for a double tap, and too soon to have seen the rows move.
  await stopAnimations(page);
  await button(page, "Remove Owl").click();
  await expect(people(page)).toHaveCount(3);
  await expect(button(page, "Remove Bear")).toHaveCSS("pointer-events", "none");
});

test("UNO: a held Enter draws a card, and doesn't pass the turn", async ({ page, siteUrl }) => {
  await stopClock(page);
  const { friend } = await withFriend(page, siteUrl, "uno");
  await start([page], "No limit");
  await untilPlainTurn(friend, page);
  const cards = await hand(page).count();
  await button(page, "Draw").focus();
  await holdKey(page, "Enter");
  await expect(hand(page)).toHaveCount(cards + 1);
  await expect(page.locator("[data-sent]")).toHaveCount(0);
  await expect(button(page, "Pass")).toBeEnabled();
});

test("Match Me: a double tap turns one card, and a late one presses nothing of the result", async ({
  page,
  siteUrl,
}) => {
  await stopClock(page);
  await recordPictures(page);
  const { friend } = await withFriend(page, siteUrl, "race");
  await start([page]);
  await (await tapOnce(page, page.locator("#card-5")))(120);
  await expect(page.locator("[data-sent]")).toHaveCount(0);
  await expect(faceDown(page)).toHaveCount(15);

  await page.locator("#card-15").click();
  await expect(page.locator("[data-sent]")).toHaveCount(0);
  const memory = [];
  while ((await page.getByTestId("score").textContent()) !== "8") await moveInMatch(page, byTouch, memory);
  await stopAnimations(page);
  await findPairs(friend, 8);
  const { press, lift } = await fingers(page);
  for (const name of ["Rematch", "Another game", "Leave"]) {
    await press(await pointIn(button(page, name)));
    await lift();
  }
  await holdKey(page, "Enter");
  await button(page, "Rematch").click();
  await friend.until(() => friend.view.members[0].wants_rematch);
  await expect(page.getByRole("dialog")).toHaveCount(1);
  expect(friend.view.game.number).toBe(1);
});

test("Simon Says: a pad too many, before the last is answered, doesn't light", async ({
  page,
  sandbox,
  siteUrl,
}) => {
  const started = await recordAnimations(page);
  await recordShows(page);
  const network = await badNetwork(sandbox, siteUrl);
  const { friend } = await withFriend(page, siteUrl, "last_one_standing", network.url);
  await start([page], "No limit");
  const [pad] = await shown(page, 1);
  const release = network.hold();
  await page.locator(`#${pad}`).tap();
  await page.locator(`#${pad}`).tap();
  release();
  await expect(aside(page)).toHaveText("Waiting for Bo.");
  expect(await started(/afterglow/)).toHaveLength(1);
  await answerAs(friend, 1, [pad]);
  expect((await shown(page, 2))[0]).toBe(pad);
});
