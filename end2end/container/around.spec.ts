// What goes with the image: the compose file, Caddy, the release's workflow and its tarball.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { playUnoMove, startGame } from "../support/room_client";
import { freePort, ROOT } from "../support/sandbox";
import { expect, test } from "../support/test";

test("the compose file needs only a domain, and has PostgreSQL as an option", ({ sandbox }) => {
  cpSync(`${ROOT}/compose.yaml`, `${sandbox.folder}/compose.yaml`);
  const compose = (settings: string) => {
    writeFileSync(`${sandbox.folder}/.env`, settings);
    return spawnSync("docker-compose", ["config", "--format=json"], {
      cwd: sandbox.folder,
      encoding: "utf8",
    });
  };
  const services = (settings: string) =>
    JSON.parse(compose(`DOMAIN=games.example.org\n${settings}`).stdout).services;
  expect(compose("").stderr).toContain("set DOMAIN in .env");

  const plain = services("PARLOUR_OWNER_EMAIL=you@example.org");
  expect(Object.keys(plain)).toEqual(["caddy", "parlour"]);
  expect(plain.parlour.environment).toMatchObject({
    PARLOUR_PUBLIC_URL: "https://games.example.org",
    PARLOUR_OWNER_EMAIL: "you@example.org",
    DATABASE_URL: "",
  });
  const { parlour, postgres } = services("COMPOSE_PROFILES=postgres\nPOSTGRES_PASSWORD=c0ffee");
  expect(parlour.environment.DATABASE_URL).toBe("postgres://parlour:c0ffee@postgres/parlour?sslmode=disable");
  expect(postgres.environment).toEqual({ POSTGRES_USER: "parlour", POSTGRES_PASSWORD: "c0ffee" });
});

test("Caddy takes the Caddyfile for a domain, and passes a room's game on", async ({ sandbox }) => {
  const home = { XDG_DATA_HOME: sandbox.folder, XDG_CONFIG_HOME: sandbox.folder };
  execFileSync("caddy", ["validate", "--config", `${ROOT}/Caddyfile`], {
    env: { ...process.env, ...home, DOMAIN: "games.example.org" },
    stdio: "pipe",
  });

  const [server, site] = [await sandbox.serve(), `http://127.0.0.1:${await freePort()}`];
  writeFileSync(
    `${sandbox.folder}/Caddyfile`,
    readFileSync(`${ROOT}/Caddyfile`, "utf8").replace("parlour:3000", server.url),
  );
  await sandbox.launch(["caddy", "run"], /serving initial configuration/, { ...home, DOMAIN: site });
  const { clients } = await startGame(site, 2);
  expect(await playUnoMove(clients)).toBeUndefined();
});

test("the release's workflow passes actionlint", () => {
  const { status, stdout } = spawnSync("actionlint", [".github/workflows/release.yml"], {
    cwd: ROOT,
    encoding: "utf8",
  });
  expect([status, stdout]).toEqual([0, ""]);
});

test("the tarball says what it needs, and runs on a Debian that has nothing else", async ({ sandbox }) => {
  // This machine's own release, since the program needs a C library as new as its builder's.
  const release = readFileSync("/etc/os-release", "utf8").match(/^VERSION_CODENAME=(\w+)/m)[1];
  const root = `${sandbox.folder}/debian`;
  execFileSync("debootstrap", ["--variant=minbase", release, root], { stdio: "pipe" });
  execFileSync("tar", ["-xzf", `${ROOT}/dist/parlour.tar.gz`, "-C", `${root}/opt`]);
  expect(readFileSync(`${root}/opt/parlour/README.txt`, "utf8")).toMatch(
    /It needs Linux on \w+, with glibc \d/,
  );

  const inside = `mount -t proc proc ${root}/proc && exec chroot ${root} /opt/parlour/parlour "$@"`;
  const program = ["unshare", "--mount", "sh", "-c", inside, "-"];
  const server = await sandbox.serve([], { program, env: { PARLOUR_DATA_DIR: "/var/lib/parlour" } });
  const { clients } = await startGame(server.url, 2);
  expect(await playUnoMove(clients)).toBeUndefined();
});
