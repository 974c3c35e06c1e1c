// A teacher's screen, and a whole class.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { Client, findPairs, joinClass, makeRoom, startGame } from "../../support/room_client";
import {
  asGuest,
  aside,
  choose,
  expectConnection,
  hostOnScreen,
  join,
  mortalServer,
  people,
  SOCKET_NOISE,
  toggle,
  untilPlay,
  withFriend,
} from "../../support/rooms";
import { button, expect, open, test } from "../../support/test";

test.use({ expectedNoise: [SOCKET_NOISE] });

const lanes = (page: Page) => page.getByTestId("standings").getByRole("listitem");

test("forty race through a killed server, and the host downloads their results", async ({
  page,
  sandbox,
}) => {
  const server = await mortalServer(sandbox);
  const code = await hostOnScreen(page, server.url);
  let pupils = [await Client.join(server.url, code, "=1+1"), ...(await joinClass(server.url, code, 39))];
  const names: string[] = pupils.at(-1).view.members.map(({ name }) => name);
  await expect(people(page)).toContainText(names);
  await expect(page.getByTestId("head-count")).toHaveText("40 people");
  await button(page, "Choose the game").click();
  await choose(page, "Race", "Easy");
  await button(page, "Done").click();
  await button(page, "Start game").click();
  await expect(page.getByTestId("countdown")).toBeVisible();

  await findPairs(pupils[0], 6);
  await Promise.all(pupils.map((pupil) => findPairs(pupil, 3)));
  await server.kill();
  await expectConnection(page, "reconnecting");
  await server.revive();
  pupils = await Promise.all(pupils.map(({ token }) => Client.knock(server.url, code, token)));
  await expectConnection(page, "live");
  await expect(lanes(page)).toContainText(names);
  await expect(page.getByTestId("head-count")).toHaveText("Finished: 1 of 40");
  await expect(lanes(page).filter({ hasText: "3 pairs" })).toHaveCount(39);
  await Promise.all(pupils.map((pupil) => findPairs(pupil, 6)));
  await expect(
    page.getByRole("dialog", { name: "=1+1 wins!" }).getByTestId("standings").locator("[data-place]"),
  ).toHaveCount(40);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download results").click(),
  ]);
  const [headings, ...rows] = readFileSync(await download.path(), "utf8")
    .split("\r\n")
    .slice(0, -1);
  expect([download.suggestedFilename(), headings]).toEqual([
    `parlour-${code}.csv`,
    "\ufeffNumber,Game,Place,Name,Pairs,Moves,Par,Seconds,Level,Points",
  ]);
  const expected = pupils.map(({ view }, pupil) => {
    const { place, moves, par, time } = view.game.mark;
    const seconds = (Math.floor(time / 100) / 10).toFixed(1);
    return `1,Match Me: Race,${place},${pupil ? names[pupil] : "'=1+1"},6,${moves},${par},${seconds},,`;
  });
  for (const pupil of pupils) await pupil.until(() => pupil.view.game.winners);
  expect([rows[0], rows.toSorted()]).toEqual([expected[0], expected.toSorted()]);
});

test("with only the first three shown, nobody is last on the screen or on a phone", async ({
  page,
  siteUrl,
}) => {
  const { code, clients } = await startGame(siteUrl, 6, { kind: "race", podium: true });
  await open(page, `/room/${code}/screen`);
  for (const [place, client] of clients.entries()) await findPairs(client, [2, 1, 0, 5, 7, 6][place]);
  const told = [
    "Player 4 7 pairs",
    "Player 5 6 pairs",
    "Player 3 5 pairs",
    "Player 0",
    "Player 1",
    "Player 2",
  ];
  await expect(lanes(page)).toHaveText(told);
  await clients[0].command({ end_game: 1 });
  await expect(lanes(page)).toHaveText(
    told.map((lane, place) => (place < 3 ? `${place + 1} ${lane}` : lane)),
  );
  expect(clients[0].view.game.mark).toEqual({ pairs: 2, moves: expect.any(Number), par: expect.any(Number) });
});

test("a latecomer takes a board, or the host gives them one", async ({ page, otherDevice, siteUrl }) => {
  const { code } = await withFriend(page, siteUrl, "race");
  await button(page, "Start game").click();
  await untilPlay(page);
  await join(otherDevice, `/room/${code}`, "Cy");
  await expect(otherDevice.locator(".card")).toHaveCount(0);
  await button(otherDevice, "Join this race").click();
  await expect(otherDevice.locator(".card")).toHaveCount(16);

  const late = await Client.join(siteUrl, code, "Di");
  await button(page, "Menu").click();
  await button(page, "Give them a board").click();
  await late.until(() => late.view.game.seat === 3);
  await expect(page.getByRole("dialog").getByTestId("seats")).toBeFocused();
});

test("a race's time limit is in view", async ({ page, siteUrl }) => {
  const { host } = await asGuest(page, siteUrl, "race");
  await host.command({ choose: { kind: "race", ranking: "moves", time_limit: 2 } });
  await expect(page.getByTestId("choice")).toContainText(/Ranked by: Fewest moves.*Time limit: 2 min/);
  await host.command("start");
  await expect(page.getByRole("timer", { name: "Time limit" })).toHaveText(/^01:\d\d$/);
});

test("the host renames someone, and turns reactions off", async ({ page, otherDevice, siteUrl }) => {
  const code = await makeRoom(siteUrl);
  await join(page, `/room/${code}`, "Ann");
  await join(otherDevice, `/room/${code}`, "Poo");
  await button(page, "Settings for Poo").click();
  await page.getByRole("textbox", { name: "Name" }).fill(" ");
  await button(page, "Rename").click();
  await expect(page.getByRole("dialog")).toContainText("Type a name first.");
  await page.getByRole("textbox", { name: "Name" }).fill("Bo");
  await button(page, "Rename").click();
  await expect(aside(otherDevice)).toHaveText("Your name here is Bo.");
  await page.keyboard.press("Escape");

  await expect(button(otherDevice, "React")).toBeVisible();
  await toggle(page, "Reactions for everyone").uncheck();
  await expect(button(otherDevice, "React")).toHaveCount(0);
});

test("with made-up names, the door asks for none", async ({ page, otherDevice, siteUrl }) => {
  const code = await hostOnScreen(page, siteUrl);
  await open(otherDevice, `/room/${code}`);
  await expect(otherDevice.getByRole("textbox")).toHaveCount(1);
  await button(page, "Menu").click();
  await button(page, "Give everyone a made-up name").click();
  await button(page, "Make them up").click();
  await expect(otherDevice.getByRole("textbox")).toHaveCount(0);
  await button(otherDevice, "Join").click();
  const name = await people(otherDevice).locator("b").textContent();
  expect(name).toMatch(/^[A-Z][a-z]+$/);
  await expect(otherDevice.getByText(`Your name here is ${name}.`)).toBeVisible();
});
