// What becomes of a game, its result and its rematch when people go.
import type { Page } from "@playwright/test";
import { askRooms, storeReleasedRooms } from "../../support/database";
import { LANGUAGES, Reader } from "../../support/reader";
import { Client, findPairs } from "../../support/room_client";
import { answerAs, firstShow, otherThan } from "../../support/room_players";
import { asGuest, giveName, people, start, withFriend } from "../../support/rooms";
import { expectGoodScreen } from "../../support/screens";
import { button, expect, open, test } from "../../support/test";

const note = (page: Page) => page.getByRole("dialog").getByRole("status");

test("with one player left the game is theirs, and no rematch is promised", async ({ page, siteUrl }) => {
  test.slow();
  const { code } = await withFriend(page, siteUrl, "turns");
  await start([page]);
  await button(page, "Menu").click();
  await button(page, "Remove Bo").click();
  await button(page, "Remove").click();
  await expect(page.getByRole("dialog", { name: "You win!" })).toBeVisible();
  await expect(note(page)).toHaveText("Nobody else is here. Invite friends under “Another game”.");
  await expect(button(page, "Rematch")).toBeDisabled();

  await page.setViewportSize({ width: 320, height: 454 });
  for (const language of LANGUAGES) {
    await new Reader(page, language).open(`/room/${code}`, siteUrl);
    const linesCut = await note(page).evaluate((text) =>
      Math.round(
        (text.scrollHeight - text.clientHeight) / Number.parseFloat(getComputedStyle(text).lineHeight),
      ),
    );
    expect(linesCut, language).toBe(0);
  }
  await open(page, `/room/${code}`);
  await button(page, "Another game").click();
  await expect(page.getByTestId("link")).toBeVisible();
});

test("a rematch says whom it waits for, and how long for a host who has gone", async ({ page, siteUrl }) => {
  const { host } = await asGuest(page, siteUrl, "race");
  await host.command("start");
  await findPairs(host, 1);
  await host.command({ end_game: 1 });
  await button(page, "Rematch").click();
  await expect(note(page)).toHaveText("Waiting for Ann.");
  host.hangUp();
  await expect(note(page)).toHaveText("Waiting for Ann to come back.");
  await expect(page.getByRole("dialog").getByRole("timer")).toHaveText(/^00:[0-3]\d$/);
  await expectGoodScreen(page);
});

test("in a room with more people than seats, a result calls nobody a watcher", async ({ page, sandbox }) => {
  const { url } = await sandbox.serve();
  const { code, host } = await asGuest(page, url, "add_one");
  for (const name of ["Cy", "Di", "Ed"]) await Client.join(url, code, name);
  await host.command("start");
  await answerAs(host, 1, [otherThan((await firstShow(host))[0])]);
  await host.command({ end_game: 1 });
  await expect(page.getByRole("dialog", { name: "A tie: Bo, Cy, and Di" })).toBeVisible();
  await expect(people(page)).toHaveCount(5);
  await expect(people(page).filter({ hasText: "Watching" })).toHaveCount(0);
});

test("guests are told that the host ended the game, and that the host is away", async ({ page, siteUrl }) => {
  const { host } = await asGuest(page, siteUrl, "turns");
  await host.command("start");
  await expect(page.locator(".in-room")).toBeVisible();
  await host.command({ end_game: 1 });
  await expect(page.getByTestId("put-away")).toHaveText("Ann ended the game, so nobody won.");
  host.hangUp();
  await expect(page.getByText("Ann is away. Someone else will be the host soon.")).toBeVisible();
  await expect(page.getByRole("timer")).toHaveText(/^0[12]:\d\d$/);
  await expectGoodScreen(page, { mayScroll: true });
});

for (const isBack of [false, true]) {
  test(`a game that ends off the page is in the stats, ${isBack ? "after" : "without"} a return to the room`, async ({
    page,
    siteUrl,
  }) => {
    const { code, host } = await asGuest(page, siteUrl, "race");
    await host.command("start");
    await expect(page.locator(".in-room")).toBeVisible();
    await open(page, "/stats");
    await expect(page.getByTestId("online")).toHaveCount(0);
    await open(page, "/");
    host.ask("leave");
    await host.closed;
    if (isBack) {
      await open(page, `/room/${code}`);
      await button(page, "Another game").click();
      await expect(button(page, "Start game")).toBeVisible();
    }
    await open(page, "/stats");
    await expect(page.getByTestId("online")).toHaveText(/1\D+1/);
  });
}

for (const [kind, code] of [
  ["uno", "CFHJKLMQ"],
  ["race", "CFHJKLMS"],
]) {
  test(`${kind}: a game at its limit of inputs ends, and says why`, async ({ page, sandbox }) => {
    storeReleasedRooms(sandbox);
    const pauses = '[0,"resume"],'.repeat(20_000);
    askRooms(sandbox, `UPDATE room SET state = replace(state, '"entries":[[', '"entries":[${pauses}[')`);
    const { url } = await sandbox.serve();
    await open(page, `${url}/room/${code}`);
    await giveName(page, "Zoë");
    await expect(page.locator(".in-room")).toBeVisible();
    // The limit is noticed at the room's next step.
    await Client.join(url, code, "Bo");
    await expect(page.getByRole("dialog")).toContainText("The game reached its limit of moves");
    await expectGoodScreen(page);
  });
}
