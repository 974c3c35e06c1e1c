// A whole class in one race, against a table of four. The load goes to a server on loopback, and ends by itself.
import { Client, joinClass, makeRoom } from "../support/room_client";
import { test } from "../support/test";
import { endlessFlips, play } from "./load";
import { aimFor, median, percentile } from "./measure";

const PACE = 1000 / 3;
const ROUNDS = 5;

async function race(url: string, count: number, screens: number) {
  const code = await makeRoom(url);
  const racers = await joinClass(url, code, count);
  const watching = await Promise.all(Array.from({ length: screens }, () => Client.screen(url, code)));
  await racers[0].command({ choose: { kind: "race", difficulty: "expert" } });
  await racers[0].command("start");
  for (const racer of racers) await racer.untilPlay();
  return { flips: endlessFlips(racers), clients: [...racers, ...watching] };
}

test("a flip in a class's race against one in a race of four", async ({ sandbox }) => {
  aimFor("a 99th percentile within 5x that of four, and no update over 10 kB");
  const { url, pid } = await sandbox.serve();
  const classes = [await race(url, 40, 2), await race(url, 40, 2), await race(url, 40, 2)];
  // The four play for longer, so that their 99th percentile rests on more than a few flips.
  const loads = [
    { name: "four", races: [await race(url, 4, 0)], seconds: 20 },
    { name: "forty, with two screens", races: classes.slice(0, 1), seconds: 8 },
    { name: "three such classes", races: classes, seconds: 8 },
  ].map((load) => ({ ...load, times: [] as number[] }));
  // In turns, so that each meets the same noise.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { races, seconds, times } of loads)
      times.push(
        ...(
          await play(
            races.flatMap(({ flips }) => flips),
            [pid],
            seconds,
            PACE,
          )
        ).times,
      );
  }
  const rounded = (figure: number) => Number(figure.toFixed(1));
  const row = ({ races, seconds, times }: (typeof loads)[0]) => ({
    "flips a second": Math.round(times.length / seconds / ROUNDS),
    "median, ms": rounded(median(times)),
    "99th, ms": rounded(percentile(times, 0.99)),
    "99th, against four": rounded(percentile(times, 0.99) / percentile(loads[0].times, 0.99)),
    "largest update, bytes": Math.max(
      ...races.flatMap(({ clients }) => clients.map(({ largest }) => largest)),
    ),
  });
  console.table(Object.fromEntries(loads.map((load) => [load.name, row(load)])));
});
