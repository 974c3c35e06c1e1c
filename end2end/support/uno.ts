// An UNO player who knows only what the page tells, and saves that set a table up.
import type { Page } from "@playwright/test";
import { settle } from "./screens";
import { button, expect, fixture, open, stopClock, store } from "./test";

export const hand = (page: Page) => page.getByTestId("hand").getByRole("button");
export const cardsInHand = (page: Page) =>
  hand(page).evaluateAll((cards) => cards.map((card) => card.ariaLabel));
export const inHand = (page: Page, name: string) =>
  page.getByTestId("hand").getByRole("button", { name, exact: true }).first();
export const status = (page: Page) => page.getByTestId("status");
export const latest = (page: Page) => page.getByTestId("latest");
export const dialog = (page: Page) => page.getByRole("dialog");
export const opponent = (page: Page, name: string) =>
  page.locator(".places > li").filter({ has: page.getByText(name, { exact: true }) });

/** A card's numbers in a save, from a name like R7, GS (Skip), GR (Reverse), G+ (Draw Two), W or W4. */
function copies(name: string) {
  if (name[0] === "W") return name === "W" ? [100, 101, 102, 103] : [104, 105, 106, 107];
  const [base, rank] = [25 * "RYGB".indexOf(name[0]), "0123456789SR+".indexOf(name[1])];
  return rank === 0 ? [base] : [base + 2 * rank - 1, base + 2 * rank];
}

type Table = {
  rules?: object;
  level?: string;
  /** So many of the first seats. */
  people?: number;
  deck?: string;
  scores?: number[];
  exposed?: number;
  opensWild?: boolean;
  clock?: "running";
  /** Has yet to meet any house rule. */
  isNew?: boolean;
};

/** A game at the player's turn on a Red 5, as `store` takes it. A hand is names, a number of any cards, or both. */
export function savedRound(hands: (string | number)[], table: Table = {}) {
  const save = JSON.parse(fixture("uno.game")["parlour.uno.game"]);
  const game = save.data;
  const spare = new Set(Array.from({ length: 108 }, (_, id) => id));
  const takeOne = (ids: number[]) => ids.find((id) => spare.delete(id));
  const takeAny = (length: number) =>
    Array.from({ length }, (_, place) => takeOne([(place * 31) % 108, ...spare]));
  const take = (cards: string | number) =>
    String(cards)
      .split(" ")
      .flatMap((name) => (/^\d/.test(name) ? takeAny(Number(name)) : takeOne(copies(name))));

  const [top] = take(table.opensWild ? "W" : "R5");
  const rules = { ...game.settings.rules, ...table.rules };
  const seats = hands.map((_, seat) =>
    seat < (table.people ?? 1) ? "person" : { bot: table.level ?? "medium" },
  );
  game.settings = { seats, rules };
  game.round.hands = hands.map(take);
  game.round.deck = take(table.deck ?? spare.size);
  Object.assign(game.round.table, { rules, seats: hands.length, top, discards: [...spare] });
  if (table.opensWild) game.round.table.phase = "naming";
  Object.assign(game, {
    scores: table.scores ?? hands.map(() => 0),
    called: hands.map(() => false),
    history: [{ dealt: { top } }],
    wait: table.exposed ? { call: { seat: table.exposed } } : "nothing",
  });
  const told = ["lesson", "stack", "challenge", "seven-zero", "jump-in", "teams", "several", "play-on"];
  const known = table.isNew ? {} : { "parlour.uno.told": JSON.stringify({ version: 1, data: told }) };
  return { "parlour.uno.game": JSON.stringify(save), ...known };
}

/** Opens a `savedRound`. */
export async function sitDown(page: Page, hands: (string | number)[], table: Table = {}) {
  if (!table.clock) await stopClock(page);
  await store(page, savedRound(hands, table));
  await open(page, "/uno/play");
  await button(page, "RESUME").click();
  await expect(page.getByRole("dialog", { name: "Paused" })).toBeHidden();
}

/** Chooses these to play together, and leaves them chosen. */
export async function chooseSeveral(page: Page, ...names: string[]) {
  await button(page, "Play several").click();
  for (const name of names) await inHand(page, name).click({ position: { x: 8, y: 24 } });
}

/** For `playRound`: a player who draws and passes where they could play. */
export const neverPlaying = (page: Page) => (choice: string) =>
  page
    .locator(choice.startsWith(".hand") ? ".draw" : choice)
    .first()
    .press("Enter");

/** Plays the first card that fits, every turn, until the round is over. */
export async function playRound(
  page: Page,
  press = (selector: string) => page.locator(selector).first().press("Enter"),
) {
  const choices = [
    "dialog[open] .button",
    ".go-on",
    ".call[aria-disabled=false]",
    ".hand [aria-disabled=false]",
    ".draw[aria-disabled=false]",
  ];
  for (;;) {
    const next = await page.evaluate(
      (choices) =>
        document.querySelector("[data-turn=over]")
          ? "over"
          : choices.find((choice) => document.querySelector(choice)),
      choices,
    );
    // Which ends the finale.
    if (next === "over") return settle(page);
    // Show my cards and Pass take no key at first.
    if (next === ".go-on" || next?.startsWith(".draw")) await settle(page);
    await (next ? press(next) : page.clock.runFor(3000));
  }
}
