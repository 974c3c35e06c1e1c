// The picker, the offer, and what stays the same in every language.
import type { Page } from "@playwright/test";
import { card, deal, flip } from "../../support/match";
import { Reader, say, TRANSLATIONS } from "../../support/reader";
import { fillRoom, makeRoom } from "../../support/room_client";
import { gather, join, people, start } from "../../support/rooms";
import { expectGoodScreen, faultsAt, TIGHTEST } from "../../support/screens";
import {
  BROKEN_STORAGE,
  button,
  everythingStored,
  expect,
  heading,
  link,
  open,
  ready,
  stopClock,
  test,
} from "../../support/test";
import { clearTheBoard } from "../../support/tour/leg";
import { dialog, hand, sitDown } from "../../support/uno";
import { giveVoices } from "../../support/voices";

const expectLanguage = async (page: Page, code: string) => {
  await expect(page.locator("html")).toHaveAttribute("lang", code);
  await ready(page);
};

async function pick(page: Page, code: string) {
  await page.locator("[href='#languages']:visible").last().click();
  await link(page, say(code, "common/own-name")).click();
  await expectLanguage(page, code);
}

test("the picker names each language in itself, and says how they were made", async ({ page }) => {
  await open(page, "/");
  await link(page, "Language").press("Enter");
  await expect(link(page, "English")).toBeFocused();
  const names = await page.locator(".languages a").allTextContents();
  expect(names.sort()).toEqual([
    "Deutsch",
    "English",
    "Español",
    "Français",
    "Português",
    "العربية",
    "हिन्दी",
    "简体中文",
  ]);
  await expect(dialog(page)).toContainText("model-translated. No native speaker has checked them.");
  await expectGoodScreen(page, { mayScroll: true });
  await page.keyboard.press("Escape");
  await expect(link(page, "Language")).toBeFocused();
  await link(page, "Language").click();
  await link(page, "Close").click();
  await expect(page).toHaveURL("/");
  await link(page, "Language").click();
  await link(page, "Suggest a correction").click();
  await expect(heading(page)).toHaveText("Report a bug");
  await expect(dialog(page)).toBeHidden();
});

test("the choice holds for addresses without a prefix, until English is chosen again", async ({ page }) => {
  await open(page, "/settings");
  await pick(page, "de");
  await expect(page).toHaveURL("/de/settings");
  await page.goto("/uno?from=chat#options", { waitUntil: "commit" });
  await expect(page).toHaveURL("/de/uno?from=chat#options");
  await open(page, "/fr");
  await expectLanguage(page, "fr");
  await pick(page, "en");
  await open(page, "/uno");
  await expectLanguage(page, "en");
});

test("Back keeps the choice, whatever language the earlier pages were in", async ({ page }) => {
  await open(page, "/stats");
  await open(page, "/de");
  await new Reader(page, "de").follow("common/settings");
  await expect(page).toHaveURL("/de/settings");
  await pick(page, "fr");
  for (const path of ["/fr", "/fr/stats"]) {
    await page.evaluate(() => setTimeout(() => history.back()));
    await expect(page).toHaveURL(path);
    await expectLanguage(page, "fr");
  }
});

