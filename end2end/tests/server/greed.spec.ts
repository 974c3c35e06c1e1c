// What one address can do to the others, under the default flags.
import { existsSync, readFileSync } from "node:fs";
import { heavyRoom } from "../../support/greed";
import { Client, catchUp, fillRoom, playUnoMove, startGame } from "../../support/room_client";
import { after } from "../../support/sandbox";
import { closed, dial } from "../../support/sockets";
import { expect, test } from "../../support/test";

const GREEDY = { "x-forwarded-for": "192.0.2.66" };

test("sockets that don't read cost little memory, whatever their room is sent", async ({ sandbox }) => {
  test.skip(!existsSync("/proc/self/status"), "this system has no /proc");
  test.slow();
  const { url, pid, output } = await sandbox.serve();
  const megabytes = (name: string) =>
    Number(readFileSync(`/proc/${pid}/status`, "utf8").match(`${name}:\\s+(\\d+)`)[1]) / 1000;
  const [host, ...others] = await heavyRoom(url, GREEDY);
  expect(JSON.stringify(host.update).length).toBeGreaterThan(20_000);
  const before = megabytes("VmHWM");
  for (const { socket } of others) socket.pause();
  for (let count = 0; count < 140; count++) host.ask({ lock: count % 2 === 0 });
  expect(await host.command({ lock: false })).toBeUndefined();
  // Queued whole, those updates would be 100 MB at least.
  expect(megabytes("VmHWM") - before).toBeLessThan(60);
  expect(await playUnoMove((await startGame(url, 2)).clients)).toBeUndefined();
  expect(output()).not.toContain("192.0.2.66");
});

test("a repeated id is answered to its sender alone, stores nothing and keeps no room", async ({
  sandbox,
}) => {
  const { url } = await sandbox.serve(["--room-lifetime", "4"]);
  const [pest, other] = (await startGame(url, 2, { clock: "off" })).clients;
  const [{ version }, heard] = [pest.update, other.heard.length];
  const repeat = () => pest.exchange({ do: { id: 0, command: "return" } }).catch(() => pest.heard.at(-1));
  expect((await repeat()).update.version).toBe(version);
  await expect.poll(repeat, { intervals: [200] }).toEqual({ closed: "expired" });
  await other.closed;
  expect(other.heard.slice(heard)).toEqual([{ closed: "expired" }]);
});

test("a client's use keeps only as many rooms as it may make in an hour", async ({ sandbox }) => {
  const { url, output } = await sandbox.serve(["--room-lifetime", "4", "--rooms-per-hour", "1"]);
  const hosts: Client[] = [];
  for (const maker of [1, 2]) {
    const { code, clients } = await fillRoom(url, 1, {}, { "x-forwarded-for": `192.0.2.${maker}` });
    hosts.push(await Client.knock(url, code, clients[0].token, GREEDY));
  }
  const use = (host: Client) => host.command({ lock: true }).catch(() => host.closed);
  const useBoth = async () => [await use(hosts[0]), await use(hosts[1])].sort();
  await expect.poll(useBoth, { intervals: [200] }).toEqual(["expired", undefined]);
  expect(output()).toContain("uses more rooms than --rooms-per-hour");
});

test("silent connections displace no player, and pages are still served", async ({ sandbox }) => {
  const server = await sandbox.serve(["--request-timeout", "600"], { program: after("ulimit -n 200") });
  const { clients } = await startGame(server.url, 10, { clock: "off" });
  const silent = [];
  for (let count = 0; count < 300; count++) silent.push((await dial(server.url)).resume());
  await closed(silent[200]);
  expect(await playUnoMove(clients)).toBeUndefined();
  await catchUp(clients);
  expect(clients[0].view.members.filter((member) => member.away)).toEqual([]);
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
});

test("players can't take every place, even from behind a proxy that lies", async ({ sandbox }) => {
  const server = await sandbox.serve(["--max-connections", "8"]);
  const { code, clients } = await fillRoom(server.url, 7);
  expect(await (await Client.knock(server.url, code, undefined, GREEDY)).closed).toBe("unavailable");
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
  expect(await clients[0].command("start")).toBeUndefined();
  expect(server.output()).toContain("at --max-connections");
});
