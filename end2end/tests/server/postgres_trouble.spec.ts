// PostgreSQL as hosts really run it: standbys, locks, few connections, and their own certificates.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readFileSync } from "node:fs";
import { type Database, PASSWORD, startPostgres } from "../../support/postgres";
import { Client, catchUp, playUnoMove, startGame } from "../../support/room_client";
import { ROOT, type Sandbox } from "../../support/sandbox";
import { expect, test } from "../../support/test";

const readiness = async (url: string) => (await fetch(`${url}/readyz`)).status;

/** Connects these members again, and makes a move. */
const playOn = (url: string, code: string, clients: Client[]) =>
  expect(async () => {
    const back = await Promise.all(clients.map(({ token }) => Client.knock(url, code, token)));
    await catchUp(back);
    expect(await playUnoMove(back)).toBeUndefined();
  }).toPass({ timeout: 60_000 });

function setReadOnly(database: Database, value: string) {
  database.ask(`ALTER SYSTEM SET default_transaction_read_only = ${value}`);
  database.ask("SELECT pg_reload_conf()");
}

test("after a failover a server moves to the host that takes writes, and isn't ready until then", async ({
  sandbox,
}) => {
  const [first, second] = [await startPostgres(sandbox), await startPostgres(sandbox)];
  const both = first.url.replace(`:${first.port}`, `:${first.port},127.0.0.1:${second.port}`);
  await (await sandbox.serve(second.flags)).stop();
  setReadOnly(second, "on");
  const { url, output } = await sandbox.serve(["--database-url", both]);
  await Promise.all([0, 1, 2].map(() => startGame(url, 2)));

  setReadOnly(first, "on");
  await expect.poll(output).toContain("rooms wait for the database");
  await expect.poll(() => readiness(url)).toBe(503);
  setReadOnly(second, "off");
  await expect.poll(() => readiness(url)).toBe(200);
  for (const { clients } of await Promise.all([0, 1, 2].map(() => startGame(url, 2))))
    expect(await playUnoMove(clients)).toBeUndefined();
  expect(second.ask("SELECT count(*) FROM room")).toEqual(["3"]);
});

test("queries that time out behind a lock leave no backend behind", async ({ sandbox }) => {
  const database = await startPostgres(sandbox);
  const { url } = await sandbox.serve([...database.flags, "--database-connections", "3"]);
  const { code, clients } = await startGame(url, 2, { clock: "off" });
  const outsider = spawn(`${ROOT}/scripts/postgres.sh`, ["--psql", "-XAtq", database.url]);
  sandbox.onClose(() => outsider.kill());
  outsider.stdin.write("BEGIN; LOCK room; SELECT 'locked';\n");
  await once(outsider.stdout, "data");

  for (let wave = 0; wave < 3; wave++)
    await Promise.all([0, 1, 2].map(() => fetch(`${url}/api/rooms`, { method: "POST" })));
  const backends = () =>
    Number(database.ask("SELECT count(*) FROM pg_stat_activity WHERE application_name = 'parlour'"));
  await expect.poll(backends).toBeLessThanOrEqual(4);
  outsider.stdin.end();
  await playOn(url, code, clients);
});

test("at the database's limit of connections rooms share those that they have, and the log says so", async ({
  sandbox,
}) => {
  const database = await startPostgres(sandbox);
  database.ask(`CREATE ROLE tenant LOGIN PASSWORD '${PASSWORD}' CONNECTION LIMIT 2`);
  const asTenant = database.url.replace("parlour:", "tenant:");
  expect(sandbox.parlour(["serve", "--database-url", asTenant]).stderr).toContain("must own the database");
  database.ask("ALTER DATABASE postgres OWNER TO tenant");

  const server = await sandbox.serve(["--database-url", asTenant]);
  const tables = await Promise.all(
    Array.from({ length: 8 }, () => startGame(server.url, 2, { clock: "off" })),
  );
  for (const refusal of await Promise.all(tables.map(({ clients }) => playUnoMove(clients))))
    expect(refusal).toBeUndefined();
  expect(server.output()).toContain("takes no more connections");
});

