// Tables of real WebSocket clients on loopback, and what they cost a server. It reads /proc, so it needs Linux.
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as after } from "node:timers/promises";
import { Client, catchUp, makeRoom, playUnoMove } from "../support/room_client";

/** Makes one move, and returns when every seat has it. */
export type Table = () => Promise<unknown>;
export type OnClose = (cleanup: () => unknown) => void;

/** The players are dealt out over the servers. */
export async function parlourTable(urls: string[], onClose: OnClose, seats = 4): Promise<Table> {
  const [code, clients] = [await makeRoom(urls[0]), [] as Client[]];
  for (let seat = 0; seat < seats; seat++) {
    const client = await Client.join(urls[seat % urls.length], code, `Player ${seat}`);
    onClose(() => client.hangUp());
    clients.push(client);
  }
  const deal = () => clients[0].command("start").then(() => catchUp(clients));
  await clients[0].command({ choose: { clock: "long" } });
  await deal();
  return async () => {
    if (clients[0].view.game.winners) await deal();
    const refusal = await playUnoMove(clients);
    if (refusal) throw new Error(`a move was refused: ${JSON.stringify(refusal)}`);
    for (const { heard } of clients) heard.splice(0, heard.length - 1);
  };
}

/** Returns a way for each racer to flip one card, which finds no pair. */
export const endlessFlips = (racers: Client[]) =>
  racers.map((client): Table => {
    let [first, turns] = [0, 0];
    return async () => {
      const card = first + (turns++ % 2);
      const refusal = await client.act(card);
      if (refusal) throw new Error(`a flip was refused: ${JSON.stringify(refusal)}`);
      if (client.view.game.scene.board.cards[card].matched !== undefined) first += 2;
      client.heard.splice(0, client.heard.length - 1);
    };
  });

/** Twenty at a time. */
export async function many<T>(count: number, make: () => Promise<T>) {
  const made: T[] = [];
  const maker = async () => {
    while (count-- > 0) made.push(await make());
  };
  await Promise.all(Array.from({ length: 20 }, maker));
  return made;
}

function fields(pid: number | string) {
  try {
    return readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").map(Number);
  } catch {
    // It has just ended, or is no process.
    return [];
  }
}

/** Of these processes and their children, living or ended. */
export function cpuSeconds(pids: number[]) {
  const children = readdirSync("/proc").filter((pid) => /^\d+$/.test(pid) && pids.includes(fields(pid)[1]));
  const ticks = [...pids, ...children].flatMap((pid) => fields(pid).slice(11, 15));
  return ticks.reduce((sum, count) => sum + count) / 100;
}

export const residentMegabytes = (pid: number) =>
  Math.round(Number(readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s+(\d+)/)[1]) * 1024e-6);

/** Each table moves once in each `pace` milliseconds, or as soon as it can. */
export async function play(tables: Table[], pids: number[], seconds: number, pace = 0) {
  const [times, began, cpuBefore] = [[] as number[], performance.now(), cpuSeconds(pids)];
  const end = began + seconds * 1000;
  const playAt = async (move: Table, place: number) => {
    for (
      let due = began + (place / tables.length) * pace;
      Math.max(due, performance.now()) < end;
      due += pace
    ) {
      if (pace > 0) await after(due - performance.now());
      const sent = performance.now();
      await move();
      times.push(performance.now() - sent);
    }
  };
  await Promise.all(tables.map(playAt));
  return {
    times,
    perSecond: times.length / seconds,
    perCpuSecond: times.length / (cpuSeconds(pids) - cpuBefore),
  };
}
