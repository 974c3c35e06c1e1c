// What a room promises, on the wire.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expectMonitor } from "../../support/feedback";
import {
  Client,
  catchUp,
  fillRoom,
  makeRoom,
  newToken,
  playUnoMove,
  playUnoOut,
  startGame,
} from "../../support/room_client";
import { mortalServer } from "../../support/rooms";
import { ROOT, resizeDisk, withSmallDisk } from "../../support/sandbox";
import { expect, test } from "../../support/test";

const board = (client: Client) => client.view.game.scene.board;
const everyFile = (folder: string) =>
  readdirSync(folder)
    .map((name) => readFileSync(`${folder}/${name}`, "latin1"))
    .join("");

/** Every value under a key of this name, however deep. */
function under(name: string, value): unknown[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => (key === name ? [inner] : under(name, inner)));
}

test("each acknowledged move survives kill -9, and counts once when it is sent again", async ({
  sandbox,
}) => {
  const server = await mortalServer(sandbox);
  let { code, clients } = await startGame(server.url, 3, { clock: "off" });
  for (let crash = 0; crash < 5; crash++) {
    const mover = clients.findIndex((client) => board(client).moves.length > 0);
    const { number, step } = clients[mover].view.game;
    const action = { move: board(clients[mover]).moves.at(-1) };
    await clients[mover].act(action);
    await server.kill();
    const [acknowledged, id] = [board(clients[mover]), clients[mover].update.acked];

    await server.revive();
    clients = await Promise.all(clients.map(({ token }) => Client.knock(server.url, code, token)));
    clients[mover].send({ do: { id, command: { act: { game: number, seen: step, action } } } });
    await clients[mover].command("return");
    await catchUp(clients);
    expect(board(clients[mover])).toMatchObject({ hand: acknowledged.hand, table: acknowledged.table });
  }
});

test("a member can ask for their results, and a stranger can't tell a room from none", async ({
  siteUrl,
}) => {
  const { code, clients } = await startGame(siteUrl, 2, { kind: "race" });
  const post = (code: string, token: string, headers = {}) =>
    fetch(`${siteUrl}/api/rooms/${code}/results`, {
      method: "POST",
      body: JSON.stringify({ token }),
      headers,
    });
  const ask = async (code: string, token: string) => (await post(code, token)).json();
  const { token } = clients[0];
  expect(await ask(code, token)).toEqual({ results: [], playing: true });
  await clients[0].command({ remove: clients[1].view.you });
  expect(await ask(code, token)).toEqual({ results: [{ game: 1, kind: "race", won: true }], playing: false });
  for (const answer of [await ask(code, newToken()), await ask("CFHJKLMQ", token)])
    expect(answer).toEqual({ results: [], playing: false });
  expect((await post(code, "short")).status).toBe(400);
  expect((await post(code, token, { origin: "https://other.example" })).status).toBe(403);
});

test("an outage takes no time from a turn", async ({ sandbox }) => {
  const server = await mortalServer(sandbox);
  const { code, clients } = await startGame(server.url, 2, { kind: "turns" });
  await clients[0].act(0);
  const killedAt = Date.now();
  await server.kill();
  await server.revive();
  const outage = Date.now() - killedAt;
  const back = await Client.knock(server.url, code, clients[0].token);
  expect(30_000 - back.heard[0].update.view.game.seats[0].time_left).toBeLessThan(outage / 2);
});

test("a stop tells everyone to come back", async ({ sandbox }) => {
  const server = await sandbox.serve();
  const { clients } = await startGame(server.url, 2);
  expect(await server.stop()).toBe(0);
  for (const client of clients) expect(await client.closed).toBe("unavailable");
});

test("on a full disk nothing is acknowledged, and the room goes on when there is space", async ({
  sandbox,
}) => {
  const server = await sandbox.serve([], { program: withSmallDisk(1_000_000) });
  const { clients } = await startGame(server.url, 2);
  const before = clients.map(board);
  resizeDisk(server.pid, "1");
  expect(await playUnoMove(clients)).toBe("not_saved");
  expect(await (await fetch(`${server.url}/api/rooms`, { method: "POST" })).json()).toEqual({
    refused: "not_saved",
  });
  expect(clients.map(board)).toEqual(before);
  await expectMonitor(server.url, "the disk is full or failing\nrooms can't be stored");
  resizeDisk(server.pid, "unlimited");
  expect(await playUnoMove(clients)).toBeUndefined();
  await expectMonitor(server.url, "ok");
  expect(clients.map(board)).not.toEqual(before);
});

