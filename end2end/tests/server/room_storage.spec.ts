// The rooms' file: what a move writes to it, and what becomes of rooms when it comes to harm.
import { readdirSync, rmSync, truncateSync } from "node:fs";
import { askRooms, roomsFile, storeReleasedRooms } from "../../support/database";
import { expectMonitor } from "../../support/feedback";
import { Client, catchUp, fillRoom, makeRoom, playUnoMove, startGame } from "../../support/room_client";
import { mortalServer } from "../../support/rooms";
import { expect, test } from "../../support/test";

const hands = (clients: Client[]) => clients.map((client) => client.view.game.scene.board.hand);

test("a move appends a step, and a room that is left is one snapshot", async ({ sandbox }) => {
  const server = await sandbox.serve();
  const { clients } = await startGame(server.url, 2, { kind: "race" });
  const figure = (sql: string) => Number(askRooms(sandbox, sql));
  const snapshot = askRooms(sandbox, "SELECT state FROM room");
  for (let flip = 0; flip < 100; flip++) await clients[0].act(flip % 16);
  expect(askRooms(sandbox, "SELECT state FROM room")).toBe(snapshot);
  const last = figure("SELECT max(version) FROM step");
  expect(last).toBeGreaterThan(50);
  expect(figure("SELECT length(step) FROM step ORDER BY version DESC LIMIT 1")).toBeLessThan(200);
  await server.stop();
  expect(figure("SELECT version FROM room")).toBeGreaterThan(last);
});

test("no acknowledged move is lost with the write-ahead log", async ({ sandbox }) => {
  const server = await mortalServer(sandbox);
  const { code, clients } = await startGame(server.url, 3, { clock: "off" });
  rmSync(`${roomsFile(sandbox)}-wal`);
  for (let move = 0; move < 6; move++) expect(await playUnoMove(clients)).toBeUndefined();
  await server.kill();
  await server.revive();
  const back = await Promise.all(clients.map(({ token }) => Client.knock(server.url, code, token)));
  await catchUp(back);
  expect(hands(back)).toEqual(hands(clients));
});

test("a file that was cut is set aside, rooms go on, and the monitor is told", async ({ sandbox }) => {
  const first = await sandbox.serve();
  await startGame(first.url, 2);
  await first.stop();
  askRooms(sandbox, "PRAGMA wal_checkpoint(TRUNCATE)");
  truncateSync(roomsFile(sandbox), 6000);

  const server = await sandbox.serve();
  await expectMonitor(server.url, "the rooms' database was damaged");
  expect(await playUnoMove((await startGame(server.url, 2)).clients)).toBeUndefined();
  expect(server.output()).toContain("set aside");
  for (const name of readdirSync(sandbox.dataDir))
    if (name.startsWith("rooms.damaged-")) rmSync(`${sandbox.dataDir}/${name}`);
  await expectMonitor(server.url, "ok");
});

test("a full room that everyone left long ago takes newcomers, and one that they have just left doesn't", async ({
  sandbox,
}) => {
  const server = await mortalServer(sandbox);
  const { code } = await fillRoom(server.url, 40);
  await server.kill();
  await server.revive();
  expect(await (await Client.knock(server.url, code)).closed).toBe("full");
  await server.kill();
  askRooms(sandbox, "UPDATE step SET taken_at = taken_at - 120");
  await server.revive();
  for (const name of ["Ann", "Bo"])
    expect((await Client.join(server.url, code, name)).view.members.at(-1).name).toBe(name);
});

test("rooms that the first release stored open in mid-game", async ({ sandbox }) => {
  storeReleasedRooms(sandbox);
  const { url } = await sandbox.serve();
  const first = await Client.knock(url, "CFHJKLMQ", "1".padStart(32, "0"));
  expect(first.view.game).toMatchObject({ kind: "uno", seat: 0, winners: null });
  expect(await first.command({ lock: true })).toBeUndefined();
  await makeRoom(url);
  expect(sandbox.parlour(["check-rooms"]).stdout).toBe("Rooms that are sound: 6.\n");
});
