import { firstVisitBytes, guestBytes } from "../../support/bytes";
import { Client, makeRoom } from "../../support/room_client";
import { aside, choose, gather, giveName, join, people, start, toggle } from "../../support/rooms";
import { expectToFit } from "../../support/screens";
import { announcer, button, expect, heading, link, open, reload, test } from "../../support/test";
import { cardsInHand, hand, opponent } from "../../support/uno";

test("two taps give a link, a code and a QR code, with advice for an address that only works here", async ({
  page,
}) => {
  const address = await gather([page], "/match");
  expect(address).toBe(page.url());
  expect(address).toMatch(/\/room\/[A-Z2-9]{8}$/);
  await expect(page.getByTestId("code")).toHaveText(`${address.slice(-8, -4)} ${address.slice(-4)}`);
  await expect(page.getByRole("img", { name: /^QR code/ })).not.toHaveJSProperty("naturalWidth", 0);
  await expect(button(page, "Share")).toBeVisible();
  await page.getByText("This link works only on this device").click();
  await expect(page.getByText("--home-network")).toBeVisible();

  await page.goBack();
  await expect(page).toHaveURL(/\/match$/);
  await expect(page.locator("html")).not.toHaveAttribute("data-connection");
});

test("a code works as people type or paste it, and a wrong one says what is wrong", async ({
  page,
  siteUrl,
}) => {
  const code = await makeRoom(siteUrl);
  const enter = async (typed: string) => {
    await open(page, "/room");
    await page.getByRole("textbox", { name: "Room code" }).fill(typed);
    await page.keyboard.press("Enter");
  };
  for (const typed of [` ${[...code.toLowerCase()].join(" ")} `, `Play with me! ${siteUrl}/room/${code}.`]) {
    await enter(typed);
    await expect(page).toHaveURL(`/room/${code}`);
    await expect(heading(page)).toHaveText("Pull up a chair");
  }
  await enter("CFH");
  await expect(page.getByText("A code has 8 letters and digits.")).toBeVisible();
  await enter("CFHJ KLM0");
  await expect(page.getByText("No code has “0” in it.")).toBeVisible();
  await enter("CFHJ KLMQ");
  await expect(heading(page)).toHaveText("No such room");
  await expect(page.getByRole("textbox", { name: "Room code" })).toHaveValue("CFHJ KLMQ");
  await page.getByRole("textbox", { name: "Room code" }).fill(code);
  await button(page, "Join").click();
  await expect(heading(page)).toHaveText("Pull up a chair");
  await expect(page).toHaveURL(`/room/${code}`);
  await open(page, `/room/${code}，快来玩UNO`);
  await expect(heading(page)).toHaveText("Pull up a chair");

  await open(page, "/room/CFHJKLMQ");
  await link(page, "Make or join another room").click();
  await button(page, "Make a room").click();
  await expect(heading(page)).toHaveText("Pull up a chair");
});

test("names are text, tidied and told apart, and a bad one is refused with its reason", async ({
  page,
  newPhone,
}) => {
  const address = await gather([page], "/uno");
  const guest = await newPhone();
  await open(guest, address);
  await giveName(guest, "  ");
  await expect(guest.getByText("Type a name first.")).toBeVisible();
  await giveName(guest, "a".repeat(21));
  await expect(guest.getByText("Use up to 20 characters.")).toBeVisible();
  await giveName(guest, " \u202e<img src=x>  李 ");
  await join(await newPhone(), address, "ANN");
  await expect(people(page).locator("b")).toHaveText(["Ann", "<img src=x> 李", "ANN 2"]);
});

