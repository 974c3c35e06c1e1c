// Each game to its end on three phones. Cy has only a keyboard, and on the way Bo reloads and the server is killed.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { startNginx } from "../../support/nginx";
import { Client, makeRoom } from "../../support/room_client";
import {
  byKeyboard,
  byTouch,
  moveInMatch,
  moveInUno,
  otherThan,
  pressPads,
  recordPictures,
  recordShows,
  shown,
  whoeverHas,
} from "../../support/room_players";
import {
  aside,
  expectConnection,
  gather,
  join,
  mortalServer,
  people,
  SOCKET_NOISE,
  start,
} from "../../support/rooms";
import { ROOT } from "../../support/sandbox";
import { test as base, button, expect, link, open, reload, storedText } from "../../support/test";
import { hand } from "../../support/uno";

const test = base.extend<{ phones: Page[] }>({
  phones: async ({ newPhone }, use) => {
    const phones = [await newPhone(), await newPhone(), await newPhone()];
    for (const phone of phones) await Promise.all([recordPictures(phone), recordShows(phone)]);
    await use(phones);
  },
});
test.use({ expectedNoise: [SOCKET_NOISE] });
// The server draws the deals, and a round of UNO can be long.
test.setTimeout(400_000);

const handsAt = (phones: Page[]) => (page: Page) => (page === phones[2] ? byKeyboard : byTouch);
const result = (page: Page) => page.getByRole("dialog").getByRole("heading").first();
const labels = (cards) => cards.evaluateAll((all) => all.map((card) => card.ariaLabel));

async function comeBack(page: Page) {
  await reload(page);
  await expect(page.locator(".in-room")).toBeVisible();
}

async function expectWinner(phones: Page[], winner: number, name: string) {
  for (const [place, page] of phones.entries()) {
    await expect(result(page)).toContainText(place === winner ? /You win/i : `${name} wins`);
    await expect(people(page).nth(winner).getByRole("img", { name: "1 win" })).toBeVisible();
  }
}

async function finishUno(phones: Page[]) {
  while (await moveInUno(phones, handsAt(phones)));
  for (const page of phones) await expect(page.getByTestId("table")).toHaveAttribute("data-turn", "over");
  const cardsLeft = await Promise.all(phones.map((page) => page.locator(".hand button").count()));
  const winner = cardsLeft.indexOf(0);
  await expectWinner(phones, winner, ["Ann", "Bo", "Cy"][winner]);
}

test("UNO, and then a rematch", { tag: "@waits" }, async ({ phones, sandbox }) => {
  const server = await mortalServer(sandbox);
  await gather(phones, `${server.url}/uno`);
  await start(phones, "No limit");
  for (let move = 0; move < 4; move++) await moveInUno(phones, handsAt(phones));

  await whoeverHas(phones, ["[data-turn=you]"]);
  const hands = () => Promise.all(phones.map((page) => labels(hand(page))));
  const before = await hands();
  await comeBack(phones[1]);
  await server.crash(phones);
  await expect.poll(hands).toEqual(before);
  await finishUno(phones);

  const [review] = await Promise.all([
    phones[1].context().waitForEvent("page"),
    link(phones[1], "Review").tap(),
  ]);
  await expect(review.getByTestId("chances")).toHaveAccessibleName(/^Your chance began/);
  await expect(review.locator(".places > .own")).toContainText("Bo");
  await Promise.all([review.waitForEvent("close"), button(review, "Close").dispatchEvent("click")]);

  for (const page of phones) await handsAt(phones)(page)(page, ".what-next .primary");
  for (const page of phones) await expect(page.getByRole("dialog", { name: /win/i })).toBeHidden();
  await whoeverHas(phones, ["[data-turn=you]"]);
});

test("UNO through the manual's nginx", { tag: "@waits" }, async ({ phones, sandbox }) => {
  const server = await sandbox.serve();
  const [, example] = readFileSync(`${ROOT}/docs/hosting.md`, "utf8").match(/```nginx\n(.*?)```/s);
  const url = await startNginx(sandbox, example.replaceAll("http://127.0.0.1:3000", server.url));
  expect(await gather(phones, `${url}/uno`)).toContain(url);
  await start(phones, "No limit");
  await finishUno(phones);
});

test("a room behind a proxy that hides the site's name", async ({ page, sandbox }) => {
  const server = await sandbox.serve();
  const [, example] = readFileSync(`${ROOT}/docs/hosting.md`, "utf8").match(/```nginx\n(.*?)```/s);
  const bare = example
    .replace(/proxy_set_header Host .*/, "")
    .replaceAll("http://127.0.0.1:3000", server.url);
  const url = await startNginx(sandbox, bare);
  // Made by a script, so that no page has told the server its origin yet.
  const code = await makeRoom(server.url);
  await join(page, `${url}/room/${code}`, "Ann");
  await expect(Client.knock(url, code, undefined, { origin: "https://other.example" })).rejects.toThrow(
    "403",
  );
  expect(server.output()).toContain("have the proxy pass Host on");
});

