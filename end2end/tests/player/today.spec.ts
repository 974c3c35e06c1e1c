import { dailyRecords } from "../../support/daily";
import { makeDeck, PETS } from "../../support/decks";
import { faceDown, lose, win } from "../../support/match";
import { expectGoodScreen } from "../../support/screens";
import { playUntilMistake, recordFlashes } from "../../support/simon";
import { button, expect, link, open, reload, stopClock, store, storedText, test } from "../../support/test";
import { playRound } from "../../support/uno";

test.use({ permissions: ["clipboard-read", "clipboard-write"], timezoneId: "UTC" });

const NOW = "2026-12-25T10:00Z";
const day = (date: string, ...stars: (number | null)[]) => ({ time: Date.parse(`${date}T09:00Z`), stars });

test("one tap on the hub leads through the three deals to the day's summary and its share", async ({
  page,
}) => {
  await stopClock(page, NOW);
  await recordFlashes(page);
  await open(page, "/");
  await expect(page.getByTestId("today")).toHaveText("0 of 3");
  await link(page, "Next deal").click();
  await expect(page.getByText("Daily deal", { exact: true })).toBeVisible();
  await win(page);
  await expect(page.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  await expectGoodScreen(page, { mayScroll: true });
  await link(page, "All games").click();
  await expect(page.getByTestId("today")).toHaveText("1 of 3");
  await expect(page.getByText("1-day streak")).toBeVisible();
  await page.goBack();

  await link(page, "Next deal").click();
  await playUntilMistake(page, 1);
  await expectGoodScreen(page);
  await link(page, "Next deal").click();
  await expect(page.getByTestId("table")).toBeVisible();
  await playRound(page);
  await expect(page.getByTestId("stars")).toContainText("hardly had a choice");
  await expectGoodScreen(page);
  await link(page, "Your day").click();

  await expect(page.getByRole("heading", { name: "3 of 6 stars" })).toBeVisible();
  await button(page, "Share").click();
  await expect(button(page, "Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `Parlour · December 25, 2026\nMatch Me ★★★\nSimon Says ☆☆☆\nUNO ✓\n3 of 6 stars\n${page.url()}`,
  );
  await expectGoodScreen(page, { mayScroll: true });
});

test("the last deal of a day leads to that day's summary, also when it ends after midnight", async ({
  page,
}) => {
  await stopClock(page, "2026-12-25T23:59:50Z");
  const records = dailyRecords([day("2026-12-25", 0, 2, null)]);
  await store(page, { ...records, "parlour.match.records": dailyRecords([])["parlour.match.records"] });
  await open(page, "/match/play?seed=daily-2026-12-25");
  await lose(page);
  await expect(page.getByTestId("occasion")).toContainText("December 25, 2026");
  await link(page, "Your day").click();
  for (const show of [() => {}, () => reload(page)]) {
    await show();
    await expect(page.getByTestId("streak")).toHaveText("December 25, 2026");
    // UNO's game gave too little to judge, so its stars weren't there to be had.
    await expect(page.getByRole("heading", { name: "2 of 6 stars" })).toBeVisible();
  }
});

test("a deal of yesterday leads on to today's, once those are begun", async ({ page }) => {
  await stopClock(page, "2026-12-25T23:59:50Z");
  const records = dailyRecords([day("2026-12-25", 0, 2, null), day("2026-12-26", 0, 1)]);
  await store(page, { ...records, "parlour.match.records": dailyRecords([])["parlour.match.records"] });
  await open(page, "/match/play?seed=daily-2026-12-25");
  await lose(page);
  await expect(link(page, "Next deal")).toHaveAttribute("href", "/match/play?seed=daily-2026-12-26");
});

test("a device that can share files is given a picture of the day", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      const { width, height } = await createImageBitmap(file);
      window.shared = [file.name, file.type, width, height];
    };
  });
  await stopClock(page, NOW);
  await store(page, dailyRecords([day("2026-12-25", 3, 1, 2)]));
  await open(page, "/daily");
  await button(page, "Share").click();
  await expect
    .poll(() => page.evaluate(() => window.shared))
    .toEqual(["parlour-2026-12-25.png", "image/png", 900, 900]);
});

