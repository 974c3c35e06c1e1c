// A real earlier release is installed in a browser and played, and then its server is swapped for this one.
import { note } from "../support/feedback";
import { fill } from "../support/form";
import { startMailpit } from "../support/mailpit";
import { card, flip, score, timer, win } from "../support/match";
import { lookForUpdate, releaseOf } from "../support/releases";
import { freePort } from "../support/sandbox";
import { clearLevels, recordFlashes, watch } from "../support/simon";
import { button, expect, heading, link, open, ready, stopClock, test } from "../support/test";
import { cardsInHand, hand } from "../support/uno";
import { serveEarlier } from "./earlier";

test("games, records, settings and waiting messages are all still there", async ({
  page,
  sandbox,
  expectedNoise,
}) => {
  expectedNoise.push(/ERR_CONNECTION_REFUSED|ERR_FAILED|Failed to fetch/);
  const listen = ["--listen", `127.0.0.1:${await freePort()}`];
  const earlier = await serveEarlier(sandbox, listen);
  const visit = (path: string) => open(page, earlier.url + path);
  await stopClock(page, "2026-12-24T12:00Z");
  await recordFlashes(page);
  await visit("/");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const earlierRelease = await releaseOf(page);

  await visit("/match/play?seed=daily-2026-12-24");
  await win(page);
  await expect(heading(page)).toHaveText("You Won :)");
  await visit("/match/play?seed=picnic");
  await flip(page, 1, 7);
  await button(page, "Mute").click();
  await visit("/simon/play?seed=picnic");
  await button(page, "Start").click();
  const sequence = await clearLevels(page, 3);
  await visit("/uno/play?seed=picnic&bots=1");
  await expect
    .poll(() => page.clock.runFor(1000).then(() => page.locator("[data-turn=you]").count()))
    .toBe(1);
  await button(page, "Draw").click();
  await expect(hand(page)).toHaveCount(8);
  const held = await cardsInHand(page);

  // One waits on the server for a mail relay, and one in the browser for the server.
  await earlier.post(note(1));
  await visit("/feedback");
  await earlier.stop();
  await fill(page, { Name: "Zoë", Email: "zoe@example.com", Message: "Written before the upgrade" });
  await button(page, "Submit").click();
  await expect(heading(page)).toHaveText("Your message is waiting");
  await link(page, "Back").click();

  const mailpit = await startMailpit(sandbox);
  const server = await sandbox.serve([...listen, ...mailpit.flags]);
  expect(await lookForUpdate(page)).toBe("installed");
  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  await ready(page);
  expect(await releaseOf(page)).not.toBe(earlierRelease);
  await mailpit.mailTo("zoe@example.com");
  await expect
    .poll(() => sandbox.stored())
    .toMatchObject([
      { ...note(1), owner_mail: { state: "sent" } },
      { message: "Written before the upgrade", owner_mail: { state: "sent" } },
    ]);

  await server.stop();
  await visit("/match/play");
  await button(page, "Resume").click();
  await expect(card(page, 7)).toHaveAccessibleName("Card 7, sailboat, matched");
  await expect(score(page)).toHaveText(/^[36]000$/);
  await expect(timer(page)).toHaveText("00:40");
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
  await visit("/simon/play");
  await button(page, "Resume").click();
  expect((await watch(page)).slice(0, 3)).toEqual(sequence);
  await visit("/uno/play");
  await button(page, "RESUME").click();
  await expect.poll(() => cardsInHand(page)).toEqual(held);
  await visit("/stats");
  for (const figure of ["played", "won", "daily-streak"])
    await expect(page.getByRole("region", { name: "Match Me" }).getByTestId(figure)).toHaveText("1");
});
