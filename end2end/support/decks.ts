// Making a deck through its pages, and a player who knows its pairs but not where they lie.
import { deflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { answered } from "./room_players";
import { ROOT } from "./sandbox";
import { button, expect, link, open } from "./test";

export type Pairs = string[][];

export const PETS: Pairs = [
  ["dog", "perro"],
  ["cat", "gato"],
  ["bird", "pájaro"],
];
export const WORKBOOK = `${ROOT}/end2end/support/lists/week.xlsx`;
export const DECK_FILE = `${ROOT}/app/games/tests/fixtures/deck-file-1.json`;

export const numbered = (count: number): Pairs =>
  Array.from({ length: count }, (_, place) => [`word ${place + 1}`, `palabra ${place + 1}`]);
export const asList = (pairs: Pairs) => pairs.map((pair) => pair.join("\t")).join("\n");

export const asSaved = (pairs: Pairs, more = {}) =>
  JSON.stringify({
    version: 1,
    data: { pairs: pairs.map((pair) => pair.map((text) => ({ text }))), ...more },
  });

/** As docs/decks.md gives it. */
export const fragmentOf = (saved: string) => `#${deflateSync(saved).toString("base64url")}.1`;
export const linkTo = (pairs: Pairs, more = {}) => `/decks/play${fragmentOf(asSaved(pairs, more))}`;

export const pasteBox = (page: Page) => page.getByRole("textbox", { name: "Paste pairs" });
export const titleField = (page: Page) => page.getByRole("textbox", { name: "Title" });
export const shelf = (page: Page) => page.getByTestId("deck");

export const typedPairs = (page: Page): Promise<Pairs> =>
  page
    .getByTestId("pair")
    .evaluateAll((pairs) =>
      pairs.map((pair) => [...pair.querySelectorAll("input")].map(({ value }) => value)),
    );
export const expectPairs = (page: Page, pairs: Pairs) => expect.poll(() => typedPairs(page)).toEqual(pairs);

export async function newDeck(page: Page, origin = "") {
  await open(page, `${origin}/decks`);
  await link(page, "New deck").click();
  await expect(pasteBox(page)).toBeVisible();
}

export async function makeDeck(page: Page, pairs: Pairs, title = "Pets", origin = "") {
  await newDeck(page, origin);
  await titleField(page).fill(title);
  await pasteBox(page).fill(asList(pairs));
  await button(page, "Add pairs").click();
  await expect(page.getByTestId("pair")).toHaveCount(pairs.length);
}

export const cards = (page: Page) => page.locator("[id^=card-]");

/** Returns what is on it, from its name, which in every language has that after a comma. */
export async function turn(page: Page, place: number) {
  await cards(page).nth(place).click();
  await answered(page);
  await expect(cards(page).nth(place)).not.toHaveAttribute("data-face", "down");
  return (await cards(page).nth(place).getAttribute("aria-label"))
    .split(/, |، |，/)[1]
    .replace(/[\u2068\u2069]/g, "");
}

/** With a perfect memory, but that `stumbles` gets one known pair wrong. Returns the cards, and that pair. */
export async function clear(page: Page, pairs: Pairs, stumbles = false) {
  let missed: string[];
  await expect(cards(page).first()).toBeVisible();
  const seen: string[] = [];
  const fits = (one: number, other: number) =>
    one !== other &&
    pairs.some(
      (pair) => `${pair}` === `${[seen[one], seen[other]]}` || `${pair}` === `${[seen[other], seen[one]]}`,
    );
  let left = Array.from({ length: await cards(page).count() }, (_, place) => place);
  const twinOf = (place: number) => left.find((other) => fits(place, other));
  const unseen = () => left.find((place) => !(place in seen));
  while (left.length > 0) {
    const first = left.find((place) => twinOf(place) !== undefined) ?? unseen();
    seen[first] = await turn(page, first);
    let second = twinOf(first) ?? unseen();
    const wrong = left.find((other) => other !== first && !fits(first, other));
    if (stumbles && !missed && fits(first, second) && wrong !== undefined)
      [second, missed] = [wrong, pairs.find((pair) => pair.includes(seen[first]))];
    seen[second] = await turn(page, second);
    if (fits(first, second)) left = left.filter((place) => place !== first && place !== second);
    else await untilTurnedBack(page);
  }
  return { seen, missed };
}

/** On a stopped clock, the time is moved on. */
async function untilTurnedBack(page: Page) {
  if (await page.evaluate(() => "__pwClock" in window)) await page.clock.runFor(7_000);
  await expect(page.locator("[data-face=open]")).toHaveCount(0, { timeout: 10_000 });
}

/** A JPEG whose left half is red and right half blue, with a note of the camera's that says to turn it and where it was. */
export async function photo(page: Page, name: string, [width, height] = [400, 300], shade = 0) {
  const text = await page.evaluate(
    ([width, height, shade]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const pen = canvas.getContext("2d");
      for (const [place, fillStyle] of [`rgb(255 ${shade} 0)`, "blue"].entries())
        Object.assign(pen, { fillStyle }).fillRect((place * width) / 2, 0, width / 2, height);
      return canvas.toDataURL("image/jpeg").split(",")[1];
    },
    [width, height, shade],
  );
  const quarterTurn = "4d4d002a000000080001011200030000000100060000" + "00000000";
  const note = Buffer.concat([
    Buffer.from("Exif\0\0"),
    Buffer.from(quarterTurn, "hex"),
    Buffer.from("12 Elm Street"),
  ]);
  const opening = Buffer.from([0xff, 0xd8, 0xff, 0xe1, 0, note.length + 2]);
  return {
    name,
    mimeType: "image/jpeg",
    buffer: Buffer.concat([opening, note, Buffer.from(text, "base64").subarray(2)]),
  };
}

export const storedInDatabase = (page: Page): Promise<string[]> =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("parlour").onsuccess = ({ target }) => {
          target.result.transaction("values").objectStore("values").getAllKeys().onsuccess = (keys) =>
            resolve(keys.target.result);
        };
      }),
  );
