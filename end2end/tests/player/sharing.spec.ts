import { card, deal, faceDown, flip, lose, restart, win } from "../../support/match";
import { expectGoodScreen } from "../../support/screens";
import { share } from "../../support/sharing";
import { openSimon, playUntilMistake, recordFlashes } from "../../support/simon";
import { button, expect, link, open, reload, stopClock, test } from "../../support/test";
import { cardsInHand, dialog, hand, playRound } from "../../support/uno";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a shared Match Me gives a friend the same deal and the comparison", async ({
  page,
  otherDevice: friend,
}) => {
  await stopClock(page);
  await open(page, "/match/play?difficulty=easy&time=relaxed&cards=snacks");
  const pictures = await win(page);
  const moves = Number(await page.getByTestId("moves").last().textContent());
  const { line, url } = await share(page);
  expect(line).toBe(`I won with ${moves} moves in Match Me. Can you do better?`);

  await stopClock(friend);
  await open(friend, url);
  await expect(friend.getByText(`To beat: ${moves} moves · Easy · Relaxed · Snacks`)).toBeVisible();
  await flip(friend, 1);
  // By way of the hub, without the link.
  await open(friend, "/");
  await link(friend, "Continue Match Me").click();
  await button(friend, "Resume").click();
  const places = pictures
    .map((picture, place) => [pictures.indexOf(picture), place])
    .sort(([a], [b]) => a - b);
  await flip(friend, ...places.slice(1).map(([, place]) => place + 1));
  const verdict = moves > 6 ? `You beat their ${moves} by ${moves - 6}` : "You tied with their 6";
  await expect(friend.getByTestId("occasion")).toHaveText(verdict);
  await reload(friend);
  await expect(friend.getByTestId("occasion")).toHaveText(verdict);
  await expectGoodScreen(friend, { mayScroll: true });
});

test("a shared Simon Says carries its settings", async ({ page, otherDevice: friend }) => {
  await openSimon(page, "pads=6&speed=fast");
  await playUntilMistake(page, 2);
  const { line, url } = await share(page);
  expect(line).toBe("I scored 2 sequences in Simon Says. Can you do better?");
  await stopClock(friend);
  await recordFlashes(friend);
  await open(friend, url);
  await expect(button(friend, "Orange")).toBeVisible();
  await expect(friend.getByText("To beat: 2 sequences · Classic · Fast")).toBeVisible();
  await playUntilMistake(friend, 1);
  await expect(friend.getByRole("main").getByText("Their 2 beat you by 1")).toBeVisible();
  await expectGoodScreen(friend);
});

test("a shared UNO deals the same hand, whatever the seed is made of", async ({
  page,
  otherDevice: friend,
}) => {
  await stopClock(page);
  await open(page, `/uno/play?bots=1&level=easy&must-play=on&seed=${encodeURIComponent("café & <b>100%+")}`);
  await expect(hand(page).first()).toBeVisible();
  const dealt = await cardsInHand(page);
  await playRound(page);
  const { url } = await share(page);
  await stopClock(friend);
  await open(friend, url);
  await expect.poll(() => cardsInHand(friend)).toEqual(dealt);
  await playRound(friend);
  await expect(dialog(friend)).toContainText("You tied with their");
  await expectGoodScreen(friend);
  await open(friend, "/uno/play?seed=picnic&beat=40");
  await expect(friend.getByText("To beat: 40 points")).toBeVisible();
});

test("a score to beat outlasts a look at the rules before the first move", async ({ page }) => {
  await stopClock(page);
  await open(page, "/uno/play?seed=picnic&beat=40");
  await button(page, "Menu").click();
  await link(page, "RULES").click();
  await link(page, "Continue saved game").click();
  await expect(dialog(page)).toContainText("To beat: 40 points");
});

for (const [game, stakes, leave, start] of [
  ["match", "To beat: 40 points", ["Menu"], "Play"],
  ["simon", "To beat: 40 sequences", ["Menu"], "Play"],
  ["uno", "To beat: 40 points", ["Menu", "LEAVE"], "New game"],
] as const) {
  test(`a challenge at /${game} stays on offer until it is turned down`, async ({ page }) => {
    const startFromMenu = async () => {
      for (const name of leave) await button(page, name).or(link(page, name)).click();
      await link(page, start).click();
    };
    await stopClock(page);
    await open(page, `/${game}/play?seed=picnic&beat=40`);
    await startFromMenu();
    await expect(dialog(page)).toContainText(stakes);
    await button(page, "Play the challenge").click();
    await expect(page).toHaveURL(/beat=40&seed=picnic$/);
    await expect(page.getByRole("main").getByText(stakes)).toBeAttached();
    await startFromMenu();
    await button(page, "Skip it and deal a new game").click();
    await expect(page.getByText(stakes)).toHaveCount(0);
    await startFromMenu();
    await expect(page.locator(".play")).toBeVisible();
    await expect(page.getByText(stakes)).toHaveCount(0);
  });
}

test("a challenge that is put off for a saved game waits on the start page, until it is played", async ({
  page,
}) => {
  await deal(page, "seed=lantern");
  await flip(page, 1);
  await open(page, "/match/play?seed=picnic&beat=40");
  await button(page, "Continue saved game").click();
  await link(page, "Menu").click();
  await expectGoodScreen(page, { mayScroll: true });
  await link(page, "Play the challenge To beat: 40 points").click();
  await button(page, "Start the new game").click();
  await lose(page, 1, 7);
  await expect(page.getByTestId("occasion")).toHaveText("You beat their 40 by 2960");
  await link(page, "Options").click();
  await link(page, "Play").click();
  await flip(page, 1);
  await expect(page.getByText(/challenge|To beat/)).toHaveCount(0);
});

