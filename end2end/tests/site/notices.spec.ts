// No notice covers a control, a board, a seat or the footer.
import type { Page } from "@playwright/test";
import { deal } from "../../support/match";
import { expectAccessible, expectToFit } from "../../support/screens";
import { openSimon } from "../../support/simon";
import { button, expect, open, PHONE, stopClock, test } from "../../support/test";
import { sitDown } from "../../support/uno";

const SCREENS: Record<string, (page: Page) => Promise<void>> = {
  "the hub": (page) => open(page, "/"),
  "a start page": (page) => open(page, "/simon"),
  "the daily deals": (page) => open(page, "/daily"),
  "the feedback form": (page) => open(page, "/feedback"),
  "Match Me's game": (page) => deal(page, "seed=picnic&difficulty=expert"),
  "Simon's game": (page) => openSimon(page, "pads=6"),
  "UNO's game": (page) => sitDown(page, [7, 7, 7, 7]),
  "UNO's game with a big hand": (page) => sitDown(page, [31, 7, 7, 7]),
};

const passing = (page: Page) => page.getByText("Some data comes from a newer release");

/** Another tab stores preferences from a newer release, which brings up the longest passing notice. */
async function provokeNotice(page: Page) {
  await page.evaluate(() => {
    localStorage.setItem("parlour.preferences", '{"version":99,"data":{}}');
    dispatchEvent(new StorageEvent("storage", { key: "parlour.preferences" }));
  });
  await expect(passing(page)).toBeVisible();
}

/** As its script does. The tests of loading and of updates bring each about for real. */
const reveal = (page: Page, id: string, isShown = true) =>
  page.locator(`#${id}`).evaluate((notice: HTMLElement, isShown) => {
    notice.hidden = !isShown;
  }, isShown);

// Notices stay for as long as a test looks at them.
test.beforeEach(({ page }) =>
  page.addInitScript(() =>
    addEventListener("animationstart", ({ animationName, target }) => {
      if (animationName === "pass") for (const animation of target.getAnimations()) animation.cancel();
    }),
  ),
);

for (const [name, show] of Object.entries(SCREENS)) {
  const isGame = name.includes("game");

  test(`no notice is in the way on ${name}`, async ({ page }) => {
    await show(page);
    await provokeNotice(page);
    await expectAccessible(page);
    await expectToFit(page, { mayScroll: !isGame });
    await button(page, "Dismiss").click();

    await reveal(page, "load-failure");
    await expectToFit(page, { mayScroll: true });
  });

  if (!isGame) continue;
  test(`a notice moves nothing in ${name}`, async ({ page }) => {
    await page.setViewportSize(PHONE.viewport);
    await show(page);
    const places = () =>
      page
        .locator("main, .table, .stage, .hand")
        .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    const before = await places();
    await provokeNotice(page);
    await expect(passing(page)).toBeInViewport({ ratio: 1 });
    expect(await places()).toEqual(before);
  });
}

test("notices take turns, and a bar is in view on a long page", async ({ page }) => {
  await open(page, "/uno/rules");
  for (const id of ["update", "load-failure"]) await reveal(page, id);
  await expect(button(page, "Reload")).toBeInViewport();
  await expect(button(page, "Update")).toBeHidden();
  await reveal(page, "load-failure", false);
  await provokeNotice(page);
  await expect(passing(page)).toBeInViewport();
  await expect(button(page, "Update")).toBeHidden();
  await button(page, "Dismiss").click();
  await expect(button(page, "Update")).toBeInViewport();
  await expectToFit(page, { mayScroll: true });
});

test("the focus is never behind a bar", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 454 });
  await open(page, "/settings");
  await reveal(page, "update");
  const bar = await page.locator("#update").boundingBox();
  for (const control of await page.getByRole("switch").all()) {
    await control.focus();
    const { y, height } = await control.boundingBox();
    expect(y + height).toBeLessThanOrEqual(bar.y);
  }
});

test("UNO's stakes cover only its caption", async ({ page }) => {
  await stopClock(page);
  await open(page, "/uno/play?seed=picnic&bots=3&beat=40");
  const stakes = page.getByText(/^To beat/);
  await stakes.evaluate((line) => line.append(" · Daily deal · 3 Hard bots · House rules"));
  await expectToFit(page);
  await expect(stakes).toBeVisible();
});

test("UNO's stakes make way for a hint", async ({ page }) => {
  await stopClock(page);
  await open(page, "/uno/play?seed=picnic&beat=40");
  await expect
    .poll(() => page.clock.runFor(1500).then(() => page.locator("[data-turn=you]").count()))
    .toBe(1);
  await expect(page.getByText(/^To beat/)).toBeVisible();
  await button(page, "Hint").click();
  await expect(page.getByText(/^To beat/)).toBeHidden();
  expect(await page.getByTestId("latest").evaluate((line) => getComputedStyle(line).opacity)).toBe("1");
});

for (const game of ["match", "simon"]) {
  test(`long stakes fit under the title of /${game}/play`, async ({ page }) => {
    await stopClock(page);
    await open(page, `/${game}/play?seed=picnic`);
    await page.locator(".game-title p").evaluate((line) => {
      line.textContent = "Daily deal · To beat: 12 sequences · Newest only · Normal · 6 pads";
    });
    await expectToFit(page);
  });
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a play page says so below its footer", async ({ page }) => {
    await page.goto("/match/play");
    const notice = await page.locator("noscript p").boundingBox();
    const footer = await page.getByRole("contentinfo").boundingBox();
    expect(notice.y).toBeGreaterThanOrEqual(footer.y + footer.height);
  });
});
