import { expectMonitor, note } from "../../support/feedback";
import { startMailpit } from "../../support/mailpit";
import { POST, rawExchange } from "../../support/sockets";
import { expect, test } from "../../support/test";

test("the longest fields fit, and a larger body gets 413 before it is sent", async ({ sandbox }) => {
  const server = await sandbox.serve();
  const longest = { ...note(), name: "🎲".repeat(100), message: "🎲".repeat(10_000) };
  expect((await server.post({ ...longest, "odd[[field": "x" })).status).toBe(200);
  expect((await server.post({ ...longest, message: `${longest.message}!` })).status).toBe(422);
  expect((await server.post({})).status).toBe(422);
  expect(await rawExchange(server.url, `${POST}Content-Length: 131073\r\n\r\n`)).toMatch(/^HTTP\/1.1 413/);
  const chunk = `20001\r\n${"a".repeat(131_073)}`;
  expect(await rawExchange(server.url, `${POST}Transfer-Encoding: chunked\r\n\r\n${chunk}`)).toMatch(
    /^HTTP\/1.1 413/,
  );
  const latin1 = "name=Zo%EB&email=a@example.com&message=x";
  expect(await rawExchange(server.url, `${POST}Content-Length: ${latin1.length}\r\n\r\n${latin1}`)).toMatch(
    /^HTTP\/1.1 400/,
  );
  expect(sandbox.stored()).toMatchObject([longest]);
});

test("the honeypot and another site's origin are refused, unless switched off", async ({ sandbox }) => {
  const statuses = async (server) => [
    (await server.post({ ...note(1), website: "spam" })).status,
    (await server.post(note(2), { Origin: "https://elsewhere.example" })).status,
    (await server.post(note(3), { Origin: server.url })).status,
  ];
  expect(await statuses(await sandbox.serve())).toEqual([400, 403, 200]);
  expect(sandbox.stored()).toHaveLength(1);
  expect(
    await statuses(await sandbox.serve(["--no-honeypot"], { env: { PARLOUR_ALLOW_ANY_ORIGIN: "Yes" } })),
  ).toEqual([200, 200, 200]);
});

test("the 21st message in an hour gets 429, whatever an untrusted client claims to be", async ({
  sandbox,
}) => {
  const server = await sandbox.serve(["--trusted-proxies", "0"]);
  const from = (number: number) => server.post(note(number), { "X-Forwarded-For": `192.0.2.${number}` });
  for (let number = 0; number < 20; number++) expect((await from(number)).status).toBe(200);
  expect((await from(0)).status, "a retry").toBe(200);
  const refused = await from(20);
  expect(refused.status).toBe(429);
  expect(Number(refused.headers.get("Retry-After"))).toBeGreaterThan(3000);
  expect(sandbox.stored()).toHaveLength(20);
});

for (const flags of [[], ["--trusted-proxies", "1"]]) {
  test(`behind a proxy on this machine, each client has its own allowance with [${flags}]`, async ({
    sandbox,
  }) => {
    const server = await sandbox.serve([...flags, "--messages-per-hour", "1"]);
    const from = async (number: number, hops: string) =>
      (await server.post(note(number), { "X-Forwarded-For": hops })).status;
    expect([
      await from(1, "192.0.2.1"),
      await from(2, "192.0.2.2"),
      await from(3, "192.0.2.9, 192.0.2.1"),
    ]).toEqual([200, 200, 429]);
  });
}

for (const [flags, receipts] of [
  [[], [true, true, true, false]],
  [
    ["--receipts-per-day", "1"],
    [true, false, false, false],
  ],
  [["--no-receipts"], [false, false, false, false]],
] as const) {
  test(`receipts to one address with [${flags}]`, async ({ sandbox }) => {
    const server = await sandbox.serve([...(await startMailpit(sandbox)).flags, ...flags]);
    for (const [number, receipt] of receipts.entries()) {
      expect(await (await server.post({ ...note(number), email: "ann@example.com" })).json()).toMatchObject({
        receipt,
      });
    }
    expect(sandbox.stored().map((entry) => entry.receipt_mail.state !== "none")).toEqual(receipts);
  });
}

test("a full outbox refuses until the owner makes room", async ({ sandbox }) => {
  const server = await sandbox.serve(["--outbox-limit", "1"]);
  const { reference } = await (await server.post(note(1))).json();
  expect((await server.post(note(2))).status).toBe(503);
  await expectMonitor(server.url, "the outbox is full");
  expect(sandbox.parlour(["feedback", "delete", "7"]).stderr).toContain("no message has");
  expect(sandbox.parlour(["feedback", "delete", reference]).status).toBe(0);
  expect((await server.post(note(2))).status).toBe(200);
  expect(sandbox.stored()).toMatchObject([note(2)]);
});
