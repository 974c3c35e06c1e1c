import { stopAnimations, tapOnce } from "../../support/clumsy";
import { fingers, pointIn } from "../../support/finger";
import { card, deal, faceDown, flip } from "../../support/match";
import { settle } from "../../support/screens";
import { button, expect, heading, link, open, PHONE, stopClock, storedText, test } from "../../support/test";
import { dialog, hand, inHand, sitDown } from "../../support/uno";

test.describe("by touch", () => {
  test.use(PHONE);

  test("a double tap on LEAVE doesn't start a new game", async ({ page }) => {
    await sitDown(page, ["R1 R2 B1", 5]);
    await button(page, "Menu").tap();
    const tapAgain = await tapOnce(page, link(page, "LEAVE"));
    await expect(heading(page)).toHaveText("UNO");
    await tapAgain(200);
    await link(page, "Continue").tap();
    await button(page, "RESUME").tap();
    await expect(hand(page)).toHaveCount(3);
  });

  test("a double tap on Play flips no card, and a third tap does", async ({ page }) => {
    await stopClock(page);
    await open(page, "/daily");
    const tapAgain = await tapOnce(page, link(page, "Play Match Me"));
    await expect(faceDown(page)).toHaveCount(16);
    await tapAgain(200);
    await expect(faceDown(page)).toHaveCount(16);
    await tapAgain(200);
    await expect(faceDown(page)).toHaveCount(15);
  });

  for (const [pause, left] of [
    [200, 5],
    [400, 4],
  ]) {
    test(`a tap ${pause} ms after a Skip, on the card in its place, leaves ${left} cards`, async ({
      page,
    }) => {
      await sitDown(page, ["R1 R2 RS RR R+ G3", 5]);
      const tapAgain = await tapOnce(page, inHand(page, "Red Skip"));
      await expect(hand(page)).toHaveCount(5);
      await settle(page);
      await tapAgain(pause);
      await expect(hand(page)).toHaveCount(left);
    });
  }

  test("a double tap on a wild leaves the picker open", async ({ page }) => {
    await sitDown(page, ["R1 B1 W", 5]);
    const tapAgain = await tapOnce(page, inHand(page, "Wild"));
    await expect(dialog(page)).toBeVisible();
    await tapAgain(200);
    await dialog(page).getByRole("button", { name: "Blue" }).tap();
    await expect(hand(page)).toHaveCount(2);
  });

  test("a double tap on the picker's X closes it, and asks for no hint beneath", async ({ page }) => {
    await sitDown(page, ["R1 B1 W", 5]);
    await inHand(page, "Wild").tap();
    await settle(page);
    const tapAgain = await tapOnce(page, button(page, "Close"));
    await expect(dialog(page)).toBeHidden();
    await tapAgain(200);
    expect(await storedText(page, "parlour.uno.game")).not.toContain('"hinted":true');
  });

  test("a swipe from a card that dropped a second tap doesn't play it", async ({ page }) => {
    await sitDown(page, ["R1 R2 RS RR R+ G3", 5]);
    const tapAgain = await tapOnce(page, inHand(page, "Red Skip"));
    await expect(hand(page)).toHaveCount(5);
    await settle(page);
    await tapAgain(200);
    await page.clock.runFor(1000);
    const [from, { press, slide, lift }] = [await pointIn(inHand(page, "Red Reverse")), await fingers(page)];
    await press(from);
    await slide({ ...from, y: from.y - 60 });
    await lift();
    await settle(page);
    await expect(hand(page)).toHaveCount(5);
  });

  test("two quick taps either side of a card's edge both count", async ({ page }) => {
    await deal(page);
    const tapAgain = await tapOnce(page, card(page, 2), { x: 4, y: 40 });
    await tapAgain(100, -8);
    await expect(faceDown(page)).toHaveCount(14);
  });
});

test("a double click on Resume flips no card, and a single click does", async ({ page }) => {
  await deal(page);
  for (const [clickCount, hidden] of [
    [2, 16],
    [1, 15],
  ]) {
    await button(page, "Pause").click();
    await page.clock.runFor(1000);
    await button(page, "Resume").click({ position: { x: 30, y: 20 } });
    await page.clock.runFor(150);
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await expect(faceDown(page)).toHaveCount(hidden);
  }
});

test("the answer that loses a game takes no click or key as it appears", async ({ page }) => {
  await deal(page);
  await flip(page, 1, 7);
  await stopAnimations(page);
  await button(page, "Restart").click();
  const restart = dialog(page).getByRole("button", { name: "Restart" });
  await restart.click({ force: true });
  await restart.press("Enter");
  await expect(dialog(page)).toBeVisible();
  await settle(page);
  await restart.press("Enter");
  await expect(faceDown(page)).toHaveCount(16);
});

test("a mouse that slides a little still presses a link that looks like a button", async ({ page }) => {
  await open(page, "/little");
  for (const [name, address] of [
    ["Match Me", "/little/match"],
    ["Little ones", "/little"],
    ["All games", "/"],
    ["Play UNO", "/uno/play"],
  ]) {
    const { x, y } = await pointIn(link(page, name));
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 8, y + 2, { steps: 4 });
    await page.mouse.up();
    await expect(page).toHaveURL(address);
  }
});
