// Getting people into a room through its pages, and servers that can be killed under them.
import type { Page } from "@playwright/test";
import { Client, makeRoom } from "./room_client";
import { freePort, type Sandbox } from "./sandbox";
import { button, expect, link, open, storedText } from "./test";

const NAMES = ["Ann", "Bo", "Cy", "Di"];
/** What Chromium says of a server that isn't there. */
export const SOCKET_NOISE =
  /^WebSocket connection to .* failed|net::ERR_(CONNECTION|EMPTY|INTERNET|SOCKET)|Service Worker/;

export const people = (page: Page) => page.getByTestId("seats").last().getByRole("listitem");
export const aside = (page: Page) => page.getByTestId("aside");
export const toggle = (page: Page, name: string) => page.getByRole("switch", { name });
export const expectConnection = (page: Page, state: "live" | "reconnecting") =>
  expect(page.locator("html")).toHaveAttribute("data-connection", state);

/** Of the seat that the page took last. */
export const tokenOf = async (page: Page): Promise<string> =>
  JSON.parse(await storedText(page, "parlour.room.seats")).data.tokens.at(-1)[1];

export async function giveName(page: Page, name: string) {
  await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await button(page, "Join").click();
}

export async function join(page: Page, address: string, name: string) {
  await open(page, address);
  await giveName(page, name);
  await expect(page.getByTestId("seats").or(page.getByTestId("table")).first()).toBeVisible();
}

/** The first page makes a room from a game's start page, and all of them join it. Returns its address. */
export async function gather([host, ...guests]: Page[], startPage: string) {
  await open(host, startPage);
  await link(host, "Play with friends").click();
  await giveName(host, NAMES[0]);
  const address = await host.getByTestId("link").textContent();
  for (const [place, guest] of guests.entries()) await join(guest, address, NAMES[place + 1]);
  await expect(people(host)).toHaveCount(guests.length + 1);
  return address;
}

/** The page is the host, and reaches the server by `via`. Its one friend, Bo, is a bare client. */
export async function withFriend(page: Page, url: string, kind: string, via = url) {
  const code = await makeRoom(url, kind);
  await join(page, `${via}/room/${code}`, "Ann");
  const friend = await Client.join(url, code, "Bo");
  await expect(people(page)).toHaveCount(2);
  return { code, friend };
}

/** The page is Bo, the guest of a bare client called Ann. */
export async function asGuest(page: Page, url: string, kind: string) {
  const code = await makeRoom(url, kind);
  const host = await Client.join(url, code, "Ann");
  await join(page, `${url}/room/${code}`, "Bo");
  return { code, host };
}

/** Each option is part of a radio button's name. */
export async function choose(host: Page, ...options: (string | RegExp)[]) {
  for (const name of options) await host.getByRole("radio", { name }).check();
}

export async function start(pages: Page[], ...options: (string | RegExp)[]) {
  await choose(pages[0], ...options);
  await button(pages[0], "Start game").click();
  for (const page of pages) await untilPlay(page);
}

/** Until the page has a game, and any countdown is over. */
export const untilPlay = (page: Page) => expect(page.locator(".in-room:not(:has(.countdown))")).toBeVisible();

/** The page makes a room, and hosts it as a big screen. Returns the room's code. */
export async function hostOnScreen(page: Page, url: string) {
  await open(page, `${url}/room`);
  await button(page, "Start on a big screen").click();
  await expect(button(page, "Choose the game")).toBeVisible();
  return page.url().split("/").at(-2);
}

/** A server that comes back at the same address. */
export async function mortalServer(sandbox: Sandbox, flags: string[] = []) {
  const listen = ["--listen", `127.0.0.1:${await freePort()}`, ...flags];
  let server = await sandbox.serve(listen);
  const kill = (signal: NodeJS.Signals = "SIGKILL") => server.stop(signal);
  const revive = async (moreFlags?: string[]) => {
    server = await sandbox.serve([...listen, ...(moreFlags ?? [])]);
  };
  /** Returns once these pages have noticed, and have come back by themselves. */
  const crash = async (pages: Page[]) => {
    await kill();
    for (const page of pages) await expectConnection(page, "reconnecting");
    await revive();
    for (const page of pages) await expectConnection(page, "live");
  };
  return { url: server.url, pid: () => server.pid, kill, revive, crash };
}
