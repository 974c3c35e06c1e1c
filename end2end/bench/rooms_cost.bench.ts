// What a long game and a greedy client cost. All of this load goes to servers on loopback that the benchmark
// starts, and ends by itself.
import { readFileSync } from "node:fs";
import { setTimeout as after } from "node:timers/promises";
import { heavyRoom } from "../support/greed";
import { Client, makeRoom, startGame } from "../support/room_client";
import type { Sandbox } from "../support/sandbox";
import { test } from "../support/test";
import { cpuSeconds, endlessFlips, many, parlourTable, play, residentMegabytes } from "./load";
import { aimFor, median, percentile } from "./measure";

const GREEDY = { "x-forwarded-for": "192.0.2.66" };
/** Just within a socket's 150 messages in 5 s. */
const FASTEST_PACE = 36;

const bytesWritten = (pid: number) =>
  Number(readFileSync(`/proc/${pid}/io`, "utf8").match(/^write_bytes: (\d+)/m)[1]);

/** Returns a way for each of ten racers to flip one card, which finds no pair. */
async function endlessRace(url: string, headers = {}) {
  const { clients } = await startGame(url, 10, { kind: "race", difficulty: "expert" }, headers);
  const flips = endlessFlips(clients);
  return { clients, flipAll: () => Promise.all(flips.map((flip) => flip())) };
}

test("a game's 11,000th move against its 1,000th", async ({ sandbox }) => {
  aimFor("within 1.3x");
  const { url, pid } = await sandbox.serve(["--sockets-per-client", "100000"]);
  const races = await many(3, () => endlessRace(url));
  const flip = async (moves: number) => {
    const [bytes, cpu] = [bytesWritten(pid), cpuSeconds([pid])];
    for (let done = 0; done < moves; done += 10)
      await Promise.all([...races.map((race) => race.flipAll()), after(FASTEST_PACE)]);
    const count = moves * races.length;
    return {
      bytes: (bytesWritten(pid) - bytes) / count,
      "µs of CPU": ((cpuSeconds([pid]) - cpu) * 1e6) / count,
    };
  };
  // The 2,000 moves around each, so that the snapshots among them count.
  const early = await flip(2000);
  await flip(8000);
  const late = await flip(2000);
  const rows = Object.keys(early).map((figure) => [
    figure,
    {
      early: Math.round(early[figure]),
      late: Math.round(late[figure]),
      ratio: Number((late[figure] / early[figure]).toFixed(2)),
    },
  ]);
  console.table(Object.fromEntries(rows));
});

/** They read on, as fast as they can, and parse nothing. Each command is sent at the fastest pace allowed. */
function flood(sandbox: Sandbox, clients: Client[], commandFor: (client: Client, count: number) => unknown) {
  for (const client of clients) {
    client.socket.removeAllListeners("message");
    let count = 0;
    const pulse = setInterval(() => client.ask(commandFor(client, count++)), FASTEST_PACE);
    sandbox.onClose(() => clearInterval(pulse));
    sandbox.onClose(() => client.hangUp());
  }
}

const WORST: Record<string, (sandbox: Sandbox, url: string) => Promise<void>> = {
  "20 races of ten": async (sandbox, url) => {
    const races = await many(20, () => endlessRace(url, GREEDY));
    flood(
      sandbox,
      races.flatMap((race) => race.clients),
      (_, count) => ({ act: { game: 1, seen: 1e9, action: count % 2 } }),
    );
  },
  "5 rooms of 40, with long rounds in every update": async (sandbox, url) => {
    const rooms = [];
    while (rooms.length < 5) rooms.push(await heavyRoom(url, GREEDY));
    flood(sandbox, rooms.flat(), () => "return");
  },
  "60 rooms of one, with a commit for each command": async (sandbox, url) => {
    const hosts = await many(60, async () =>
      Client.join(url, await makeRoom(url, "uno", GREEDY), "Ann", GREEDY),
    );
    flood(sandbox, hosts, (_, count) => ({ lock: count % 2 === 0 }));
  },
};

for (const [name, begin] of Object.entries(WORST)) {
  test(`a bystander, while one address has ${name}`, async ({ sandbox }) => {
    aimFor("within 3x a quiet server's median");
    const { url, pid } = await sandbox.serve();
    const table = await parlourTable([url], (cleanup) => sandbox.onClose(cleanup));
    const moves = async () => (await play([table], [pid], 10, 50)).times;
    const quiet = await moves();
    await begin(sandbox, url);
    await moves();
    const cpu = cpuSeconds([pid]);
    const busy = await moves();
    const round = (figure: number) => Number(figure.toFixed(2));
    console.table({
      [name]: {
        "quiet, ms": round(median(quiet)),
        "busy, ms": round(median(busy)),
        ratio: round(median(busy) / median(quiet)),
        "busy 95th, ms": round(percentile(busy, 0.95)),
        "share of a core": round((cpuSeconds([pid]) - cpu) / 10),
        "resident, MB": residentMegabytes(pid),
      },
    });
  });
}
