// A deck in a link, and in another site's page.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import {
  asSaved,
  cards,
  clear,
  fragmentOf,
  linkTo,
  makeDeck,
  numbered,
  PETS,
  shelf,
} from "../../support/decks";
import { openUntilCached } from "../../support/releases";
import { button, expect, heading, open, reload, stopClock, test } from "../../support/test";

test("a link plays at once on another device, which can keep the deck, and no server sees it", async ({
  page,
  otherDevice,
}) => {
  await makeDeck(page, numbered(30), "Week 3");
  await button(page, "Share").click();
  await expect(page.getByRole("img", { name: "QR code of the deck’s link" })).toBeVisible();
  const address = await page.getByTestId("link").inputValue();
  expect(address.length).toBeLessThan(2000);

  const sent: string[] = [];
  otherDevice.on("request", async (request) =>
    sent.push(JSON.stringify([request.url().split("#")[0], request.headers(), request.postData()])),
  );
  await open(otherDevice, address);
  await expect(heading(otherDevice)).toHaveText("Week 3");
  await expect(cards(otherDevice)).toHaveCount(12);
  await button(otherDevice, "Keep").dblclick();
  await expect(button(otherDevice, "Kept")).toBeVisible();
  await button(otherDevice, "Menu").click();
  await otherDevice.getByRole("link", { name: "Decks" }).click();
  await expect(shelf(otherDevice)).toHaveText([/Week 3 30 pairs/]);
  await otherDevice.goBack();
  await expect(button(otherDevice, "Kept")).toBeVisible();
  expect(sent.join()).not.toContain(address.split("#")[1].slice(0, 20));
});

test("a cut, altered, newer or hostile link says so, and so does another device's address", async ({
  page,
}) => {
  const whole = linkTo(PETS);
  for (const [address, reason] of [
    [whole.slice(0, -9), "Part of it is missing"],
    [`${whole.slice(0, 30)}${whole[30] === "A" ? "B" : "A"}${whole.slice(31)}`, "has been changed"],
    ["/decks/play", "Part of it is missing"],
    [`/decks/play${fragmentOf(asSaved(PETS) + " ".repeat(50_000_000))}`, "has been changed"],
    [`/decks/play${fragmentOf("[".repeat(100_000))}`, "has been changed"],
    [`/decks/play${fragmentOf('{"version":2}')}`, "a newer release"],
    ["/decks/play?deck=123", "It isn’t on this device."],
  ]) {
    await page.goto("/icon.svg");
    await open(page, address);
    await expect(page.getByRole("main")).toContainText(reason);
  }
});

test("another link in the same tab opens its own deck", async ({ page }) => {
  await open(page, linkTo(PETS, { title: "One" }));
  await page.goto(linkTo(PETS, { title: "Two" }));
  await expect(heading(page)).toHaveText("Two");
});

test("only the play page can be framed, and its links lead out of the frame", async ({
  page,
  siteUrl,
  sandbox,
}) => {
  await makeDeck(page, PETS, 'Ms "Day" <3');
  await button(page, "Share").click();
  await page.getByText("Put it in a web page").click();
  const html = await page.getByTestId("embed-code").inputValue();
  const school = createServer((_, answer) => answer.setHeader("content-type", "text/html").end(html));
  await once(school.listen(0, "127.0.0.1"), "listening");
  sandbox.onClose(() => school.close().closeAllConnections());
  await page.goto(`http://127.0.0.1:${(school.address() as AddressInfo).port}`);
  const frame = page.getByTitle('Ms "Day" <3').contentFrame();
  await frame.getByRole("button", { name: "Card 1, face down" }).click();
  await frame.getByRole("button", { name: "Menu" }).click();
  await expect(frame.getByRole("link")).toHaveText(["Open in Parlour"]);
  await expect(frame.getByRole("link")).toHaveAttribute("target", "_blank");

  const mayBeFramed = async (path: string) => {
    const { headers } = await fetch(siteUrl + path);
    return [
      !headers.has("x-frame-options"),
      !headers.get("content-security-policy").includes("frame-ancestors"),
    ];
  };
  for (const path of ["/decks/play", "/ar/decks/play"]) expect(await mayBeFramed(path)).toEqual([true, true]);
  for (const path of ["/decks", "/decks/edit", "/decks/over", "/decks/play/x", "/match/play", "/settings"])
    expect(await mayBeFramed(path), path).toEqual([false, false]);
});

test.describe(() => {
  test.use({ serviceWorkers: "allow", expectedNoise: [/Failed to load resource|net::ERR_/] });

  test("with no server a link plays and a deck is made, and a file says why it can't be read", async ({
    page,
    sandbox,
  }) => {
    const server = await sandbox.serve();
    await openUntilCached(page, server.url);
    await server.stop();
    await stopClock(page);
    await open(page, server.url + linkTo(PETS));
    await clear(page, PETS);
    await expect(heading(page)).toHaveText("You Won :)");
    await makeDeck(page, PETS, "Pets", server.url);
    await reload(page);
    await page
      .getByTestId("list-file")
      .setInputFiles({ name: "a.csv", mimeType: "", buffer: Buffer.from("a,b") });
    await expect(page.getByText("Try again with a connection.")).toBeVisible();
    await expect(page.getByTestId("pair")).toHaveCount(3);
  });
});

for (const path of ["/decks/play", "/decks/print", "/decks/edit"]) {
  test(`${path} isn't blank while its code is on the way`, async ({ page }) => {
    await page.route("**/parlour.wasm", () => {});
    await page.goto(path, { waitUntil: "domcontentloaded" });
    const opacityAfterHalfASecond = await page.locator(".awaiting-deck").evaluate((words) => {
      for (const animation of words.getAnimations()) animation.currentTime = 500;
      return getComputedStyle(words).opacity;
    });
    expect(opacityAfterHalfASecond).toBe("1");
  });
}
