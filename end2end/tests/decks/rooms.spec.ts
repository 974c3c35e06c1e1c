// A deck in a room.
import { readFileSync } from "node:fs";
import { asList, cards, clear, makeDeck, newDeck, numbered, PETS, pasteBox, turn } from "../../support/decks";
import { Client } from "../../support/room_client";
import { choose, giveName, join, mortalServer, SOCKET_NOISE, start, untilPlay } from "../../support/rooms";
import { button, expect, link, open, test } from "../../support/test";

test.use({ expectedNoise: [SOCKET_NOISE] });

test("a teacher pastes twenty pairs, races them on a screen through a restart, and sees what was missed", async ({
  page,
  newPhone,
  sandbox,
}) => {
  test.slow();
  const server = await mortalServer(sandbox);
  const pairs = numbered(20);
  await newDeck(page, server.url);
  await pasteBox(page).fill(`Week 3\n${asList(pairs)}`);
  await link(page, "Race on a big screen").click();
  await expect(page.getByTestId("choice")).toContainText("Deck: Week 3");
  const code = page.url().split("/").at(-2);
  const pupil = await newPhone();
  await join(pupil, `${server.url}/room/${code}`, "Ann");
  await server.crash([page, pupil]);
  const idler = await Client.join(server.url, code, "Bo");
  await button(page, "Start game").click();
  await untilPlay(pupil);
  await idler.untilPlay();
  await idler.act(0);
  const seen = idler.view.game.deck.shown.cards[0].side.text;
  const { missed } = await clear(pupil, pairs, true);
  expect(new Set(JSON.stringify(idler.heard).match(/(word|palabra) \d+/g))).toEqual(new Set([seen]));

  idler.ask("leave");
  await expect(page.getByTestId("most-missed").getByRole("listitem")).toHaveText([
    `${missed.join(" ")} 1 player`,
  ]);
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download results").click()]);
  expect(readFileSync(await file.path(), "utf8")).toContain(`1,Match Me: Race,1,${missed},`);
});

test("a host picks one of their decks for turns, and goes back to the pictures", async ({
  page,
  newPhone,
}) => {
  await makeDeck(page, PETS);
  await open(page, "/match");
  await link(page, "Play with friends").click();
  await giveName(page, "Ann");
  const guest = await newPhone();
  await join(guest, await page.getByTestId("link").textContent(), "Bo");
  await page.getByRole("radio", { name: "Pets 3 pairs" }).click();
  await expect(guest.getByTestId("choice")).toContainText("Deck: Pets");
  await choose(page, "Snacks");
  await expect(guest.getByTestId("choice")).toContainText("Snacks");
  await page.getByRole("radio", { name: "Pets 3 pairs" }).click();
  await start([page, guest]);
  const text = await turn(page, 2);
  await expect(cards(guest)).toHaveCount(6);
  await expect(button(guest, `Card 3, ${text}`)).toBeVisible();
  await expect(guest.locator(".card-front").nth(2)).toHaveText(text);
});

test("a teacher who goes back for another deck is led to the room where the class is waiting", async ({
  page,
  newPhone,
}) => {
  const raceWith = async (list: string) => {
    await open(page, "/decks/edit");
    await page.getByLabel("Paste pairs").fill(list);
    await link(page, "Race on a big screen").click();
  };
  await raceWith("Pets\ndog - perro\ncat - gato");
  await expect(page.getByTestId("choice")).toContainText("Pets");
  const pupil = await newPhone();
  await join(pupil, await page.getByTestId("link").textContent(), "Bo");

  await raceWith("Sums\n1 + 1 = 2\n2 + 2 = 4");
  await page.getByRole("link", { name: /^Back to room/ }).click();
  await expect(page.getByTestId("head-count")).toHaveText("1 person");
  await expect(pupil.getByTestId("choice")).toContainText("Sums");
});