test("a bot is told apart from a person of its name, and keeps its name and face when another goes", async ({
  page,
  siteUrl,
}) => {
  const code = await makeRoom(siteUrl);
  await join(page, `/room/${code}`, "Owl");
  await Client.join(siteUrl, code, "🇧🇷 Bia");
  for (const count of [3, 4, 5]) {
    await button(page, "Add bot").click();
    await expect(people(page)).toHaveCount(count);
  }
  await button(page, "Remove Fox").click();
  await expect(people(page).locator("b")).toHaveText(["Owl", "🇧🇷 Bia", "Owl 2", "Bear"]);
  await start([page]);
  const face = (name: string) => opponent(page, name).locator(".portrait").innerHTML();
  const faces = [await face("Owl 2"), await face("Bear")];
  await open(page, "/uno/play?seed=picnic&bots=3");
  expect([await face("Owl"), await face("Bear")]).toEqual(faces);
});

test("only the host chooses, adds bots and starts, and everyone sees the choice", async ({
  page,
  newPhone,
}) => {
  const guest = await newPhone();
  await gather([page, guest], "/uno");
  await expect(guest.getByText("Waiting for Ann to start.")).toBeVisible();
  await expect(guest.getByRole("radio").or(button(guest, /Add bot|Start game|Remove/))).toHaveCount(0);

  for (const count of [3, 4]) {
    await button(page, "Add bot").click();
    await expect(people(guest)).toHaveCount(count);
  }
  await people(page).last().getByRole("button").click();
  await expect(people(guest)).toHaveCount(3);
  await choose(page, "Official", "120 s");
  await expect(guest.getByTestId("choice")).toHaveText(
    /To 500.*Stacking: Off.*The bots’ level: Medium.*Time for a turn: 120 s/,
  );
  await start([page, guest]);
  await expect(guest.getByTestId("seat")).toHaveCount(2);
});

test("one person can't start alone, but can with a bot", async ({ page }) => {
  await gather([page], "/uno");
  await button(page, "Start game").press("Enter");
  await expect(aside(page)).toHaveText("A game needs two players.");
  await button(page, "Add bot").click();
  await start([page]);
  await expect(hand(page).first()).toBeVisible();
});

test("the host removes a player and locks the room, and the role passes on", async ({ page, newPhone }) => {
  const [bo, cy, di] = [await newPhone(), await newPhone(), await newPhone()];
  const address = await gather([page, bo, cy], "/simon");
  await button(page, "Remove Cy").click();
  await expect(page.getByRole("dialog")).toHaveAccessibleName("Remove Cy?");
  await button(page, "Remove").click();
  await expect(heading(cy)).toHaveText("You were removed");
  await link(cy, "Make or join another room").click();
  await expect(button(cy, "Make a room")).toBeVisible();
  await expect(cy.getByText("Back to room")).toHaveCount(0);
  await open(cy, address);
  await expect(heading(cy)).toHaveText("You were removed");

  await toggle(page, "Lock the room").click();
  await expect(toggle(page, "Lock the room")).toBeChecked();
  await open(di, address);
  await expect(heading(di)).toHaveText("This room is locked");
  await reload(bo);
  await expect(people(bo)).toHaveCount(2);

  await button(page, "Leave").click();
  await button(page, "Leave the room").click();
  await expect(heading(page)).toHaveText("You have left");
  await expect(aside(bo)).toHaveText("You are the host now.");
  await toggle(bo, "Lock the room").click();
  await expect(toggle(bo, "Lock the room")).not.toBeChecked();
  await button(di, "Try again").click();
  await expect(heading(di)).toHaveText("Pull up a chair");
});

test("a latecomer watches without a hand, and has a seat in the next game", async ({ page, newPhone }) => {
  const [bo, cy] = [await newPhone(), await newPhone()];
  const address = await gather([page, bo], "/uno");
  await start([page, bo]);
  await join(cy, address, "Cy");
  await expect(cy.getByText("You’re watching until the next game.")).toBeVisible();
  await expect(hand(cy)).toHaveCount(0);
  await expect(button(cy, /^(Draw|UNO!|Sort)$/)).toHaveCount(0);
  await cy.setViewportSize({ width: 1280, height: 720 });
  await button(cy, "Wide").click();
  await expect(cy.getByTestId("table")).toHaveAttribute("data-wide");
  await expectToFit(cy);

  await page.keyboard.press("Escape");
  await button(page, "End game").click();
  await button(page, "End the game").click();
  await start([page, bo, cy]);
  await expect(hand(cy).nth(6)).toBeVisible();
});

