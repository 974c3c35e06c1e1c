import { chmodSync, existsSync, readFileSync } from "node:fs";
import { makeCertificate } from "../../support/certificate";
import { expectMonitor, failing, note } from "../../support/feedback";
import { fill } from "../../support/form";
import { startMailpit } from "../../support/mailpit";
import { startNginx } from "../../support/nginx";
import { databaseUrl, PASSWORD, startPostgres } from "../../support/postgres";
import { Client, catchUp, makeRoom, playUnoMove, startGame } from "../../support/room_client";
import { expectConnection, gather, mortalServer, SOCKET_NOISE, start } from "../../support/rooms";
import { freePort, ROOT, type Sandbox } from "../../support/sandbox";
import { button, expect, heading, open, test } from "../../support/test";

test.beforeEach(({ expectedNoise }) => void expectedNoise.push(SOCKET_NOISE, /status of 503/));

const status = async (url: string) => (await fetch(url)).status;
const board = (client: Client) => client.view.game.scene.board;

/** A room with a player at each of two servers. */
async function acrossTwoServers(sandbox: Sandbox, flags: string[] = []) {
  const database = await startPostgres(sandbox);
  const servers = await Promise.all([0, 1].map(() => sandbox.serve([...database.flags, ...flags])));
  const code = await makeRoom(servers[0].url);
  const clients = [
    await Client.join(servers[0].url, code, "Ann"),
    await Client.join(servers[1].url, code, "Bo"),
  ];
  await catchUp(clients);
  return { database, servers, code, clients };
}

test("players at two servers get each other's moves, events and reactions, and nothing is kept on disk", async ({
  sandbox,
}) => {
  const { clients } = await acrossTwoServers(sandbox);
  await clients[0].command({ choose: { kind: "turns" } });
  await clients[0].command("start");
  await clients[0].act(3);
  await catchUp(clients);
  expect(clients[1].update.events).toEqual(clients[0].update.events);
  expect(clients[1].update.events).not.toEqual([]);
  expect(board(clients[1]).cards[3]).toHaveProperty("open");

  clients[1].send({ react: "wow" });
  await clients[0].until(() => clients[0].heard.at(-1).reacted?.reaction === "wow");
  expect(existsSync(sandbox.dataDir)).toBe(false);
});

test("a seat follows its newest socket to another server, and a removal reaches there", async ({
  sandbox,
}) => {
  const { servers, code, clients } = await acrossTwoServers(sandbox);
  const moved = await Client.knock(servers[1].url, code, clients[0].token);
  expect(await clients[0].closed).toBe("replaced");
  const back = await Client.knock(servers[0].url, code, moved.token);
  expect(back.view.members.map((member) => member.away)).toEqual([false, false]);
  await back.command({ remove: clients[1].view.you });
  expect(await clients[1].closed).toBe("removed");
});

test("a killed server's players are seen to be away", async ({ sandbox }) => {
  const { servers, clients } = await acrossTwoServers(sandbox);
  await servers[1].stop("SIGKILL");
  await clients[0].until(() => clients[0].view.members[1].away);
  expect(await clients[0].command("add_bot")).toBeUndefined();
});

test("an idle room closes at every server", async ({ sandbox }) => {
  const { database, clients } = await acrossTwoServers(sandbox, ["--room-lifetime", "4"]);
  for (const client of clients) expect(await client.closed).toBe("expired");
  expect(database.ask("SELECT code FROM room")).toEqual([]);
});

