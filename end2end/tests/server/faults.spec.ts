// Three servers on one PostgreSQL, each room's players spread over them, while things go wrong.
import { randomInt } from "node:crypto";
import { connect } from "node:net";
import { isDeepStrictEqual } from "node:util";
import { note } from "../../support/feedback";
import { startMailpit } from "../../support/mailpit";
import { type Database, databaseUrl, startPostgres } from "../../support/postgres";
import { Client, catchUp, makeRoom } from "../../support/room_client";
import { mortalServer } from "../../support/rooms";
import type { Sandbox } from "../../support/sandbox";
import { expect, test } from "../../support/test";
import { TirelessPlayer } from "../../support/tireless_player";

const [ROOMS, ROUNDS_OF_FAULTS] = process.env.PARLOUR_EXHAUSTIVE ? [200, 4] : [12, 1];
/** For each room, over all the faults, so that most games are still going at the last. */
const MOVES_AMID_FAULTS = 30;
const ONE_CROWD = [
  "--rooms-per-hour",
  "--sockets-per-client",
  "--wrong-codes-per-hour",
  "--messages-per-hour",
];
const LONG = { timeout: 400_000, intervals: [50] };

test.setTimeout(900_000);

/** When armed, it cuts a connection that has just carried a room's commit, before the answer. */
async function treacherousLink(sandbox: Sandbox, databasePort: number) {
  const link = { port: 0, cutsLeft: 0 };
  const { port } = await sandbox.listen((client) => {
    const database = connect(databasePort, "127.0.0.1").setNoDelay();
    client.setNoDelay().pipe(database).pipe(client);
    for (const end of [client, database])
      end.on("error", () => {}).on("close", () => client.destroy() && database.end());
    client.on("data", (part) => {
      if (link.cutsLeft === 0 || !part.includes('"obey"')) return;
      link.cutsLeft--;
      client.destroy();
    });
  });
  return Object.assign(link, { port });
}

async function openRooms(sandbox: Sandbox, urls: string[], count: number, { hasBots = true } = {}) {
  const crowd = { movesLeft: 0, rooms: [], forks: [] };
  const mayMove = () => crowd.movesLeft > 0 && crowd.movesLeft-- > 0;
  for (let number = 0; number < count; number++) {
    const code = await makeRoom(urls[number % urls.length]);
    const clients: Client[] = [];
    for (const url of urls) clients.push(await Client.join(url, code, `Player ${clients.length}`));
    // A bot's moves are deadlines, which every server in the room fires.
    const bots = hasBots && number % 3 === 0 ? ["add_bot"] : [];
    for (const command of [{ choose: { clock: "off" } }, ...bots, "start"]) await clients[0].command(command);
    await catchUp(clients);
    const versions = new Map();
    const onUpdate = ({ version, view }) => {
      const { top, discards, turn } = view.game.scene.board.table;
      const game = JSON.stringify([view.game.step, top, discards, turn]);
      if ((versions.get(version) ?? game) !== game) crowd.forks.push(`${code} has two versions ${version}`);
      versions.set(version, game);
    };
    const players = clients.map((client) => new TirelessPlayer(code, client, { urls, mayMove, onUpdate }));
    for (const player of players) sandbox.onClose(() => player.stop());
    crowd.rooms.push({ code, players });
  }
  const players = () => crowd.rooms.flatMap((room) => room.players);
  const isOver = () => players().every((player) => player.isDone);
  return Object.assign(crowd, {
    allow(moves: number) {
      crowd.movesLeft = moves;
      for (const player of players()) player.move();
    },
    untilMovesLeft: (moves: number) =>
      expect.poll(() => crowd.movesLeft <= moves || isOver(), LONG).toBe(true),
    untilOver: () => expect.poll(isOver, LONG).toBe(true),
  });
}

/** Where the stored logs differ from what the players were told. */
async function audit(database: Database, rooms: { code: string; players: TirelessPlayer[] }[]) {
  // A room that everyone has left has its whole log in its snapshot.
  for (const player of rooms.flatMap((room) => room.players)) player.stop();
  await expect.poll(() => database.ask("SELECT code FROM room WHERE servers <> '{}'"), LONG).toEqual([]);
  const rows = database.ask(
    "SELECT json_build_array(code, state::json #> '{data,sitting,game,uno,log,entries}') FROM room",
  );
  const logs = new Map<string, [number, { act?; hand_over? }][]>(rows.map((row) => JSON.parse(row)));
  return rooms.flatMap(({ code, players }) => {
    const [byPeople, byBots, controls] = [players.map(() => []), [], players.map(() => "person")];
    for (const [time, { act, hand_over }] of logs.get(code)) {
      if (hand_over) controls[hand_over[0]] = hand_over[1];
      else if (controls[act[0]] === "person") byPeople[act[0]].push(act[1]);
      else byBots.push(JSON.stringify([time, act]));
    }
    const differs = (player) => !isDeepStrictEqual(byPeople[player.seat], player.acknowledged);
    return [
      ...players
        .filter(differs)
        .map(({ seat }) => `${code}: seat ${seat}'s log isn't its acknowledged moves`),
      ...(new Set(byBots).size < byBots.length ? [`${code}: a bot's deadline fired twice`] : []),
    ];
  });
}

