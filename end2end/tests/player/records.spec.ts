import { deal, lose, win } from "../../support/match";
import { expectGoodScreen } from "../../support/screens";
import { openSimon, playUntilMistake } from "../../support/simon";
import {
  button,
  expect,
  fixture,
  heading,
  link,
  open,
  stopClock,
  store,
  storedText,
  test,
} from "../../support/test";
import { sitDown } from "../../support/uno";

const section = (page, name: string) => page.getByRole("region", { name });

test("stats welcome a newcomer, and then show each game's figures, chart and bests", async ({ page }) => {
  await stopClock(page, "2026-12-03T12:00Z");
  await open(page, "/");
  await link(page, "Stats").click();
  await expect(page.getByText("A clean slate!")).toBeVisible();
  await store(page, { ...fixture("match.records"), ...fixture("simon.records"), ...fixture("uno.records") });
  await open(page, "/stats");
  await expect(page.getByText("A clean slate!")).toBeHidden();
  const match = section(page, "Match Me");
  await expect(match.getByRole("definition")).toHaveText(["6", "4", "2", "2"]);
  await expect(match.getByRole("columnheader")).toHaveText(["Settings", "Played", "Won", "Best"]);
  await expect(match).toContainText("Longest streaks: 2 wins and 2 days.");
  await expect(match.getByRole("listitem")).toHaveText([
    "won with 31200 points",
    "scored 8400 points",
    /39500/,
    /41000/,
  ]);
  await expect(match.getByRole("row", { name: /Relaxed/ })).toHaveAccessibleName(
    "Easy · Relaxed · Snacks 1 1 9 moves",
  );
  await expect(match.getByRole("row", { name: /2 players/ })).toHaveAccessibleName(/ 1 – 7 pairs$/);
  await expect(section(page, "UNO").getByRole("row").last()).toHaveAccessibleName(
    "Hard · 1 bot 5 2 87 points",
  );
  await expectGoodScreen(page, { mayScroll: true });
});

test("stats show wins only for Simon's mode that can be won", async ({ page }) => {
  const records = fixture("simon.records");
  await store(page, records);
  await open(page, "/stats");
  const simon = section(page, "Simon Says");
  await expect(simon.getByRole("term")).toHaveText(["Played", "Daily streak"]);
  await expect(simon.getByRole("row").last()).toHaveAccessibleName("Classic · 4 pads 2 2 sequences");
  await expect(simon).toContainText("Longest streak: 1 day.");

  const stored = JSON.parse(records["parlour.simon.records"]);
  const [classic] = stored.data.tallies;
  stored.data.tallies.push({ ...classic, category: { mode: "arcade", pads: "four" }, won: 1 });
  await store(page, { "parlour.simon.records": JSON.stringify(stored) });
  await open(page, "/stats");
  await expect(simon.getByTestId("won")).toHaveText("1");
  await expect(simon.getByRole("cell")).toHaveText(["2", "–", "2 sequences", "2", "1", "2 sequences"]);
});

test("a best and a chart hold only games with the same settings, and older bests stay", async ({ page }) => {
  await store(page, { ...fixture("simon.records", 2), ...fixture("uno.records", 3) });
  await openSimon(page, "speed=slow");
  await playUntilMistake(page, 1);
  await open(page, "/simon/play?speed=slow");
  await expect(page.getByTestId("high-score")).toHaveText("1");
  await open(page, "/simon/play?speed=fast");
  await playUntilMistake(page, 0);
  await expect(page.getByTestId("high-score")).toHaveCount(0);

  await open(page, "/stats");
  const simon = section(page, "Simon Says");
  await expect(simon.getByRole("rowheader")).toHaveText([
    "Classic · 4 pads",
    "Classic · 4 pads · Slow",
    "Classic · 4 pads · Fast",
  ]);
  await expect(simon.getByRole("cell")).toHaveText(["2", "2 sequences", "1", "1 sequence", "1", "–"]);
  await expect(simon.getByTestId("chart")).toContainText("Classic · 4 pads · Fast");
  await expect(simon.getByRole("listitem")).toHaveText(["scored 0 sequences"]);
  await expect(section(page, "UNO").getByRole("rowheader")).toHaveText([
    "Hard · 1 bot",
    "Easy · 2 bots · Hard · 1 bot · House rules · +4 on +2 · 7-0 swaps hands · Jump-in",
  ]);
  await expectGoodScreen(page, { mayScroll: true });
});

test("two tabs keep each other's records and preferences", async ({ page, context }) => {
  await deal(page);
  const [other, stats] = [await context.newPage(), await context.newPage()];
  await open(other, "/match/play?seed=lantern&time=relaxed");
  await open(stats, "/stats");
  await button(other, "Mute").click();
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
  await lose(page);
  await win(other);
  await expect(section(stats, "Match Me").getByTestId("played")).toHaveText("2");
});

test("records from a newer release stay where they are, and a game still ends", async ({ page }) => {
  const newer = '{"version":99,"data":{}}';
  await store(page, { "parlour.match.records": newer });
  await deal(page);
  await lose(page);
  await expect(page.getByText("comes from a newer release")).toBeVisible();
  expect(await storedText(page, "parlour.match.records")).toBe(newer);
});

test("persistent storage is asked for once there is something to keep", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => window.asked++ < 0;
  });
  await deal(page);
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await lose(page);
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

for (const [pace, pause] of [
  ["Slow", 1955],
  ["Fast", 690],
] as const) {
  test(`at ${pace} pace a Medium bot takes ${pause} ms`, async ({ page }) => {
    await open(page, "/settings");
    await expect(heading(page)).toHaveText("Settings");
    await page.getByRole("radio", { name: pace }).check();
    await sitDown(page, ["R1 R2 R3", "R7 G1 G2"]);
    await button(page, "Red 1").click();
    await page.clock.runFor(pause - 1);
    await expect(page.getByTestId("table")).toHaveAttribute("data-turn", "bot");
    await page.clock.runFor(1);
    await expect(page.getByTestId("table")).toHaveAttribute("data-turn", "you");
  });
}

test("a game that another tab has finished can't be finished again", async ({ page, context }) => {
  await sitDown(page, ["R1", "G1 G2"]);
  await button(page, "Menu").click();
  const other = await context.newPage();
  await open(other, "/uno/play");
  for (const name of ["RESUME", "Red 1", "Play again"]) await button(other, name).click();
  await button(page, "RESUME").click();
  await expect(page.getByRole("dialog", { name: "This game has ended" }).getByRole("button")).toHaveText([
    "Continue saved game",
  ]);
});