test("while the database is away pages are served, and rooms and feedback wait and go on by themselves", async ({
  page,
  newPhone,
  sandbox,
}) => {
  const [database, mailpit] = [await startPostgres(sandbox), await startMailpit(sandbox)];
  const server = await sandbox.serve([...database.flags, ...mailpit.flags]);
  const phones = [await newPhone(), await newPhone()];
  await gather(phones, `${server.url}/match`);
  await start(phones, "Turns");
  expect(await status(`${server.url}/readyz`)).toBe(200);

  await database.crash();
  for (const phone of phones) await expectConnection(phone, "reconnecting");
  expect([await status(`${server.url}/healthz`), await status(`${server.url}/readyz`)]).toEqual([200, 503]);
  await expectMonitor(server.url, "the database is away");
  await page.clock.install();
  await open(page, `${server.url}/feedback`);
  await fill(page);
  await button(page, "Submit").click();
  await expect(heading(page)).toHaveText("Your message is waiting");

  await database.start();
  for (const phone of phones) await expectConnection(phone, "live");
  await phones[0].locator("#card-0").tap();
  await expect(phones[1].locator("#card-0")).toHaveAttribute("data-face", "open");
  await page.clock.runFor(30_000);
  await expect(page).toHaveURL(/\/feedback\/sent/);
  await expect.poll(mailpit.all).toHaveLength(2);
  expect(await status(`${server.url}/readyz`)).toBe(200);
  expect(server.output()).not.toMatch(/sesame/);
});

test("the manual's two servers behind nginx are upgraded one at a time under a game", async ({
  newPhone,
  sandbox,
}) => {
  const database = await startPostgres(sandbox);
  const { flags } = database;
  const servers = [await mortalServer(sandbox, flags), await mortalServer(sandbox, flags)];
  const manual = readFileSync(`${ROOT}/docs/scaling.md`, "utf8").replace(
    /127.0.0.1:300([12])/g,
    (_, number) => new URL(servers[number - 1].url).host,
  );
  const [upstream, locations] = [...manual.matchAll(/```nginx\n(.*?)```/gs)].map((block) => block[1]);
  const url = await startNginx(sandbox, locations, upstream);
  const phones = [await newPhone(), await newPhone()];
  await gather(phones, `${url}/match`);
  await start(phones, "Race");

  for (const [card, server] of servers.entries()) {
    expect(await server.kill("SIGTERM")).toBe(0);
    await server.revive(["--site-dir", `${ROOT}/dist/unoptimised-site`]);
    for (const phone of phones) {
      await expectConnection(phone, "live");
      await phone.locator(`#card-${card}`).tap();
      await expect(phone.locator("[data-sent]")).toHaveCount(0);
    }
    // While the two differ, a page from either finds its own files.
    const visitor = await newPhone();
    await open(visitor, `${url}/simon/play`);
    await visitor.waitForLoadState("networkidle");
  }
  for (const server of servers) await server.kill("SIGTERM");
  const flips = database.ask(
    "SELECT state::jsonb #> '{data,sitting,game,race,lanes,0,board,log,entries}' FROM room",
  );
  expect(JSON.parse(flips[0]).map((entry) => entry[1].act[1])).toEqual([0, 1]);
});