test("nothing acknowledged is lost or doubled, and every game ends", async ({ sandbox }) => {
  const [database, mailpit] = [await startPostgres(sandbox), await startMailpit(sandbox)];
  const link = await treacherousLink(sandbox, database.port);
  const flags = ["--database-url", databaseUrl(link.port), ...mailpit.flags, "--no-receipts"];
  flags.push(...ONE_CROWD.flatMap((flag) => [flag, "100000"]));
  const servers = [];
  for (let count = 0; count < 3; count++) servers.push(await mortalServer(sandbox, flags));
  const urls = servers.map((server) => server.url);
  const crowd = await openRooms(sandbox, urls, ROOMS);

  const running = () => database.ask("SELECT id FROM running_server");
  const faults = [
    (server) => server.kill().then(() => server.revive()),
    async () => {
      link.cutsLeft = Math.ceil(ROOMS / 4);
    },
    async (server) => {
      await expect.poll(() => running().length, LONG).toBe(3);
      process.kill(server.pid(), "SIGSTOP");
      await expect.poll(() => running().length, { ...LONG, intervals: [500] }).toBeLessThan(3);
      process.kill(server.pid(), "SIGCONT");
    },
    () => database.crash().then(database.start),
    (server) => server.kill("SIGTERM").then(() => server.revive()),
  ];
  const references: string[] = [];
  const sendFeedback = (number: number) =>
    expect(async () => {
      const request = {
        method: "POST",
        body: new URLSearchParams(note(number)),
        signal: AbortSignal.timeout(3000),
      };
      const answer = await fetch(`${urls[randomInt(3)]}/api/feedback`, request);
      expect(answer.status).toBe(200);
      references.push((await answer.json()).reference);
    }).toPass();

  const schedule = Array(ROUNDS_OF_FAULTS).fill(faults).flat();
  const moves = Math.ceil((ROOMS * MOVES_AMID_FAULTS) / schedule.length);
  for (const [number, fault] of schedule.entries()) {
    crowd.allow(moves);
    const sent = [0, 1, 2].map((place) => sendFeedback(3 * number + place));
    await fault(servers[randomInt(3)]);
    await Promise.all([...sent, crowd.untilMovesLeft(0)]);
  }
  crowd.allow(Number.POSITIVE_INFINITY);
  await crowd.untilOver();

  expect(link.cutsLeft).toBe(0);
  expect([...crowd.forks, ...(await audit(database, crowd.rooms))]).toEqual([]);
  expect(sandbox.parlour(["check-rooms", ...database.flags]).stdout).toBe(
    `Rooms that are sound: ${ROOMS}.\n`,
  );
  expect(database.ask("SELECT reference FROM feedback").sort()).toEqual(references.toSorted());
  const unmailed = async () => {
    const mailed = JSON.stringify(await mailpit.all());
    return references.filter((reference) => !mailed.includes(reference));
  };
  await expect.poll(unmailed, { timeout: 60_000 }).toEqual([]);
});

test("the audit finds moves that were acknowledged before their commit", async ({ sandbox }) => {
  const database = await startPostgres(sandbox, () => ["synchronous_commit=off"]);
  const urls = [(await sandbox.serve(database.flags)).url, (await sandbox.serve(database.flags)).url];
  const crowd = await openRooms(sandbox, urls, 2, { hasBots: false });
  // With its writer stopped, what PostgreSQL has answered is only in its memory.
  database.ask("CHECKPOINT");
  const writer = Number(database.ask("SELECT pid FROM pg_stat_activity WHERE backend_type = 'walwriter'"));
  expect(writer).toBeGreaterThan(0);
  process.kill(writer, "SIGSTOP");
  crowd.allow(10);
  await crowd.untilMovesLeft(0);
  await database.crash();
  await database.start();
  crowd.allow(Number.POSITIVE_INFINITY);
  await crowd.untilOver();
  expect(await audit(database, crowd.rooms)).toContainEqual(
    expect.stringContaining("isn't its acknowledged moves"),
  );
});
