// A client of the rooms' protocol, as docs/protocol.md gives it.
import { randomBytes } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { expect } from "@playwright/test";
import WebSocket from "ws";

export const newToken = () => randomBytes(16).toString("hex");

export const askForRoom = (url: string, kind = "uno", headers = {}) =>
  fetch(`${url}/api/rooms`, { method: "POST", body: JSON.stringify({ kind }), headers });

export const makeRoom = async (url: string, kind = "uno", headers = {}): Promise<string> =>
  (await (await askForRoom(url, kind, headers)).json()).code;

/** Puts back what a brief update leaves out. */
function spellOut({ members, game }) {
  const fill = (item, usual) => Object.assign(item, { ...usual, ...item });
  for (const member of members)
    fill(member, { away: false, wins: 0, wants_rematch: false, plays_next: true });
  for (const seat of game?.seats ?? []) {
    const name = members.find(({ id }) => id === seat.member)?.name ?? null;
    fill(seat, { member: null, name, stood_in: false, vacant: false, awaited: false, time_left: null });
  }
  for (const progress of game?.scene.progress ?? []) fill(progress, { turn: false, out: false });
}

export class Client {
  readonly socket: WebSocket;
  /** Every reply so far. */
  readonly heard = [];
  /** The server's reason, or `undefined` if it gave none. */
  readonly closed: Promise<string | undefined>;
  private readonly news = new EventEmitter();
  /** The size of the largest, in bytes. */
  largest = 0;
  private spelt: object;
  private lastId = 0;
  private isClosed = false;

  constructor(
    url: string,
    code: string,
    readonly token = newToken(),
    headers = {},
  ) {
    this.socket = new WebSocket(`${url.replace("http", "ws")}/api/rooms/${code}/socket`, { headers });
    this.socket.on("error", () => {});
    this.socket.on("message", (text: Buffer) => {
      this.largest = Math.max(this.largest, text.length);
      this.heard.push(JSON.parse(String(text)));
      this.news.emit("change");
    });
    this.closed = new Promise((closed) =>
      this.socket.on("close", () => {
        this.isClosed = true;
        this.news.emit("change");
        closed(this.heard.at(-1)?.closed);
      }),
    );
  }

  /** Returns once the hello has its answer. */
  static async knock(
    url: string,
    code: string,
    token = newToken(),
    headers = {},
    hello: object = { brief: true },
  ) {
    const client = new Client(url, code, token, headers);
    await once(client.socket, "open");
    const answer = await client.exchange({ hello: { protocol: 1, token, ...hello } });
    client.lastId = answer.update?.acked ?? 0;
    return client;
  }

  static async join(url: string, code: string, name: string, headers = {}) {
    const client = await Client.knock(url, code, newToken(), headers);
    await client.exchange({ join: { name } });
    return client;
  }

  static screen(url: string, code: string, token = newToken(), headers = {}) {
    return Client.knock(url, code, token, headers, { brief: true, screen: true });
  }

  get update() {
    const { update } = this.heard.findLast((reply) => reply.update);
    if (update !== this.spelt) spellOut(update.view);
    this.spelt = update;
    return update;
  }

  /** Until there is a game, and any countdown is over. */
  untilPlay() {
    return this.until(() => this.view.game?.starts_in === null);
  }

  get view() {
    return this.update.view;
  }

  async until<T>(found: () => T) {
    while (!found()) {
      if (this.isClosed) throw new Error(`closed after ${JSON.stringify(this.heard.at(-1))}`);
      await once(this.news, "change");
    }
    return found();
  }

  send(request: unknown) {
    this.socket.send(JSON.stringify(request));
  }

  /** Sends a request, and returns the next reply that is wanted. */
  exchange(request: unknown, isWanted = (_reply) => true) {
    const from = this.heard.length;
    this.send(request);
    return this.until(() => this.heard.slice(from).find(isWanted));
  }

  ask(command: unknown) {
    this.send({ do: { id: ++this.lastId, command } });
  }