for (const [kind, script] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${kind}, a change asks before it loses the game`, async ({ page }) => {
    await page.addInitScript(script);
    await deal(page);
    await flip(page, 1, 7);
    await link(page, "Language").click();
    await link(page, "Español").click();
    await expect(page.locator(".change-anyway")).toContainText(
      /^Español.*so a change of language loses them/,
    );
    await expectGoodScreen(page, { mayScroll: true });
    await link(page, "Close").click();
    await button(page, "Resume").click();
    await expect(card(page, 7)).toHaveAccessibleName(/matched/);
    await link(page, "Language").click();
    await expect(button(page, "Change anyway")).toBeHidden();
    await link(page, "Español").click();
    await button(page, "Change anyway").click();
    await expectLanguage(page, "es");
  });
}

test("an app that was installed in one language starts in the one chosen since", async ({ page }) => {
  await open(page, "/es");
  await pick(page, "fr");
  await page.addInitScript(() => {
    const matches = matchMedia;
    window.matchMedia = (query) => matches(query === "(display-mode: standalone)" ? "all" : query);
  });
  await page.goto("/es", { waitUntil: "commit" });
  await expect(page).toHaveURL("/fr");
});

test("a game waits behind the picker, and goes on in the new language", async ({ page }) => {
  await deal(page);
  await flip(page, 1, 7);
  await link(page, "Language").click();
  await page.clock.runFor(120_000);
  await link(page, "Español").click();
  await expectLanguage(page, "es");
  await new Reader(page, "es").press("common/resume");
  await expect(page.getByRole("timer")).toHaveText("00:40");
  await expect(page.locator("#card-6")).toHaveAccessibleName(
    say("es", "match_me/card-matched", { number: 7, picture: say("es", "match_me/sailboat") }),
  );
});

test("so does a hand of UNO, whose arrow keys follow the screen in Arabic", async ({ page }) => {
  await sitDown(page, ["R1 R2 B3", 5]);
  await button(page, "Menu").click();
  await pick(page, "ar");
  await new Reader(page, "ar").press("uno/pause-resume");
  await expect(hand(page)).toHaveCount(3);
  await hand(page).first().press("ArrowRight");
  const [first, focused] = await Promise.all(
    [hand(page).first(), page.locator(":focus")].map((one) => one.boundingBox()),
  );
  expect(focused.x).toBeGreaterThan(first.x);
});

test("a seed has the same deal and the same link in every language", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await stopClock(page);
  const seen = [];
  for (const code of ["en", "ar", "de"]) {
    const reader = new Reader(page, code);
    await reader.open("/match/play?seed=daily-2026-12-24");
    await page.locator("#card-0").press("ArrowRight");
    await expect(page.locator("#card-1")).toBeFocused();
    const places = await page
      .locator("[id^=card-]")
      .evaluateAll((cards) => cards.map((one) => one.getBoundingClientRect().x));
    expect(places[1]).toBeGreaterThan(places[0]);
    await clearTheBoard(page);
    await reader.press("common/share");
    await expect(reader.control("button", "common/copied")).toBeVisible();
    const [, line, url] = (await page.evaluate(() => navigator.clipboard.readText())).match(
      /^(.*) (http\S+)$/,
    );
    seen.push({ line, url, score: await page.getByTestId("score").textContent() });
  }
  expect(new Set(seen.map(({ url }) => url)).size).toBe(1);
  expect(new URL(seen[0].url).pathname).toBe("/match/play");
  expect(seen.map(({ score }) => score)).toEqual(
    ["en", "ar", "de"].map((code) => seen[0].score.replace(/(?=\d{3}$)/, { en: "", ar: ",", de: "." }[code])),
  );
  expect(seen.map(({ line }) => line)).toEqual(
    ["December 24, 2026", "24 ديسمبر 2026", "24. Dezember 2026"].map((date) => expect.stringContaining(date)),
  );
});

test("in a room each player reads their own, and a change keeps the seat", async ({ page, newPhone }) => {
  const guest = await newPhone();
  const address = await gather([page, guest], "/uno");
  await pick(guest, "hi");
  await expect(people(guest)).toHaveCount(2);
  await expect(guest.getByTestId("link")).toHaveText(address);
  await start([page, guest]);
  await expect(hand(guest).first()).toHaveAccessibleName(/\p{Script=Devanagari}/u);
  await expect(hand(page).first()).toHaveAccessibleName(/^(Red|Yellow|Green|Blue|Wild)/);
  const cards = () => hand(guest).evaluateAll((all) => all.map(({ id }) => id));
  const held = await cards();
  await new Reader(guest, "hi").press("common/menu");
  await pick(guest, "pt");
  await expect.poll(cards).toEqual(held);
});

test.describe("to a browser that asks for Spanish", () => {
  test.use({ locale: "es-MX" });
  const offer = (page: Page) => link(page, say("es", "server/offer"));

  test("it is offered once, and nothing is redirected", async ({ page }) => {
    await open(page, "/");
    await expect(offer(page)).toBeVisible();
    await expectGoodScreen(page, { mayScroll: true });
    await button(page, say("es", "server/decline")).click();
    await expect(offer(page)).toBeHidden();
    await expect(heading(page)).toBeFocused();
    await open(page, "/");
    await expect(page).toHaveURL("/");
    await expect(offer(page)).toBeHidden();
  });

  for (const game of ["match", "simon", "uno"]) {
    test(`the offer covers nothing of a ${game} link's game, which goes on in Spanish`, async ({ page }) => {
      await stopClock(page);
      await open(page, `/${game}/play?seed=picnic`);
      await expectGoodScreen(page);
      const seed = async () =>
        (await everythingStored(page))[`parlour.${game}.game`]?.includes("picnic") ||
        page.url().includes("picnic");
      await offer(page).click();
      await expectLanguage(page, "es");
      expect(await seed()).toBe(true);
    });
  }

  test("taking it keeps a name that was being typed at a room's door", async ({ page, siteUrl }) => {
    await open(page, `/room/${await makeRoom(siteUrl)}`);
    await page.getByLabel("Your name").fill("Zoë");
    await offer(page).click();
    await expectLanguage(page, "es");
    await expect(page.getByLabel(say("es", "room/your-name"))).toHaveValue("Zoë");
  });

  test("a first move turns it down, and gives the caption back", async ({ page }) => {
    await stopClock(page);
    await open(page, "/uno/play?seed=picnic&bots=1");
    await expect(page.getByTestId("status")).toBeHidden();
    await button(page, "Sort").click();
    await expect(offer(page)).toBeHidden();
    await expect(page.getByTestId("status")).toBeVisible();
  });

  test("it isn't offered on a Spanish page, nor where that can't be noted", async ({ page }) => {
    await open(page, "/es");
    await expect(page.locator("#offers > :visible")).toHaveCount(0);
    await page.addInitScript(BROKEN_STORAGE.denied);
    await open(page, "/");
    await expect(offer(page)).toBeHidden();
    await pick(page, "es");
  });
});

