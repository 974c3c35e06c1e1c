// Finds text that bypasses the catalogue. The English is rewritten on its way to the page, so that it has no ASCII letter.
import type { Page } from "@playwright/test";
import { Reader } from "../../support/reader";
import { expect, open, test } from "../../support/test";
import { LEGS } from "../../support/tour";

const wide = (text: string) =>
  text.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
const pseudo = (text: string) =>
  text.replace(/(<[^>]*>)|[^<]+/g, (words, tag) =>
    tag ? tag.replace(/(?<=aria-label=")[^"]*/, wide) : wide(words),
  );

function pseudoPattern(pattern) {
  if (typeof pattern === "string") return pseudo(pattern);
  if (typeof pattern === "number") return pattern;
  if (Array.isArray(pattern)) return pattern.map(pseudoPattern);
  return Object.fromEntries(Object.entries(pattern).map(([key, inner]) => [key, pseudoPattern(inner)]));
}

// The hub goes on fetching the games' words after a test has ended.
test.afterEach(({ page }) => page.unrouteAll({ behavior: "wait" }));

async function speakPseudo(page: Page) {
  await page.route("**/words/en/*.json", async (route) =>
    route.fulfill({ json: pseudoPattern(await (await route.fetch()).json()) }),
  );
  // As a translator's would, this has the browser render the page in place of the server's English.
  await page.addInitScript(() =>
    addEventListener("DOMContentLoaded", () =>
      document.querySelector(".page")?.append(document.createElement("font")),
    ),
  );
}

/** What is rightly not in the catalogue. */
const NOT_WORDS = [
  /\b(Ann|Bob?|Maximiliane|Guadalupe|WhatsApp|Facebook|Bluesky)\b/g,
  /Schröd(er)?|Zoë|127\.0\.0\.1:\d+\/room/g,
  // Dates and lists, which come from the browser.
  /\b(November|December|or|and)\b/g,
  // Codes, and the letters of keys, weekdays and names.
  /\b[A-Z\d]{4}[ -][A-Z\d]{4}\b|\b[A-Z]\b/g,
  /http:\S+|^\/room\/[A-Z\d]{8}$|make run .*/g,
  // What is on decks' cards, and a file's name.
  /\b(Family|Gran|dog|perro)\b|deck-file-1\.json/g,
  // A link's parameter.
  /\btime\b/g,
];

async function bypasses(page: Page) {
  const texts = await page.evaluate(() => {
    const found = [document.title];
    for (const element of document.querySelectorAll(".page, .page *, #notices *, [data-testid=announcer]")) {
      // The browser names the languages.
      if (
        element.closest("noscript, textarea, style") ||
        (element.matches("option") && /^[a-z]{2,3}$/.test(element.value))
      )
        continue;
      found.push(
        ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.textContent),
        ...["aria-label", "aria-valuetext", "title", "alt", "placeholder"].map(
          (name) => element.getAttribute(name) ?? "",
        ),
        ...["::before", "::after"].map(
          (part) =>
            getComputedStyle(element, part)
              .content.match(/^"(.*)"$/)?.[1]
              .replaceAll("\\a", "") ?? "",
        ),
      );
    }
    return found;
  });
  return texts.filter((text) =>
    /[a-z]/i.test(NOT_WORDS.reduce((rest, pattern) => rest.replace(pattern, ""), text)),
  );
}

for (const [name, leg] of Object.entries(LEGS)) {
  test(`every word of the ${name} screens is from the catalogue`, async ({ page, sandbox }) => {
    await speakPseudo(page);
    const found = new Set<string>();
    const look = async (screen: string) => {
      for (const text of await bypasses(page)) found.add(`${screen}: ${text}`);
    };
    await leg(new Reader(page, "en", { alter: pseudo }), look, sandbox);
    expect([...found]).toEqual([]);
  });
}

test("a word that isn't from the catalogue is found", async ({ page }) => {
  await speakPseudo(page);
  await open(page, "/");
  await page.locator("h1").evaluate((heading) => heading.setAttribute("title", "Stray"));
  expect(await bypasses(page)).toEqual(["Stray"]);
});
