// A room as the big screen that hosts it shows it, to so many people.
import { catchUp, findPairs, joinClass, playUnoMove } from "../room_client";
import { answerAs, firstShow, otherThan } from "../room_players";
import { people, untilPlay } from "../rooms";
import { expect } from "../test";
import { BIG, expectDialog, type Leg } from "./leg";

export const bigScreen =
  (count: number): Leg =>
  async (reader, show, sandbox) => {
    const { page } = reader;
    const { url } = await sandbox.serve();
    await page.setViewportSize({ width: 1280, height: 720 });
    await reader.open("/room", url);
    await reader.press("hosting/start-on-a-screen");
    await expect(reader.control("button", "screen/choose-the-game")).toBeVisible();
    await show("screen with nobody", BIG);
    const players = await joinClass(url, page.url().split("/").at(-2), count);
    await expect(people(page).filter({ visible: true })).toHaveCount(count);
    await show("screen lobby", BIG);

    const choose = async (...names: string[]) => {
      await reader.press("screen/choose-the-game");
      for (const name of names)
        await page
          .getByRole("radio", { name: reader.say(name) })
          .first()
          .check();
    };
    const start = async () => {
      await reader.press("screen/done");
      await reader.press("room/start-game");
      await untilPlay(page);
      for (const player of players) await player.untilPlay();
    };
    const result = async (name: string) => {
      await expect(page.locator("dialog[open] .what-next")).toBeVisible();
      await show(`screen ${name} result`, BIG);
      await reader.press("room/another-game");
    };
    const endEarly = async () => {
      await reader.press("common/menu");
      await reader.press("hosting/end-game");
      await reader.press("hosting/end-the-game");
    };

    await choose("room/no-clock", "uno/official");
    await page.locator(".choosing summary").click();
    for (const rule of [
      "seven-zero",
      "jump-in",
      "draw-until-playable",
      "must-play",
      "several-at-once",
      "open-hands",
    ])
      await reader.control("switch", `uno_setup/${rule}`).check();
    await show("screen choices", BIG);
    await reader.press("screen/done");
    await show("screen lobby with every rule", BIG);
    await choose("uno/quick");
    await start();
    await catchUp(players);
    await show("screen uno", BIG);
    const seated = players.filter((player) => player.view.game.seat !== null);
    await playUnoMove(seated);
    await reader.press("common/menu");
    await expectDialog(page);
    await show("screen menu", BIG);
    await reader.press("common/pause");
    await expect(page.getByRole("dialog", { name: reader.say("common/paused") })).toBeVisible();
    await show("screen paused", BIG);
    await endEarly();

    await choose("room/turns");
    await start();
    await show("screen turns", BIG);
    await endEarly();

    await choose("room/race");
    await reader.control("radio", "room/minutes", { minutes: 5 }).check();
    await start();
    await Promise.all(players.map((player, place) => findPairs(player, 8 - (place % 6) * 1.5)));
    await expect(page.locator(".ranks [data-place]")).toHaveCount(Math.ceil(count / 6));
    await show("screen race", BIG);
    await Promise.all(players.map((player) => findPairs(player, 8)));
    await result("race");

    await choose("room/last-one-standing");
    await start();
    const [pad] = await firstShow(players[0]);
    await Promise.all(
      players.slice(1).map((player, place) => answerAs(player, 1, [place % 3 ? pad : otherThan(pad)])),
    );
    await expect(page.locator(".ranks .out")).toHaveCount(Math.ceil((count - 1) / 3));
    await show("screen simon", BIG);
    await endEarly();
    await result("simon");

    await choose("room/race");
    await reader.control("switch", "room/podium").check();
    await start();
    await Promise.all(players.map((player, place) => findPairs(player, place < 3 ? 8 - place : 1)));
    await show("screen podium", BIG);
    await endEarly();
    await result("podium");
  };
