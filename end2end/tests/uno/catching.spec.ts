// Calling and catching automatically, among people.
import { Client, catchUp, makeRoom, playUnoMove } from "../../support/room_client";
import { join, tokenOf } from "../../support/rooms";
import { button, expect, open, stopClock, store, test } from "../../support/test";
import { hand, inHand, opponent, sitDown } from "../../support/uno";

const AUTOMATIC = { "parlour.preferences": '{"version":1,"data":{"automatic_uno":true}}' };

const board = (client: Client) => client.view.game.scene.board;
const lastButOne = (client: Client) =>
  board(client).seats[board(client).viewer].cards === 2 && board(client).moves.find((move) => move.play);

/** The loser keeps every card, until the other can go down to one. Returns the other. */
async function playToLastButOne(url: string, code: string, token: string, loser: string) {
  for (;;) {
    // A new socket has a new allowance of messages.
    const clients = await Promise.all([token, loser].map((one) => Client.knock(url, code, one)));
    await catchUp(clients);
    while (clients[0].heard.length < 100) {
      if (lastButOne(clients[0])) return clients[0];
      if (clients[0].view.game.winners) {
        for (const client of clients) await client.command("rematch");
        await catchUp(clients);
      } else await playUnoMove(clients, loser);
    }
  }
}

test("a friend who forgets to call has a moment, and is then caught", async ({ page, baseURL }) => {
  await stopClock(page);
  await store(page, AUTOMATIC);
  const code = await makeRoom(baseURL);
  const host = await Client.join(baseURL, code, "Bo");
  await join(page, `/room/${code}`, "Ann");
  await host.command("start");
  await open(page, "/");
  const bo = await playToLastButOne(baseURL, code, host.token, await tokenOf(page));
  await open(page, `/room/${code}`);
  await expect(page.getByTestId("hand")).toBeVisible();

  await bo.act({ move: lastButOne(bo) });
  await expect(button(page, "Catch Bo")).toBeVisible();
  await page.clock.runFor(2500);
  await bo.until(() => board(bo).exposed === null);
  expect(board(bo).seats[board(bo).viewer].cards).toBe(3);
});

test("on a shared device, a bot is caught and each person's call is made", async ({ page }) => {
  await store(page, AUTOMATIC);
  await sitDown(page, ["R1 R2", "R3 R4", "G1"], { people: 2, exposed: 2, deck: "B7 B8 B9" });
  await expect(opponent(page, "Fox")).toContainText("3 cards");
  for (const [card, player] of [
    ["Red 1", "Player 1"],
    ["Red 3", "Player 2"],
  ]) {
    await button(page, "Show my cards").click();
    await inHand(page, card).click();
    await expect(hand(page)).toHaveCount(0);
    await expect(opponent(page, player)).toContainText("UNO!");
  }
});