test("the host gives an absent player's seat to the same person in another browser", {
  tag: "@waits",
}, async ({ page, newPhone }) => {
  const [inApp, inBrowser] = [await newPhone(), await newPhone()];
  const address = await gather([page, inApp], "/uno");
  await start([page, inApp], "No limit");
  await expect(hand(inApp).nth(6)).toBeVisible();
  const cards = await cardsInHand(inApp);
  await inApp.goto("about:blank");
  await join(inBrowser, address, "Bo again");
  await page.keyboard.press("Escape");
  await expect(people(page).filter({ hasText: "Away" })).toHaveCount(1);
  await expect(button(page, "Give them Bo’s seat")).toBeHidden();
  // After the server's half minute of grace.
  await button(page, "Give them Bo’s seat").click({ timeout: 60_000 });
  await expect(hand(inBrowser).first()).toBeVisible();
  // If it was Bo's turn, a bot may have got a move in.
  const given = await cardsInHand(inBrowser);
  expect(given.filter((card) => cards.includes(card)).length).toBeGreaterThan(3);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog", { name: "Room" })).toBeHidden();
  await open(inApp, address);
  await expect(page.getByTestId("latest")).toHaveText("Bo takes over from Bo again.");
  await expect.poll(() => cardsInHand(inApp)).toEqual(given);
  await expect(inBrowser.getByText("You’re watching until the next game.").first()).toBeVisible();
});

test("a reaction is seen and heard, but not by someone who has muted them", async ({ page, newPhone }) => {
  const [bo, cy] = [await newPhone(), await newPhone()];
  await gather([page, bo, cy], "/uno");
  await toggle(cy, "Mute reactions").click();
  await button(page, "React").click();
  await button(page, "Well played!").click();
  await expect(aside(bo)).toHaveText("Ann: Well played!");
  await expect(announcer(bo)).toContainText("Ann: Well played!");

  await button(page, "Add bot").click();
  await expect(people(cy)).toHaveCount(4);
  await expect(cy.getByText("Well played!").locator("visible=true")).toHaveCount(0);
  await reload(cy);
  await expect(toggle(cy, "Mute reactions")).toBeChecked();
});

test("a full room says so, and lets the next person in when there is a place", async ({ page, sandbox }) => {
  const { url } = await sandbox.serve();
  const code = await makeRoom(url);
  const members = [];
  for (let count = 0; count < 40; count++) members.push(await Client.join(url, code, `Pupil ${count}`));
  await open(page, `${url}/room/${code}`);
  await expect(heading(page)).toHaveText("This room is full");
  members[39].ask("leave");
  expect(await members[39].closed).toBe("left");
  await button(page, "Try again").click();
  await giveName(page, "Last");
  await expect(people(page)).toHaveCount(40);
});

test("--no-rooms leaves no button, page or endpoint", async ({ page, sandbox }) => {
  const { url } = await sandbox.serve(["--no-rooms"]);
  for (const path of ["/", "/match", "/simon", "/uno"]) {
    await open(page, url + path);
    await expect(page.locator("a[href^='/room']")).toHaveCount(0);
  }
  for (const path of ["/room", "/room/CFHJKLMQ"]) expect((await fetch(url + path)).status).toBe(404);
  expect((await fetch(`${url}/api/rooms`, { method: "POST" })).ok).toBe(false);
});

for (const game of ["match", "simon", "uno"]) {
  test(`a guest's first visit to ${game} in a room is within 60 kB of a solo one`, async ({
    browser,
    siteUrl,
  }) => {
    const solo = await firstVisitBytes(browser, siteUrl, `/${game}/play`);
    expect((await guestBytes(browser, siteUrl, game)) - solo).toBeLessThanOrEqual(60_000);
  });
}
