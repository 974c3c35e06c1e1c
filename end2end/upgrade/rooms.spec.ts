// An earlier release's server is swapped for this one in the middle of online games.
import { note } from "../support/feedback";
import { OWNER, startMailpit } from "../support/mailpit";
import { startPostgres } from "../support/postgres";
import { Client, findPairs, makeRoom } from "../support/room_client";
import { byTouch, moveInUno, whoeverHas } from "../support/room_players";
import { expectConnection, gather, SOCKET_NOISE, start } from "../support/rooms";
import { freePort, type Sandbox } from "../support/sandbox";
import { expect, reload, test } from "../support/test";
import { cardsInHand } from "../support/uno";
import { serveEarlier } from "./earlier";

test.use({ expectedNoise: [SOCKET_NOISE] });

const STORES = {
  SQLite: async () => [],
  PostgreSQL: async (sandbox: Sandbox) => (await startPostgres(sandbox)).flags,
};

/** Two bare clients, one of whom has made a move. They say only what the first release understood. */
async function beginRace(url: string) {
  const code = await makeRoom(url, "race");
  const racers: Client[] = [];
  for (const name of ["Cy", "Di"]) {
    racers.push(await Client.knock(url, code, undefined, {}, {}));
    await racers.at(-1).exchange({ join: { name } });
  }
  const [first] = racers;
  await first.command("start");
  await first.until(() => !first.view.game.starts_in);
  expect(await first.act(0)).toBeUndefined();
  return { code, tokens: racers.map(({ token }) => token), cards: first.view.game.scene.board.cards };
}

for (const [name, storeFor] of Object.entries(STORES)) {
  test(`rooms and mail go on, on ${name}`, async ({ sandbox, newPhone }) => {
    const flags = ["--listen", `127.0.0.1:${await freePort()}`, ...(await storeFor(sandbox))];
    const [earlier, phones] = [await serveEarlier(sandbox, flags), [await newPhone(), await newPhone()]];
    const hands = () => Promise.all(phones.map(cardsInHand));
    await gather(phones, `${earlier.url}/uno`);
    await start(phones, "No limit");
    for (let move = 0; move < 3; move++) await moveInUno(phones, () => byTouch);
    await whoeverHas(phones, ["[data-turn=you]"]);
    const [held, race] = [await hands(), await beginRace(earlier.url)];
    expect((await earlier.post(note())).status).toBe(200);

    await earlier.stop();
    for (const page of phones) await expectConnection(page, "reconnecting");
    const mailpit = await startMailpit(sandbox);
    const { url } = await sandbox.serve([...flags, ...mailpit.flags]);
    await mailpit.mailTo(OWNER);

    const racers = await Promise.all(race.tokens.map((token) => Client.knock(url, race.code, token)));
    const { cards } = racers[0].view.game.scene.board;
    expect(cards).toEqual(race.cards);
    expect(await racers[0].act(1)).toBeUndefined();
    await findPairs(racers[1], cards.length / 2);

    // One phone stays on the earlier release's page.
    await reload(phones[1]);
    for (const page of phones) await expectConnection(page, "live");
    await expect.poll(hands).toEqual(held);
    while (await moveInUno(phones, () => byTouch));
    for (const page of phones) await expect(page.getByRole("dialog", { name: /wins?!/ })).toBeVisible();
  });
}
