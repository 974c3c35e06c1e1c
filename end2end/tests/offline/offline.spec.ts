import { chromium } from "@playwright/test";
import { findChromium } from "../../support/chromium.js";
import { card, win } from "../../support/match";
import { openUntilCached } from "../../support/releases";
import { freePort } from "../../support/sandbox";
import { expectGoodScreen } from "../../support/screens";
import { playUntilMistake, recordFlashes } from "../../support/simon";
import { button, expect, heading, link, open, stopClock, test } from "../../support/test";
import { dialog, playRound } from "../../support/uno";

test.use({ serviceWorkers: "allow" });

test("after one visit, every page opens and every game ends with the server gone", async ({
  context,
  page: first,
  sandbox,
}) => {
  const server = await sandbox.serve();
  await openUntilCached(first, `${server.url}/simon/rules`);
  await server.stop();
  await first.close();
  await (await context.newCDPSession(await context.newPage())).send("Network.clearBrowserCache");

  const games = ["match", "simon", "uno"].flatMap((game) => [game, `${game}/rules`, `${game}/play`]);
  for (const path of ["", ...games, "match/over", "daily", "stats", "settings", "feedback", "Stats/"]) {
    const page = await context.newPage();
    await open(page, `${server.url}/${path}`);
    const fonts = await page.evaluate(async () =>
      [...(await document.fonts.ready)].map((font) => font.status),
    );
    expect(fonts, path).toContain("loaded");
    await page.close();
  }

  const page = await context.newPage();
  for (const marks of [".", "/).", "…"]) {
    await open(page, `${server.url}/daily${marks}`);
    await expect(heading(page)).toHaveText("Daily deals");
  }
  await open(page, `${server.url}/feedback/sent?reference=7K2M-9QXD`);
  await expect(page.getByTestId("reference")).toHaveText("7K2M-9QXD");
  await stopClock(page);
  await recordFlashes(page);
  await open(page, `${server.url}/match/play?seed=picnic`);
  expect((await win(page))[0]).toBe("sailboat");
  await expect(heading(page)).toHaveText("You Won :)");
  await link(page, "All games").click();
  await link(page, "Play Simon Says").click();
  await playUntilMistake(page, 2);
  await open(page, `${server.url}/uno/play?seed=keys&bots=1&level=hard`);
  await playRound(page);
  await expect(dialog(page)).toContainText(/wins?!/);
  await link(page, "Review").click();
  await expect(page.getByTestId("chances")).toHaveAccessibleName(/^Your chance began/);
  await open(page, `${server.url}/uno/learn`);
  await page.locator("[data-pointed]").click();
  await expect(page.getByTestId("discard")).toHaveAccessibleName(/Red 7/);
});

test("caching waits until the page is playable, and keeps no error or POST", async ({
  page,
  sandbox,
  expectedNoise,
}) => {
  expectedNoise.push(/status of (404|422)/);
  await page.addInitScript(() => {
    const register = navigator.serviceWorker.register;
    navigator.serviceWorker.register = function (...args) {
      window.wasPlayable = document.documentElement.hasAttribute("data-ready");
      return register.apply(this, args);
    };
  });
  const { url } = await sandbox.serve();
  await openUntilCached(page, `${url}/match/play`);
  expect(await page.evaluate(() => window.wasPlayable)).toBe(true);
  await card(page, 1).click();

  const cached = () =>
    page.evaluate(async () =>
      (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url),
    );
  const before = await cached();
  const statuses = await page.evaluate(() =>
    Promise.all(
      [fetch("/gone.png"), fetch("/api/feedback", { method: "POST" })].map(
        async (answer) => (await answer).status,
      ),
    ),
  );
  expect([...statuses, (await page.goto(`${url}/nowhere`)).status()]).toEqual([404, 422, 404]);
  expect(await cached()).toEqual(before);
  expect((await page.goto(url)).headers()["content-security-policy"]).toContain("default-src 'self'");
});

test("feedback written offline waits, and is sent once from whichever page opens next", async ({
  page,
  context,
  sandbox,
  expectedNoise,
}) => {
  expectedNoise.push(/ERR_CONNECTION_REFUSED/);
  const flags = ["--listen", `127.0.0.1:${await freePort()}`];
  const server = await sandbox.serve(flags);
  await openUntilCached(page, server.url);
  await server.stop();
  await open(page, `${server.url}/feedback`);
  await page.getByLabel("Name").fill("Ann");
  await page.getByLabel("Email").fill("ann@example.com");
  for (const message of ["First", "Never mind", "Second"]) {
    await page.getByLabel("Message").fill(message);
    await button(page, "Submit").click();
    await expect(page.getByRole("listitem").last()).toContainText(message);
    await button(page, "Write another").click();
  }
  await open(page, `${server.url}/feedback`);
  await expect(page.getByText("waiting to be sent")).toBeVisible();
  await button(page, "Don’t send").nth(1).click();
  await page.goto("about:blank");

  await sandbox.serve(flags);
  const tabs = [page, await context.newPage()];
  await Promise.all(tabs.map((tab) => open(tab, `${server.url}/simon`)));
  await expect
    .poll(() => page.evaluate(() => Object.keys(localStorage).filter((key) => /waiting/.test(key))))
    .toEqual([]);
  expect(
    sandbox
      .stored()
      .map(({ message }) => message)
      .sort(),
  ).toEqual(["First", "Second"]);
  const notices = await Promise.all(tabs.map((tab) => tab.getByText("Your feedback has been sent").count()));
  expect(notices).toContain(1);
});

test("Chromium finds nothing against installing it, and every picture is as declared", async ({
  sandbox,
}) => {
  const { url } = await sandbox.serve();
  // A private window can never install.
  const profile = await chromium.launchPersistentContext(`${sandbox.folder}/profile`, {
    executablePath: findChromium(),
    serviceWorkers: "allow",
  });
  sandbox.onClose(() => profile.close());
  const page = await profile.newPage();
  await openUntilCached(page, url);
  const browser = await profile.newCDPSession(page);
  expect((await browser.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  const { errors, data } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);

  const { icons, screenshots, shortcuts } = JSON.parse(data);
  expect(shortcuts.map(({ url }) => url)).toEqual(["/match/play", "/simon/play", "/uno/play"]);
  expect(icons.filter(({ purpose }) => purpose === "maskable")).toHaveLength(2);
  const pictures = [
    ...icons,
    ...screenshots,
    ...shortcuts.flatMap(({ icons }) => icons),
    { src: "/apple-touch-icon.png", sizes: "180x180" },
  ];
  for (const { src, sizes } of pictures) {
    const size = await page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, src);
    expect(size, src).toBe(sizes);
  }
});

test("Install shows only where the browser offers it, and prompts once", async ({ page }) => {
  await openUntilCached(page, "/");
  await expect(page.getByText("Install", { exact: true }).filter({ visible: true })).toHaveCount(0);
  await page.evaluate(() => {
    window.prompts = 0;
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: () => window.prompts++ }));
  });
  await expectGoodScreen(page, { mayScroll: true });
  await button(page, "Install").click();
  await expect(button(page, "Install")).toBeHidden();
  expect(await page.evaluate(() => window.prompts)).toBe(1);
});
