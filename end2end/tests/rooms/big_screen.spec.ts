// A television, worked by its remote, and three phones through each game.
import type { Locator, Page } from "@playwright/test";
import { Client, makeRoom } from "../../support/room_client";
import {
  byTouch,
  moveInMatch,
  moveInUno,
  otherThan,
  pressPads,
  recordPictures,
  recordShows,
  shown,
  whoeverHas,
} from "../../support/room_players";
import { hostOnScreen, join, people, toggle, untilPlay } from "../../support/rooms";
import { expectGoodScreen, settle } from "../../support/screens";
import { test as base, button, expect, heading, link, listen, open, reload } from "../../support/test";
import { hand } from "../../support/uno";

const NAMES = ["Ann", "Bo", "Cy"];

/** `page` is the screen, which hosts the room that these have joined. */
const test = base.extend<{ phones: Page[] }>({
  phones: async ({ page, newPhone, siteUrl }, use) => {
    await recordShows(page);
    const [code, phones] = [await hostOnScreen(page, siteUrl), [] as Page[]];
    for (const name of NAMES) {
      const phone = await newPhone();
      await Promise.all([recordPictures(phone), recordShows(phone)]);
      await join(phone, `/room/${code}`, name);
      phones.push(phone);
    }
    await expect(page.getByTestId("head-count")).toHaveText("3 people");
    await use(phones);
  },
});
test.setTimeout(400_000);

/** With nothing but arrows and Enter. */
async function byRemote(page: Page, control: Locator) {
  const nextKey = (target: Element) => {
    const focused = document.activeElement;
    if (target === focused) return "Enter";
    const isAhead = focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
    return isAhead ? "ArrowRight" : "ArrowLeft";
  };
  for (let presses = 0; presses < 80; presses++) {
    const key = await control.evaluate(nextKey);
    if (key === "Enter") await settle(page);
    await page.keyboard.press(key);
    if (key === "Enter") return;
  }
  throw new Error(`no arrows lead to ${control}`);
}

async function startByRemote(page: Page, phones: Page[], ...options: string[]) {
  await byRemote(page, button(page, "Choose the game"));
  for (const name of options) await byRemote(page, page.getByRole("radio", { name }));
  await byRemote(page, button(page, "Done"));
  await byRemote(page, button(page, "Start game"));
  for (const one of [page, ...phones]) await untilPlay(one);
}

const result = (page: Page) => page.getByRole("dialog").getByRole("heading").first();
const lanes = (page: Page) => page.getByTestId("standings").getByRole("listitem");

test("UNO has the wide table and no hand, and a phone can be just its hand", { tag: "@waits" }, async ({
  page,
  phones,
}) => {
  await toggle(phones[0], "Show just my hand, large").tap();
  await startByRemote(page, phones, "No limit");
  await expect(page.getByTestId("table")).toHaveAttribute("data-wide");
  await expect(page.getByTestId("seat")).toContainText(NAMES);
  await expect(page.getByTestId("hand")).toHaveCount(0);
  await expect(phones[0].getByTestId("discard")).toBeHidden();
  await expect(phones[1].getByTestId("discard")).toBeVisible();
  const widthOfCard = (phone: Page) =>
    hand(phone)
      .locator("span")
      .first()
      .evaluate((card) => card.clientWidth);
  await expect
    .poll(async () => (await widthOfCard(phones[0])) / (await widthOfCard(phones[1])))
    .toBeGreaterThan(1.3);
  await expectGoodScreen(phones[0]);
  while (await moveInUno(phones, () => byTouch));
  await expect(result(page)).toContainText(/(Ann|Bo|Cy) wins/);

  await byRemote(page, button(page, "Leave"));
  await byRemote(page, button(page, "Leave the room"));
  await expect(phones[0].getByTestId("discard")).toBeVisible();
});

test("Turns has the one board, and says whose turn it is", async ({ page, phones }) => {
  await startByRemote(page, phones, "Turns", "Easy", "No limit");
  await expect(lanes(page).and(page.locator("[aria-current]"))).toContainText("Ann");
  const memory = [];
  for (let found = 0; found < 12; found = await phones[0].locator("[data-face=matched]").count()) {
    await moveInMatch((await whoeverHas(phones, [".own-turn"])).page, byTouch, memory);
    for (const phone of phones) await expect(phone.locator("[data-face=open]")).toHaveCount(0);
  }
  await expect(page.locator("[data-face=matched]")).toHaveCount(12);
  await expect(result(page)).toContainText(/wins|tie/);
});