test("the calendar has past days' stars, and a missed day is played as practice", async ({ page }) => {
  await stopClock(page, NOW);
  await store(page, dailyRecords([day("2026-11-30", 1), day("2026-12-23", 3, 2, 2)]));
  await open(page, "/daily");
  await expect(page.getByText("New deals in")).toHaveCount(0);
  await expect(button(page, /December 26/)).toHaveCount(0);
  await expect(button(page, "Later month")).toHaveAttribute("aria-disabled", "true");
  await button(page, "December 23, 2026: 7 stars").click();
  await expect(page.getByRole("listitem").first().getByRole("img")).toHaveAccessibleName("3 of 3 stars");
  await button(page, "Earlier month").click();
  await expect(button(page, "November 30, 2026: 1 star")).toBeVisible();
  await button(page, "November 29, 2026: not played").click();
  await link(page, "Practise Match Me").click();
  await expect(page).toHaveURL("/match/play?seed=daily-2026-11-29");
  await expect(faceDown(page)).toHaveCount(16);
  await win(page);
  await expect(page.getByTestId("occasion")).toHaveText("Practice");
  expect(JSON.parse(await storedText(page, "parlour.match.records")).data.attempts).toHaveLength(2);
});

const THREE_DAYS = ["2026-12-22", "2026-12-23", "2026-12-24"].map((date) => day(date, 1, null, null));

test("a regular's tiles lead to the deals that wait, and a newcomer's don't", async ({ page }) => {
  await stopClock(page, NOW);
  await open(page, "/");
  await expect(link(page, "Play Match Me")).toBeVisible();
  await store(page, dailyRecords(THREE_DAYS));
  await open(page, "/");
  await link(page, "Daily deal of Match Me").click();
  await win(page);
  await expect(page.getByTestId("occasion")).toHaveText("Daily deal done · 4-day streak");
  await link(page, "All games").click();
  await expect(link(page, "Play Match Me")).toBeVisible();
  await expect(link(page, "Daily deal of UNO")).toBeVisible();
});

test("an ordinary result offers a regular the daily deal, once, and says how it stands among their own", async ({
  page,
}) => {
  await stopClock(page, NOW);
  await store(page, dailyRecords(THREE_DAYS));
  const offer = page.getByRole("link", { name: /^Play today’s deal/ });
  for (const game of [1, 2, 3]) {
    await open(page, `/match/play?seed=game${game}&difficulty=easy`);
    await win(page);
    await expect(link(page, "All games")).toBeVisible();
    await expect(offer).toHaveText(game === 1 ? ["Play today’s dealIt keeps your 3-day streak"] : []);
    await expect(page.getByTestId("rank")).toHaveText(
      game === 3 ? [/^Ranked [123] among your last 3 games like this$/] : [],
    );
  }
});

test("UNO's result says what Hard made of the same cards", async ({ page }) => {
  await stopClock(page, NOW);
  await open(page, "/uno/play?seed=evening");
  await playRound(page);
  await expect(page.getByTestId("rival")).toHaveText(
    /^With your cards, the Hard bot (won with \d+ points|lost)\.$/,
  );
  await expectGoodScreen(page);
});

test("in Safari, a player with something to lose is told once how to keep it", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }),
  );
  const notice = page.getByText(/^Safari erases your records/);
  const visit = async (address: string) => {
    await open(page, address);
    await expect(page.locator("html")).toHaveAttribute("data-install");
  };
  await visit("/");
  await expect(notice).toBeHidden();
  await makeDeck(page, PETS);
  await visit("/");
  await expect(notice).toBeVisible();
  await expectGoodScreen(page, { mayScroll: true });
  await link(page, "Show me").click();
  await expect(button(page, "Export")).toBeInViewport();
  await visit("/");
  await expect(notice).toBeHidden();
});

test("the hub says that a streak has ended, and a day that is partly done can be shared", async ({
  page,
}) => {
  await stopClock(page, "2026-12-27T12:00Z");
  await store(page, dailyRecords(THREE_DAYS));
  await open(page, "/");
  await expect(page.getByRole("region", { name: "Today’s deals" })).toContainText("Streak ended");
  await open(page, "/daily?day=2026-12-24");
  await expect(page.getByRole("region", { name: "Your day" })).toHaveText(/1 of 3 stars\s*Share/);
});
