// The three games on one device, each to its end.
import type { Reader } from "../reader";
import { expectPhase, recordFlashes, watch } from "../simon";
import { expect, fixture, stopClock, store } from "../test";
import { playRound } from "../uno";
import {
  clearTheBoard,
  expectDialog,
  type Leg,
  playCard,
  repeatPads,
  SCROLLS,
  type Show,
  sitAt,
  slip,
} from "./leg";

async function begin(reader: Reader, show: Show, game: string) {
  await stopClock(reader.page);
  await reader.open(`/${game}/rules`);
  await show(`${game} rules`, SCROLLS);
  await reader.open(`/${game}`);
  await show(`${game} start`, SCROLLS);
  await reader.page.locator("summary").first().click();
  for (const more of await reader.page.locator("details details:not([open]) > summary").elementHandles())
    await more.click();
  await show(`${game} options`, SCROLLS);
}

export const match: Leg = async (reader, show) => {
  const { page } = reader;
  await begin(reader, show, "match");
  await reader.open("/match/play?seed=picnic&difficulty=easy&beat=12000");
  await page.locator("#card-0").click();
  await show("match play");
  await reader.press("common/pause");
  await show("match paused");
  await reader.press("common/restart");
  await expectDialog(page);
  await show("match restart");
  await reader.press("common/keep-playing");
  await reader.open("/match/play?seed=picnic&difficulty=hard&players=4");
  await expectDialog(page);
  await show("match question");
  await reader.press("common/start-the-new-game");
  await show("match party");
  await clearTheBoard(page, () => page.clock.runFor(1500));
  await expect(page.locator(".summary")).toBeVisible();
  await show("match party result");
  await reader.open("/match/play?seed=picnic&difficulty=easy");
  await clearTheBoard(page);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(reader.say("match_me/you-won"));
  await show("match won");
  await reader.open("/match/play?bots=1&time=5");
  await expectDialog(page);
  await show("bad link");
};

export const simon: Leg = async (reader, show) => {
  const { page } = reader;
  await recordFlashes(page);
  await begin(reader, show, "simon");
  await reader.open("/simon/play?seed=picnic");
  await show("simon idle");
  await reader.press("simon/start");
  await repeatPads(page, 3);
  await slip(page);
  await expectPhase(page, "over");
  await expect(page.getByTestId("score")).toHaveText("3");
  await show("simon ended");
  await reader.follow("simon/result");
  await expect(page.getByTestId("slip")).toBeVisible();
  await show("simon result");
  await reader.open("/simon/play?seed=picnic&mode=add-one&players=4&pads=6");
  await reader.press("simon/start");
  await repeatPads(page, 1);
  await page.locator("#orange").click();
  await slip(page);
  await show("simon party");
  await watch(page);
  await show("simon party turn");
};

export const uno: Leg = async (reader, show) => {
  const { page } = reader;
  await begin(reader, show, "uno");
  await reader.open("/uno/play?seed=evening");
  await page.clock.runFor(9000);
  await show("uno play");
  await reader.press("common/menu");
  await expectDialog(page);
  await show("uno menu");
  await reader.press("uno/pause-resume");
  await playRound(page);
  await expect(page.getByTestId("stars")).toBeVisible();
  await show("uno result");
  await reader.open("/uno/over");
  await expect(page.getByTestId("stars")).toBeVisible();
  await show("uno over", SCROLLS);
};

export const unoCorners: Leg = async (reader, show) => {
  const { page } = reader;
  await stopClock(page);
  await sitAt(reader, ["W4 B1 B2 B3", 1, 2, 3, 4, 5, 6, 7, 8, 9], { rules: { to_500: true } });
  await reader.press("uno/hint");
  await show("uno ten seats and a hint");
  await playCard(page);
  await expectDialog(page);
  await show("uno colours");
  await sitAt(reader, ["G1 G2 R1", 3], { opensWild: true });
  await expect(page.getByRole("heading", { name: reader.say("uno/choose-a-colour") })).toBeVisible();
  await show("uno opening wild");
  await sitAt(reader, ["R1 R2 R3", "W4 G7 G8"], { rules: { challenges: true } });
  await playCard(page);
  await page.clock.runFor(3000);
  await expect(reader.control("button", "uno/challenge")).toBeVisible();
  await show("uno challenge");
  await reader.press("uno/challenge");
  await expectDialog(page);
  await show("uno no bluff");
  await reader.press("uno/go-on");
  await reader.press("uno/history");
  await expectDialog(page);
  await show("uno history");
  await sitAt(reader, ["R7 R9 B2", "G1 G2", "B3 B4"], { rules: { seven_zero: true } });
  await playCard(page);
  await expectDialog(page);
  await show("uno swap");
  await sitAt(reader, ["R1 R2 R3", "G1"], { exposed: 1 });
  await show("uno catch");
  await sitAt(reader, ["R1", 5, 3], { rules: { to_500: true }, scores: [120, 45, 300] });
  await playCard(page);
  await expectDialog(page);
  await show("uno round of a match");
  await store(page, fixture("uno.people"));
  await sitAt(reader, ["R1 B7 B8", "G3 G4 R9", "Y2 Y3 Y4"], { people: 2 });
  await expect(reader.control("button", "uno/show-my-cards")).toBeVisible();
  await show("uno curtain");
  await store(page, { "parlour.preferences": '{"version":1,"data":{"wait_for_me":true}}' });
  await sitAt(reader, ["R1 R2 R3", 5]);
  await playCard(page);
  await expect(reader.control("button", "uno/next-move")).toBeVisible();
  await show("uno waiting bot");
};

export const unoAtHome: Leg = async (reader, show) => {
  const { page } = reader;
  await stopClock(page);
  await reader.open("/uno");
  for (const more of await page.locator("details:not([open]) > summary").elementHandles()) await more.click();
  await reader.control("switch", "uno_setup/open-hands").check();
  await reader.control("textbox", "uno_setup/rules-name").fill("Ann");
  await reader.press("uno_setup/save-rules");
  await show("uno saved rules", SCROLLS);

  const rules = { teams: true, open_hands: true, several: true, to_500: true, length: { rounds: 3 } };
  await sitAt(reader, ["R3 B3 G3 Y9 W", 1, 2, 3, 4, 12, 6, 7, 8, 9], { rules, isNew: true });
  await show("uno partners");
  await reader.press("uno/play-several");
  for (let card = 0; card < 2; card++)
    await page.locator(".hand [aria-disabled=false][aria-pressed=false]").first().press("Enter");
  await expect(page.locator(".lay-down")).toHaveAttribute("aria-disabled", "false");
  await show("uno several");
  await sitAt(reader, ["R1", 5, 3, 4], { rules, scores: [120, 45, 120, 45] });
  await playCard(page);
  await expectDialog(page);
  await show("uno partners' round");

  await sitAt(reader, ["R1", 2, 3, 4], { rules: { play_on: true } });
  await playCard(page);
  await expect(reader.control("button", "uno/skip-to-the-end")).toBeVisible();
  await show("uno out");
  await reader.press("uno/skip-to-the-end");
  await page.clock.runFor(2000);
  await expect(page.getByTestId("place")).toHaveCount(4);
  await show("uno places");
};
