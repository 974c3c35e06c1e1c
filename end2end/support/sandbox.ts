// Real processes on loopback, each ended with the test that started it.
import { type ChildProcess, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect } from "@playwright/test";

export const ROOT = resolve(import.meta.dirname, "../..");
export const PROGRAM = resolve(ROOT, process.env.PARLOUR_PROGRAM ?? "dist/parlour/parlour");
// The developer's own settings, a real mail server perhaps, must not reach a test.
const CLEAN_ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(PARLOUR_|MP_|PORT$|DATABASE_URL$)/.test(name)),
);

/** The program, started by a shell that has first run these commands. */
export const after = (commands: string) => ["bash", "-c", `${commands}; exec "$@"`, "-", PROGRAM];

/** The program, unable to grow any file past a size, as on a full disk. */
export const withSmallDisk = (kibibytes: number) => after(`trap '' XFSZ; ulimit -S -f ${kibibytes}`);

/** Changes that size for a running program. */
export const resizeDisk = (pid: number, size: string) =>
  execFileSync("prlimit", [`--pid=${pid}`, `--fsize=${size}:`]);

export class Sandbox {
  readonly folder = mkdtempSync(join(tmpdir(), "parlour-test-"));
  readonly dataDir = join(this.folder, "data");
  readonly database = join(this.dataDir, "feedback.sqlite3");
  private cleanups: (() => unknown)[] = [];

  /** Starts a program and waits until its output matches. */
  async launch(command: string[], ready: RegExp, env = {}) {
    const child = spawn(command[0], command.slice(1), { cwd: this.folder, env: { ...CLEAN_ENV, ...env } });
    this.cleanups.push(() => stop(child, "SIGKILL"));
    let output = "";
    const match = await new Promise<RegExpMatchArray>((found, failed) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.on("data", (chunk) => {
          output += chunk;
          const match = output.match(ready);
          if (match) found(match);
        });
      }
      child.on("error", failed).on("close", () => failed(new Error(`${command[0]} ended:\n${output}`)));
    });
    return {
      match,
      pid: child.pid,
      /** With its status. */
      ended: new Promise<number>((ended) => child.on("close", ended)),
      output: () => output,
      stop: (signal: NodeJS.Signals = "SIGTERM") => stop(child, signal),
    };
  }

  async serve(flags: string[] = [], { env = {}, program = [PROGRAM] } = {}) {
    const settings = { PARLOUR_LISTEN: "127.0.0.1:0", PARLOUR_DATA_DIR: this.dataDir, ...env };
    const server = await this.launch([...program, "serve", ...flags], /serving at (http:\S+)\n/, settings);
    const url = server.match[1];
    const post = (fields: Record<string, string>, headers = {}) =>
      fetch(`${url}/api/feedback`, {
        method: "POST",
        body: new URLSearchParams(fields),
        headers,
        redirect: "manual",
      });
    return { ...server, url, post };
  }

  /** Runs a `parlour` command to its end. */
  parlour(args: string[], env = {}, program = [PROGRAM]) {
    const settings = { ...CLEAN_ENV, PARLOUR_LISTEN: "127.0.0.1:0", PARLOUR_DATA_DIR: this.dataDir, ...env };
    return spawnSync(program[0], [...program.slice(1), ...args], {
      cwd: this.folder,
      env: settings,
      encoding: "utf8",
      timeout: 60_000,
      maxBuffer: 2 ** 26,
    });
  }

  stored() {
    const list = this.parlour(["feedback", "list", "--json"]);
    expect(list.status, list.stderr).toBe(0);
    return JSON.parse(list.stdout);
  }

  /** A port that accepts connections and never says a word. */
  silentPort() {
    return this.listen(() => {});
  }

  async listen(answer: (socket: Socket) => void) {
    const sockets: Socket[] = [];
    const server = createServer((socket) => {
      sockets.push(socket.on("error", () => {}));
      answer(socket);
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    const close = async () => {
      for (const socket of sockets) socket.destroy();
      await new Promise((closed) => server.close(closed));
    };
    this.cleanups.push(close);
    return { port: (server.address() as AddressInfo).port, connections: () => sockets.length, close };
  }

  onClose(cleanup: () => unknown) {
    this.cleanups.push(cleanup);
  }

  async close() {
    for (const cleanup of this.cleanups.reverse()) await cleanup();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

async function stop(child: ChildProcess, signal: NodeJS.Signals) {
  if (child.pid && child.exitCode === null && child.signalCode === null) {
    child.kill(signal);
    await once(child, "close");
  }
  return child.exitCode;
}

let portsTaken = 0;

/**
 * A port for a program that can't pick its own. It lies below the range that the system hands out,
 * in this worker's own block, so nothing else in the run can take it in the meantime.
 */
export async function freePort(): Promise<number> {
  const port = 21_000 + Number(process.env.TEST_PARALLEL_INDEX) * 500 + (portsTaken++ % 500);
  const probe = createServer().listen(port, "127.0.0.1");
  const isFree = await once(probe, "listening").then(
    () => true,
    () => false,
  );
  await new Promise((closed) => probe.close(closed));
  return isFree ? port : freePort();
}
