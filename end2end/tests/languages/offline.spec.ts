// A reader downloads their own language and no other, and it works offline.

import { readdirSync, statSync } from "node:fs";
import { firstVisitBytes } from "../../support/bytes";
import { startNginx } from "../../support/nginx";
import { Reader, say, TRANSLATIONS } from "../../support/reader";
import { changingSite, lookForUpdate, openUntilCached } from "../../support/releases";
import { ROOT } from "../../support/sandbox";
import { expect, heading, link, open, ready, stopClock, test } from "../../support/test";
import { LEGS } from "../../support/tour";

test.use({ serviceWorkers: "allow" });

const cachedPaths = (page) =>
  page.evaluate(async () => {
    const cache = await caches.open((await caches.keys()).at(-1));
    return (await cache.keys()).map(({ url }) => new URL(url).pathname);
  });
const folders = (paths: string[], parent: string) =>
  [...new Set(paths.flatMap((path) => path.match(`/${parent}/(\\w+)/`)?.[1] ?? []))].sort();

for (const name of ["match", "simon", "uno", "little"]) {
  test(`after one visit in Arabic, the ${name} screens work with the server gone`, async ({
    page,
    sandbox,
    context,
  }) => {
    const server = await sandbox.serve();
    await openUntilCached(page, `${server.url}/ar`);
    const paths = await cachedPaths(page);
    expect([folders(paths, "words"), folders(paths, "fonts"), paths.includes("/")]).toEqual([
      ["ar"],
      ["arabic"],
      false,
    ]);
    await server.stop();
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    await LEGS[name](new Reader(page, "ar", { origin: server.url }), () =>
      page.evaluate(() => document.fonts.ready.then(() => {})),
    );
  });
}

test("a language that is chosen later is kept too, also through an update", async ({
  page,
  sandbox,
  expectedNoise,
}) => {
  expectedNoise.push(/ERR_EMPTY_RESPONSE|ERR_FAILED|Failed to fetch/);
  const site = await changingSite(sandbox);
  await openUntilCached(page, site.url);
  expect(folders(await cachedPaths(page), "words")).toEqual(["en"]);
  await link(page, "Language").click();
  await link(page, "Deutsch").click();
  await expect(page.locator("html[lang=de]")).toHaveAttribute("data-offline-ready");
  await expect(page.locator("#update")).toBeHidden();

  await site.upgrade();
  expect(await lookForUpdate(page)).toBe("installed");
  await Promise.all([page.waitForEvent("load"), new Reader(page, "de").press("server/update")]);
  await ready(page);
  await site.stop();
  expect(folders(await cachedPaths(page), "words")).toEqual(["de", "en"]);
  await page.goto(`${site.url}/stats`, { waitUntil: "commit" });
  await expect(heading(page)).toHaveText(say("de", "player/your-stats"));
});

for (const behind of ["", " behind a proxy"]) {
  test(`with the server gone${behind}, a link opens in the language that is there, and no other can be chosen`, async ({
    page,
    sandbox,
    expectedNoise,
  }) => {
    expectedNoise.push(/ERR_CONNECTION_REFUSED|ERR_FAILED|Failed to fetch|status of 502/);
    const server = await sandbox.serve();
    const url = behind ? await startNginx(sandbox, `location / { proxy_pass ${server.url}; }`) : server.url;
    await openUntilCached(page, `${url}/es`);
    await server.stop();
    await stopClock(page);
    await open(page, `${url}/simon/play?seed=picnic`);
    await expect(page).toHaveURL(/\/es\/simon\/play/);
    const reader = new Reader(page, "es");
    await reader.follow("common/language");
    await link(page, "Français").click();
    await expect(page.getByRole("alert")).toHaveText(reader.say("server/needs-a-connection"));
    await open(page, url);
    await expect(page).toHaveURL(`${url}/es`);

    // Chosen, but the connection was lost before it was cached.
    await page.evaluate(() => localStorage.setItem("parlour.scratch.language", "fr"));
    await open(page, `${url}/fr/daily`);
    await expect(heading(page)).toHaveText(reader.say("player/daily-deals"));
  });
}

test("another language adds at most 25 kB to a first visit, and its font", async ({ browser, siteUrl }) => {
  const english = await firstVisitBytes(browser, siteUrl, "/uno/play");
  for (const code of TRANSLATIONS) {
    const folder = `${ROOT}/public/fonts/${say(code, "server/fonts")}`;
    const fonts = folder.endsWith("none")
      ? []
      : readdirSync(folder).map((file) => statSync(`${folder}/${file}`).size);
    const added = (await firstVisitBytes(browser, siteUrl, `/${code}/uno/play`)) - english;
    expect(added, code).toBeLessThanOrEqual(fonts.reduce((sum, size) => sum + size, 25_000));
  }
});
