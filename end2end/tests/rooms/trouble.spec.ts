import type { Page } from "@playwright/test";
import { faceDown } from "../../support/match";
import { badNetwork } from "../../support/network";
import { Client, makeRoom } from "../../support/room_client";
import { whoeverHas } from "../../support/room_players";
import {
  aside,
  expectConnection,
  gather,
  join,
  mortalServer,
  people,
  SOCKET_NOISE,
  start,
} from "../../support/rooms";
import { resizeDisk, withSmallDisk } from "../../support/sandbox";
import {
  announcer,
  button,
  expect,
  heading,
  link,
  open,
  ready,
  setTabHidden,
  test,
} from "../../support/test";

test.use({ expectedNoise: [SOCKET_NOISE] });

const firstCard = (page: Page) => page.locator("#card-0");

test("a tap on a dead line looks pressed, and counts once when the phone wakes", async ({
  page,
  newPhone,
  sandbox,
  siteUrl,
}) => {
  const [network, guest] = [await badNetwork(sandbox, siteUrl), await newPhone()];
  await join(guest, new URL(await gather([page], `${network.url}/match`)).pathname, "Bo");
  await start([page, guest], "Turns");
  await setTabHidden(page, true);
  network.silence();
  await firstCard(page).click();
  await expect(firstCard(page)).toHaveAttribute("data-sent");
  await expect(firstCard(page)).toHaveAttribute("data-face", "down");

  await setTabHidden(page, false);
  for (const each of [page, guest]) await expect(firstCard(each)).toHaveAttribute("data-face", "open");
  await expect(faceDown(guest)).toHaveCount(15);
  await expect(firstCard(page)).not.toHaveAttribute("data-sent");
});

test("the page says that it is reconnecting, and the others see who is away", async ({
  page,
  newPhone,
  sandbox,
  siteUrl,
}) => {
  const [network, guest] = [await badNetwork(sandbox, siteUrl), await newPhone()];
  await join(guest, network.url + new URL(await gather([page], "/uno")).pathname, "Bo");
  network.cut();
  await expect(aside(guest)).toHaveText("Reconnecting…");
  await expect(announcer(guest)).toContainText("Reconnecting…");
  await expect(people(page).last()).toContainText("Away");
  network.mend();
  await expectConnection(guest, "live");
  await expect(people(page).last()).not.toContainText("Away");
});

test("a second tab takes the seat, and the first can take it back", async ({ page, context }) => {
  const address = await gather([page], "/uno");
  const second = await context.newPage();
  await open(second, address);
  await expect(people(second)).toHaveText([/Ann/]);
  await expect(heading(page)).toHaveText("Open in another tab");
  await button(page, "Play here").click();
  await expect(people(page)).toHaveText([/Ann/]);
  await expect(heading(second)).toHaveText("Open in another tab");
});

// The server's clock is real, so these two take a minute and half a minute.
test("after two missed turns a bot plays, until its person is back", { tag: "@waits" }, async ({ page }) => {
  test.slow();
  await gather([page], "/uno");
  await button(page, "Add bot").click();
  await start([page]);
  await whoeverHas([page], ["[data-turn=you]"]);
  await expect(page.getByRole("timer")).toHaveText(/00:[0-3]\d/);
  await expect(page.getByText("A bot is playing for you.").first()).toBeVisible({ timeout: 120_000 });
  await expect(page.locator(".places > .stood-in b")).toHaveText("Ann (bot)");
  await button(page, "I’m back").click();
  await whoeverHas([page], ["[data-turn=you]", "[data-turn=over]"]);
  await expect(button(page, "I’m back")).toBeHidden();
});

test("a game without a clock passes over someone who has gone, and gives the seat back", {
  tag: "@waits",
}, async ({ page, newPhone }) => {
  const guest = await newPhone();
  const address = await gather([page, guest], "/match");
  await start([page, guest], "Turns", "No limit");
  await page.goto("/");
  await expect(guest.locator(".own-turn")).toBeVisible({ timeout: 60_000 });
  await expect(guest.locator(".racers li").first()).toContainText("away");
  await open(page, address);
  await expect(guest.locator(".racers li").first()).not.toContainText("away");
  await expect(page.getByTestId("score")).toHaveText("0");
});

test("a tab of an older release is told to reload, and keeps its seat", async ({ page }) => {
  await page.addInitScript(() => {
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
      send.call(this, window.isOld ? text.replace('"protocol":1', '"protocol":0') : text);
      window.socket = this;
    };
  });
  await gather([page], "/uno");
  await page.evaluate(() => {
    window.isOld = true;
    window.socket.close();
  });
  await expect(heading(page)).toHaveText("Parlour has been updated");
  await button(page, "Reload").click();
  await expect(people(page)).toHaveText([/Ann.*Host/]);
});

test("an idle room closes under its people, and its link says so", { tag: "@waits" }, async ({
  page,
  sandbox,
}) => {
  const { url } = await sandbox.serve(["--room-lifetime", "1"]);
  const code = await makeRoom(url);
  expect(await (await Client.knock(url, code)).closed).toBe("expired");
  await open(page, `${url}/room/${code}`);
  await expect(heading(page)).toHaveText("This room has closed");
  await expect(link(page, "Make or join another room")).toBeVisible();
});

test("on a full disk a move is refused with a reason, and goes through once there is space", async ({
  page,
  newPhone,
  sandbox,
}) => {
  const server = await sandbox.serve([], { program: withSmallDisk(1_000_000) });
  const phones = [page, await newPhone()];
  await gather(phones, `${server.url}/match`);
  await start(phones, "Turns");
  resizeDisk(server.pid, "1");
  await firstCard(page).click();
  await expect(aside(page)).toHaveText("The server can’t save moves just now. The game will wait.");
  await expect(firstCard(page)).toHaveAttribute("data-face", "down");
  resizeDisk(server.pid, "unlimited");
  await page.locator("#card-1").click();
  await expect(phones[1].locator("#card-1")).toHaveAttribute("data-face", "open");
});

test.describe("with the site cached", () => {
  test.use({ serviceWorkers: "allow" });

  test("a link without a network says so, and opens by itself later", async ({ page, sandbox }) => {
    const server = await mortalServer(sandbox);
    const code = await makeRoom(server.url);
    await open(page, server.url);
    await expect(page.locator("html")).toHaveAttribute("data-offline-ready");
    await server.kill();

    await open(page, `${server.url}/room`);
    await button(page, "Make a room").click();
    await expect(page.getByText("The server can’t be reached, so no room was made.")).toBeVisible();
    await page.goto(`${server.url}/room/${code}`);
    await ready(page);
    await expect(heading(page)).toHaveText("No connection");
    await server.revive();
    await expect(heading(page)).toHaveText("Pull up a chair");
  });
});
