import {
  chmodSync,
  chownSync,
  copyFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { damage, fill } from "../../support/database";
import { note } from "../../support/feedback";
import { after, PROGRAM, ROOT, withSmallDisk } from "../../support/sandbox";
import { expect, test } from "../../support/test";

const NOBODY = 65534;
const refusal = (cause: string) => ({ status: 1, stdout: "", stderr: expect.stringContaining(cause) });

test("a private backup is made and restored while the server runs, and nothing is lost", async ({
  sandbox,
}) => {
  const server = await sandbox.serve();
  await server.post(note(0));
  const before = sandbox.stored();
  const backup = sandbox.parlour(["backup", "my backup"], {}, after("umask 0"));
  expect(backup).toMatchObject({ status: 0, stdout: "Messages backed up to my backup: 1.\n" });
  expect(statSync(`${sandbox.folder}/my backup`).mode & 0o777).toBe(0o600);

  await server.post(note(1));
  const restore = sandbox.parlour(["restore", "my backup"]);
  expect(restore.status, restore.stderr).toBe(0);
  expect(sandbox.stored()).toEqual(before);
  expect((await server.post(note(2))).status).toBe(200);
  expect(sandbox.stored()).toMatchObject([note(0), note(2)]);

  expect(sandbox.parlour(["restore", restore.stdout.match(/kept as (.*)\.\n/)[1]]).status).toBe(0);
  expect(sandbox.stored()).toMatchObject([note(0), note(1)]);
});

test("what root restores, the service can open", async ({ sandbox }) => {
  test.skip(process.getuid() !== 0 || process.platform !== "linux", "this takes root, and Linux's setpriv");
  await fill(sandbox, 1);
  expect(sandbox.parlour(["backup", "copy"]).status).toBe(0);
  const env = { PARLOUR_DATA_DIR: `${sandbox.folder}/service` };
  mkdirSync(env.PARLOUR_DATA_DIR, 0o700);
  chownSync(env.PARLOUR_DATA_DIR, NOBODY, NOBODY);
  expect(sandbox.parlour(["restore", "copy"], env).status).toBe(0);

  // The checkout may be closed to other users.
  chmodSync(sandbox.folder, 0o755);
  copyFileSync(PROGRAM, `${sandbox.folder}/parlour`);
  cpSync(`${ROOT}/dist/parlour/site`, `${sandbox.folder}/site`, { recursive: true });
  const program = ["setpriv", `--reuid=${NOBODY}`, `--regid=${NOBODY}`, "--clear-groups", "./parlour"];
  const service = await sandbox.serve([], { env, program });
  expect(sandbox.parlour(["feedback", "retry"], env).status).toBe(0);
  expect((await service.post(note(1))).status).toBe(200);
  expect(sandbox.parlour(["feedback", "list"], env, program).stdout).toMatch(/Message 0.*Message 1/s);
});

test("a backup that can't be made says why, and leaves no file", async ({ sandbox }) => {
  expect(sandbox.parlour(["backup", "copy"])).toMatchObject(refusal("no database"));
  await fill(sandbox, 1);
  expect(sandbox.parlour(["backup", sandbox.database])).toMatchObject(refusal("exists already"));
  expect(sandbox.parlour(["backup", "nowhere/copy"])).toMatchObject(refusal("nowhere/copy: No such file"));
  expect(sandbox.parlour(["backup", "copy"], {}, withSmallDisk(8))).toMatchObject(refusal("disk is full"));
  expect(readdirSync(sandbox.folder)).toEqual(["data"]);
});

test("a backup of a damaged database holds what can be read, and says so", async ({ sandbox }) => {
  await fill(sandbox, 3);
  damage(sandbox.database, "Message 1");
  expect(sandbox.parlour(["backup", "copy"])).toMatchObject(
    refusal("only the messages that could be read: 2"),
  );
  expect(sandbox.parlour(["restore", "copy"]).status).toBe(0);
  expect(sandbox.stored().map((entry) => entry.id)).toEqual([1, 3]);
});

test("a file that is no sound backup is refused, and the database stays", async ({ sandbox }) => {
  await fill(sandbox, 3);
  const before = readFileSync(sandbox.database);
  for (const [name, content] of Object.entries({ empty: "", text: "Dear diary", damaged: before })) {
    writeFileSync(`${sandbox.folder}/${name}`, content);
  }
  damage(`${sandbox.folder}/damaged`, "Message 1");
  for (const [name, cause] of [
    ["missing", "No such file"],
    ["data", "isn't a file"],
    ["empty", "isn't a backup"],
    ["text", "isn't a backup"],
    ["damaged", "is damaged"],
  ]) {
    expect(sandbox.parlour(["restore", name]), name).toMatchObject(refusal(cause));
  }
  expect(readdirSync(sandbox.dataDir)).toEqual(["feedback.sqlite3"]);
  expect(readFileSync(sandbox.database).equals(before)).toBe(true);
});

test("a message is erased from the damaged and the replaced database too, and the others stay there", async ({
  sandbox,
}) => {
  await fill(sandbox, 8);
  const backup = `${sandbox.folder}/backup.sqlite3`;
  sandbox.parlour(["backup", backup]);
  sandbox.parlour(["restore", backup]);
  damage(sandbox.database, "Message 3");
  await (await sandbox.serve()).stop();
  const holders = (text: string) =>
    readdirSync(sandbox.dataDir).filter((name) => readFileSync(`${sandbox.dataDir}/${name}`).includes(text));
  expect(holders("Message 2")).toHaveLength(3);
  for (const number of [2, 4, 7]) {
    const { status, stderr } = sandbox.parlour(["feedback", "delete", `${number + 1}`]);
    expect(status, stderr).toBe(0);
    expect([...holders(`Message ${number}`), ...holders(note(number).email)]).toEqual([]);
  }
  expect(holders("Message 5")).toHaveLength(3);
});

test("short messages leave no trace in a database that a restore has made", async ({ sandbox }) => {
  const server = await sandbox.serve();
  for (let number = 10; number < 22; number++)
    await server.post({ ...note(number), message: note(number).message.padEnd(350, ".") });
  sandbox.parlour(["backup", "copy.sqlite3"]);
  sandbox.parlour(["restore", "copy.sqlite3"]);
  for (const { id, email } of sandbox.stored()) {
    expect(sandbox.parlour(["feedback", "delete", `${id}`]).status).toBe(0);
    for (const name of readdirSync(sandbox.dataDir))
      expect(readFileSync(`${sandbox.dataDir}/${name}`).includes(email), name).toBe(false);
  }
  expect(sandbox.stored()).toEqual([]);
});