test("a database is reached by its socket's folder", async ({ sandbox }) => {
  const database = await startPostgres(sandbox);
  const [folder] = database.ask("SHOW unix_socket_directories");
  const url = `postgres://parlour:unused@/postgres?host=${folder}&port=${database.port}`;
  expect(sandbox.parlour(["feedback", "list", "--database-url", url]).stdout).toBe("No feedback.\n");
});

test("rooms that the first release stored open in mid-game", async ({ sandbox }) => {
  const database = await startPostgres(sandbox);
  const [room] = readFileSync(`${ROOT}/app/rooms/fixtures/rooms-1.jsonl`, "utf8").split("\n");
  for (const step of ["postgres/schema-1", "outbox/schema-2"])
    database.ask(
      `SET client_min_messages = error; ${readFileSync(`${ROOT}/server/src/${step}.sql`, "utf8")}`,
    );
  database.ask(`CREATE TABLE schema_step (step INTEGER PRIMARY KEY); INSERT INTO schema_step VALUES (1), (2);
    INSERT INTO room (code, version, used_at, state) VALUES ('CFHJKLMQ', 20, extract(epoch FROM now()), '${room}')`);
  const { url } = await sandbox.serve(database.flags);
  const first = await Client.knock(url, "CFHJKLMQ", "1".padStart(32, "0"));
  expect(first.view.game).toMatchObject({ kind: "uno", seat: 0, winners: null });
  expect(await first.command({ lock: true })).toBeUndefined();
  expect(sandbox.parlour(["check-rooms", ...database.flags]).stdout).toBe("Rooms that are sound: 1.\n");
});

/** Returns its file. With no `signer` it calls itself an authority, and has its name only in its subject. */
function certify(folder: string, name: string, signer?: string) {
  const file = `${folder}/${name}.pem`;
  const asLeaf = ["-addext", `subjectAltName=DNS:${name}`, "-addext", "basicConstraints=CA:FALSE"];
  const signing = signer ? ["-CA", signer, "-CAkey", `${signer}.key`, ...asLeaf] : [];
  const request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", `/CN=${name}`, ...signing];
  execFileSync("openssl", [...request, "-keyout", `${file}.key`, "-out", file], { stdio: "pipe" });
  chmodSync(`${file}.key`, 0o600);
  return file;
}

/** Returns a way to connect with these options, which gives the error if there is one. */
async function withCertificate(sandbox: Sandbox, make: (folder: string) => string) {
  let shown: string;
  const { url } = await startPostgres(sandbox, (folder) => {
    shown = make(folder);
    return ["ssl=on", `ssl_cert_file=${shown}`, `ssl_key_file=${shown}.key`];
  });
  const connect = (options: string, host = "127.0.0.1") =>
    sandbox.parlour(["feedback", "list", "--database-url", `${url.replace("127.0.0.1", host)}?${options}`])
      .stderr;
  return { shown, connect };
}

test("verify-ca checks the authority and not the name, and each refusal names its remedy", async ({
  sandbox,
}) => {
  const [authority, stranger] = ["authority", "stranger"].map((name) => certify(sandbox.folder, name));
  const { connect } = await withCertificate(sandbox, (folder) => certify(folder, "db.example", authority));
  expect(connect(`sslrootcert=${authority}&sslmode=verify-ca`)).toBe("");
  expect(connect(`sslrootcert=${authority}`)).toMatch(/not valid for name.*add sslmode=verify-ca/);
  for (const options of [`sslrootcert=${stranger}&sslmode=verify-ca`, "sslmode=verify-ca"])
    expect(connect(options)).toMatch(/invalid peer certificate.*add sslrootcert=FILE/);
});

test("a self-signed certificate is trusted as sslrootcert, and no other with its name", async ({
  sandbox,
}) => {
  const { shown, connect } = await withCertificate(sandbox, (folder) => certify(folder, "localhost"));
  expect(connect(`sslrootcert=${shown}`, "localhost")).toBe("");
  expect(connect(`sslrootcert=${shown}&sslmode=verify-ca`)).toBe("");
  expect(connect(`sslrootcert=${shown}`)).toContain("add sslmode=verify-ca");
  expect(connect(`sslrootcert=${certify(sandbox.folder, "localhost")}`, "localhost")).toContain(
    "invalid peer certificate",
  );
});
