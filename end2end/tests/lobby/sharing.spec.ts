import { deal, faceDown, flip, lose, win } from "../../support/match";
import { expectGoodScreen } from "../../support/screens";
import { openSimon, playUntilMistake, recordFlashes } from "../../support/simon";
import { button, expect, link, open, reload, stopClock, test } from "../../support/test";
import { dialog, hand, playRound } from "../../support/uno";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function share(page) {
  await button(page, "Share").click();
  await expect(button(page, "Copied")).toBeVisible();
  const [, line, url] = (await page.evaluate(() => navigator.clipboard.readText())).match(/^(.*) (http\S+)$/);
  return { line, url };
}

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
  await expect(friend.getByText(`To beat: ${moves} moves`)).toBeVisible();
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
  await playUntilMistake(friend, 1);
  await expect(friend.getByRole("main").getByText("Their 2 beat you by 1")).toBeVisible();
  await expectGoodScreen(friend);
});

test("a shared UNO deals the same hand, whatever the seed is made of", async ({
  page,
  otherDevice: friend,
}) => {
  const names = (page) => hand(page).evaluateAll((cards) => cards.map((card) => card.ariaLabel));
  await stopClock(page);
  await open(page, `/uno/play?bots=1&level=easy&must-play=on&seed=${encodeURIComponent("café & <b>100%+")}`);
  await expect(hand(page).first()).toBeVisible();
  const dealt = await names(page);
  await playRound(page);
  const { url } = await share(page);
  await stopClock(friend);
  await open(friend, url);
  await expect.poll(() => names(friend)).toEqual(dealt);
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
  await link(page, "Play").click();
  await expect(dialog(page)).toContainText("To beat: 40 points");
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
    url: expect.stringMatching(/\/match\/play\?check=\d+&difficulty=classic&beat=3000&seed=picnic$/),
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
