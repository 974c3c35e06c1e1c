// A bad network between a page and a server on loopback.
import { connect, type Socket } from "node:net";
import type { Sandbox } from "./sandbox";

/** One slow line for all of a browser's connections. A tab's own throttling wouldn't reach its service worker. */
export async function slowLine(sandbox: Sandbox, serverUrl: string, bytesPerSecond: number, latency: number) {
  let freeAt = 0;
  const { port } = await sandbox.listen((client) => {
    const server = connect(Number(new URL(serverUrl).port), "127.0.0.1").setNoDelay();
    sandbox.onClose(() => server.destroy());
    client.setNoDelay().on("data", (part) => setTimeout(() => server.write(part), latency));
    // A packet or two at a time, so that connections take turns.
    const pass = async () => {
      for await (const part of server) {
        for (let start = 0; start < part.length; start += 3000) {
          const piece = part.subarray(start, start + 3000);
          freeAt = Math.max(freeAt, performance.now() - 5) + (1000 * piece.length) / bytesPerSecond;
          await new Promise((due) => setTimeout(due, freeAt - performance.now()));
          client.write(piece);
        }
      }
    };
    pass().catch(() => client.destroy());
  });
  return `http://127.0.0.1:${port}`;
}

/** `delay` is in milliseconds, each way. */
export async function badNetwork(sandbox: Sandbox, serverUrl: string, delay = 0) {
  const silenced = new Set<Socket>();
  const clients: Socket[] = [];
  let isDown = false;
  let held: (() => void)[] | undefined;
  const { port } = await sandbox.listen((client) => {
    if (isDown) return void client.destroy();
    clients.push(client.setNoDelay());
    const server = connect(Number(new URL(serverUrl).port), "127.0.0.1").setNoDelay();
    server.on("error", () => {});
    sandbox.onClose(() => server.destroy());
    const pass = (action: () => void) =>
      silenced.has(client) || held?.push(action) || setTimeout(action, delay);
    for (const [from, to] of [
      [client, server],
      [server, client],
    ]) {
      from.on("data", (part) => pass(() => to.write(part)));
      from.on("close", () => pass(() => to.end()));
    }
  });
  return {
    url: `http://127.0.0.1:${port}`,
    /** Every open connection stays open and carries nothing more, as after a phone has slept. */
    silence() {
      for (const client of clients.splice(0)) silenced.add(client);
    },
    /** Everything waits on its way. Returns a function that lets it go on. */
    hold() {
      held = [];
      return () => {
        for (const action of held) setTimeout(action, delay);
        held = undefined;
      };
    },
    cut() {
      isDown = true;
      for (const client of clients.splice(0)) client.destroy();
    },
    mend() {
      isDown = false;
    },
  };
}
