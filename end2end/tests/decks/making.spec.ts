// The editor, and the list of decks.
import type { Page } from "@playwright/test";
import {
  asList,
  cards,
  expectPairs,
  makeDeck,
  newDeck,
  numbered,
  PETS,
  pasteBox,
  shelf,
  titleField,
  WORKBOOK,
} from "../../support/decks";
import { button, expect, link, open, reload, test } from "../../support/test";

const understood = (page: Page) => page.getByTestId("understood");
const side = (page: Page, pair: number, side: number) =>
  page.getByRole("textbox", { name: `Pair ${pair}, side ${side}` });
const giveList = (page: Page, name: string, buffer: Buffer) =>
  page.getByTestId("list-file").setInputFiles({ name, mimeType: "", buffer });

test("a pasted list gives its title and languages, and what can't be used is named and stays in the box", async ({
  page,
}) => {
  await newDeck(page);
  await pasteBox(page).fill(
    "Week 3\n\nEnglish - Español\ndog - perro\nhorse\ncat – gato\n\nbird - pa\u0301jaro ",
  );
  await expect(understood(page)).toContainText(["3 pairs found"]);
  await expect(understood(page)).toContainText("Line 5, “horse”, has text for only one side.");
  await button(page, "Add pairs").click();
  await expectPairs(page, PETS);
  await expect(titleField(page)).toHaveValue("Week 3");
  await expect(page.getByRole("combobox", { name: "Second language" })).toHaveValue("es");
  await expect(pasteBox(page)).toHaveValue("horse\n");
  await pasteBox(page).fill("horse - caballo");
  await button(page, "Add pairs").dblclick();
  await expectPairs(page, [...PETS, ["horse", "caballo"]]);
});

test("an ambiguous list shows its choices", async ({ page }) => {
  await newDeck(page);
  await pasteBox(page).fill("5 - 3,2,easy\n9 - 1,8,hard");
  await page.getByRole("combobox", { name: "Between the sides" }).selectOption("Comma");
  await page.getByRole("combobox", { name: "Second side" }).selectOption("Column 3: easy");
  await button(page, "Add pairs").click();
  await expectPairs(page, [
    ["5 - 3", "easy"],
    ["9 - 1", "hard"],
  ]);
});

test("each reader is fetched only for its kind of file, and the editor only when it is opened", async ({
  page,
}) => {
  const packs: string[] = [];
  page.on("request", (request) => packs.push(...(request.url().match(/\w+(?=\.pack)/) ?? [])));
  await open(page, "/decks");
  expect(packs).toEqual(["deck_pages"]);
  await link(page, "New deck").click();
  await giveList(page, "pets.csv", Buffer.from("dog;perro\r\ncat;gato\r\nbird;pájaro\r\n", "latin1"));
  await button(page, "Add pairs").click();
  await expectPairs(page, PETS);
  expect(packs).toEqual(["deck_pages", "deck_editor", "text_reader"]);
  await page.getByTestId("list-file").setInputFiles(WORKBOOK);
  await page.getByRole("combobox", { name: "Sheet" }).selectOption("Sums");
  await button(page, "Add pairs").click();
  await expect(side(page, 4, 1)).toHaveValue("2 + 2");
  expect(packs.slice(3)).toEqual(["sheet_reader"]);
});

test("a file that is no list is refused by its name, and the box keeps its text", async ({ page }) => {
  await newDeck(page);
  await pasteBox(page).fill("dog");
  for (const [name, content, reason] of [
    ["empty.csv", "\n \n", "is empty"],
    ["old.xls", "\0\0\0\x01", "isn’t a kind of file"],
    ["cut.xlsx", "PK\x03\x04", "is cut off or damaged"],
    ["huge.txt", "a,b\n".repeat(300_000), "is too large"],
    ["deck.json", '{"parlour_backup": 1}', "is a deck file"],
  ]) {
    await giveList(page, name, Buffer.from(content));
    await expect(page.getByRole("alert").filter({ hasText: `“${name}” ${reason}` })).toBeVisible();
  }
  await expect(pasteBox(page)).toHaveValue("dog");
});

