// What a hosting platform sets, and an evening on the home network.
import { existsSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { note } from "../../support/feedback";
import { gather, join, people } from "../../support/rooms";
import { freePort } from "../../support/sandbox";
import { expect, test } from "../../support/test";

test("PORT is served on every interface, unless an address is given", async ({ sandbox }) => {
  const env = { PORT: String(await freePort()), PARLOUR_LISTEN: undefined };
  expect(sandbox.parlour(["check-health"], env).stderr).toContain("nothing answers");
  expect((await sandbox.serve([], { env })).url).toBe(`http://0.0.0.0:${env.PORT}`);
  expect(sandbox.parlour(["check-health"], env)).toMatchObject({ status: 0, stdout: "ok\n" });
  expect((await sandbox.serve(["--listen", "127.0.0.1:0"], { env })).url).toMatch(/^http:\/\/127\./);
});

test("outside the image, DATABASE_URL is named and left alone", async ({ sandbox }) => {
  const database = await sandbox.silentPort();
  const server = await sandbox.serve([], {
    env: { DATABASE_URL: `postgres://ann:secret@127.0.0.1:${database.port}/shop` },
  });
  expect((await server.post(note())).status).toBe(200);
  await expect.poll(server.output).toContain("DATABASE_URL is ignored");
  expect(server.output()).not.toContain("secret");
  expect([database.connections(), existsSync(sandbox.database)]).toEqual([0, true]);
});

test("--home-network prints an address that phones can reach, and a room's link has it", async ({
  sandbox,
  page,
  newPhone,
  expectedNoise,
}) => {
  const server = await sandbox.serve(["--home-network"], { env: { PARLOUR_LISTEN: "0.0.0.0:0" } });
  const address = new URL(server.output().match(/can scan that, or open (\S+)/)[1]);
  const own = Object.values(networkInterfaces())
    .flat()
    .filter(({ internal }) => !internal);
  expect(own.map((one) => one.address)).toContain(address.hostname);
  expect(server.output()).toMatch(/█▀▀▀▀▀█.+█▀▀▀▀▀█/);

  const link = await gather([page], `http://127.0.0.1:${address.port}/uno`);
  expect(new URL(link).origin).toBe(address.origin);
  await expect(page.getByText("This link works only on this device")).toHaveCount(0);
  expectedNoise.push(new RegExp(`^a request to ${address.origin}/`));
  await join(await newPhone(), link, "Bo");
  await expect(people(page)).toHaveCount(2);
});