test("over a whole game of UNO, no message has a card that its reader hasn't held or seen played", async ({
  sandbox,
}) => {
  test.slow();
  const { url } = await sandbox.serve();
  const { code, clients } = await startGame(url, 4, { clock: "off" });
  clients.push(await Client.join(url, code, "Watcher"), await Client.screen(url, code));
  await catchUp(clients);
  const tokens = clients.slice(0, -1).map(({ token }) => token);
  const updates = await playUnoOut(url, code, tokens);
  const games = [...updates, ...clients.flatMap((client) => client.heard)]
    .filter((reply) => reply.update?.view.game && !reply.update.view.game.winners)
    .map((reply) => reply.update);
  expect(games.length).toBeGreaterThan(7 * clients.length - 1);
  const open = new Set();
  for (const update of games.toSorted((one, other) => one.version - other.version)) {
    const { seat, scene } = update.view.game;
    const { table, hand, seats } = scene.board;
    for (const card of [table.top, ...table.discards]) open.add(card);
    const named = ["hand", "card", "drawn", "top"].flatMap((name) => under(name, update));
    const cards = [...named, ...under("cards", update).filter(Array.isArray)].flat();
    expect(cards.filter((card) => card !== null && !open.has(card) && !hand.includes(card))).toEqual([]);
    expect(hand).toHaveLength(seat === null ? 0 : seats[seat].cards);
    expect(JSON.stringify(update)).not.toMatch(/"(seed|secret|hands|key)"|"deck":\[/);
  }
});

for (const kind of ["turns", "race"]) {
  test(`over a whole game of ${kind}, no message has the picture of a card that is face down`, async ({
    sandbox,
  }) => {
    const { url } = await sandbox.serve();
    const { code, clients } = await startGame(url, 2, { kind, clock: "off" });
    clients.push(await Client.join(url, code, "Watcher"), await Client.screen(url, code));
    const pictures = [];
    const flip = async (mover: Client, card: number) => {
      expect(await mover.act(card)).toBeUndefined();
      [pictures[card]] = Object.values(board(mover).cards[card]);
      await catchUp(clients);
      for (const client of clients) {
        const told = board(client).cards.flatMap((face, place) => (face === "down" ? [] : [place]));
        expect(told.filter((place) => pictures[place] === undefined)).toEqual([]);
        expect(under("open", client.update).length).toBeLessThanOrEqual(2);
        expect(JSON.stringify(client.update)).not.toMatch(/"(seed|secret|key)"/);
      }
    };
    while (!clients[0].view.game.mark) {
      const mover = clients[kind === "race" ? 0 : clients[0].view.game.scene.whose];
      const left = board(mover).cards.flatMap((face, place) => (face.matched === undefined ? [place] : []));
      const unseen = () => left.find((card) => pictures[card] === undefined);
      const twinOf = (card) =>
        left.find(
          (other) => other !== card && pictures[card] !== undefined && pictures[other] === pictures[card],
        );
      const first = left.find((card) => twinOf(card) !== undefined) ?? unseen();
      await flip(mover, first);
      await flip(mover, twinOf(first) ?? unseen());
    }
    if (kind === "race") expect(board(clients[1]).cards).toEqual(Array(16).fill("down"));
  });
}

test("nobody acts for another seat, or as the host", async ({ sandbox }) => {
  const { url } = await sandbox.serve();
  const { code, clients } = await startGame(url, 2, { kind: "turns" });
  const [watcher, stranger] = [await Client.join(url, code, "Watcher"), await Client.knock(url, code)];
  expect(await clients[1].act(0)).toEqual({ rules: "not_your_turn" });
  expect(await watcher.act(0)).toBe("not_seated");
  expect(await stranger.command("start")).toBe("not_joined");
  const { host, you } = watcher.view;
  const hosts = ["start", "add_bot", "remove_bot", { choose: {} }, { remove: host }, { lock: true }];
  for (const command of [...hosts, { end_game: 1 }, { give_seat: { seat: 0, to: you } }])
    expect(await watcher.command(command)).toBe("not_host");
  expect(stranger.heard.filter((reply) => reply.update)).toEqual([]);
});

test("tokens and names stay out of the log, and an erased room's names leave the disk", async ({
  sandbox,
}) => {
  const server = await sandbox.serve(["--room-lifetime", "3"]);
  const code = await makeRoom(server.url);
  const client = await Client.join(server.url, code, "Rumpelstiltskin");
  expect(everyFile(sandbox.dataDir)).toContain("Rumpelstiltskin");
  expect(everyFile(sandbox.dataDir)).not.toContain(client.token);
  expect(await client.closed).toBe("expired");
  expect(everyFile(sandbox.dataDir)).not.toContain("Rumpelstiltskin");
  expect(server.output()).not.toMatch(new RegExp(`Rumpel|${client.token}|${code}`));
});

test("thirty players behind one address fit in three rooms, or in one", async ({ sandbox }) => {
  const { url } = await sandbox.serve();
  const tables = await Promise.all([10, 10, 10].map((count) => startGame(url, count)));
  for (const { clients } of tables) expect(await playUnoMove(clients)).toBeUndefined();

  const { clients } = await fillRoom(url, 30);
  const seated = async () => {
    await clients[0].command("start");
    await catchUp(clients);
    const { number } = clients[0].view.game;
    const players = clients.filter((client) => client.view.game.seat !== null);
    await clients[0].command({ end_game: number });
    return players;
  };
  expect(new Set([...(await seated()), ...(await seated()), ...(await seated())]).size).toBe(30);
});

test("the manual's client plays a round to its end", { tag: "@waits" }, async ({ sandbox }) => {
  test.setTimeout(400_000);
  const [, client] = readFileSync(`${ROOT}/docs/protocol.md`, "utf8").match(/```js\n(.*?)```/s);
  writeFileSync(`${sandbox.folder}/client.mjs`, client);
  const { url } = await sandbox.serve();
  const { ended } = await sandbox.launch(
    ["node", "--experimental-websocket", "client.mjs", url],
    /^I (won|lost)$/m,
  );
  expect(await ended).toBe(0);
});
