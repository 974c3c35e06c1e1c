// A hidden tab, and a screen that would sleep.
import { findPairs } from "../../support/room_client";
import { idleUntil, recordShows, shown } from "../../support/room_players";
import { asGuest, aside } from "../../support/rooms";
import { expect, listen, setTabHidden, test } from "../../support/test";

const CHIME = [660, 990];

for (const kind of ["uno", "race", "last_one_standing"]) {
  test(`${kind}: a hidden tab sounds, and its title says that it is your turn`, async ({ page, siteUrl }) => {
    const heard = await listen(page);
    await recordShows(page);
    const { host } = await asGuest(page, siteUrl, kind);
    await setTabHidden(page, true);
    await host.command("start");
    if (kind === "uno") await idleUntil(host, page, ["[data-turn=you]"]);
    await expect(page).toHaveTitle(/^Your turn! .*(UNO|Match Me|Simon Says)/);
    expect(await heard()).toEqual(CHIME);
    if (kind === "last_one_standing") {
      await expect(page.getByTestId("board")).toHaveAttribute("data-phase", "input");
      await page.evaluate(() => window.shown.splice(0));
    }

    await setTabHidden(page, false);
    await expect(page).not.toHaveTitle(/Your turn/);
    // What was shown to a hidden tab is shown again.
    if (kind === "last_one_standing") await shown(page, 1);
  });
}

test("a guest's screen is kept on for the game and no longer, where that needs a tap", async ({
  page,
  siteUrl,
}) => {
  // As Safari, which gives a page its first lock only just after a tap.
  await page.addInitScript(() => {
    window.locks = 0;
    addEventListener("pointerup", () => Object.assign(window, { hasJustTapped: true }), true);
    navigator.wakeLock.request = async () => {
      window.isAllowed ||= window.hasJustTapped;
      if (!window.isAllowed) throw new DOMException("denied", "NotAllowedError");
      window.locks++;
      return { release: async () => window.locks-- } as never;
    };
  });
  const locks = () => page.evaluate(() => window.locks);
  const { host } = await asGuest(page, siteUrl, "race");
  await page.evaluate(() => Object.assign(window, { hasJustTapped: false }) && null);
  await host.command("start");
  await expect(page.locator(".in-room")).toBeVisible();
  await expect.poll(locks).toBe(1);

  await page.reload();
  await page.locator("#card-0").click();
  await expect.poll(locks).toBe(1);
  await findPairs(host, 8);
  await host.command({ end_game: 1 });
  await expect.poll(locks).toBe(0);
});

test("the table says when play waits for someone who is away", async ({ page, siteUrl }) => {
  const { host } = await asGuest(page, siteUrl, "turns");
  await host.command("start");
  await expect(aside(page)).toHaveText("Ann’s turn.");
  host.hangUp();
  await expect(aside(page)).toHaveText("Waiting for Ann to come back.");
});
