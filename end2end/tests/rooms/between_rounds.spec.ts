// The break between the rounds of an UNO match.
import type { Page } from "@playwright/test";
import { LANGUAGES, Reader } from "../../support/reader";
import { Client, playUnoOut } from "../../support/room_client";
import { start, tokenOf, withFriend } from "../../support/rooms";
import { expectGoodScreen, faultsAt, TIGHTEST } from "../../support/screens";
import { button, expect, heading, link, test } from "../../support/test";

const result = (page: Page) => page.getByRole("dialog", { name: /round 1/i });

async function afterFirstRound(page: Page, url: string, clock: string) {
  const { code, friend } = await withFriend(page, url, "uno");
  await page.getByText("House rules").click();
  await start([page], "To 500", clock);
  await playUnoOut(url, code, [await tokenOf(page), friend.token]);
  await button(page, "Play here").click();
  await expect(result(page)).toBeVisible();
  return { code, friend: await Client.knock(url, code, friend.token) };
}

test("the host sees who is awaited, and has the room's menu and its Leave", async ({ page, siteUrl }) => {
  const { friend } = await afterFirstRound(page, siteUrl, "No limit");
  await button(page, "Next round").click();
  await expect(button(page, "Next round")).toBeDisabled();
  await expect(result(page).getByRole("status")).toHaveText("Waiting for Bo.");
  await expect(result(page).getByRole("timer")).toHaveCount(0);

  await result(page).getByRole("button", { name: "Menu" }).click();
  await expect(button(page, "Remove Bo")).toBeVisible();
  await page.getByRole("radio", { name: "120 s" }).check();
  await button(page, "Close").click();
  await expect(result(page).getByRole("timer")).toHaveText(/^0[12]:\d\d$/);

  await button(page, "Leave").click();
  await button(page, "Leave the room").click();
  await expect(heading(page)).toHaveText("You have left");
  await friend.until(() => friend.view.members.length === 1);
  expect(friend.view.host).toBe(friend.view.you);
});

test("a review shows the clock, and says when play has gone on", async ({ page, context, siteUrl }) => {
  const { friend } = await afterFirstRound(page, siteUrl, "120 s");
  const [review] = await Promise.all([context.waitForEvent("page"), link(page, "Review").click()]);
  const notice = review.getByTestId("goes-on");
  await expect(notice).toContainText(
    "The next round begins when everyone is ready, or when this time is up.",
  );
  await expect(notice.getByRole("timer")).toHaveText(/^0[12]:\d\d$/);
  await expect(review.getByTestId("chances")).toHaveAccessibleName(/^Your chance began/);
  await expectGoodScreen(review, { mayScroll: true });

  await button(page, "Next round").click();
  await friend.act("continue");
  await expect(notice).toHaveText(/^(Play has gone on|It’s your turn) in the room/);
  friend.ask("leave");
  await expect(notice).toHaveText("It’s your turn in the room. Close this to play.");
});

test("it fits in each language", async ({ page, siteUrl }) => {
  test.slow();
  const { code } = await afterFirstRound(page, siteUrl, "120 s");
  await expectGoodScreen(page);
  for (const language of LANGUAGES) {
    await new Reader(page, language).open(`/room/${code}`, siteUrl);
    await expect(page.locator("dialog[open] .between-rounds")).toBeVisible();
    expect(await faultsAt(page, TIGHTEST, false), language).toEqual([]);
  }
});

test("a round too long to have its record sent offers no review", async ({ page, siteUrl }) => {
  await page.routeWebSocket(/socket$/, (socket) =>
    socket.connectToServer().onMessage((text) => {
      const reply = JSON.parse(String(text));
      delete reply.update?.view.game?.record;
      socket.send(JSON.stringify(reply));
    }),
  );
  await afterFirstRound(page, siteUrl, "No limit");
  await expect(button(page, "Next round")).toBeVisible();
  await expect(link(page, "Review")).toHaveCount(0);
});
