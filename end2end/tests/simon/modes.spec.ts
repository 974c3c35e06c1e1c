import { expectGoodScreen, settle } from "../../support/screens";
import {
  board,
  clearLevels,
  expectPhase,
  openSimon,
  playUntilMistake,
  press,
  status,
  watch,
  watchFor,
} from "../../support/simon";
import {
  announcer,
  button,
  expect,
  fixture,
  link,
  listen,
  open,
  reload,
  store,
  test,
} from "../../support/test";

async function start(page, query: string) {
  await openSimon(page, query);
  await button(page, "Start").click();
}

test("Arcade has the toy's tones and is won at its goal", async ({ page }) => {
  const heard = await listen(page);
  await start(page, "mode=arcade");
  await clearLevels(page, 7);
  await heard();
  const sequence = await watch(page);
  expect(await heard()).toEqual([415, 310, 310, 209, 415, 252, 415, 310]);
  await press(page, ...sequence);
  await expect(status(page)).toHaveText("You beat Simon!");
  expect((await heard()).length).toBeGreaterThan(sequence.length + 5);
  await expectGoodScreen(page);
});

test("Arcade times out after three seconds, at 42 Hz", async ({ page }) => {
  const heard = await listen(page);
  await start(page, "mode=arcade");
  await clearLevels(page, 1);
  await watch(page);
  await press(page, "Green");
  await heard();
  await page.clock.runFor(2999);
  await expectPhase(page, "input");
  await page.clock.runFor(1);
  await expect(status(page)).toHaveText("Too slow! It was Red.");
  expect(await heard()).toEqual([42]);
});

test("Newest only shows one pad and wants them all", async ({ page }) => {
  await start(page, "mode=newest-only");
  const sequence = [];
  for (let level = 1; level <= 4; level++) {
    sequence.push(...(await watch(page)));
    await press(page, ...sequence);
  }
  expect(sequence).toEqual(["Green", "Red", "Red", "Purple"]);
  await expect(page.getByTestId("score")).toHaveText("4");
});

test("Reverse wants the sequence backwards", async ({ page }) => {
  await start(page, "mode=reverse");
  for (let level = 1; level <= 4; level++) await press(page, ...(await watch(page)).reverse());
  await watch(page);
  await expect(status(page)).toHaveText("Level 5 · Your turn, backwards");
  await expectGoodScreen(page);
});

test("Add one puts players out until one is left", async ({ page }) => {
  await start(page, "mode=add-one&players=4&pads=6");
  const [first] = await clearLevels(page, 1);
  await expect(status(page)).toHaveText("Player 1, add a pad");
  await press(page, "Orange");
  expect(await watch(page)).toEqual([first, "Orange"]);
  await press(page, first, "Red");
  await expect(status(page)).toHaveText("Player 2 is out. It was Orange.");
  await expect(page.getByRole("listitem")).toHaveText(["Player 1", "Player 2 (out)", "Player 3", "Player 4"]);
  await expectGoodScreen(page);
  for (const player of [3, 4]) {
    await watch(page);
    await expect(status(page)).toHaveText(`Level 2 · Player ${player}’s turn`);
    await press(page, first, "Red");
  }
  await expect(status(page)).toHaveText("Player 1 wins! It was Orange.");
  await expectGoodScreen(page);
});

test("Add one comes back from a reload or a pause with the truth", async ({ page }) => {
  await start(page, "mode=add-one&players=4");
  await clearLevels(page, 1);
  await button(page, "Pause").click();
  await button(page, "Resume").click();
  await expect(status(page)).toHaveText("Player 1, add a pad");
  await expect(page.getByTestId("score")).toHaveText("1");
  await press(page, "Purple");
  for (const player of [2, 3]) {
    await watch(page);
    await press(page, "Red");
    await reload(page);
    await expect(status(page)).toHaveText(`Player ${player} is out. It was Green.`);
    await button(page, "Resume").click();
  }
});

test("a high score gets confetti only where falling short is no loss", async ({ page }) => {
  await openSimon(page);
  for (const [mode, showers] of [
    ["classic", 1],
    ["arcade", 0],
  ] as const) {
    for (const levels of [1, 2]) {
      await open(page, `/simon/play?seed=picnic&mode=${mode}`);
      await playUntilMistake(page, levels);
    }
    await expect(announcer(page)).toContainText("a new high score");
    await expect(page.locator(".confetti")).toHaveCount(showers);
  }
});

test("options are remembered and reach the game", async ({ page }) => {
  await openSimon(page);
  await open(page, "/simon#options");
  for (const name of ["Arcade", "14", "No limit", "Slow", "Six", "Soft"])
    await page.getByRole("radio", { name, exact: true }).check();
  await expectGoodScreen(page, { mayScroll: true });
  await open(page, "/");
  await link(page, "Play Simon Says").click();
  await expect(page.getByText("Arcade to 14 · Slow")).toBeVisible();
  await expect(board(page)).toHaveAttribute("data-palette", "soft");
  await expect(board(page).getByRole("button")).toHaveCount(6);
  await expectGoodScreen(page);
  await button(page, "Start").click();
  expect(await watchFor(page, 60_000)).toHaveLength(1);
  await expectPhase(page, "input");
});

test("what version 1 stored still opens, paused", async ({ page }) => {
  await store(page, { ...fixture("simon.game"), ...fixture("simon.palette") });
  await openSimon(page);
  await expect(button(page, "Resume")).toBeFocused();
  await expectGoodScreen(page);
  await page.keyboard.press("Enter");
  await expect(board(page)).toHaveAttribute("data-palette", "high-contrast");
  expect(await watch(page)).toEqual(["Green", "Red", "Red"]);
});

for (const pads of [4, 6]) {
  test(`with ${pads} pads, the hub's rim cuts none of its word`, async ({ page }) => {
    for (const prefix of ["", "/fr"]) {
      await open(page, `${prefix}/simon/play?seed=picnic&pads=${pads}`);
      for (const [width, height] of [
        [320, 454],
        [568, 270],
        [375, 667],
      ]) {
        await page.setViewportSize({ width, height });
        await settle(page);
        const spare = await page.locator(".toy-hub").evaluate((hub) => {
          const word = new Range();
          word.selectNodeContents(hub.querySelector("span"));
          const [box, text] = [hub, word].map((part) => part.getBoundingClientRect());
          return hub.clientWidth / 2 - Math.hypot(text.width / 2, box.y + box.height / 2 - text.top);
        });
        expect(spare, `${prefix} at ${width}x${height}`).toBeGreaterThan(0);
      }
    }
  });
}
