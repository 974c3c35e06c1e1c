import type { Page } from "@playwright/test";
import { firstVisitBytes, guestBytes } from "../support/bytes";
import { badNetwork } from "../support/network";
import { byTouch, moveInMatch, recordPictures, whoeverHas } from "../support/room_players";
import { expectConnection, gather, mortalServer, SOCKET_NOISE, start } from "../support/rooms";
import { button, expect, reload, setTabHidden, test } from "../support/test";
import { aimFor, median, percentile } from "./measure";

const ONE_WAY = 150;

test.use({ expectedNoise: [SOCKET_NOISE] });

const spread = (times: number[]) => ({
  count: times.length,
  median: Math.round(median(times)),
  "95th": Math.round(percentile(times, 0.95)),
  worst: Math.round(Math.max(...times)),
});

/** Notes when each card is touched, and the frames in which it looks pressed and is turned over. */
const recordTimes = (page: Page) =>
  page.addInitScript(() => {
    const now = () => performance.timeOrigin + performance.now();
    window.times = { touched: [], pressed: [], turned: [] };
    addEventListener(
      "pointerup",
      ({ target }) => target.closest(".card") && window.times.touched.push(now()),
      true,
    );
    new MutationObserver((changes) => {
      for (const { target, attributeName, oldValue } of changes) {
        const isPressed = attributeName === "data-sent" && oldValue === null;
        const isTurned =
          attributeName === "data-face" && oldValue === "down" && target.dataset.face !== "down";
        if (isPressed || isTurned)
          requestAnimationFrame(() => window.times[isPressed ? "pressed" : "turned"].push(now()));
      }
    }).observe(document, {
      subtree: true,
      attributeOldValue: true,
      attributeFilter: ["data-sent", "data-face"],
    });
  });

test("a tap through a slow network", async ({ newPhone, sandbox, siteUrl }) => {
  aimFor("pressed at once, and seen within 100 ms over the network, at the 95th percentile");
  const network = await badNetwork(sandbox, siteUrl, ONE_WAY);
  const phones = [await newPhone(), await newPhone()];
  for (const page of phones) await Promise.all([recordTimes(page), recordPictures(page)]);
  await gather(phones, `${network.url}/match`);
  await start(phones, "Turns", "Expert", "No limit");
  const [memory, own, others] = [[], [], []];
  const take = (page: Page, name: string) => page.evaluate((name) => window.times[name].splice(0), name);
  while ((await phones[0].locator("[data-face=down]").count()) > 0) {
    const { page } = await whoeverHas(phones, [".own-turn"]);
    const other = phones.find((phone) => phone !== page);
    for (const phone of phones) await take(phone, "turned");
    await moveInMatch(page, byTouch, memory);
    await other.waitForFunction(() => window.times.turned.length === 2);
    const touched = await take(page, "touched");
    own.push(...(await take(page, "pressed")).map((time, tap) => time - touched[tap]));
    others.push(...(await take(other, "turned")).map((time, tap) => time - touched[tap] - 2 * ONE_WAY));
    for (const phone of phones) await expect(phone.locator("[data-face=open]")).toHaveCount(0);
  }
  console.table({ "looks pressed, ms": spread(own), "others see it, ms over the network": spread(others) });
});

test("getting a seat back", async ({ newPhone, sandbox }) => {
  aimFor("2 s at worst");
  const server = await mortalServer(sandbox);
  const [network, page] = [await badNetwork(sandbox, server.url, ONE_WAY), await newPhone()];
  await gather([page], `${network.url}/uno`);
  await button(page, "Add bot").click();
  await start([page], "No limit");
  const state = (state: string) =>
    page.waitForSelector(`[data-connection=${state}] .in-room`, { state: "attached" });
  const troubles = {
    "a reload": async () => () => reload(page),
    "a dead socket, on waking": async () => {
      network.silence();
      return () => setTabHidden(page, false).then(() => state("reconnecting"));
    },
    "a restart": async () => {
      await server.kill();
      await expectConnection(page, "reconnecting");
      await server.revive();
      return async () => {};
    },
  };
  const rows = {};
  for (const [name, cause] of Object.entries(troubles)) {
    const times = [];
    for (let run = 0; run < 5; run++) {
      const comeOnline = await cause();
      const began = performance.now();
      await comeOnline();
      await page.waitForFunction(() => document.querySelector("[data-connection=live] .in-room"));
      times.push(performance.now() - began);
    }
    rows[`${name}, ms`] = spread(times);
  }
  console.table(rows);
});

test("a guest's first visit", async ({ browser, siteUrl }) => {
  aimFor("60 kB more");
  const rows = {};
  for (const game of ["match", "simon", "uno"]) {
    const solo = await firstVisitBytes(browser, siteUrl, `/${game}/play`);
    const inRoom = await guestBytes(browser, siteUrl, game);
    rows[game] = { solo, inRoom, more: inRoom - solo };
  }
  console.table(rows);
});
