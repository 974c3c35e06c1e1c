// Making a deck, and playing it alone and in a room.
import { asList, cards, clear, DECK_FILE, linkTo, numbered, turn } from "../decks";
import { Client, joinClass } from "../room_client";
import { untilPlay } from "../rooms";
import { expect } from "../test";
import { BIG, expectDialog, type Leg, SCROLLS } from "./leg";

const SUMS = [2, 3, 4].map((number) => [`${number} × 7`, `${number * 7}`]);

/** Turns the cards two by two, twice, and then finds one pair. A side's first digit is its pair's. */
async function missEveryPair(pupil: Client) {
  const pairs: string[] = [];
  for (let flip = 0; flip < 32; flip++) {
    await pupil.act(flip % 16);
    pairs[flip % 16] = pupil.view.game.deck.shown.cards[flip % 16].side.text[0];
  }
  for (const card of [0, pairs.lastIndexOf(pairs[0])]) await pupil.act(card);
}

export const decks: Leg = async (reader, show, sandbox) => {
  const { page } = reader;
  await reader.open("/decks");
  await page.getByTestId("deck-file").setInputFiles(DECK_FILE);
  await expect(page.getByTestId("deck")).toHaveCount(1);
  await show("decks", SCROLLS);
  await reader.follow("decks/new-deck");
  await reader
    .control("textbox", "editor/paste-pairs")
    .fill(`7 × 7\n${asList(SUMS.map((pair) => [...pair, "7"]))}\n35`);
  await show("a list", SCROLLS);
  await reader.press("editor/add-pairs");
  await reader.control("textbox", "editor/paste-pairs").fill("");
  await show("editor", SCROLLS);
  await reader.press("editor/picture-for", { number: 1, side: 1 });
  await expectDialog(page);
  await show("pictures", SCROLLS);
  await page.keyboard.press("Escape");
  await reader.press("common/share");
  await expectDialog(page);
  await show("sharing a deck", SCROLLS);
  await reader.open(`/decks/print?${page.url().split("?")[1]}`);
  await show("cards to print", SCROLLS);

  await reader.open(linkTo(SUMS, { title: "7 × 7", languages: ["", "es"], two_backs: true }));
  await reader.press("common/menu");
  await expectDialog(page);
  await show("a deck's menu");
  await page.keyboard.press("Escape");
  await clear(page, SUMS, true);
  await expect(page.getByTestId("dealt")).toBeVisible();
  await show("a deck's result", SCROLLS);
  await reader.open(
    linkTo(
      numbered(6).map((_, place) => [1, 2].map((side) => `${place}${side} `.repeat(40))),
      { title: "1 2 3 ".repeat(20) },
    ),
  );
  await turn(page, 0);
  await show("long cards");
  await reader.open("/decks/play?deck=1");
  await show("no such deck", SCROLLS);

  await reader.open(linkTo(SUMS, { title: "7 × 7" }));
  await reader.press("common/menu");
  await reader.follow("decks/start-a-room");
  await reader.control("textbox", "room/your-name").fill("Ann");
  await reader.press("room/join");
  await expect(page.getByTestId("choice")).toContainText("7 × 7");
  await Client.join(new URL(page.url()).origin, page.url().split("/").at(-1), "Bo");
  await show("a deck in a lobby", SCROLLS);
  await reader.press("room/start-game");
  await untilPlay(page);
  await expect(cards(page)).toHaveCount(6);
  await turn(page, 0);
  await show("a deck in a room");

  const { url } = await sandbox.serve();
  await page.setViewportSize({ width: 1280, height: 720 });
  await reader.open(
    linkTo(
      Array.from({ length: 8 }, (_, pair) => [1, 2].map((side) => `${pair}${side} `.repeat(pair ? 3 : 40))),
    ),
    url,
  );
  await reader.press("common/menu");
  await reader.follow("decks/race-on-a-screen");
  await expect(page.getByTestId("choice")).toContainText(reader.say("room/deck-named", { titled: "false" }));
  const pupils = await joinClass(url, page.url().split("/").at(-2), 40);
  await reader.press("room/start-game");
  await Promise.all(pupils.map((pupil) => pupil.untilPlay()));
  await Promise.all(pupils.map(missEveryPair));
  await reader.press("common/menu");
  await reader.press("hosting/end-game");
  await reader.press("hosting/end-the-game");
  await expect(page.getByTestId("most-missed").getByRole("listitem")).toHaveCount(5);
  await show("a class's missed pairs", BIG);
};