test("Match Me in turns, at one board", async ({ phones, sandbox }) => {
  const server = await mortalServer(sandbox);
  await gather(phones, `${server.url}/match`);
  await start(phones, "Turns", "No limit");
  await expect(aside(phones[0])).toHaveText("Your turn.");
  await expect(aside(phones[1])).toHaveText("Ann’s turn.");
  const memory: string[] = [];
  const matched = (page: Page) => labels(page.locator("[data-face=matched]"));
  for (let move = 0; (await matched(phones[0])).length < 16; move++) {
    if (move === 2) await comeBack(phones[1]);
    if (move === 4) await server.crash(phones);
    const { page } = await whoeverHas(phones, [".own-turn"]);
    await moveInMatch(page, handsAt(phones)(page), memory);
    for (const other of phones) await expect.poll(() => matched(other)).toEqual(await matched(page));
  }
  const pairs = await Promise.all(phones.map((page) => page.getByTestId("score").textContent()));
  expect(pairs.map(Number).reduce((sum, count) => sum + count)).toBe(8);
  const best = Math.max(...pairs.map(Number));
  for (const [place, page] of phones.entries()) {
    const isTie = pairs.filter((count) => Number(count) === best).length > 1;
    await expect(result(page)).toHaveText(
      isTie ? /^A tie/ : Number(pairs[place]) === best ? "You win!" : /wins!/,
    );
  }
});

test("Match Me as a race, counted apart from solo games", async ({ phones, sandbox }) => {
  const server = await mortalServer(sandbox);
  await gather(phones, `${server.url}/match`);
  await start(phones, "Race");
  const [memories, cy] = [[[], [], []], phones[2]];
  for (let move = 0; (await cy.getByTestId("score").textContent()) !== "8"; move++) {
    if (move === 1) await comeBack(phones[1]);
    if (move === 3) await server.crash(phones);
    for (const place of move < 5 ? [0, 1, 2] : [2])
      await moveInMatch(phones[place], handsAt(phones)(phones[place]), memories[place]);
    const pairs = await cy.getByTestId("score").textContent();
    await expect(phones[0].locator(".racers [data-seat='2'] b")).toHaveText(pairs);
  }
  expect(memories[0].slice(0, 6)).not.toEqual(memories[1].slice(0, 6));
  for (const [place, page] of phones.entries())
    while ((await page.getByTestId("score").textContent()) !== "8")
      await moveInMatch(page, byTouch, memories[place]);
  await expectWinner(phones, 2, "Cy");

  await open(cy, `${server.url}/stats`);
  await expect(cy.getByTestId("online")).toContainText("1");
  expect(await storedText(cy, "parlour.match.records")).toBeNull();
});

test("Simon Says, to the last one standing", { tag: "@waits" }, async ({ phones, sandbox }) => {
  const server = await mortalServer(sandbox);
  await gather(phones, `${server.url}/simon`);
  await start(phones, "Last one standing", "No limit");
  const [ann, bo, cy] = phones;
  const repeat = async (page: Page, level: number) => {
    const pads = await shown(page, level);
    await pressPads(page, handsAt(phones)(page), pads);
    return pads;
  };
  const slip = async (page: Page, level: number) =>
    pressPads(page, handsAt(phones)(page), [otherThan((await shown(page, level))[0])]);

  for (const page of phones) await repeat(page, 1);
  const sequence = await repeat(ann, 2);
  await expect(ann.getByTestId("status")).toHaveText("Waiting for the others…");
  await comeBack(bo);
  await server.crash(phones);
  expect([await repeat(bo, 2), await repeat(cy, 2)]).toEqual([sequence, sequence]);

  await slip(ann, 3);
  for (const page of [bo, cy]) await repeat(page, 3);
  await expect(ann.getByTestId("status")).toHaveText("You’re out. Watching Bo");
  await slip(bo, 4);
  await repeat(cy, 4);
  await expectWinner(phones, 2, "Cy");
});

test("Simon Says, adding one each, and then another game", { tag: "@waits" }, async ({ phones, sandbox }) => {
  const server = await mortalServer(sandbox);
  await gather(phones, `${server.url}/simon`);
  await start(phones, "Add one", "No limit");
  const [ann, bo, cy] = phones;
  const sequence = await shown(ann, 1);
  const addOne = async (page: Page, pad: string) => {
    sequence.push(pad);
    await pressPads(page, handsAt(phones)(page), sequence);
    await expect(page.locator(".status.your-turn")).toBeHidden();
  };
  // The same pad at once would be taken for a double tap.
  await addOne(ann, otherThan(sequence[0]));
  await comeBack(bo);
  await addOne(bo, "purple");
  await server.crash(phones);
  await addOne(cy, "yellow");
  for (const page of [ann, bo]) await pressPads(page, byTouch, [otherThan(sequence[0])]);
  await expectWinner(phones, 2, "Cy");

  await button(ann, "Another game").click();
  await expect(button(ann, "Start game")).toBeVisible();
  await start(phones, "UNO");
  await expectConnection(cy, "live");
  await whoeverHas(phones, ["[data-turn=you]"]);
});