  /** Returns the reason if it is refused, and nothing once it is acknowledged. */
  async command(command: unknown) {
    const id = ++this.lastId;
    const isAnswer = (reply) => reply.update?.acked >= id || reply.refused?.id === id;
    return (await this.exchange({ do: { id, command } }, isAnswer)).refused?.reason;
  }

  act(action: unknown) {
    const { number, step } = this.view.game;
    return this.command({ act: { game: number, seen: step, action } });
  }

  hangUp() {
    this.socket.terminate();
  }
}

/** A room with so many people in it, the host first. */
export async function fillRoom(url: string, count: number, choice = {}, headers = {}) {
  const code = await makeRoom(url, "uno", headers);
  const clients: Client[] = [];
  for (let place = 0; place < count; place++)
    clients.push(await Client.join(url, code, `Player ${place}`, headers));
  await clients[0].command({ choose: choice });
  return { code, clients };
}

/** Returns once all of them have heard what any of them has. */
export async function catchUp(clients: Client[]) {
  const version = Math.max(...clients.map((client) => client.update.version));
  for (const client of clients) await client.until(() => client.update.version >= version);
}

export async function startGame(url: string, count: number, choice = {}, headers = {}) {
  const room = await fillRoom(url, count, choice, headers);
  await room.clients[0].command("start");
  await room.clients[0].untilPlay();
  await catchUp(room.clients);
  return room;
}

/**
 * Whoever's turn it is makes UNO's first move on offer that plays a card, or else the first. The member whose token is
 * `loser` keeps every card.
 */
export async function playUnoMove(clients: Client[], loser?: string) {
  const board = (client: Client) => client.view.game.scene.board;
  const mover = clients.find((client) => board(client).moves.length > 0);
  const { moves } = board(mover);
  const isWanted = (move) => (mover.token === loser ? !move.play : move.play);
  const refusal = await mover.act({ move_and_call: moves.find(isWanted) ?? moves[0] });
  await catchUp(clients);
  return refusal;
}

/** Takes these members' places, and plays a round of UNO to its end. Returns every reply that any of them got meanwhile. */
export async function playUnoOut(url: string, code: string, tokens: string[], loser?: string) {
  const heard = [];
  for (;;) {
    // A new socket has a new allowance of messages, which a long game at this speed would use up.
    const clients = await Promise.all(tokens.map((token) => Client.knock(url, code, token)));
    await catchUp(clients);
    const isOver = () => clients[0].view.game.scene.board.result;
    while (!isOver() && clients[0].heard.length < 100)
      expect(await playUnoMove(clients, loser)).toBeUndefined();
    heard.push(...clients.flatMap((client) => client.heard));
    if (isOver()) return heard;
  }
}

/** Finds so many pairs in a race, with a perfect memory. */
export async function findPairs(client: Client, pairs: number) {
  const cards = () => client.view.game.scene.board.cards;
  await client.untilPlay();
  const known: number[] = [];
  const flip = async (card: number) => {
    expect(await client.act(card)).toBeUndefined();
    known[card] = cards()[card].open ?? cards()[card].matched;
  };
  while (client.view.game.scene.progress[client.view.game.seat].done < pairs) {
    const left: number[] = cards().flatMap((face, card: number) => (face.matched === undefined ? card : []));
    const twinOf = (card: number) =>
      left.find((other) => other !== card && card in known && known[other] === known[card]);
    const unseen = () => left.find((card) => !(card in known));
    const first = left.find((card) => twinOf(card) !== undefined) ?? unseen();
    await flip(first);
    await flip(twinOf(first) ?? unseen());
  }
}

/** So many more people, whose names are of many lengths and scripts. */
export async function joinClass(url: string, code: string, count: number) {
  const NAMES = [
    "Bo",
    "ليلى",
    "李小龙",
    "Maximiliane Schröder",
    "प्रियंका",
    "Zoë",
    "عبد الرحمن الشمري",
    "Guadalupe",
  ];
  const pupils: Client[] = [];
  for (let place = 0; place < count; place++)
    pupils.push(await Client.join(url, code, NAMES[place % NAMES.length]));
  return pupils;
}
