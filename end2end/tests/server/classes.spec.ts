// Big screens and whole classes, on the wire.
import { readdirSync, readFileSync } from "node:fs";
import {
  Client,
  catchUp,
  fillRoom,
  findPairs,
  makeRoom,
  newToken,
  startGame,
} from "../../support/room_client";
import { expect, test } from "../../support/test";

const results = (url: string, code: string, body: object) =>
  fetch(`${url}/api/rooms/${code}/results.csv`, { method: "POST", body: JSON.stringify(body) });

test("a screen takes none of the 40 places, and hears just what a watcher does", async ({ sandbox }) => {
  const { url } = await sandbox.serve();
  const { code, clients } = await startGame(url, 40);
  const screen = await Client.screen(url, code);
  await catchUp([...clients, screen]);
  const watcher = clients.find((client) => client.view.game.seat === null);
  expect({ ...screen.view, you: 0 }).toEqual({ ...watcher.view, you: 0 });
  expect([screen.view.members.length, screen.view.screens]).toEqual([
    40,
    [{ id: screen.view.you, away: false }],
  ]);
  expect(await screen.act({ move: "draw" })).toBe("not_seated");
  expect(await screen.command({ pause: true })).toBe("not_host");
});

test("a locked room admits no new screen, and one that was removed stays out", async ({ sandbox }) => {
  const { url } = await sandbox.serve();
  const { code, clients } = await fillRoom(url, 1);
  const first = await Client.screen(url, code);
  await clients[0].command({ lock: true });
  expect(await (await Client.screen(url, code)).closed).toBe("locked");
  const again = await Client.screen(url, code, first.token);
  await clients[0].command({ lock: false });
  await clients[0].command({ remove: again.view.you });
  expect(await again.closed).toBe("removed");
  expect(await (await Client.screen(url, code, first.token)).closed).toBe("removed");
});

test("a client that doesn't ask for brief lists gets every field of the first release's", async ({
  sandbox,
}) => {
  const { url } = await sandbox.serve();
  const { code } = await startGame(url, 2, { kind: "turns" });
  const client = await Client.knock(url, code, newToken(), {}, {});
  const { members, game } = (await client.exchange({ join: { name: "Cy" } })).update.view;
  expect([members[1], game.seats[1], game.scene.progress[1]]).toEqual([
    { id: 2, name: "Player 1", away: false, wins: 0, wants_rematch: false, plays_next: true },
    { member: 2, name: "Player 1", stood_in: false, time_left: null },
    { done: 0, of: 8, turn: false, out: false },
  ]);
});

test("only the host gets the results, and a stranger can't tell a room from none", async ({ sandbox }) => {
  const { url } = await sandbox.serve();
  const { code, clients } = await startGame(url, 2, { kind: "race" });
  for (const client of clients) await findPairs(client, 8);
  const refusals = [
    results(url, code, { token: clients[1].token }),
    results(url, "CFHJKLMQ", { token: newToken() }),
  ];
  for (const answer of await Promise.all(refusals))
    expect([answer.status, await answer.json()]).toEqual([403, { refused: "not_host" }]);
  const answer = await results(url, code, { token: clients[0].token, language: "de", decimal_comma: true });
  expect(Buffer.from(await answer.arrayBuffer()).toString()).toMatch(
    /^\ufeffNummer;.*\r\n1;.*;1;Player 0;8;\d+;\d+;\d+,\d;;\r\n/,
  );
});

test("where names are made up, none that is sent is stored or told", async ({ sandbox }) => {
  const { url } = await sandbox.serve();
  const code = await makeRoom(url);
  const host = await Client.join(url, code, "Ann");
  const early = await Client.knock(url, code);
  await host.command({ make_up_names: ["Otter", "Comet"] });
  await early.until(() => early.heard.at(-1).door.made_up_names);
  await early.exchange({ join: { name: "Rumpelstiltskin" } });
  expect(early.view.members.map(({ name }) => name)).toEqual(["Otter", "Comet"]);
  const files = readdirSync(sandbox.dataDir).map((file) =>
    readFileSync(`${sandbox.dataDir}/${file}`, "latin1"),
  );
  expect([files.join().includes("Comet"), files.join().includes("Rumpel")]).toEqual([true, false]);
});

test("three classes race behind one address, each with two screens", async ({ sandbox }) => {
  const { url } = await sandbox.serve();
  const race = async () => {
    const { code, clients } = await startGame(url, 40, { kind: "race", difficulty: "easy" });
    const screens = [await Client.screen(url, code), await Client.screen(url, code)];
    await Promise.all(clients.map((client) => findPairs(client, 6)));
    for (const client of [...clients, ...screens]) await client.until(() => client.view.game.winners);
    return Math.max(...[...clients, ...screens].map(({ largest }) => largest));
  };
  expect(Math.max(...(await Promise.all([race(), race(), race()])))).toBeLessThanOrEqual(10_000);
});
