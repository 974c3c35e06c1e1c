// What phones and their screen readers do differently, acted out in Chromium.
import type { Locator } from "@playwright/test";
import { card, deal, faceDown, flip, restart } from "../../support/match";
import { openSimon, watch } from "../../support/simon";
import { button, expect, link, open, PHONE, reload, setTabHidden, test } from "../../support/test";
import { dialog, hand, inHand, sitDown } from "../../support/uno";

const asSafari = () => {
  Object.assign(navigator, { standalone: false });
  Reflect.deleteProperty(Navigator.prototype, "vibrate");
};
const haptics = (page) => page.getByRole("switch", { name: "Haptics" });

/** A pointer of no size, which may land on another control, and then a click on the one that is meant. */
async function activateByVoiceOver(control: Locator, landsOn = control) {
  await landsOn.evaluate((target) => {
    const { left, top } = target.getBoundingClientRect();
    const pointer = {
      bubbles: true,
      pointerType: "touch",
      width: 0,
      height: 0,
      clientX: left + 9,
      clientY: top + 9,
    };
    for (const type of ["pointerdown", "pointerup"]) target.dispatchEvent(new PointerEvent(type, pointer));
    target.dispatchEvent(new TouchEvent("touchend", { bubbles: true, cancelable: true }));
  });
  await control.dispatchEvent("click");
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("volume, haptics and motion are remembered and take effect", async ({ page }) => {
    await page.addInitScript(() => {
      Object.assign(window, { levels: [], buzzes: 0 });
      navigator.vibrate = () => ++window.buzzes > 0;
      const ramp = AudioParam.prototype.linearRampToValueAtTime;
      AudioParam.prototype.linearRampToValueAtTime = function (level, time) {
        window.levels.push(level);
        return ramp.call(this, level, time);
      };
    });
    const matchAPair = async () => {
      await open(page, "/match/play?seed=picnic");
      await flip(page, 1, 7);
      const turn = await card(page, 1).evaluate((card) => getComputedStyle(card).getPropertyValue("--flip"));
      const felt = await page.evaluate(() => [Math.max(...window.levels), window.buzzes]);
      await restart(page);
      return [...felt, Number.parseFloat(turn) > 0];
    };
    expect(await matchAPair()).toEqual([0.25, 1, true]);
    await open(page, "/settings");
    await page.getByRole("slider", { name: "Volume" }).fill("50");
    await page.getByRole("switch", { name: "Haptics" }).uncheck();
    await page.getByRole("switch", { name: "Reduce motion" }).check();
    await reload(page);
    await expect(page.getByRole("slider")).toHaveValue("50");
    expect(await matchAPair()).toEqual([0.0625, 0, false]);
  });

  test("VoiceOver presses a pad once", async ({ page }) => {
    await openSimon(page);
    await button(page, "Start").tap();
    await watch(page);
    await activateByVoiceOver(button(page, "Green"), button(page, "Red"));
    await watch(page);
    await activateByVoiceOver(button(page, "Green"));
    await expect(page.getByTestId("progress")).toHaveText("1 of 2");
  });

  test("VoiceOver turns a card once, and plays one once", async ({ page }) => {
    await deal(page);
    await activateByVoiceOver(card(page, 1), card(page, 3));
    await activateByVoiceOver(card(page, 2));
    await expect(faceDown(page)).toHaveCount(14);
    await expect(card(page, 1)).toHaveAccessibleName("Card 1, sailboat");

    await sitDown(page, ["R1 R2 R3", "G1 G2"]);
    await activateByVoiceOver(inHand(page, "Red 1"), inHand(page, "Red 2"));
    await expect(hand(page)).toHaveCount(2);
    await expect(page.getByTestId("latest")).toHaveText("You played Red 1.");
  });

  test("after a switch of apps, the audio device is suspended and woken by the next press", async ({
    page,
  }) => {
    await page.addInitScript(() => {
      window.AudioContext = new Proxy(AudioContext, {
        construct: (Real) => Object.assign(window, { speaker: new Real() }).speaker,
      });
    });
    const state = () => page.evaluate(() => window.speaker?.state);
    await deal(page);
    await flip(page, 1);
    await expect.poll(state).toBe("running");
    for (const hidden of [true, false]) await setTabHidden(page, hidden);
    await expect.poll(state).toBe("suspended");
    await button(page, "Resume").tap();
    await expect.poll(state).toBe("running");
  });

  test("iOS is told of its silent switch once, has no haptics switch, and gets its own steps", async ({
    page,
  }) => {
    const notice = page.getByText("The silent switch mutes the games");
    await deal(page);
    await flip(page, 1);
    await expect(notice).toHaveCount(0);
    await page.addInitScript(asSafari);
    await reload(page);
    await expect(notice).toBeVisible();
    await open(page, "/simon/play");
    await button(page, "Start").tap();
    await expect(notice).toHaveCount(0);

    await open(page, "/settings");
    await expect(haptics(page)).toHaveCount(0);
    await link(page, "All games").tap();
    await button(page, "Install").tap();
    await expect(dialog(page).getByText("Add to Home Screen")).toBeInViewport();
    await expect(dialog(page).getByText("Add to Dock")).toBeHidden();
  });
});

test("a computer has no haptics switch, and Safari on a Mac gets its own steps", async ({ page }) => {
  await open(page, "/settings");
  await expect(haptics(page)).toHaveCount(0);
  await page.addInitScript(asSafari);
  await page.addInitScript(() => Object.defineProperty(navigator, "userAgent", { value: "Macintosh" }));
  await open(page, "/");
  await button(page, "Install").click();
  await expect(dialog(page).getByText("Add to Dock")).toBeInViewport();
  await expect(dialog(page).getByText("Add to Home Screen")).toBeHidden();
});

test("the hub's Options leads to the options, and its dock is in view on a small phone", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await open(page, "/");
  await expect(link(page, "Settings")).toBeInViewport({ ratio: 1 });
  await link(page, "Options for UNO").click();
  await expect(page.getByRole("radio", { name: "Official" })).toBeInViewport();
});
