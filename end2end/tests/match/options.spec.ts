import { card, deal, faceDown, flip, lose, timer, win } from "../../support/match";
import {
  announcer,
  button,
  expect,
  fixture,
  heading,
  link,
  open,
  PHONE,
  reload,
  stopClock,
  store,
  storedText,
  test,
} from "../../support/test";

const choose = (page, name: string) => page.getByRole("radio", { name }).check();

for (const [name, cards, time] of [
  ["Easy", 12, "00:30"],
  ["Hard", 24, "00:45"],
  ["Expert", 36, "01:00"],
] as const) {
  test(`${name} deals ${cards} cards and is remembered`, async ({ page }) => {
    await stopClock(page);
    await open(page, "/match#options");
    await choose(page, name);
    await reload(page);
    await expect(page.getByRole("radio", { name })).toBeChecked();
    await link(page, "Play").click();
    await expect(faceDown(page)).toHaveCount(cards);
    await expect(timer(page)).toHaveText(time);
  });
}

test("the second card set has 18 named pictures", async ({ page }) => {
  await deal(page, "seed=a&difficulty=expert&cards=snacks");
  const pictures = new Set(await win(page));
  expect(pictures.size).toBe(18);
  expect(pictures).toContain("pizza");
});

test("a wrong starting time gets a message and holds the start back", async ({ page }) => {
  await open(page, "/match#options");
  const field = page.getByLabel("Starting time");
  for (const [typed, message] of [
    ["9", /too short/],
    ["601", /too long/],
    ["soon", /whole number/],
  ] as const) {
    await field.fill(typed);
    await expect(field).toHaveAccessibleDescription(message);
  }
  await link(page, "Play").click();
  await expect(field).toBeFocused();
  await field.fill(" 75 s ");
  await expect(field).toHaveAccessibleDescription("");
  await reload(page);
  await expect(field).toHaveValue("75");
  await link(page, "Play").click();
  await expect(timer(page)).toHaveText("01:15");
});

test("Relaxed has no clock and is ranked by moves", async ({ page }) => {
  await stopClock(page);
  await open(page, "/match#options");
  await choose(page, "Relaxed");
  await link(page, "Play").click();
  await expect(page.getByTestId("moves")).toHaveText("0");
  await expect(timer(page)).toHaveCount(0);

  await open(page, "/match/play?seed=picnic&time=relaxed");
  await flip(page, 1);
  await page.clock.runFor(3_600_000);
  await flip(page, 7, 2, 9, 3, 8, 4, 15, 5, 10, 6, 14, 11, 13, 12, 16);
  await expect(page.getByTestId("best")).toHaveText("8 moves");
});

test("pass-and-play keeps the turn on a match, and shows a tie and a winner", async ({ page }) => {
  await deal(page, "seed=picnic&players=2");
  const current = page.locator("main [aria-current]");
  await flip(page, 1, 7, 2, 9, 3, 8, 4, 15);
  await expect(current).toHaveText("Player 1 4");
  await flip(page, 12, 11);
  await expect(current).toHaveText("Player 2 0");
  await expect(announcer(page)).toHaveText("rocket. No match. Player 2’s turn.");
  await page.clock.runFor(1500);
  await flip(page, 5, 10, 6, 14, 11, 13, 12, 16);
  await expect(heading(page)).toHaveText("It’s a Tie!");
  await expect(page.getByRole("listitem")).toHaveText(["Player 1 4 Tied", "Player 2 4 Tied"]);

  await open(page, "/match/play?seed=picnic&players=2");
  await flip(page, 12, 11);
  await page.clock.runFor(1500);
  await flip(page, 1, 7, 2, 9, 3, 8, 4, 15, 5, 10, 6, 14, 11, 13, 12, 16);
  await expect(heading(page)).toHaveText("Player 2 Won :)");
  await link(page, "Replay").click();
  await expect(current).toHaveText("Player 1 0");
});

test("a best is celebrated only when it is beaten, and only for its own settings", async ({ page }) => {
  await stopClock(page);
  await store(page, fixture("match.records"));
  const loseAfterAPair = async (query: string) => {
    await open(page, `/match/play?${query}`);
    await flip(page, 1, 7);
    await page.clock.runFor(60_000);
  };
  await loseAfterAPair("seed=picnic");
  await expect(page.getByTestId("best")).toHaveText("41000");
  await expect(page.locator(".confetti")).toHaveCount(0);
  await link(page, "Replay").click();
  await win(page);
  await expect(page.getByText("New best!")).toHaveText("New best! 52000 was 41000");
  await expect(page.locator(".confetti")).toBeVisible();
  await loseAfterAPair("seed=picnic&time=10");
  await expect(page.getByTestId("best")).toHaveText("1000");
});

test("a loss that sets a best says so without confetti, and a best of 0 is never shown", async ({ page }) => {
  await deal(page);
  await lose(page);
  await expect(page.getByText(/best/i)).toHaveCount(0);
  await open(page, "/match/play?seed=picnic");
  await lose(page, 1, 7);
  await expect(page.getByText("New best!")).toHaveText("New best! 3000");
  await expect(page.locator(".confetti")).toHaveCount(0);
});

test("with no result, the game-over page leads to the start", async ({ page }) => {
  await open(page, "/match/over");
  await expect(page).toHaveURL("/match");
  await expect(link(page, "Play")).toBeVisible();
});

test("the instructions close by X, Escape and the backdrop, and give the focus back", async ({ page }) => {
  await open(page, "/match#options");
  for (const close of [
    () => button(page, "Close").click(),
    () => page.keyboard.press("Escape"),
    () => page.mouse.click(5, 5),
  ]) {
    await link(page, "Instructions").click();
    await page.getByRole("dialog").getByText("30 × 100 = 3000").click();
    await close();
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(link(page, "Instructions")).toBeFocused();
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a wrong time's message comes into view, and Enter starts once it is right", async ({ page }) => {
    await open(page, "/match#options");
    const [field, message] = [page.getByLabel("Starting time"), page.getByText("That is too short")];
    await field.evaluate((field) => field.scrollIntoView({ block: "end" }));
    await field.pressSequentially("5");
    await expect(message).toBeInViewport({ ratio: 1 });
    await link(page, "Play").tap();
    await expect(message).toBeInViewport({ ratio: 1 });
    await page.keyboard.press("Enter");
    await expect(page).toHaveURL("/match#options");
    await field.fill("50");
    await page.keyboard.press("Enter");
    await expect(timer(page)).toHaveText("00:50");
  });

  test("the instructions are a page", async ({ page }) => {
    await open(page, "/match#options");
    await link(page, "Instructions").tap();
    await expect(page).toHaveURL("/match/rules");
    await expect(page.getByText("30 × 100 = 3000")).toBeVisible();
  });
});

test("a seed's capitals change nothing, in any alphabet", async ({ page }) => {
  await open(page, `/match/play?seed=${encodeURIComponent("ΟΔΟΣ  İĞÉ")}`);
  await card(page, 1).click();
  expect(JSON.parse(await storedText(page, "parlour.match.game")).data.state.seed).toBe("οδος i\u0307ğé");
});