test("a wrong URL, port, password, database or certificate is named, and the password never is", async ({
  sandbox,
}) => {
  let certificate: string;
  const { url, port } = await startPostgres(sandbox, (folder) => {
    const { key, cert } = makeCertificate(folder);
    // PostgreSQL wants a private key of its own user's, and the script gives that user the folder's files.
    chmodSync(key, 0o600);
    certificate = cert;
    return ["ssl=on", `ssl_key_file=${key}`, `ssl_cert_file=${cert}`];
  });
  for (const [wrong, cause] of [
    [url.replace("postgres:", "mysql:"), /must be like postgres:/],
    [databaseUrl(await freePort()), /at 127.0.0.1:\d+ .*Connection refused/],
    [databaseUrl(port, `${PASSWORD}!`), /password authentication failed for user "parlour"/],
    [`${url}x`, /database "postgresx" does not exist/],
    [`${url}?sslmode=verify-full`, /invalid peer certificate.*; add sslrootcert=FILE/],
    [`${url}?sslrootcert=missing.pem`, /can't read sslrootcert, missing.pem/],
  ] as const) {
    const { status, stderr, stdout } = sandbox.parlour(["serve"], { PARLOUR_DATABASE_URL: wrong });
    expect([status, stderr]).toEqual([1, expect.stringMatching(cause)]);
    expect(stderr + stdout).not.toContain("sesame");
  }
  expect(sandbox.parlour(["serve", "--help"], { PARLOUR_DATABASE_URL: url }).stdout).not.toContain("sesame");
  const server = await sandbox.serve(["--database-url", `${url}?sslrootcert=${certificate}`]);
  expect((await server.post(note())).status).toBe(200);
});

test("every feedback command works on it, and backup points to pg_dump", async ({ sandbox }) => {
  const [database, mailpit] = [await startPostgres(sandbox), await startMailpit(sandbox, ["--enable-chaos"])];
  const run = (...args: string[]) => sandbox.parlour([...args, ...database.flags]);
  const list = () => JSON.parse(run("feedback", "list", "--json").stdout);
  await mailpit.refuseRecipients(550);
  const server = await sandbox.serve([...database.flags, ...mailpit.flags, "--no-receipts"]);
  const { reference } = await (await server.post({ ...note(), message: "'; -- \0 🎲" })).json();
  await expect.poll(list).toMatchObject([{ reference, owner_mail: failing(/550/, "failed") }]);
  expect(run("feedback", "list").stdout).toMatch(/'; -- .* 🎲/);

  await mailpit.refuseRecipients(0);
  expect(run("feedback", "retry").stdout).toContain("queued again: 1");
  await expect.poll(mailpit.all).toHaveLength(1);
  expect([run("feedback", "delete", reference).status, run("feedback", "delete", reference).status]).toEqual([
    0, 1,
  ]);
  expect(list()).toEqual([]);
  expect(run("backup", "copy").stderr).toContain("pg_dump");
});

test("a data folder is copied, twice if need be, and its games go on", async ({ sandbox }) => {
  const before = await sandbox.serve();
  await before.post(note());
  const { code, clients } = await startGame(before.url, 2);
  await playUnoMove(clients);
  await before.stop();

  const database = await startPostgres(sandbox);
  const copy = () => sandbox.parlour(["copy-to-postgres", ...database.flags]).stdout;
  expect(copy()).toBe("Messages copied: 1. Already there: 0.\nRooms copied: 1. Already there: 0.\n");
  expect(copy()).toBe("Messages copied: 0. Already there: 1.\nRooms copied: 0. Already there: 1.\n");
  const list = sandbox.parlour(["feedback", "list", "--json", ...database.flags]);
  expect(JSON.parse(list.stdout)).toEqual(sandbox.stored());

  const { url, stop } = await sandbox.serve(database.flags);
  const back = await Promise.all(clients.map(({ token }) => Client.knock(url, code, token)));
  expect(back.map((client) => board(client).hand)).toEqual(clients.map((client) => board(client).hand));
  await catchUp(back);
  expect(await playUnoMove(back)).toBeUndefined();

  await stop();
  database.ask(
    `UPDATE room SET state = jsonb_set(state::jsonb, '{data,sitting,game,uno,log,entries}', '[]')`,
  );
  const check = sandbox.parlour(["check-rooms", ...database.flags]);
  expect([check.status, check.stdout]).toEqual([
    1,
    expect.stringContaining(`Room ${code}: its log doesn't lead`),
  ]);
});

test("metrics are served on their own address only", async ({ sandbox }) => {
  const server = await sandbox.serve(["--metrics-listen", "127.0.0.1:0"]);
  const [, address] = server.output().match(/Metrics are at (\S+)/);
  const { clients } = await startGame(server.url, 3);
  await playUnoMove(clients);
  await server.post(note());
  const lines = (await (await fetch(address)).text()).split("\n");
  const expected = ["rooms 1", "sockets 3", "moves_total 1", "commit_seconds_count 6", "mail_waiting 1"];
  expect(lines).toEqual(expect.arrayContaining(expected.map((line) => `parlour_${line}`)));
  expect([await status(`${server.url}/metrics`), await status(`${server.url}/readyz`)]).toEqual([404, 200]);
});
