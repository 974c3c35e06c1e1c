// Players who go on tapping while the line is down.
import type { Page } from "@playwright/test";
import { faceDown } from "../../support/match";
import { recordAnimations } from "../../support/motion";
import { badNetwork } from "../../support/network";
import { Client, makeRoom } from "../../support/room_client";
import { answerAs, recordShows, shown, untilPlainTurn } from "../../support/room_players";
import {
  asGuest,
  aside,
  expectConnection,
  join,
  SOCKET_NOISE,
  start,
  toggle,
  untilPlay,
  withFriend,
} from "../../support/rooms";
import { resizeDisk, withSmallDisk } from "../../support/sandbox";
import { announcer, test as base, button, expect, heading, link, open } from "../../support/test";
import { hand, latest } from "../../support/uno";

const NOT_SENT = "Not sent. Reconnecting…";

type Line = { url: string; cut: () => Promise<void>; mend: () => Promise<void> };
const test = base.extend<{ line: Line }>({
  line: async ({ page, sandbox, siteUrl }, use) => {
    const network = await badNetwork(sandbox, siteUrl);
    const change = (action: () => void, state: "live" | "reconnecting") => () => {
      action();
      return expectConnection(page, state);
    };
    await use({
      url: network.url,
      cut: change(network.cut, "reconnecting"),
      mend: change(network.mend, "live"),
    });
  },
});
test.use({ expectedNoise: [SOCKET_NOISE] });

const press = async (page: Page, pads: string[]) => {
  for (const pad of pads) await page.locator(`#${pad}`).click();
};

/** Plays until the page has repeated the first pad of several. Returns them all. */
async function beginLongerTurn(page: Page, friend: Client, kind: string) {
  await start([page], "No limit");
  const first = await shown(page, 1);
  if (kind === "add_one") {
    await press(page, [...first, "red"]);
    await answerAs(friend, 2, [...first, "red", "green"]);
  } else {
    await press(page, first);
    await answerAs(friend, 1, first);
  }
  const pads = await shown(page, kind === "add_one" ? 3 : 2);
  await press(page, pads.slice(0, 1));
  await friend.until(() => friend.view.game.scene.progress[0].done === 1);
  await page.evaluate(() => window.shown.splice(0));
  return pads;
}

async function expectToStartOver(page: Page, friend: Client, pads: string[]) {
  expect(await shown(page, pads.length)).toEqual(pads);
  await press(page, pads);
  await expect(page.getByTestId("score")).toHaveText(String(pads.length));
  expect(friend.view.game.scene.progress[0].out).toBe(false);
}

async function recordAnnouncements(page: Page) {
  await announcer(page).evaluate((region) => {
    window.announced = "";
    new MutationObserver(() => {
      window.announced += region.textContent;
    }).observe(region, { subtree: true, childList: true, characterData: true });
  });
  return () => page.evaluate(() => window.announced);
}

for (const kind of ["last_one_standing", "add_one"]) {
  test(`${kind}: a pad that can't be sent doesn't light, and the sequence is shown again`, async ({
    page,
    siteUrl,
    line,
  }) => {
    const started = await recordAnimations(page);
    await recordShows(page);
    const { friend } = await withFriend(page, siteUrl, kind, line.url);
    const pads = await beginLongerTurn(page, friend, kind);
    const glows = (await started(/afterglow/)).length;
    await line.cut();
    await expect(page.getByTestId("status")).toHaveText("Reconnecting…");
    await press(page, pads.slice(1, 2));
    await expect(aside(page)).toHaveText(NOT_SENT);
    expect(await started(/afterglow/)).toHaveLength(glows);
    const heard = await recordAnnouncements(page);
    await line.mend();
    await expectToStartOver(page, friend, pads);
    expect(await heard()).toContain("Connected again.");
  });
}

test("so it is after a pad that the server couldn't save", async ({ page, sandbox }) => {
  const server = await sandbox.serve([], { program: withSmallDisk(1_000_000) });
  await recordShows(page);
  const { friend } = await withFriend(page, server.url, "last_one_standing");
  const pads = await beginLongerTurn(page, friend, "last_one_standing");
  resizeDisk(server.pid, "1");
  await press(page, pads.slice(1));
  await expect(page.locator(".table.shut")).toBeVisible();
  resizeDisk(server.pid, "unlimited");
  await expectToStartOver(page, friend, pads);
});

for (const kind of ["turns", "race"]) {
  test(`${kind}: a card that can't be sent stays down, and the move goes on afterwards`, async ({
    page,
    siteUrl,
    line,
  }) => {
    const { friend } = await withFriend(page, siteUrl, kind, line.url);
    await start([page]);
    await page.locator("#card-0").click();
    await expect(faceDown(page)).toHaveCount(15);
    await line.cut();
    await page.locator("#card-1").click();
    await expect(aside(page)).toHaveText(NOT_SENT);
    await expect(page.locator("[data-sent]")).toHaveCount(0);
    await line.mend();
    await expect(faceDown(page)).toHaveCount(15);
    const { step } = friend.view.game;
    await page.locator("#card-2").click();
    await friend.until(() => friend.view.game.step > step);
    await expect(page.locator("#card-1")).toHaveAttribute("data-face", "down");
  });
}

