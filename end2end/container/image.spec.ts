// The image's last stage, built from the packaged program and run by Buildah, which needs no engine.
import { execFileSync, spawnSync } from "node:child_process";
import { chownSync, mkdirSync, readFileSync } from "node:fs";
import { note } from "../support/feedback";
import { databaseUrl, startPostgres } from "../support/postgres";
import { byTouch, moveInUno, whoeverHas } from "../support/room_players";
import { expectConnection, gather, SOCKET_NOISE, start } from "../support/rooms";
import { freePort, ROOT, type Sandbox } from "../support/sandbox";
import { expect, open, test } from "../support/test";
import { cardsInHand } from "../support/uno";

test.use({ expectedNoise: [SOCKET_NOISE] });

async function buildImage(sandbox: Sandbox) {
  const { folder } = sandbox;
  const command = [
    "buildah",
    "--storage-driver=vfs",
    `--root=${folder}/images`,
    `--runroot=${folder}/running`,
  ];
  const buildah = (...args: string[]) =>
    execFileSync(command[0], [...command.slice(1), ...args], { encoding: "utf8" }).trim();
  execFileSync(`${ROOT}/scripts/image_files.sh`, [`${folder}/built/image`]);
  mkdirSync(`${folder}/context`);
  buildah(
    "build",
    "--isolation=chroot",
    "--format=docker",
    `--build-context=build=${folder}/built`,
    `--file=${ROOT}/Dockerfile`,
    "--tag=parlour",
    `${folder}/context`,
  );
  const { config } = JSON.parse(buildah("inspect", "--type=image", "parlour")).Docker;
  const port = await freePort();

  /** In a new container, as an engine would start it. */
  async function run(...options: string[]) {
    const container = buildah("from", "--pull-never", "parlour");
    // An engine puts a volume that is given in the place of the image's own, and Buildah does the opposite.
    if (options.some((option) => option.startsWith("--volume")))
      buildah("config", "--volume=/data-", container);
    const inside = [...command, "run", "--isolation=chroot", `--env=PORT=${port}`, ...options];
    const running = await sandbox.launch(
      [...inside, container, "--", ...config.Entrypoint, ...config.Cmd],
      /serving at (\S+)\n/,
    );
    const pid = serverUnder(running.pid);
    sandbox.onClose(() => spawnSync("kill", ["-KILL", String(pid)]));
    const execWith =
      (...flags: string[]) =>
      (...args: string[]) =>
        spawnSync(inside[0], [...inside.slice(1), ...flags, container, "--", ...args], { encoding: "utf8" });
    const stop = () => {
      process.kill(pid, config.StopSignal);
      return running.ended;
    };
    return { ...running, pid, exec: execWith(), execAsRoot: execWith("--user=0"), stop };
  }
  const post = () =>
    fetch(`http://127.0.0.1:${port}/api/feedback`, { method: "POST", body: new URLSearchParams(note()) });
  return { config, run, post, url: `http://127.0.0.1:${port}` };
}

/** Buildah starts it through a few processes of its own. */
function serverUnder(pid: number): number {
  const child = Number(
    spawnSync("pgrep", ["--parent", String(pid)], { encoding: "utf8" }).stdout.split("\n")[0],
  );
  return child ? serverUnder(child) : pid;
}

const hands = (phones) => Promise.all(phones.map(cardsInHand));

test("a room's game and its feedback go on in the container that replaces theirs", async ({
  sandbox,
  newPhone,
}) => {
  const [image, volume, phones] = [
    await buildImage(sandbox),
    `${sandbox.folder}/volume`,
    [await newPhone(), await newPhone()],
  ];
  mkdirSync(volume);
  chownSync(volume, 10001, 10001);
  const first = await image.run(`--volume=${volume}:/data`);
  expect(readFileSync(`/proc/${first.pid}/status`, "utf8")).toMatch(/^Uid:\s+10001\s/m);
  const healthCheck = image.config.Healthcheck.Test.slice(1);
  expect(first.exec(...healthCheck).status).toBe(0);
  expect((await image.post()).status).toBe(200);
  await gather(phones, `${image.url}/uno`);
  await start(phones, "No limit");
  for (let move = 0; move < 3; move++) await moveInUno(phones, () => byTouch);
  await whoeverHas(phones, ["[data-turn=you]"]);
  const before = await hands(phones);

  expect(await first.stop()).toBe(0);
  expect(first.exec(...healthCheck).status).toBe(1);
  for (const page of phones) await expectConnection(page, "reconnecting");
  const second = await image.run(`--volume=${volume}:/data`);
  for (const page of phones) await expectConnection(page, "live");
  expect(await hands(phones)).toEqual(before);
  while (await moveInUno(phones, () => byTouch));
  await expect(phones[0].getByRole("dialog", { name: /wins?!/ })).toBeVisible();
  expect(second.exec("parlour", "backup", "/tmp/feedback.sqlite3").status).toBe(0);
  expect(second.execAsRoot("parlour", "restore", "/tmp/feedback.sqlite3").status).toBe(0);
  expect(second.exec("parlour", "feedback", "list").stdout).toContain("Message 0");
});

test("with no volume, database or mail server, it says that it takes no feedback", async ({
  sandbox,
  page,
}) => {
  const image = await buildImage(sandbox);
  const container = await image.run();
  expect(container.output()).toContain("Feedback is refused");
  const answer = await image.post();
  expect([answer.status, await answer.json()]).toEqual([503, "no_mailbox"]);
  await open(page, `${image.url}/feedback`);
  await expect(page.getByText("so it can’t take messages")).toBeVisible();
});

test("it obeys DATABASE_URL, and finds the database by its name", async ({ sandbox }) => {
  const [image, database] = [await buildImage(sandbox), await startPostgres(sandbox)];
  await image.run(`--env=DATABASE_URL=${databaseUrl(database.port).replace("127.0.0.1", "localhost")}`);
  expect((await image.post()).status).toBe(200);
  expect(
    sandbox.parlour(["feedback", "list", "--database-url", databaseUrl(database.port)]).stdout,
  ).toContain("Message 0");
});
