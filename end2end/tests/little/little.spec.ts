import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { fingers, pointIn } from "../../support/finger";
import { card, faceDown, win } from "../../support/match";
import { expectGoodScreen, settle } from "../../support/screens";
import { clearLevels, recordFlashes, watch } from "../../support/simon";
import {
  button,
  everythingStored,
  expect,
  fixture,
  link,
  open,
  PHONE,
  reload,
  repeatDeals,
  stopClock,
  store,
  test,
} from "../../support/test";
import { dialog, hand } from "../../support/uno";
import { giveVoices } from "../../support/voices";

test.use(PHONE);
test.beforeEach(async ({ page }) => {
  await stopClock(page);
  await repeatDeals(page);
  await recordFlashes(page);
});

const tapCard = (page: Page) => (number: number) => card(page, number).tap();
const tapPad = (page: Page) => (pad: string) => button(page, pad).tap();

/** Besides what every screen owes: large targets, and no way out but to the hub. */
async function expectScreenForAChild(page: Page, options = {}) {
  await expectGoodScreen(page, options);
  for (const [width, height] of [
    [320, 454],
    [568, 320],
    [568, 270],
    [375, 667],
  ]) {
    await page.setViewportSize({ width, height });
    await settle(page);
    const faults = await page
      .locator("a:visible, button:visible")
      .evaluateAll((controls) =>
        controls
          .filter(
            (control) =>
              Math.min(control.offsetWidth, control.offsetHeight) < 64 ||
              !/^(\/little.*|\/|)$/.test(control.getAttribute("href") ?? ""),
          )
          .map((control) => control.outerHTML.slice(0, 120)),
      );
    expect(faults).toEqual([]);
  }
}

test("Match Me grows from 4 cards to 12 only when the child asks, and each win is a sticker", async ({
  page,
}) => {
  await open(page, "/");
  await link(page, "Little ones").tap();
  await expect(link(page, "Stickers")).toBeVisible();
  await expectScreenForAChild(page, { mayScroll: true });
  await link(page, "Match Me").tap();
  for (const [cards, next] of [
    [4, "Play again"],
    [4, "Play with 6 cards"],
    [6, "Play with 8 cards"],
    [8, "Play with 12 cards"],
    [12, "Play with 4 cards"],
  ] as const) {
    await expect(faceDown(page)).toHaveCount(cards);
    if (cards >= 8) await expectScreenForAChild(page);
    await page.clock.runFor(600_000);
    await win(page, tapCard(page));
    await expect(dialog(page).getByRole("link", { name: /^New sticker/ })).toBeVisible();
    if (cards === 8) await expectScreenForAChild(page);
    await button(page, next).tap();
  }
  await expect(faceDown(page)).toHaveCount(4);
  expect(Object.keys(await everythingStored(page)).filter((key) => !/little/.test(key))).toEqual([]);
  await link(page, "Little ones").tap();
  await link(page, "Stickers").tap();
  await expect(page.getByRole("list", { name: "5 stickers" }).getByRole("button")).toHaveCount(5);
  await expectScreenForAChild(page, { mayScroll: true });
});

for (const localService of [true, false]) {
  test(`a found pair is ${localService ? "named by a local voice" : "not sent to a remote voice"}`, async ({
    page,
  }) => {
    const heard = await giveVoices(page, [
      { lang: "de-DE", localService: true },
      { lang: "en-GB", localService },
    ]);
    await open(page, "/little/match");
    await expect(faceDown(page)).toHaveCount(4);
    const animals = new Set(await win(page, tapCard(page)));
    await expect(dialog(page)).toBeVisible();
    expect(await heard()).toEqual(localService ? [...animals].map((animal) => `${animal} en-GB`).sort() : []);
  });
}

test("Simon shows the sequence again after a slip, celebrates at five, and offers more", async ({ page }) => {
  await open(page, "/little/simon");
  await expectScreenForAChild(page);
  await button(page, "Start").tap();
  await clearLevels(page, 1, tapPad(page));
  const sequence = await watch(page);
  await tapPad(page)(sequence[0] === "Red" ? "Green" : "Red");
  await expect(page.getByRole("img", { name: "2 hearts" })).toBeVisible();
  expect(await clearLevels(page, 1, tapPad(page))).toEqual(sequence);
  await reload(page);
  await button(page, "Resume").tap();
  expect(await clearLevels(page, 3, tapPad(page))).toHaveLength(5);
  await expect(dialog(page)).toHaveAccessibleName("Well done!");
  await button(page, "Play up to 7").tap();
  await expect(page.getByRole("img", { name: "0 of 7" })).toBeVisible();
  for (let slip = 0; slip < 3; slip++) await tapPad(page)((await watch(page))[0] === "Red" ? "Green" : "Red");
  await expect(dialog(page)).toHaveAccessibleName("Good try!");
  await expect(button(page, "Play up to 5")).toBeVisible();
});