test("a notice leaves room for each language's buttons beside UNO's caption", async ({ page, siteUrl }) => {
  // Fourteen pages, each at every size in an exhaustive run.
  test.slow();
  // The page isn't the first to play, so an opening Wild's colours never take the caption's place.
  const { code, clients } = await fillRoom(siteUrl, 1, { clock: "off" });
  await stopClock(page);
  await join(page, `/room/${code}`, "Ann");
  await clients[0].command("start");
  const { "parlour.room.seats": seats } = await everythingStored(page);
  const faults: string[] = [];
  for (const language of TRANSLATIONS) {
    for (const path of ["/uno/play?seed=picnic", `/room/${code}`]) {
      // Or the offer would have been made already.
      await page.evaluate(() => localStorage.clear());
      await page.evaluate((seats) => localStorage.setItem("parlour.room.seats", seats), seats);
      await new Reader(page, language).open(path);
      await expect(page.locator(".narration")).toBeVisible();
      await expect(link(page, say("en", "server/offer"))).toBeVisible();
      faults.push(...(await faultsAt(page, TIGHTEST, false)).map((fault) => `${language} ${path}: ${fault}`));
    }
  }
  expect(faults).toEqual([]);
});

test("a time and a code may be typed in any digits, and Enter in a composition submits nothing", async ({
  page,
}) => {
  const input = await page.context().newCDPSession(page);
  const composeAndEnter = async (text: string) => {
    await input.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
    await page.keyboard.press("Enter");
    await input.send("Input.insertText", { text });
  };
  await stopClock(page);
  await open(page, "/match#options");
  await page.getByLabel("Starting time").focus();
  await composeAndEnter("９０");
  await expect(page).toHaveURL("/match#options");
  await page.keyboard.press("Enter");
  await expect(card(page, 1)).toBeVisible();
  await expect(page.getByRole("timer")).toHaveText("01:30");

  await open(page, "/room");
  await page.getByLabel("Room code").focus();
  await composeAndEnter("cfhj ٢३４6");
  await expect(page).toHaveURL("/room");
  await expect(page.getByLabel("Room code")).not.toHaveAttribute("aria-invalid");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL("/room/CFHJ2346");
});

test("a child's pairs are named in the page's language, by a voice that speaks it", async ({ page }) => {
  const heard = await giveVoices(
    page,
    ["en-GB", "zh-HK", "zh-CN"].map((lang) => ({ lang, localService: true })),
  );
  await stopClock(page);
  await open(page, "/zh/little/match");
  await expect(page.locator("[id^=card-]")).toHaveCount(4);
  await clearTheBoard(page);
  await expect.poll(heard).toEqual(Array(2).fill(expect.stringMatching(/^\p{Script=Han}+ zh-CN$/u)));
});

for (const [why, locale, usual, heardIn] of [
  ["the browser's region", "pt-PT", "pt-AO", "pt-PT"],
  ["else the device's default", "en-GB", "pt-AO", "pt-AO"],
  ["else the commonest region", "en-GB", "en-GB", "pt-BR"],
]) {
  test.describe(() => {
    test.use({ locale });
    test(`among several voices, ${why} is heard`, async ({ page }) => {
      const voices = ["pt_MZ", "pt-AO", "pt_BR", "pt_PT", "en-GB"];
      const heard = await giveVoices(
        page,
        voices.map((lang) => ({ lang, localService: true, default: lang === usual })),
      );
      await stopClock(page);
      await open(page, "/pt/little/match");
      await expect(page.locator("[id^=card-]")).toHaveCount(4);
      await clearTheBoard(page);
      await expect.poll(heard).toEqual(Array(2).fill(expect.stringMatching(` ${heardIn}$`)));
    });
  });
}

test("the calendar's weeks begin on the language's day", async ({ page }) => {
  await stopClock(page, "2026-12-24T12:00Z");
  const blanks = {};
  for (const code of ["de", "pt", "ar"]) {
    await new Reader(page, code).open("/daily");
    await expect(page.locator(".dates > *")).toHaveCount(49);
    blanks[code] = await page
      .locator(".dates > :not(small)")
      .evaluateAll((cells) => cells.findIndex((cell) => cell.matches("button")));
  }
  // The first is a Tuesday.
  expect(blanks).toEqual({ de: 1, pt: 2, ar: 3 });
});