test("uno: a draw that can't be sent is refused, and the turn is still there afterwards", async ({
  page,
  siteUrl,
  line,
}) => {
  const { friend } = await withFriend(page, siteUrl, "uno", line.url);
  await start([page], "No limit");
  await untilPlainTurn(friend, page);
  const cards = await hand(page).count();
  await line.cut();
  await button(page, "Draw").click();
  await expect(latest(page)).toHaveText(NOT_SENT);
  await line.mend();
  await expect(hand(page)).toHaveCount(cards);
  await button(page, "Draw").press("Enter");
  await expect(hand(page)).toHaveCount(cards + 1);
});

test("in the lobby nothing looks chosen, or is kept for later", async ({ page, siteUrl, line }) => {
  const { friend } = await withFriend(page, siteUrl, "turns", line.url);
  await expect(page.getByRole("radio", { name: /Easy/ })).toBeVisible();
  await line.cut();
  for (const setting of [page.getByRole("radio", { name: "No limit" }), toggle(page, "Lock the room")]) {
    await setting.click();
    await expect(setting).not.toBeChecked();
  }
  await button(page, "Start game").click();
  await expect(aside(page)).toHaveText(NOT_SENT);
  await line.mend();
  await page.getByRole("radio", { name: "60 s" }).check();
  await friend.until(() => friend.view.choice.clock === "medium");
  expect([friend.view.game, friend.view.locked]).toEqual([null, false]);
});

test("Leave needs no server, which is told when it is back", async ({ page, sandbox, siteUrl }) => {
  const network = await badNetwork(sandbox, siteUrl);
  const { friend } = await withFriend(page, siteUrl, "turns", network.url);
  await start([page]);
  network.cut();
  await button(page, "Menu").click();
  await button(page, "Leave").click();
  await button(page, "Leave the room").click();
  await expect(heading(page)).toHaveText("You have left");
  await expect(page.getByText("the others see you as away")).toBeVisible();
  await expect(link(page, "All games")).toBeVisible();

  network.mend();
  await friend.until(() => friend.view.members.length === 1);
  await expect(page.getByText("Thanks for playing.")).toBeVisible();
  await open(page, `${network.url}/room`);
  await expect(page.getByText("Back to room")).toHaveCount(0);
});

test.describe("behind a proxy whose server has stopped", () => {
  test.use({ expectedNoise: [/status of 502|Service Worker/] });

  test("making a room says that there is no connection", async ({ page }) => {
    await page.route("**/api/rooms", (route) => route.fulfill({ status: 502, body: "<h1>Bad Gateway</h1>" }));
    await open(page, "/room?new=uno");
    await expect(page.getByText("The server can’t be reached, so no room was made.")).toBeVisible();
  });
});

/** Returns once the first of the files that `need` asks for has been lost, and the line with it. */
async function cutWhileFetching(page: Page, line: Line, need: () => Promise<unknown>) {
  let cut: Promise<void>;
  await page.route(/\.(pack|css|json)$/, async (route) => {
    cut ??= line.cut();
    await route.fallback();
  });
  await Promise.all([page.waitForEvent("requestfailed"), need()]);
  await cut;
}

for (const kind of ["turns", "last_one_standing", "uno"]) {
  test(`${kind}: a game whose code was lost in an outage comes after it`, async ({ page, siteUrl, line }) => {
    const code = await makeRoom(siteUrl, kind === "uno" ? "turns" : "uno");
    const host = await Client.join(siteUrl, code, "Ann");
    await join(page, `${line.url}/room/${code}`, "Bo");
    await expect(page.getByTestId("choice").getByRole("term").first()).toBeVisible();
    await cutWhileFetching(page, line, () => host.command({ choose: { kind } }));
    await host.command("start");
    await line.mend();
    await untilPlay(page);
    await expect(page.locator("#load-failure")).toBeHidden();
  });
}

test("so do the controls of someone who was made host just before it", async ({ page, siteUrl, line }) => {
  const code = await makeRoom(siteUrl, "turns");
  const host = await Client.join(siteUrl, code, "Ann");
  await join(page, `${line.url}/room/${code}`, "Bo");
  await expect(page.getByTestId("choice").getByRole("term").first()).toBeVisible();
  await cutWhileFetching(page, line, async () => host.ask("leave"));
  await line.mend();
  await expect(toggle(page, "Lock the room")).toBeVisible();
});

test.describe("with a server that answers, but no longer has this release", () => {
  test.use({ expectedNoise: [/status of 404|Service Worker/] });

  test("a game whose code is gone offers a reload", async ({ page, siteUrl }) => {
    await page.route("**/uno_in_room.pack", (route) => route.fulfill({ status: 404 }));
    await asGuest(page, siteUrl, "uno");
    await expect(page.getByRole("alert")).toContainText("couldn’t finish loading");
  });
});

// Firefox holds each socket back for longer than the last that failed.
test("while the server is down it is asked by request, and not by socket after socket", async ({
  page,
  siteUrl,
  line,
}) => {
  await withFriend(page, siteUrl, "turns", line.url);
  let [sockets, probes] = [0, 0];
  page.on("websocket", () => sockets++);
  page.on("request", (request) => request.method() === "HEAD" && probes++);
  await line.cut();
  await expect.poll(() => probes).toBeGreaterThanOrEqual(2);
  expect(sockets).toBe(1);
  await line.mend();
});