test("a resting palm or finger presses nothing, and doesn't stop a tap", async ({ page }) => {
  await open(page, "/little/simon");
  await button(page, "Start").tap();
  const [right] = await watch(page);
  const touch = await fingers(page);
  const [onRight, onWrong, onHome] = await Promise.all(
    [button(page, right), button(page, right === "Red" ? "Green" : "Red"), link(page, "Little ones")].map(
      (control) => pointIn(control),
    ),
  );
  await touch.press({ ...onHome, radiusX: 60, radiusY: 60 });
  await touch.lift();
  await touch.press(onWrong);
  await touch.press(onWrong, onRight);
  await touch.lift({ ...onRight, id: 1 });
  await touch.lift();
  await expect(page.getByRole("img", { name: "1 of 5" })).toBeVisible();
  await expect(page.getByRole("img", { name: "3 hearts" })).toBeVisible();
});

for (const [by, press] of [
  ["touch", (page: Page) => page.locator(".table [aria-disabled=false]").first().tap()],
  ["keyboard", (page: Page) => page.keyboard.press("Enter")],
] as const) {
  test(`UNO is played to its end and begun again by ${by}`, async ({ page }) => {
    // A grown-up's pace, which needs a button that a child's table lacks.
    await store(page, { "parlour.preferences": '{"version":1,"data":{"wait_for_me":true}}' });
    await open(page, "/little");
    await link(page, "UNO").press("Enter");
    await expect(hand(page)).toHaveCount(5);
    for (const name of await hand(page).all()) await expect(name).toHaveAccessibleName(/^\w+ \d$/);
    if (by === "touch") await expectScreenForAChild(page);
    while (!(await dialog(page).count()))
      await ((await page.locator(".table [aria-disabled=false]").count())
        ? press(page)
        : page.clock.runFor(1500));
    await button(page, "Play again").tap();
    await expect(hand(page)).toHaveCount(5);
  });
}

test("a grown-up and the child take turns, and the child's own games wait", async ({ page }) => {
  const turn = page.getByTestId("players").locator("[aria-current]");
  await open(page, "/little/match");
  await card(page, 1).tap();
  await open(page, "/little");
  await page.getByRole("switch", { name: "With a grown-up" }).tap();
  await link(page, "UNO").tap();
  await expect(turn).toHaveAccessibleName("Child: 5 cards.");
  await expectScreenForAChild(page);
  const movers = new Set();
  while (!(await dialog(page).count())) {
    movers.add((await turn.getAttribute("aria-label")).split(":")[0]);
    await settle(page);
    await page.locator(".table [aria-disabled=false]").first().tap();
  }
  expect([...movers]).toEqual(["Child", "Grown-up"]);

  await store(page, { "parlour.scratch.little-pairs": '{"version":1,"data":6}' });
  await open(page, "/little/match");
  for (
    let number = 1;
    !(await page
      .getByRole("img", { name: /^Grown-up/ })
      .and(turn)
      .count());
    number += 2
  ) {
    for (const one of [number, number + 1]) await card(page, one).tap();
    await page.clock.runFor(3000);
  }
  await expectScreenForAChild(page);

  await open(page, "/little");
  await page.getByRole("switch", { name: "With a grown-up", checked: true }).tap();
  await link(page, "Match Me").tap();
  await expect(button(page, "Resume")).toBeVisible();
  await expect(page.locator("[id^=card-]")).toHaveCount(4);
});

test("stickers go into a backup, and count once however often it is imported", async ({
  page,
  otherDevice,
}) => {
  await store(page, {
    ...fixture("little.stickers"),
    "parlour.scratch.little-pairs": '{"version":1,"data":3}',
  });
  await open(page, "/settings");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").tap()]);
  const backup = JSON.parse(readFileSync(await download.path(), "utf8"));
  expect([Object.keys(backup.values), backup.unreadable]).toEqual([["little.stickers"], undefined]);
  await open(otherDevice, "/settings");
  await otherDevice.locator("input[type=file]").setInputFiles(await download.path());
  await dialog(otherDevice).getByRole("button", { name: "Import" }).click();
  await otherDevice.locator("input[type=file]").setInputFiles(await download.path());
  await expect(dialog(otherDevice).getByRole("button", { name: "Cancel" })).toBeVisible();
  await expect(dialog(otherDevice).getByRole("button", { name: "Import" })).toHaveCount(0);
  await open(otherDevice, "/little/stickers");
  await expect(otherDevice.getByRole("list", { name: "5 stickers" })).toBeVisible();
});
