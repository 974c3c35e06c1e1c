import { once } from "node:events";
import { askForRoom, Client, fillRoom, makeRoom, newToken } from "../../support/room_client";
import { expect, test } from "../../support/test";

const ANOTHER_CLIENT = { "x-forwarded-for": "192.0.2.7" };

test("another site's page can neither make a room nor open a socket", async ({ siteUrl }) => {
  const foreign = { origin: "https://other.example" };
  const refusal = await askForRoom(siteUrl, "uno", foreign);
  expect([refusal.status, await refusal.json()]).toEqual([403, { refused: "origin" }]);
  const code = await makeRoom(siteUrl);
  await expect(Client.knock(siteUrl, code, newToken(), foreign)).rejects.toThrow("403");
  const own = await Client.knock(siteUrl, code, newToken(), { origin: siteUrl });
  expect(own.heard).toEqual([{ door: { kind: "uno", people: 0 } }]);
  own.hangUp();
});

test("with --allow-any-origin it can, and can read its room's code", async ({ sandbox }) => {
  const [{ url }, foreign] = [
    await sandbox.serve(["--allow-any-origin"]),
    { origin: "https://other.example" },
  ];
  const answer = await askForRoom(url, "uno", foreign);
  expect(answer.headers.get("access-control-allow-origin")).toBe("*");
  const guest = await Client.knock(url, (await answer.json()).code, newToken(), foreign);
  expect(guest.heard[0].door).toBeTruthy();
});

test("rooms are limited for each client, and in all", async ({ sandbox }) => {
  const { url, output } = await sandbox.serve(["--rooms-per-hour", "2", "--max-rooms", "3"]);
  const answers = [];
  for (const headers of [{}, {}, {}, ANOTHER_CLIENT, ANOTHER_CLIENT]) {
    const answer = await askForRoom(url, "uno", headers);
    answers.push(`${answer.status} ${(await answer.json()).refused ?? "made"}`);
  }
  expect(answers).toEqual(["201 made", "201 made", "429 too_many_rooms", "201 made", "503 server_full"]);
  expect((await askForRoom(url, "chess")).status).toBe(400);
  await expect.poll(output).toMatch(/over --rooms-per-hour.*at --max-rooms/s);
});

test("sockets are limited for each client", async ({ sandbox }) => {
  const { url } = await sandbox.serve(["--sockets-per-client", "2"]);
  const { code, clients } = await fillRoom(url, 2);
  expect(await new Client(url, code).closed).toBe("too_many_sockets");
  expect((await Client.knock(url, code, newToken(), ANOTHER_CLIENT)).heard[0].door).toBeTruthy();
  clients[1].hangUp();
  await expect(async () => expect((await Client.knock(url, code)).heard[0].door).toBeTruthy()).toPass();
});

test("after too many wrong codes a right one tells nothing, but a room's own people still get in", async ({
  sandbox,
}) => {
  const { url } = await sandbox.serve(["--wrong-codes-per-hour", "2"]);
  const founder = newToken();
  const elsewhere = { method: "POST", body: JSON.stringify({ token: founder }), headers: ANOTHER_CLIENT };
  const { code } = await (await fetch(`${url}/api/rooms`, elsewhere)).json();
  const reasons = [];
  for (const guess of ["CFHJKLMQ", "CFHJKLMQ", "CFHJKLMQ", "CFHJKLMR", "CFHJKLMS", code, "CFHJKLMQ"])
    reasons.push(await (await Client.knock(url, guess)).closed);
  const [wrong, barred] = ["no_such_room", "too_many_guesses"];
  expect(reasons).toEqual([wrong, wrong, wrong, wrong, barred, barred, wrong]);

  expect((await Client.knock(url, code, founder)).heard[0].door).toBeTruthy();
  for (const classroom of [code, await makeRoom(url)])
    expect((await Client.join(url, classroom, "Classmate")).view.members).toHaveLength(1);
});

test("a bad message gets a typed refusal, and a large one or a flood closes only its own socket", async ({
  sandbox,
}) => {
  const { url } = await sandbox.serve();
  const { code, clients } = await fillRoom(url, 3);
  const [host, wordy, hasty] = clients;
  const isRefusal = (reply) => reply.refused;
  for (const request of [{}, null, { do: { id: -1, command: "start" } }, { react: "rude" }])
    expect(await host.exchange(request, isRefusal)).toEqual({ refused: { id: null, reason: "malformed" } });
  for (const command of ["dance", { choose: { rules: { jumpin: true } } }])
    expect(await host.command(command)).toBe("malformed");
  expect(await host.command({ choose: { rules: { jump_in: true } } })).toBeUndefined();
  expect(host.view.choice.rules).toMatchObject({ jump_in: true, stacking: "same_type" });
  host.send({ react: "wow" });
  expect((await host.exchange({ react: "wow" }, isRefusal)).refused.reason).toBe("too_fast");

  wordy.send({ join: { name: "a".repeat(2048) } });
  expect(await wordy.closed).toBe("too_large");
  for (let count = 0; count < 301; count++) hasty.send("ping");
  expect(await hasty.closed).toBe("too_fast");
  const rude = new Client(url, code);
  await once(rude.socket, "open");
  rude.send("ping");
  expect(await rude.closed).toBe("no_hello");
  expect(await host.command("add_bot")).toBeUndefined();
});

test("a client that stops reading is dropped, while the others play on", async ({ sandbox }) => {
  const { url } = await sandbox.serve();
  const [host, deaf] = (await fillRoom(url, 2)).clients;
  deaf.socket.pause();
  for (let change = 0; change < 100; change++)
    expect(await host.command({ lock: change % 2 === 0 })).toBeUndefined();
  await host.until(() => host.view.members[1].away);
  expect(await host.command("add_bot")).toBeUndefined();
});
