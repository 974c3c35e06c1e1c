import { dailyRecords } from "../../support/daily";
import { flip, lose, win } from "../../support/match";
import { expectGoodScreen } from "../../support/screens";
import { playUntilMistake, recordFlashes } from "../../support/simon";
import { button, expect, heading, link, open, stopClock, store, test } from "../../support/test";
import { dialog, playRound } from "../../support/uno";

const streak = (page) => page.getByTestId("streak");
const occasion = (page) => page.getByTestId("occasion");

async function playToday(page) {
  await open(page, "/daily");
  await link(page, "Play Match Me").click();
  await lose(page);
  await open(page, "/daily");
}

test("the first attempt at each game counts, and later ones are practice", async ({ page }) => {
  await stopClock(page, "2026-12-25T10:00Z");
  await recordFlashes(page);
  await open(page, "/match#options");
  await page.getByRole("radio", { name: "Expert" }).check();
  await playToday(page);
  await expect(page.getByText("You lost.")).toBeVisible();
  await link(page, "Practise Match Me").click();
  await expect(page.getByText("Practice")).toBeVisible();
  expect(await win(page)).toHaveLength(16);
  await expect(occasion(page)).toHaveText("Practice");

  await open(page, "/daily");
  await link(page, "Play Simon Says").click();
  await playUntilMistake(page, 1);
  await expect(page.getByRole("main").getByText("Daily deal done")).toBeVisible();
  await open(page, "/daily");
  await link(page, "Play UNO").click();
  await playRound(page);
  await expect(occasion(page)).toHaveText("Daily deal done");
  await open(page, "/daily");
  await expect(page.getByRole("listitem")).toContainText([
    "You lost.",
    "scored 1 sequence.",
    /You (lost|won)/,
  ]);
  await expect(streak(page)).toHaveText("1-day streak");
  await expectGoodScreen(page, { mayScroll: true });
});

test("restarting uses up the attempt, and only looking doesn't", async ({ page }) => {
  await stopClock(page, "2026-12-25T10:00Z");
  const enter = async (label: string) => {
    await open(page, "/daily");
    await link(page, `${label} Match Me`).click();
    await expect(page.getByText("Daily deal", { exact: true })).toBeVisible();
  };
  await enter("Play");
  await enter("Play");
  await flip(page, 1);
  await enter("Continue");
  await button(page, "Restart").click();
  await expect(dialog(page)).toContainText("This is your daily attempt");
  await dialog(page).getByRole("button", { name: "Restart" }).click();
  await open(page, "/daily");
  await expect(link(page, "Practise Match Me")).toBeVisible();
  await expect(page.getByRole("listitem").first()).toContainText("You gave up.");
});

test("every question that would replace a daily attempt says so, and no other does", async ({
  page,
  context,
}) => {
  const warning = /is your daily attempt/;
  await stopClock(page, "2026-12-25T10:00Z");
  await open(page, "/match/play?seed=lantern");
  const other = await context.newPage();
  await open(other, "/match/play?seed=daily-2026-12-25");
  await flip(other, 1);
  await other.close();
  await flip(page, 1);
  await expect(page.getByRole("dialog", { name: "Another tab has a newer game" })).toContainText(warning);
  await open(page, "/match");
  await link(page, "New game").click();
  await expect(dialog(page)).toContainText(warning);
  for (const query of ["difficulty=odd", "seed=lantern"]) {
    await open(page, `/match/play?${query}`);
    await expect(dialog(page)).toContainText(warning);
  }
  await button(page, "Start the new game").click();
  await flip(page, 1);
  await open(page, "/match/play?seed=picnic");
  await expect(dialog(page)).toContainText("Starting this one will replace it.");
});

