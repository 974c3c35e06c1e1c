// A room, as its host sees it.
import { Client, findPairs, joinClass, makeRoom, playUnoOut } from "../room_client";
import { otherThan, recordShows, shown } from "../room_players";
import { people, tokenOf, untilPlay } from "../rooms";
import { expect } from "../test";
import { clearTheBoard, expectDialog, type Leg, SCROLLS } from "./leg";

const FRIENDS = ["Bo", "ليلى", "李小龙"];

export const rooms: Leg = async (reader, show, sandbox) => {
  const { page } = reader;
  const { url } = await sandbox.serve();
  await recordShows(page);
  await reader.open("/room", url);
  await show("room entrance", SCROLLS);
  await reader.open("/room/CFHJKLMQ", url);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(reader.say("room/no-such-room-title"));
  await show("no such room", SCROLLS);

  for (const kind of ["uno", "turns", "race", "last_one_standing"]) {
    const code = await makeRoom(url, kind);
    await reader.open(`/room/${code}`, url);
    await reader.control("textbox", "room/your-name").fill("Ann");
    if (kind === "uno") await show("room door", SCROLLS);
    await reader.press("room/join");
    await expect(people(page)).toHaveCount(1);
    const friends: Client[] = [];
    for (const name of FRIENDS) friends.push(await Client.join(url, code, name));
    await expect(people(page)).toHaveCount(4);
    if (kind !== "race") await reader.control("radio", "room/seconds", { seconds: 120 }).check();
    if (kind === "uno") await show("room lobby", SCROLLS);
    await reader.press("room/start-game");
    await untilPlay(page);
    if (kind !== "last_one_standing") await show(`room ${kind}`);
    if (kind === "uno") {
      await playUnoOut(url, code, [await tokenOf(page), ...friends.map(({ token }) => token)]);
      await expect(reader.control("button", "room/play-here")).toBeVisible();
      await show("room in another tab", SCROLLS);
      await reader.press("room/play-here");
      await expect(page.getByRole("heading", { name: reader.say("room/tally") })).toBeVisible();
      await show("room uno result");
    }
    if (kind !== "last_one_standing") continue;
    const [pad] = await shown(page, 1);
    await show("room simon");
    await reader.press("common/menu");
    await expectDialog(page);
    await show("room menu");
    await page.keyboard.press("Escape");
    for (const friend of friends) await friend.act({ press: otherThan(pad) });
    await page.locator(`#${pad}`).click();
    await expect(page.locator("dialog[open] .what-next")).toBeVisible();
    await show("room result");
  }
};

/** A phone in a room that has a big screen, and then a whole class. */
export const classroom: Leg = async (reader, show, sandbox) => {
  const { page } = reader;
  const { url } = await sandbox.serve();
  const code = await makeRoom(url, "uno");
  await reader.open(`/room/${code}`, url);
  await reader.control("textbox", "room/your-name").fill("Ann");
  await reader.press("room/join");
  await expect(people(page)).toHaveCount(1);
  await Client.screen(url, code);
  const pupils = await joinClass(url, code, 1);
  await page.locator("[data-member]", { hasText: "Bo" }).getByRole("button").first().click();
  await show("room person", SCROLLS);
  await page.keyboard.press("Escape");
  await reader.control("switch", "room/hand-only").check();
  await reader.control("radio", "room/no-clock").check();
  await reader.press("common/how-to-play");
  await show("room rules", SCROLLS);
  await page.keyboard.press("Escape");
  await reader.press("room/start-game");
  await untilPlay(page);
  await show("room hand only");
  await reader.press("common/menu");
  await reader.press("common/pause");
  await expect(page.getByRole("dialog", { name: reader.say("common/paused") })).toBeVisible();
  await show("room paused");
  await reader.press("common/menu");
  await reader.press("hosting/end-game");
  await reader.press("hosting/end-the-game");

  pupils.push(...(await joinClass(url, code, 38)));
  await page.getByRole("radio", { name: reader.say("room/race") }).check();
  await reader.control("radio", "room/minutes", { minutes: 5 }).check();
  await show("class lobby", SCROLLS);
  await reader.press("room/start-game");
  await Promise.all(pupils.map((pupil, place) => findPairs(pupil, place % 9)));
  await untilPlay(page);
  await show("class race");
  await clearTheBoard(page);
  await expect(page.getByTestId("own-result")).toBeVisible();
  await show("class race, finished");
  await Promise.all(pupils.map((pupil) => findPairs(pupil, 8)));
  await expect(page.locator("dialog[open] .what-next")).toBeVisible();
  await show("class result");
};
