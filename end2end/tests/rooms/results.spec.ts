// A room's deal has no seed, so each result is made as full as it can be: ten seats, the widest names, the host's
// buttons, a remark, and a winner who has to be named.
import type { Page } from "@playwright/test";
import { LANGUAGES, Reader } from "../../support/reader";
import { Client, makeRoom, playUnoOut } from "../../support/room_client";
import { otherThan, recordShows, shown } from "../../support/room_players";
import { join, people, start, tokenOf } from "../../support/rooms";
import { expectGoodScreen, faultsAt, settle, TIGHTEST } from "../../support/screens";
import { expect, stopClock, test } from "../../support/test";

const WIDEST_NAME = "W".repeat(20);

test.use({ viewport: { width: 320, height: 454 } });

async function fullRoom(page: Page, url: string, kind: string) {
  const code = await makeRoom(url, kind);
  await join(page, `${url}/room/${code}`, "Ann");
  const friends: Client[] = [];
  while (friends.length < 9) friends.push(await Client.join(url, code, WIDEST_NAME));
  await expect(people(page)).toHaveCount(10);
  await start([page], "No limit");
  return { code, friends };
}

async function expectResultToFit(page: Page, url: string, code: string, headline: string) {
  // A remark stays for as long as the clock stands.
  await stopClock(page);
  const faults: string[] = [];
  for (const language of LANGUAGES) {
    const reader = new Reader(page, language);
    await reader.open(`/room/${code}`, url);
    const dialog = page.getByRole("dialog", { name: "WWWW" });
    const tally = dialog.getByRole("group", { name: reader.say("room/result") });
    await expect(tally.getByTestId("seats").getByRole("listitem")).toHaveCount(10);
    const watcher = await Client.join(url, code, "M".repeat(20));
    await expect(dialog.getByRole("status")).toContainText("MMMM");
    if (language === "en") await expectGoodScreen(page);
    else faults.push(...(await faultsAt(page, TIGHTEST, false)).map((fault) => `${language}: ${fault}`));

    await settle(page);
    await expect(tally.locator(headline)).toBeInViewport({ ratio: 0.9 });
    watcher.ask("leave");
    await watcher.closed;
  }
  expect(faults).toEqual([]);
}

test("UNO's fullest result fits in each language, with the winner's count in sight", async ({
  page,
  sandbox,
}) => {
  test.slow();
  const { url } = await sandbox.serve();
  const { code, friends } = await fullRoom(page, url, "uno");
  const host = await tokenOf(page);
  await playUnoOut(url, code, [host, ...friends.map(({ token }) => token)], host);
  await expectResultToFit(page, url, code, ".wins");
});

test("so does that of the other games, with the player's own in sight", async ({ page, sandbox }) => {
  test.slow();
  await recordShows(page);
  const { url } = await sandbox.serve();
  const { code, friends } = await fullRoom(page, url, "last_one_standing");
  const [pad] = await shown(page, 1);
  const winner = friends.pop();
  await page.locator(`#${otherThan(pad)}`).click();
  for (const friend of friends) await friend.act({ press: otherThan(pad) });
  await winner.act({ press: pad });
  await expectResultToFit(page, url, code, ".own-result");
  await page.setViewportSize({ width: 667, height: 331 });
  await expect(page.getByTestId("standings").getByRole("listitem").first()).toBeInViewport({ ratio: 0.99 });
});
