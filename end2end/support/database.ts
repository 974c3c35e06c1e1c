import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { note } from "./feedback";
import { ROOT, type Sandbox } from "./sandbox";

const PAGE = 4096;

/** Leaves a database whose messages each take up one of its pages. */
export async function fill(sandbox: Sandbox, count: number) {
  const server = await sandbox.serve();
  for (let number = 0; number < count; number++) {
    const message = note(number).message.padEnd(0.75 * PAGE, ".");
    expect((await server.post({ ...note(number), message })).status).toBe(200);
  }
  await server.stop();
}

/** Ruins the pages that hold these texts. */
export function damage(file: string, ...texts: string[]) {
  const bytes = readFileSync(file);
  for (const text of texts) {
    const start = Math.floor(bytes.lastIndexOf(text) / PAGE) * PAGE;
    bytes.fill(0xff, start, start + PAGE);
  }
  writeFileSync(file, bytes);
}

export const roomsFile = (sandbox: Sandbox) => `${sandbox.dataDir}/rooms.sqlite3`;

/** Returns what the statements print, with `|` between columns. */
export const askRooms = (sandbox: Sandbox, sql: string) =>
  execFileSync("sqlite3", ["-bail", roomsFile(sandbox)], { input: sql, encoding: "utf8" }).trim();

/** As the first release stored them: a game of each kind, under way, and used just now. */
export function storeReleasedRooms(sandbox: Sandbox) {
  mkdirSync(sandbox.dataDir);
  askRooms(sandbox, readFileSync(`${ROOT}/server/fixtures/rooms-1.sql`, "utf8"));
  askRooms(sandbox, "UPDATE room SET used_at = unixepoch()");
}
