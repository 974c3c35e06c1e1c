// Photos on cards, and the files that carry them.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  cards,
  clear,
  DECK_FILE,
  newDeck,
  photo,
  shelf,
  storedInDatabase,
  titleField,
} from "../../support/decks";
import { button, expect, heading, link, open, reload, stopClock, test } from "../../support/test";

const pictures = (page: Page) => page.getByTestId("pair").locator("img");
const FAMILY = [
  ["Gran in the sun", "Gran"],
  ["جدّي", "Grandpa"],
  ["dog", "dog"],
];

async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return file.path();
}

test("a photo is turned upright, made square and stripped of its notes, and goes to no server", async ({
  page,
}) => {
  await newDeck(page);
  const sent: string[] = [];
  page.on("request", (request) => request.method() === "GET" || sent.push(request.url()));
  const files = [
    await photo(page, "gran.jpg"),
    { name: "IMG_1.heic", mimeType: "image/heic", buffer: Buffer.from("no") },
  ];
  await page.getByTestId("photo-files").setInputFiles(files);
  await expect(
    page.getByRole("alert").filter({ hasText: "This browser can’t read IMG_1.heic:" }),
  ).toBeVisible();
  await reload(page);
  const found = await pictures(page)
    .first()
    .evaluate(async (image: HTMLImageElement) => {
      await image.decode();
      const pen = new OffscreenCanvas(2, 2).getContext("2d");
      pen.drawImage(image, 0, 0, 2, 2);
      const reds = [...pen.getImageData(0, 0, 2, 2).data]
        .filter((_, place) => place % 4 === 0)
        .map((red) => red > 127);
      return {
        reds,
        size: [image.naturalWidth, image.naturalHeight],
        hasNotes: /Exif|Elm/.test(atob(image.src.split(",")[1])),
      };
    });
  expect(found).toEqual({ reds: [true, true, false, false], size: [448, 448], hasNotes: false });
  expect(sent).toEqual([]);
});

test("photos are dropped or pasted, have no link, and are told apart without a description", async ({
  page,
}) => {
  await stopClock(page);
  await newDeck(page);
  for (const [shade, type] of ["drop", "paste"].entries()) {
    const { buffer } = await photo(page, "", undefined, 200 * shade);
    await page.evaluate(
      ([bytes, type]) => {
        const carried = new DataTransfer();
        carried.items.add(new File([new Uint8Array(bytes)], "photo.jpg", { type: "image/jpeg" }));
        dispatchEvent(
          type === "drop"
            ? new DragEvent(type, { dataTransfer: carried })
            : new ClipboardEvent(type, { clipboardData: carried }),
        );
      },
      [[...buffer], type],
    );
    await expect(page.getByTestId("pair")).toHaveCount(shade + 1);
  }
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("Photos never go into a link");
  await expect(page.getByTestId("link")).toHaveCount(0);
  await page.keyboard.press("Escape");
  await link(page, "Start a room").click();
  await expect(page.getByText("this deck can’t go into a room")).toBeVisible();
  await link(page, "Play").click();
  await clear(
    page,
    [1, 2].map((number) => [`photo ${number}`, `photo ${number}`]),
  );
  await expect(heading(page)).toHaveText("You Won :)");
});

test("fifty photos of twelve megapixels are added while the page takes typing", async ({ page }) => {
  test.slow();
  await newDeck(page);
  const files = [];
  for (let shade = 0; shade < 50; shade++)
    files.push(await photo(page, `${shade}.jpg`, [4000, 3000], 5 * shade));
  await page.getByTestId("photo-files").setInputFiles(files);
  await titleField(page).pressSequentially("Us");
  await expect(page.getByText(/^Adding photos: \d+ to go/)).toBeVisible();
  await expect(page.getByTestId("pair")).toHaveCount(50, { timeout: 120_000 });
  await reload(page);
  await expect(pictures(page)).toHaveCount(100);
  await expect(titleField(page)).toHaveValue("Us");
});

test("a deck's file opens on another device, once, and plays with its descriptions", async ({
  page,
  otherDevice,
}) => {
  await open(page, "/decks");
  await page.getByTestId("deck-file").setInputFiles(DECK_FILE);
  await shelf(page).getByRole("link", { name: "Edit" }).click();
  await button(page, "Share").click();
  const file = await download(page, "Save as a file");
  expect(JSON.parse(readFileSync(file, "utf8")).values).toEqual(
    JSON.parse(readFileSync(DECK_FILE, "utf8")).values,
  );

  await stopClock(otherDevice);
  await open(otherDevice, "/decks");
  for (const said of ["Imported", "is here already"]) {
    await otherDevice.getByTestId("deck-file").setInputFiles(file);
    await expect(otherDevice.getByRole("status").filter({ hasText: said })).toBeVisible();
  }
  await shelf(otherDevice)
    .getByRole("link", { name: /Family/ })
    .click();
  await expect(cards(otherDevice)).toHaveCount(6);
  await clear(otherDevice, FAMILY);
  await expect(otherDevice.getByRole("img", { name: "Gran in the sun" }).locator("img")).toBeVisible();
});

test("a backup carries decks and photos, keeps both forms of a changed deck, and erasing takes them", async ({
  page,
  otherDevice,
}) => {
  for (const [device, title] of [
    [page, "Ours"],
    [otherDevice, "Theirs"],
  ] as const) {
    await open(device, "/decks");
    await device.getByTestId("deck-file").setInputFiles(DECK_FILE);
    await shelf(device).getByRole("link", { name: "Edit" }).click();
    await titleField(device).fill(title);
  }
  await button(otherDevice, "Remove pair 1").click();
  await link(otherDevice, "Decks").click();
  await expect.poll(() => storedInDatabase(otherDevice)).toEqual(["deck.1234567"]);
  await open(page, "/settings");
  const backup = await download(page, "Export");

  await open(otherDevice, "/settings");
  await otherDevice.locator("input[type=file]").setInputFiles(backup);
  await expect(otherDevice.getByRole("dialog")).toContainText("The deck “Ours”");
  await otherDevice.getByRole("dialog").getByRole("button", { name: "Import" }).click();
  await expect(otherDevice.getByText(/^Imported/)).toBeVisible();
  await open(otherDevice, "/decks");
  await expect(shelf(otherDevice)).toContainText(["Ours 4 pairs", "Theirs 3 pairs"]);
  await expect(shelf(otherDevice).locator("img")).toHaveCount(1);

  await button(page, "Erase").click();
  await button(page, "Erase everything").click();
  await expect(page.getByText("Everything has been erased.")).toBeVisible();
  expect(await storedInDatabase(page)).toEqual([]);
});
