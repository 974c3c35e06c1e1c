import { expectAccessible, expectGoodScreen } from "../../support/screens";
import { announcer, button, expect, listen, setTabHidden, test } from "../../support/test";
import { dialog, hand, inHand, latest, opponent, sitDown, status } from "../../support/uno";

// A Medium bot moves after 1150 ms, and the UNO window is 2 s.
const BOT_MOVE = 1150;

test("an unplayable card says why, and a drawn card may be played or kept", async ({ page }) => {
  await sitDown(page, ["R1 B2 W4", "G1 G2 G3"], { deck: "Y5" });
  await inHand(page, "Blue 2").click({ force: true });
  await expect(latest(page)).toHaveText("It must be Red, or any 5, or a wild.");
  await inHand(page, "Wild Draw Four").click({ force: true });
  await expect(announcer(page)).toHaveText("Not while you hold a Red card.");
  await button(page, "Draw").click();
  await expect(announcer(page)).toHaveText("You drew Yellow 5. Play it or pass.");
  await expect(inHand(page, "Red 1")).toHaveAttribute("aria-disabled", "true");
  await button(page, "Pass").click();
  await expect(page.getByTestId("table")).toHaveAttribute("data-turn", "bot");
  await expect(opponent(page, "Fox")).toHaveAttribute("aria-current", "true");
  await button(page, "History").click();
  await expect(dialog(page).getByRole("listitem")).toHaveText([
    "You passed.",
    "You drew Yellow 5.",
    "The first card is Red 5.",
  ]);
  await expectGoodScreen(page);
});

test("forgetting UNO costs two cards, and a hidden tab stops the window", async ({ page }) => {
  await sitDown(page, ["R1 R2", "G1 G2 G3"]);
  await inHand(page, "Red 1").click();
  await expect(status(page)).toHaveText("Call UNO!");
  await expectAccessible(page);
  await setTabHidden(page, true);
  await page.clock.runFor(60_000);
  await setTabHidden(page, false);
  await button(page, "RESUME").click();
  await page.clock.runFor(1999);
  await expect(hand(page)).toHaveCount(1);
  await page.clock.runFor(1);
  await expect(hand(page)).toHaveCount(3);
  await expect(latest(page)).toHaveText("You forgot UNO and drew 2.");
});

test("UNO is called in the window, or by the setting, and the win is celebrated", async ({ page }) => {
  const heard = await listen(page);
  await sitDown(page, ["RS R2", "G1 W"]);
  await inHand(page, "Red Skip").click();
  await button(page, "UNO!").click();
  await inHand(page, "Red 2").click();
  await expect(dialog(page)).toHaveAccessibleName("You win!");
  await expect(dialog(page)).toContainText("+51 points");
  await expect(dialog(page).getByRole("img", { name: "Green 1" })).toBeVisible();
  await expect(page.locator(".confetti")).toBeVisible();
  expect(await heard()).toEqual([
    520, 740, 494, 1400, 1400, 1400, 587, 880, 520, 523, 659, 784, 1047, 784, 1047,
  ]);
  await expectGoodScreen(page);
});

test("the automatic call takes the time limit away", async ({ page }) => {
  await sitDown(page, ["RS R2", "G1 W"]);
  await button(page, "Menu").click();
  await page.getByRole("switch", { name: "automatically" }).check();
  await button(page, "RESUME").click();
  await inHand(page, "Red Skip").click();
  await expect(latest(page)).toContainText("You called UNO!");
  await page.clock.runFor(60_000);
  await expect(hand(page)).toHaveCount(1);
});

test("a bot that forgets can be caught", async ({ page }) => {
  await sitDown(page, ["R1 R2 R3", "G1"], { exposed: 1 });
  await expectGoodScreen(page);
  await button(page, "Catch Fox").click();
  await expect(opponent(page, "Fox")).toContainText("3 cards");
  await expect(page.locator(".hand :focus")).toBeVisible();
});

test("Draw Twos stack, and the total is taken once", async ({ page }) => {
  await sitDown(page, ["R+ Y+ Y1 Y2", "G+ G1 G2", "B+ B1 B2"]);
  await inHand(page, "Red Draw Two").click();
  await page.clock.runFor(2 * BOT_MOVE);
  await expect(page.getByTestId("stack")).toHaveText("+6");
  await expect(status(page)).toHaveText("Stack, or draw 6");
  await button(page, "Draw 6").click();
  await expect(hand(page)).toHaveCount(9);
  await expect(page.getByTestId("stack")).toBeHidden();
  await expect(status(page)).toHaveText("Fox’s turn");
});

test("a wrong challenge shows the hand and costs six", async ({ page }) => {
  await sitDown(page, ["R1 R2 R3", "W4 G7 G8"], { rules: { challenges: true } });
  await inHand(page, "Red 1").click();
  await page.clock.runFor(BOT_MOVE);
  await expect(button(page, "Draw 4")).toBeVisible();
  await expectGoodScreen(page);
  await button(page, "Challenge").click();
  await expect(dialog(page)).toHaveAccessibleName("No bluff");
  await expect(dialog(page).getByRole("img")).toHaveCount(2);
  await expectGoodScreen(page);
  await button(page, "Continue").click();
  await expect(hand(page)).toHaveCount(8);
  await expect(page.locator(".hand :focus")).toBeVisible();
});