test("beyond 200 pairs the rest stay in the box", async ({ page }) => {
  await newDeck(page);
  await pasteBox(page).fill(asList(numbered(203)));
  await expect(understood(page)).toContainText(
    "A deck has at most 200 pairs. From line 201 on, that leaves out 3.",
  );
  await button(page, "Add pairs").click();
  await expect(page.getByTestId("pair")).toHaveCount(200);
  await expect(pasteBox(page)).toHaveValue(`${asList(numbered(203).slice(200))}\n`);
});

test("cards show as they are typed, as text, and a reload loses nothing", async ({ page }) => {
  await newDeck(page);
  await titleField(page).fill("<i>Tags</i>");
  await button(page, "Add a pair").click();
  await expect(side(page, 1, 1)).toBeFocused();
  await page.keyboard.type("<b>");
  await page.keyboard.press("Enter");
  await page.keyboard.type("bold");
  await expect(page.getByTestId("pair").locator(".own-card")).toHaveText(["<b>", "bold"]);
  await pasteBox(page).fill("not yet added");
  await side(page, 1, 2).press("x");
  await reload(page);
  await expect(titleField(page)).toHaveValue("<i>Tags</i>");
  await expect(pasteBox(page)).toHaveValue("not yet added");
  await expect(side(page, 1, 2)).toHaveValue(/^(boldx|xbold)$/);
});

test("undo takes back a removal, a run of typing and a list, which returns to the box", async ({ page }) => {
  await makeDeck(page, PETS);
  await side(page, 1, 1).fill("");
  await side(page, 1, 1).pressSequentially("hound");
  await button(page, "Remove pair 2").click();
  await expectPairs(page, [["hound", "perro"], PETS[2]]);
  for (const pairs of [[["hound", "perro"], ...PETS.slice(1)], PETS, []]) {
    await button(page, "Undo").press("Enter");
    await expectPairs(page, pairs);
  }
  await expect(pasteBox(page)).toHaveValue(asList(PETS));
});

test("Play says what is lacking, and takes a list that hasn't been added", async ({ page }) => {
  await newDeck(page);
  await link(page, "Play").click();
  await expect(page.getByText("A deck needs at least 2 finished pairs.")).toBeVisible();
  await pasteBox(page).fill(asList(PETS));
  await link(page, "Play").click();
  await expect(cards(page)).toHaveCount(6);
});

test("a deck is copied, deleted and put back", async ({ page }) => {
  await makeDeck(page, PETS);
  await link(page, "Decks").click();
  await shelf(page).getByRole("button", { name: "Copy" }).click();
  await expect(shelf(page)).toContainText(["Pets 3 pairs", "Pets (copy) 3 pairs"]);
  for (const place of [0, 1]) await shelf(page).nth(place).getByRole("button", { name: "Delete" }).click();
  await shelf(page).first().getByRole("button", { name: "Undo" }).click();
  await expect(shelf(page).first().getByRole("link").first()).toBeFocused();
  await shelf(page).first().getByRole("link", { name: "Edit" }).click();
  await expectPairs(page, PETS);
  await open(page, "/decks");
  await expect(shelf(page)).toContainText(["Pets 3 pairs"]);
  await expect(shelf(page)).toHaveCount(1);
});

test("a second tab's changes are taken up when the first is looked at again", async ({ page, context }) => {
  await makeDeck(page, PETS);
  const other = await context.newPage();
  await open(other, page.url());
  await side(other, 1, 1).fill("hound");
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(side(page, 1, 1)).toHaveValue("hound");
});

for (const [trouble, cause] of Object.entries({
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
  denied: () => {
    for (const name of ["indexedDB", "localStorage"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
  },
}))
  test(`with storage ${trouble} it says so, and the deck can be played and saved as a file`, async ({
    page,
  }) => {
    await page.addInitScript(cause);
    await makeDeck(page, PETS);
    await expect(page.getByText("This browser couldn’t store your latest changes.")).toBeVisible();
    await button(page, "Share").click();
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Save as a file").click()]);
    expect(file.suggestedFilename()).toBe("Pets-parlour.json");
    await page.keyboard.press("Escape");
    await link(page, "Play").click();
    await expect(cards(page)).toHaveCount(6);
  });
