// All of this load goes to servers on loopback that the benchmark starts, and ends by itself.
import { once } from "node:events";
import { readdirSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import WebSocket from "ws";
import { startPostgres } from "../support/postgres";
import { freePort, Sandbox } from "../support/sandbox";
import { expect, test } from "../support/test";
import { many, type OnClose, parlourTable, play, residentMegabytes, type Table } from "./load";
import { aimFor, median, percentile } from "./measure";

const LIMITS = ["--rooms-per-hour", "--sockets-per-client", "--max-rooms"];
const UNLIMITED = LIMITS.flatMap((flag) => [flag, "100000"]);

type Contender = (
  sandbox: Sandbox,
) => Promise<{ pids: number[]; seat: (onClose: OnClose) => Promise<Table> }>;

async function launchScript(sandbox: Sandbox, script: string) {
  const port = await freePort();
  const command = [process.execPath, `${import.meta.dirname}/${script}`, `${port}`];
  const { pid } = await sandbox.launch(command, /ready/, { NODE_ENV: "production" });
  return { pid, url: `http://127.0.0.1:${port}` };
}

const peer =
  (name: string): Contender =>
  async (sandbox) => {
    const { pid, url } = await launchScript(sandbox, `peers/${name}_server.js`);
    const table = createRequire(import.meta.url)("./peers/tables.js")[`${name}Table`];
    return { pids: [pid], seat: (onClose) => table(url, onClose) };
  };

const parlour =
  (postgresServers: number): Contender =>
  async (sandbox) => {
    const database = postgresServers > 0 ? await startPostgres(sandbox) : undefined;
    const servers = await many(postgresServers || 1, () =>
      sandbox.serve([...UNLIMITED, ...(database?.flags ?? [])]),
    );
    const urls = servers.map((server) => server.url);
    const pids = [...servers.map((server) => server.pid), ...(database ? [database.pid()] : [])];
    return { pids, seat: (onClose) => parlourTable(urls, onClose) };
  };

test("moves for each second of CPU, against the peers", async () => {
  aimFor("3x boardgame.io on SQLite, and 1.2x on PostgreSQL");
  const contenders = {
    "boardgame.io": peer("boardgame"),
    Colyseus: peer("colyseus"),
    "Parlour on SQLite": parlour(0),
    "Parlour on PostgreSQL": parlour(1),
    "Two on PostgreSQL, sharing every room": parlour(2),
  };
  const rows = {};
  for (const [name, start] of Object.entries(contenders)) {
    const sandbox = new Sandbox();
    try {
      const { pids, seat } = await start(sandbox);
      const tables = await many(100, () => seat((cleanup) => sandbox.onClose(cleanup)));
      // Long enough to compile what is hot, and for games to be at every stage.
      await play(tables, pids, 6);
      const runs = [await play(tables, pids, 4), await play(tables, pids, 4), await play(tables, pids, 4)];
      const [perSecond, perCpuSecond] = ["perSecond", "perCpuSecond"].map((figure) =>
        Math.round(median(runs.map((run) => run[figure]))),
      );
      const ratio = Number((perCpuSecond / (rows["boardgame.io"]?.perCpuSecond ?? perCpuSecond)).toFixed(2));
      rows[name] = { perSecond, perCpuSecond, ratio, "resident, MB": residentMegabytes(pids[0]) };
    } finally {
      await sandbox.close();
    }
  }
  console.table(rows);
});

test("250 and 2,500 rooms, at 833 moves a second", async ({ sandbox }) => {
  aimFor("250 MB, a 99th percentile within 10x the echo's, and CPU for a move within 1.3x the smaller's");
  const [server, echo] = [await sandbox.serve(UNLIMITED), await launchScript(sandbox, "echo_server.js")];
  const bare = new WebSocket(echo.url.replace("http", "ws"));
  await once(bare, "open");
  sandbox.onClose(() => bare.terminate());
  const echoOnce = () => {
    bare.send("a".repeat(2000));
    return once(bare, "message");
  };
  const [tables, rows] = [[] as Table[], {}];
  for (const rooms of [250, 2500]) {
    const added = await many(rooms - tables.length, async () => {
      const move = await parlourTable([server.url], (cleanup) => sandbox.onClose(cleanup));
      for (let count = 0; count < 20; count++) await move();
      return move;
    });
    tables.push(...added);
    await play(tables, [server.pid], 3, rooms * 1.2);
    const [moves, echoes] = await Promise.all([
      play(tables, [server.pid], 21, rooms * 1.2),
      play([echoOnce], [echo.pid], 21, 20),
    ]);
    const [own, baseline] = [moves, echoes].map(({ times }) => Number(percentile(times, 0.99).toFixed(1)));
    rows[rooms] = {
      "µs of CPU for a move": Math.round(1e6 / moves.perCpuSecond),
      "99th, ms": own,
      "the echo's": baseline,
      ratio: Number((own / baseline).toFixed(1)),
      "resident, MB": residentMegabytes(server.pid),
    };
  }
  console.table(rows);
});

for (const kind of ["SQLite", "PostgreSQL"]) {
  test(`20,000 rooms come and go on ${kind}`, async ({ sandbox }) => {
    aimFor("flat memory and storage");
    const database = kind === "PostgreSQL" ? await startPostgres(sandbox) : undefined;
    const server = await sandbox.serve([...UNLIMITED, "--room-lifetime", "2", ...(database?.flags ?? [])]);
    const size = () => {
      // What its own vacuum does once a minute.
      database?.ask("VACUUM");
      if (database) return Number(database.ask("SELECT pg_database_size(current_database())"));
      return readdirSync(sandbox.dataDir).reduce(
        (sum, name) => sum + statSync(`${sandbox.dataDir}/${name}`).size,
        0,
      );
    };
    const check = () => sandbox.parlour(["check-rooms", ...(database?.flags ?? [])]).stdout;
    const rows = {};
    for (let rooms = 5000; rooms <= 20_000; rooms += 5000) {
      await many(5000, async () => {
        const cleanups = [];
        await (await parlourTable([server.url], (cleanup) => cleanups.push(cleanup), 2))();
        for (const cleanup of cleanups) cleanup();
      });
      await expect.poll(check).toBe("Rooms that are sound: 0.\n");
      rows[rooms] = {
        "resident, MB": residentMegabytes(server.pid),
        "database, MB": Number((size() / 1e6).toFixed(1)),
      };
    }
    console.table(rows);
  });
}
