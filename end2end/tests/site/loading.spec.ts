import { firstVisitBytes } from "../../support/bytes";
import { card, faceDown } from "../../support/match";
import { expectPhase } from "../../support/simon";
import {
  button,
  everythingStored,
  expect,
  heading,
  hold,
  link,
  listen,
  open,
  ready,
  stopClock,
  test,
} from "../../support/test";

test("taps before the page comes alive look pressed at once, and are played", async ({ page }) => {
  await stopClock(page);
  const release = await hold(page, /parlour\.wasm/);
  await page.goto("/match/play?seed=picnic", { waitUntil: "domcontentloaded" });
  for (const number of [1, 7]) {
    await card(page, number).click();
    await expect(card(page, number).locator(".card-turn")).toHaveCSS("transform", /^matrix\(0\.93,/);
  }
  release();
  await expect(card(page, 7)).toHaveAccessibleName("Card 7, sailboat, matched");
  await expect(faceDown(page)).toHaveCount(14);
  await expect(page.locator("[data-pressed]")).toHaveCount(0);
});

test("so is an early Start, and an early tap on a daily deal", async ({ page }) => {
  await stopClock(page);
  const tapEarly = async (address: string, control) => {
    const release = await hold(page, /parlour\.wasm/);
    await page.goto(address, { waitUntil: "domcontentloaded" });
    await control.click();
    release();
  };
  await tapEarly("/simon/play", button(page, "Start"));
  await expectPhase(page, "showing");
  await tapEarly("/daily", page.getByLabel("Play UNO"));
  await expect(page).toHaveURL(/uno.*daily-1970/);
});

test("the hub and start pages are plain links until the wasm arrives", async ({ page }) => {
  await page.route(/\.wasm/, () => {});
  await page.goto("/", { waitUntil: "domcontentloaded" });
  await link(page, "Options for Match Me").click();
  await expect(page.getByRole("radio", { name: /^Classic/ })).toBeVisible();
  await expect(link(page, "Report a Bug")).toBeVisible();
  await link(page, "Play").click();
  await expect(faceDown(page)).toHaveCount(16);
});

test("a play page fetches its fonts after its code, and another page doesn't wait", async ({ page }) => {
  const loadedFonts = () =>
    page.evaluate(() =>
      [...document.fonts].filter((font) => font.status === "loaded" && !/stand-in/.test(font.family)),
    );
  const release = await hold(page, /parlour\.wasm/);
  await Promise.all([page.waitForResponse(/parlour\.js/), page.goto("/uno/play", { waitUntil: "commit" })]);
  await page.evaluate(() => document.fonts.ready.then(() => null));
  expect(await loadedFonts()).toHaveLength(0);
  await page.goto("/", { waitUntil: "domcontentloaded" });
  await expect.poll(loadedFonts).toHaveLength(2);
  release();
  await open(page, "/match/play");
  await expect.poll(loadedFonts).toHaveLength(2);
});

test("the hub asks for its code only after its first paint", async ({ page }) => {
  // Or the timer for hidden tabs might ask first.
  await stopClock(page);
  await page.addInitScript(() => {
    window.order = [];
    new PerformanceObserver(() => window.order.push("paint")).observe({ type: "paint" });
    const plainFetch = fetch;
    window.fetch = (...request) => window.order.push("code") && plainFetch(...request);
    new MutationObserver((_, observer) => {
      if (!document.querySelector("link[rel$=preload]")) return;
      window.order.push("code");
      observer.disconnect();
    }).observe(document, { childList: true, subtree: true });
  });
  await open(page, "/");
  expect(await page.evaluate(() => [...new Set(window.order)])).toEqual(["paint", "code"]);
});

for (const path of ["/", "/uno", "/simon/play"]) {
  test(`${path} downloads each wasm file once, by no preload, which Safari wouldn't use`, async ({
    page,
  }) => {
    await open(page, path);
    const downloads = await page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .filter(
          ({ name, transferSize }: PerformanceResourceTiming) =>
            /\.(wasm|pack)$/.test(name) && transferSize > 0,
        )
        .map(({ name, initiatorType }: PerformanceResourceTiming) => ({ name, initiatorType })),
    );
    const names = [...new Set(downloads.map(({ name }) => name))];
    expect(names).toContainEqual(expect.stringContaining("parlour.wasm"));
    expect(downloads).toEqual(names.map((name) => ({ name, initiatorType: "fetch" })));
  });
}

/** The names of the wasm files and packs that a page asks for, as they come. */
function codeAskedFor(page) {
  const names = [];
  page.on("request", (request) =>
    names.push(
      ...(request
        .url()
        .match(/[\w.]+\.(wasm|pack)$/)
        ?.slice(0, 1) ?? []),
    ),
  );
  return names;
}

const saveData = (page) =>
  page.addInitScript(() => Object.defineProperty(navigator.connection, "saveData", { value: true }));

test("the hub warms the games, each of which then opens with no network", async ({ page }) => {
  const code = codeAskedFor(page);
  await open(page, "/");
  await expect(page.locator("link[data-sheet=uno]")).toBeAttached();
  await page.waitForLoadState("networkidle");
  expect(code).toEqual(["parlour.wasm", "match_game.pack", "simon_game.step.pack", "uno_game.step.pack"]);
  await expect(page).toHaveTitle(/^Games/);
  expect(await everythingStored(page)).toEqual({});
  await page.route(/\.(wasm|pack|css|json)$/, (route) => route.abort());
  for (const game of ["UNO", "Simon Says", "Match Me"]) {
    await link(page, `Play ${game}`).click();
    await expect(heading(page)).toHaveText(game);
    await page.goBack();
  }
});

