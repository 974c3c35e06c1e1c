// One address doing its worst within the limits, to a server on loopback that the test has started.
import { expect } from "@playwright/test";
import { Client, catchUp, playUnoMove, startGame } from "./room_client";

/** A room of 40 at the end of a long round of UNO, whose every update has the whole round. The host is first. */
export async function heavyRoom(url: string, headers = {}) {
  const { code, clients } = await startGame(url, 2, { clock: "off" }, headers);
  const tokens = clients.map(({ token }) => token);
  // A new socket has a new allowance of messages.
  const sitDown = async () => {
    const seated = await Promise.all(tokens.map((token) => Client.knock(url, code, token, headers)));
    await catchUp(seated);
    return seated;
  };
  let players = clients;
  for (let moves = 1; !players[0].view.game.winners; moves++) {
    if (moves % 100 === 0) players = await sitDown();
    // Whoever is near the end draws, until the round is long.
    const mover = players.find((one) => one.view.game.scene.board.moves.length > 0);
    const isShort = moves < 500 && mover.view.game.scene.board.hand.length < 5;
    expect(await playUnoMove(players, isShort ? mover.token : undefined)).toBeUndefined();
  }
  players = await sitDown();
  while (players.length < 40) {
    players.push(await Client.join(url, code, `Watcher ${players.length}`, headers));
    for (const { heard } of players) heard.splice(0, heard.length - 1);
  }
  return players;
}
