import type { Page } from "@playwright/test";
import { LANGUAGES, Reader, say } from "../../support/reader";
import { Client, makeRoom, startGame } from "../../support/room_client";
import { otherThan, recordShows, shown, whoeverHas } from "../../support/room_players";
import { gather, join, people, start } from "../../support/rooms";
import { expectGoodScreen, settle } from "../../support/screens";
import { button, expect, heading, open, test } from "../../support/test";

const FRIENDS = ["Wolfgang Amadeus Moz", "李小龙", "نگار", "Zoë", "Bo", "Cy", "Di", "Ed", "Flo"];

/** The page is the host, and the rest only sit there. */
async function hostWithFriends(page: Page, url: string, kind: string, seats: number) {
  const code = await makeRoom(url, kind);
  await join(page, `${url}/room/${code}`, "Ann");
  const friends: Client[] = [];
  for (const name of FRIENDS.slice(0, seats - 1)) friends.push(await Client.join(url, code, name));
  await expect(people(page)).toHaveCount(seats);
  return friends;
}

test("the door, and a room that isn't there", async ({ page, siteUrl }) => {
  await open(page, `/room/${await makeRoom(siteUrl)}`);
  await expect(heading(page)).toHaveText("Pull up a chair");
  await expectGoodScreen(page, { mayScroll: true });
  await open(page, "/room/CFHJKLMQ");
  await expect(heading(page)).toHaveText("No such room");
  await expectGoodScreen(page, { mayScroll: true });
});

test("a name that runs the other way stands by its initial", async ({ page, sandbox }) => {
  await hostWithFriends(page, (await sandbox.serve()).url, "uno", 4);
  const starts = await people(page)
    .locator("b")
    .evaluateAll((names) =>
      names.map((name) => {
        const letters = new Range();
        letters.selectNodeContents(name);
        return Math.round(letters.getBoundingClientRect().left);
      }),
    );
  expect(new Set(starts).size).toBe(1);
});

test("the host's lobby, and the reactions", async ({ page, sandbox }) => {
  await hostWithFriends(page, (await sandbox.serve()).url, "uno", 4);
  await button(page, "Add bot").click();
  await expect(page.getByRole("radio", { name: "Hard" })).toBeVisible();
  await expectGoodScreen(page, { mayScroll: true });
  await button(page, "React").click();
  await expectGoodScreen(page, { mayScroll: true });
});

for (const [kind, seats] of [
  ["uno", 10],
  ["turns", 4],
  ["race", 10],
  ["last_one_standing", 10],
  ["add_one", 4],
] as const) {
  test(`${kind} with ${seats} seats`, async ({ page, sandbox }) => {
    await hostWithFriends(page, (await sandbox.serve()).url, kind, seats);
    await start([page], ...(kind === "race" ? [] : ["120 s"]));
    if (/one/.test(kind)) await expect(page.locator(".your-turn")).toBeVisible();
    await expectGoodScreen(page);
  });
}

test("a game's menu, and its result", async ({ page, sandbox }) => {
  await recordShows(page);
  const friends = await hostWithFriends(page, (await sandbox.serve()).url, "last_one_standing", 10);
  await start([page], "No limit");
  const [pad] = await shown(page, 1);
  await button(page, "Menu").click();
  await expectGoodScreen(page);
  await page.keyboard.press("Escape");

  for (const friend of friends) await friend.act({ press: otherThan(pad) });
  await page.locator(`#${pad}`).click();
  await expect(page.getByRole("dialog", { name: "You win!" })).toBeVisible();
  await expectGoodScreen(page);
});

test("an opening Reverse is told in full on a sideways phone, in each language", async ({
  page,
  sandbox,
}) => {
  const { url } = await sandbox.serve(["--rooms-per-hour", "1000"]);
  const dealReverse = async () => {
    const { code, clients } = await startGame(url, 3, { clock: "off" });
    if (!clients[0].view.game.scene.board.table.clockwise) return code;
    for (const client of clients) client.hangUp();
    return dealReverse();
  };
  const code = await dealReverse();
  await join(page, `${url}/room/${code}`, "Ann");
  await page.setViewportSize({ width: 568, height: 320 });
  for (const language of LANGUAGES) {
    await new Reader(page, language).open(`/room/${code}`, url);
    const caption = page.getByTestId("latest");
    await expect(caption).toContainText(say(language, "uno/reversed"));
    await settle(page);
    const linesCut = await caption.evaluate((text) =>
      Math.round(
        (text.scrollHeight - text.clientHeight) / Number.parseFloat(getComputedStyle(text).lineHeight),
      ),
    );
    expect(linesCut, language).toBe(0);
  }
});

test("the turn's clock stays in sight while a colour is chosen", async ({ newPhone, sandbox }) => {
  const phones = [await newPhone(), await newPhone()];
  await gather(phones, `${(await sandbox.serve()).url}/uno`);
  await start(phones, "120 s");
  // Both only draw, until one of them has a wild.
  const steps = [
    ".picker",
    ".hand [aria-disabled=false]:has([data-colour=wild])",
    ".draw[aria-disabled=false]",
  ];
  for (;;) {
    const { page, selector } = await whoeverHas(phones, steps);
    if (selector !== ".picker") {
      await page.locator(selector).first().press("Enter");
      continue;
    }
    const [clock, colours] = await Promise.all(
      [page.getByRole("timer"), page.locator(".picker > div")].map((part) => part.boundingBox()),
    );
    expect(clock.x + clock.width).toBeLessThanOrEqual(colours.x);
    return expectGoodScreen(page);
  }
});