test("a race has lanes and no board, and everyone finishes", async ({ page, phones }) => {
  await startByRemote(page, phones, "Race", "Easy");
  await expect(lanes(page)).toContainText(NAMES);
  for (const [place, phone] of phones.toReversed().entries()) {
    await expect(page.getByTestId("head-count")).toHaveText(`Finished: ${place} of 3`);
    const memory = [];
    while ((await phone.getByTestId("score").textContent()) !== "6")
      await moveInMatch(phone, byTouch, memory);
    await expect(phone.getByTestId("own-result")).toContainText(
      new RegExp(`^Place ${place + 1} of 3 · .* moves Par for your board: \\d+ moves`),
    );
    await expect(lanes(phone)).toHaveCount(3);
    await expect(page.locator(".card")).toHaveCount(0);
  }
  await expect(result(page)).toHaveText("Cy wins!");
  await expect(lanes(page)).toContainText(NAMES.toReversed());

  await button(phones[0], "Rematch").tap();
  await expect(page.getByRole("dialog")).toContainText("Waiting for Bo and Cy.");
  await byRemote(page, button(page, "Start game"));
  await expect(phones[2].getByTestId("countdown")).toBeVisible();
});

test("Last one standing shows the sequence and who is still in, and nobody's answer", async ({
  page,
  phones,
}) => {
  await page.evaluate(() => {
    window.flashes = 0;
    new MutationObserver((changes) => {
      window.flashes += changes.filter(({ target }) => target.hasAttribute("data-lit")).length;
    }).observe(document, { subtree: true, attributeFilter: ["data-lit"] });
  });
  await startByRemote(page, phones, "Last one standing", "No limit");
  const [pad] = await shown(phones[0], 1);
  await expect(page.getByTestId("board")).toHaveAttribute("data-phase", "input");
  expect(await page.evaluate(() => window.shown)).toEqual([pad]);
  // The first seat's toy is the one that a watcher is sent.
  await reload(phones[0]);
  await shown(phones[0], 1);
  await pressPads(phones[0], byTouch, [otherThan(pad)]);
  await expect(page.getByTestId("head-count")).toHaveText("Still in: 2 of 3");
  await expect(page.locator(".ranks .out")).toContainText("Ann");
  await expect(page.locator("[data-right]")).toHaveCount(0);
  expect(await page.evaluate(() => window.flashes)).toBe(1);

  await pressPads(phones[1], byTouch, [otherThan(pad)]);
  await pressPads(phones[2], byTouch, [pad]);
  await expect(result(page)).toHaveText("Cy wins!");
});

test("Add one has the toy that all share", async ({ page, phones }) => {
  await startByRemote(page, phones, "Add one", "No limit");
  const [pad] = await shown(phones[0], 1);
  await pressPads(phones[0], byTouch, [otherThan(pad)]);
  await expect(page.locator(".ranks .out")).toContainText("Ann");
  await pressPads(phones[1], byTouch, [otherThan((await shown(phones[1], 1))[0])]);
  await expect(result(page)).toHaveText("Cy wins!");
});

test("the screen hands the role to a phone, which sees the screen and removes it", async ({
  page,
  phones,
}) => {
  await byRemote(page, button(page, "Menu"));
  await byRemote(page, button(page, "Settings for Bo"));
  await button(page, "Make host").click();
  await expect(button(phones[1], "Start game")).toBeVisible();
  await expect(button(page, "Choose the game")).toHaveCount(0);
  await button(phones[1], "Remove Screen 1").tap();
  await button(phones[1], "Remove").tap();
  await expect(heading(page)).toHaveText("You were removed");
});

test("up and down go by rows, and choose nothing", async ({ page, siteUrl }) => {
  await hostOnScreen(page, siteUrl);
  await button(page, "Choose the game").click();
  await page.getByRole("radio", { name: "UNO" }).focus();
  await page.keyboard.press("ArrowDown");
  await expect(page.getByRole("radio", { name: "Quick" })).toBeFocused();
  for (let presses = 0; presses < 5; presses++) await page.keyboard.press("ArrowDown");
  await expect(button(page, "Done")).toBeFocused();
  await expect(heading(page)).toHaveText("UNO");
});

test("the host's menu opens a screen, which stays awake, and sounds once a key allows it", async ({
  page,
  siteUrl,
}) => {
  const code = await makeRoom(siteUrl);
  await join(page, `/room/${code}`, "Ann");
  await expect(link(page, "Open a big screen")).toHaveAttribute("href", `/room/${code}/screen`);
  const screen = await page.context().newPage();
  const heard = await listen(screen);
  await screen.addInitScript(() => {
    navigator.wakeLock.request = async () => Object.assign(window, { isAwake: true }) as never;
    // Playwright's own looks at a page count as its use.
    const used = { hasBeenActive: false };
    Object.defineProperty(navigator, "userActivation", { value: used });
    addEventListener("keydown", () => Object.assign(used, { hasBeenActive: true }), true);
  });
  await open(screen, `/room/${code}/screen`);
  await expect(people(screen)).toHaveText([/^Ann/]);
  await expect(page.getByTestId("screens").getByRole("listitem")).toHaveCount(1);
  await expect.poll(() => screen.evaluate(() => window.isAwake)).toBe(true);
  await expect(screen.getByText("Press any button for sound")).toBeVisible();
  await screen.keyboard.press("ArrowDown");
  await expect(screen.getByText("Press any button for sound")).toBeHidden();
  await Client.join(siteUrl, code, "Bo");
  await expect.poll(heard).toEqual([520]);
});