test("a device that saves data fetches only the game that is opened, as one pack", async ({ page }) => {
  await saveData(page);
  const code = codeAskedFor(page);
  await open(page, "/");
  await page.waitForLoadState("networkidle");
  await link(page, "Play Simon Says").click();
  await expect(page.getByTestId("board")).toBeVisible();
  expect(code).toEqual(["parlour.wasm", "simon_game.pack"]);
});

test("a link shows that it was pressed while its page's code is on its way", async ({ page }) => {
  const release = await hold(page, /\.pack$/);
  await open(page, "/");
  await link(page, "Play UNO").click();
  await expect(link(page, "Play UNO")).toHaveCSS("animation-name", "on-its-way");
  await link(page, "Settings").click();
  await expect(link(page, "Settings")).toHaveCSS("animation-name", "on-its-way");
  await expect(link(page, "Play UNO")).toHaveCSS("animation-name", "none");
  release();
  await expect(heading(page)).toHaveText("Settings");
  await expect(page.locator("html")).not.toHaveAttribute("data-routing");
});

test("Back, while a link's page is on its way, stays at the page that has the link", async ({ page }) => {
  const release = await hold(page, /player_pages\.pack/);
  await open(page, "/");
  await link(page, "Settings").click();
  await expect(page).toHaveURL("/settings");
  await page.goBack();
  release();
  await expect(page.locator("html")).not.toHaveAttribute("data-routing");
  await expect(heading(page)).toHaveText("Parlour");
  await link(page, "Settings").click();
  await expect(heading(page)).toHaveText("Settings");
  await page.goBack();
  await expect(page).toHaveURL("/");
});

test("a game's chunk is asked for while the core is on its way", async ({ page }) => {
  const release = await hold(page, /parlour\.wasm/);
  await Promise.all([
    page.waitForResponse(/uno_game\.pack/),
    page.goto("/uno/play", { waitUntil: "commit" }),
  ]);
  await expect(page.locator("html")).not.toHaveAttribute("data-ready");
  release();
  await ready(page);
});

test("the audio device is open before a game's first sound", async ({ page }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      opened = Object.assign(window, { isAudioOpen: true });
    };
  });
  await stopClock(page);
  const heard = await listen(page);
  await open(page, "/");
  await link(page, "Play Match Me").click();
  await expect.poll(() => page.evaluate(() => window.isAudioOpen)).toBe(true);
  expect(await heard()).toEqual([]);
});

test("links change the page without a reload, and Back and Forward follow", async ({ page }) => {
  await open(page, "/");
  await page.evaluate(() => Object.assign(window, { sameDocument: true }));
  await link(page, "Settings").click();
  await expect(heading(page)).toBeFocused();
  await link(page, "All games").click();
  await link(page, "© 2026 Parlour").click();
  await page.goBack();
  await expect(heading(page)).toHaveText("Settings");
  await page.goForward();
  await expect(page).toHaveTitle(/^Games/);
  expect(await page.evaluate(() => window.sameDocument)).toBe(true);
});

test("after Back and Forward, a link to the earlier page changes the address too", async ({ page }) => {
  await open(page, "/");
  await link(page, "Options for UNO").click();
  await link(page, "Report a Bug").click();
  await page.goBack();
  await link(page, "All games").click();
  await link(page, "Settings").click();
  await expect(heading(page)).toHaveText("Settings");
  await page.goBack();
  await page.goForward();
  await link(page, "All games").click();
  await expect(heading(page)).toHaveText("Parlour");
  await expect(page).toHaveURL("/");
  await expect(page.locator("meta[name=description]")).toHaveAttribute("content", /^Free games/);
});

test("a slow page doesn't replace one that was asked for after it", async ({ page }) => {
  await saveData(page);
  await open(page, "/");
  const release = await hold(page, /uno_game\.pack/);
  await link(page, "Play UNO").click();
  await link(page, "Options for Match Me").click();
  await expect(heading(page)).toHaveText("Match Me");
  const arrived = page.waitForResponse(/uno_game\.pack/);
  release();
  await (await arrived).finished();
  await link(page, "Play").click();
  await expect(faceDown(page)).toHaveCount(16);
  await ready(page);
});

for (const [path, most] of [
  ["/match/play", 340_000],
  ["/simon/play", 340_000],
  ["/uno/play", 450_000],
] as const) {
  test(`a first visit to ${path} is within ${most} bytes`, async ({ browser, siteUrl }) => {
    const bytes = await firstVisitBytes(browser, siteUrl, path);
    expect(bytes).toBeGreaterThan(100_000);
    expect(bytes).toBeLessThanOrEqual(most);
  });
}

test("a page that is reached by a link has its styles before it is shown", async ({ page }) => {
  await saveData(page);
  await open(page, "/");
  const release = await hold(page, /simon\.css/);
  const code = page.waitForResponse(/simon_game\.pack/);
  await link(page, "Play Simon Says").click();
  await (await code).finished();
  await expect(heading(page)).toHaveText("Parlour");
  release();
  await expect(page.getByTestId("status")).toHaveCSS("display", "grid");
});
