// The pages around the games.
import { dailyRecords } from "../daily";
import { ROOT } from "../sandbox";
import { expect, fixture, stopClock, store } from "../test";
import { expectDialog, type Leg, SCROLLS } from "./leg";

export const player: Leg = async (reader, show) => {
  const { page } = reader;
  const now = "2026-12-24T12:00Z";
  await stopClock(page, now);
  await reader.open("/");
  await show("hub", SCROLLS);
  await reader.follow("common/language");
  await show("languages", SCROLLS);
  await reader.open("/daily");
  await show("daily", SCROLLS);
  await store(
    page,
    dailyRecords([3, 2, 0].map((ago) => ({ time: Date.parse(now) - ago * 86_400_000, stars: [3, 1, 2] }))),
  );
  await reader.open("/daily");
  await show("daily done", SCROLLS);
  await store(page, {
    ...fixture("match.records", 2),
    ...fixture("simon.records", 2),
    ...fixture("uno.records", 2),
  });
  await reader.open("/stats");
  await show("stats", SCROLLS);
  await reader.open("/settings");
  await show("settings", SCROLLS);
  await page.locator("[type=file]").setInputFiles(`${ROOT}/app/games/tests/fixtures/backup-1.json`);
  await expectDialog(page);
  await show("import", SCROLLS);
  await reader.press("player/cancel");
  await reader.press("player/erase");
  await expectDialog(page);
  await show("erase", SCROLLS);
  // By a link, since a browser complains of a page that comes with a 404.
  await reader.open("/");
  await page
    .locator(".tile-options")
    .first()
    .evaluate((link: HTMLAnchorElement) => link.setAttribute("href", `${link.pathname}/0`));
  await page.locator(".tile-options").first().click();
  await expect(page.locator(".lost-cards")).toBeVisible();
  await show("not found", SCROLLS);
};

export const feedback: Leg = async (reader, show, sandbox) => {
  const { page } = reader;
  await reader.open("/feedback", (await sandbox.serve()).url);
  await reader.press("feedback/submit");
  await expect(page.locator("#name-error")).toHaveText(reader.say("feedback/empty", { field: "name" }));
  await show("feedback", SCROLLS);
  for (const [field, text] of [
    ["name", "Ann"],
    ["email", "ann@example.com"],
    ["message", "Ann"],
  ])
    await page.locator(`#${field}`).fill(text);
  await reader.press("feedback/submit");
  await expect(page.getByTestId("reference")).toBeVisible();
  await show("feedback sent", SCROLLS);
};