test("a race keeps its lanes when another challenge is only looked at", async ({ page }) => {
  await openSimon(page);
  await playUntilMistake(page, 1);
  await open(page, (await share(page)).url);
  await button(page, "Start").click();
  await open(page, "/simon/play?seed=lantern&beat=40");
  await button(page, "Continue saved game").click();
  for (const show of [() => {}, () => reload(page)]) {
    await show();
    await expect(page.getByTestId("theirs")).toHaveText("1");
  }
});

test("practice is shared as practice, and a score of 0 as no challenge", async ({ page }) => {
  await stopClock(page, "2026-12-25T10:00Z");
  for (const what of ["Match Me’s", "a practice game of Match Me’s"]) {
    await open(page, "/match/play?seed=daily-2026-12-25");
    await lose(page);
    const { line, url } = await share(page);
    expect(line).toBe(`I lost in ${what} daily deal for December 25, 2026. Can you do better?`);
    expect(url).toMatch(/\?check=\d+&difficulty=classic&seed=daily-2026-12-25$/);
  }
});

test("a game of several people is shared as theirs, and is nobody's win", async ({ page }) => {
  await deal(page, "seed=picnic&players=2");
  await flip(page, 1, 7, 2, 9, 3, 8, 4, 15, 12, 11);
  await page.clock.runFor(1500);
  await flip(page, 5, 10, 6, 14, 11, 13, 12, 16);
  expect(await share(page)).toEqual({
    line: "We played Match Me, and it was a tie at 4 pairs. Try the same deal!",
    url: expect.not.stringContaining("beat="),
  });
  await open(page, "/stats");
  await expect(page.getByRole("term")).toHaveText(["Played", "Daily streak"]);

  await recordFlashes(page);
  await open(page, "/simon/play?seed=picnic&mode=add-one");
  await playUntilMistake(page, 0);
  expect((await share(page)).line).toBe(
    "We played Simon Says, and Player 2 won at level 1. Try the same deal!",
  );
});

test("a link that has picked up punctuation leads where it did, or asks", async ({ page }) => {
  await deal(page);
  await lose(page, 1, 7);
  const { url } = await share(page);
  for (const address of [`${url}).`, "/match/play?seed=picnic&difficulty=classic!"]) {
    await open(page, address);
    await expect(page).toHaveURL(/seed=picnic$/);
    await expect(dialog(page)).toBeHidden();
  }
  for (const [seed, first] of [
    ["picnic", "sailboat"],
    ["picnic.", "umbrella"],
  ]) {
    await open(page, "/match/play?seed=picnic.");
    await expect(dialog(page).getByRole("button")).toHaveText(["Deal “picnic”", "Deal “picnic.”"]);
    await button(page, `Deal “${seed}”`).click();
    await reload(page);
    await flip(page, 1);
    await expect(card(page, 1)).toHaveAccessibleName(`Card 1, ${first}`);
    await restart(page);
  }
});

test("the share sheet comes first, and with no way to copy the text is shown", async ({ page }) => {
  await deal(page);
  await lose(page, 1, 7);
  await page.evaluate(() =>
    Object.assign(navigator, { share: async (data) => void Object.assign(window, { data }) }),
  );
  await button(page, "Share").click();
  expect(await page.evaluate(() => window.data)).toEqual({
    text: "I scored 3000 points in Match Me. Can you do better?",
    url: expect.stringMatching(/\/match\/play\?check=\d+&run=600&difficulty=classic&beat=3000&seed=picnic$/),
  });
  await page.evaluate(() =>
    Object.defineProperties(navigator, { share: { value: undefined }, clipboard: {} }),
  );
  await button(page, "Share").click();
  await expect(dialog(page)).toContainText("seed=picnic");
  await expectGoodScreen(page, { mayScroll: true });
});

test("a mangled link says so and offers a new game", async ({ page }) => {
  await deal(page);
  await lose(page, 1, 7);
  const { url } = await share(page);
  for (const mangled of [url.slice(0, -2), url.replace("3000", "30"), url.replace("3000", "lots")]) {
    await open(page, mangled);
    await expect(dialog(page)).toContainText("This link doesn’t work");
  }
  await button(page, "New game").click();
  await expect(page).toHaveURL("/match/play");
  await flip(page, 1);
  await expect(faceDown(page)).toHaveCount(15);
  await open(page, url.slice(0, -2));
  await expect(dialog(page).getByRole("button")).toHaveText(["Continue saved game", "New game"]);
});

test("a shared link has a title and a picture for its preview", async ({ page, sandbox }) => {
  const server = await sandbox.serve(["--public-url", "https://games.example"]);
  for (const [path, title, picture] of [
    ["/", "Games for a spare minute", "parlour"],
    ["/match/play?seed=a", "Play Match Me", "match"],
    ["/simon/play?seed=a", "Play Simon Says", "simon"],
    ["/uno/play?seed=a", "Play UNO", "uno"],
  ]) {
    await open(page, server.url + path);
    const content = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
    expect(await content("title")).toBe(`${title} · Parlour`);
    expect(await content("image")).toBe(`https://games.example/pictures/preview-${picture}.jpg`);
    expect((await fetch(`${server.url}/pictures/preview-${picture}.jpg`)).headers.get("content-type")).toBe(
      "image/jpeg",
    );
  }
});