test("a daily that was played with hints says so wherever its result shows", async ({ page }) => {
  await stopClock(page, "2026-12-25T10:00Z");
  await open(page, "/uno/play?seed=daily-2026-12-25");
  await button(page, "Hint").click();
  await playRound(page);
  await expect(occasion(page)).toHaveText("Daily deal done, using hints");
  await open(page, "/daily");
  await expect(page.getByRole("listitem").last()).toContainText(/You (lost|won with .*), using hints\./);
});

test("stats that are left open follow the date", async ({ page }) => {
  await stopClock(page, "2026-12-25T10:00Z");
  await playToday(page);
  await open(page, "/stats");
  await expect(page.getByTestId("daily-streak")).toHaveText("1");
  await page.clock.fastForward("50:00:00");
  await expect(page.getByTestId("daily-streak")).toHaveText("0");
});

for (const [timezoneId, now, left] of [
  ["America/New_York", "2027-03-14T00:30-05:00", "22 h 30 min"],
  ["America/New_York", "2026-11-01T00:30-04:00", "24 h 30 min"],
  // Midnight itself is skipped.
  ["America/Santiago", "2026-09-05T23:15-04:00", "0 h 45 min"],
]) {
  test.describe(`${timezoneId} at ${now}`, () => {
    test.use({ timezoneId });

    test("the countdown allows for the change of clocks", async ({ page }) => {
      await stopClock(page, now);
      const zone = Number(now.slice(-6, -3)) * 60;
      await store(page, dailyRecords([{ time: Date.parse(now), zone, stars: [1, 1, 1] }]));
      await open(page, "/daily");
      await expect(page.getByText("New deals in")).toHaveText(`New deals in ${left}`);
    });
  });
}

for (const [timezoneId, beforeMidnight, date, next] of [
  ["Pacific/Kiritimati", "2026-12-31T23:59:50+14:00", "2026-12-31", "2027-01-01"],
  ["Asia/Kathmandu", "2028-02-28T23:59:50+05:45", "2028-02-28", "2028-02-29"],
  // The nights on which the clocks go forward at midnight, and go back.
  ["America/Santiago", "2026-09-05T23:59:50-04:00", "2026-09-05", "2026-09-06"],
  ["America/Los_Angeles", "2026-10-31T23:59:50-07:00", "2026-10-31", "2026-11-01"],
]) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test("a game that crosses midnight counts for the day it began", async ({ page, context }) => {
      await stopClock(page, beforeMidnight);
      const calendar = await context.newPage();
      await open(calendar, "/daily");
      await expect(link(calendar, "Play UNO")).toHaveAttribute("href", `/uno/play?seed=daily-${date}`);
      await open(page, `/match/play?seed=daily-${date}`);
      await lose(page);
      const written = new Date(date).toLocaleDateString("en", { dateStyle: "long", timeZone: "UTC" });
      await expect(occasion(page)).toHaveText(`${written} · Daily deal done`);
      await expect(link(calendar, "Play Match Me")).toHaveAttribute("href", `/match/play?seed=daily-${next}`);
      await expect(streak(calendar)).toHaveText("1-day streak");
      await calendar.close();

      await page.clock.fastForward("22:00:00");
      await playToday(page);
      await expect(streak(page)).toHaveText("2-day streak");
      await page.clock.fastForward("50:00:00");
      await expect(streak(page)).toHaveText("Start a streak today · best 2");
    });
  });
}

test("a streak survives a flight over the date line", async ({ page, context }) => {
  const device = await context.newCDPSession(page);
  await device.send("Emulation.setTimezoneOverride", { timezoneId: "America/Los_Angeles" });
  await stopClock(page, "2026-12-01T20:00-08:00");
  await playToday(page);
  await device.send("Emulation.setTimezoneOverride", { timezoneId: "Australia/Sydney" });
  await page.clock.fastForward("20:00:00");
  await expect(link(page, "Play Match Me")).toHaveAttribute("href", /2026-12-03/);
  await playToday(page);
  await expect(streak(page)).toHaveText("2-day streak");
  await link(page, "All games").click();
  await expect(heading(page)).toHaveText("Parlour");
});