test("Hard catches a bluff from a big hand", async ({ page }) => {
  await sitDown(page, ["W4 R1 G1 G2 G3 G4 G5 G6 G7 G8", "B1 B2 B3"], {
    rules: { challenges: true },
    level: "hard",
  });
  await inHand(page, "Wild Draw Four").click();
  await button(page, "Green").click();
  await page.clock.runFor(900);
  await expect(latest(page)).toContainText("Fox challenged you: a bluff.");
  await expect(hand(page)).toHaveCount(13);
});

test("a 7 swaps hands with the chosen player, and an identical card jumps in", async ({ page }) => {
  await sitDown(page, ["R7 R1 R2", "G1 G2 G3 G4", "R7 B2"], { rules: { seven_zero: true, jump_in: true } });
  await inHand(page, "Red 7").click();
  await expect(dialog(page)).toHaveAccessibleName("Swap hands with");
  await expectGoodScreen(page);
  await button(page, "Owl 2 cards").click();
  await expect(inHand(page, "Blue 2")).toBeVisible();
  await expect(status(page)).toHaveText("You can jump in!");
  await inHand(page, "Red 7").click();
  await button(page, "Fox 4 cards").click();
  await expect(latest(page)).toHaveText("You jumped in with Red 7. You swapped hands with Fox.");
});

test("a hint marks a move, gives its reason, and marks the game in the records", async ({ page }) => {
  await sitDown(page, ["R1", "G1 G2 G3"]);
  await button(page, "Hint").click();
  await expect(inHand(page, "Red 1")).toHaveClass(/hinted/);
  await expect(announcer(page)).toHaveText("Red 1: it’s your last card.");
  await inHand(page, "Red 1").click();
  await expect(dialog(page)).toContainText("won 1 of 1 against 1 Medium bot, with hints.");
});

test("an opening Wild's colour must be named, and a hint is in reach meanwhile", async ({ page }) => {
  await sitDown(page, ["G1 G2 G3 G4 R1", "B1 B2 B3"], { opensWild: true });
  await expect(button(page, "Red")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(dialog(page)).toHaveAccessibleName("Paused");
  await page.keyboard.press("Escape");
  await dialog(page).getByRole("button", { name: "Hint" }).click();
  await expect(announcer(page)).toHaveText(/^Green: /);
  await expect(button(page, "Green")).toHaveClass(/hinted/);
  await expectGoodScreen(page);
  await button(page, "Green").click();
  await expect(page.getByTestId("discard")).toHaveAttribute("data-colour", "green");
});

test("play waits while the history is open", async ({ page }) => {
  await sitDown(page, ["R1 R2", "G1 G2"]);
  await inHand(page, "Red 1").click();
  await button(page, "History").click();
  await page.clock.runFor(10_000);
  await page.keyboard.press("Escape");
  await expect(status(page)).toHaveText("Call UNO!");
});

test("a double tap on Draw doesn't pass, and a held Enter doesn't skip the result", async ({ page }) => {
  await sitDown(page, ["B1 B2", "G1 G2"], { deck: "R9" });
  await button(page, "Draw").dblclick();
  await expect(status(page)).toHaveText("Play it or pass");
  await sitDown(page, ["R1", "G1 G2"]);
  await inHand(page, "Red 1").focus();
  await page.keyboard.down("Enter");
  await expect(button(page, "Play again")).toBeFocused();
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(dialog(page)).toContainText("You win!");
});

test("a pass that Must play forbids says why, and a match shows the player's points", async ({ page }) => {
  await sitDown(page, ["B1 B2", "G1 G2"], {
    deck: "R9",
    rules: { must_play: true, to_500: true },
    scores: [120, 45],
  });
  await expect(page.getByTestId("score")).toHaveText("120 pts");
  await button(page, "Draw").click();
  await page.keyboard.press("d");
  await expect(latest(page)).toHaveText("You must play if you can.");
  await expectGoodScreen(page);
});

test("the playable cards glow, and only on the player's turn", async ({ page }) => {
  await sitDown(page, ["R1 R2 Y1 G3", "Y2 Y7 Y8"]);
  const glowing = () =>
    page
      .locator(".hand .face")
      .evaluateAll((cards) =>
        cards
          .filter((card) => getComputedStyle(card).boxShadow.includes("rgb(255, 210, 63)"))
          .map((card) => card.closest("button").ariaLabel),
      );
  await expect.poll(glowing).toEqual(["Red 1", "Red 2"]);
  await inHand(page, "Red 2").click();
  await expect.poll(glowing).toEqual([]);
  await page.clock.runFor(3000);
  await expect(latest(page)).toContainText("Yellow 2");
  await expect.poll(glowing).toEqual(["Yellow 1"]);
});

test("one point is one point, and a bot that has gone out holds no UNO", async ({ page }) => {
  await sitDown(page, ["R1 B0", "R2 R3"], {
    level: "hard",
    rules: { to_500: true },
    scores: [1, 0],
    deck: "G1",
  });
  await expect(page.getByTestId("score")).toHaveText("1 pt");
  for (const name of ["UNO!", "Red 1"]) await button(page, name).click();
  await page.clock.runFor(900);
  await expect(opponent(page, "Fox")).toContainText("UNO!");
  await button(page, "Draw").click();
  await page.clock.runFor(900);
  await expect(dialog(page).locator(".gain")).toHaveText("+1 point");
  await expect(page.getByTestId("seat")).toHaveText(/^\s*Fox 0 cards\. Played Red \d\. 1 pt$/);
});
