// What a room does for people of all ages and languages.
import { Client, findPairs, makeRoom } from "../../support/room_client";
import { asGuest, giveName, join, people, start, toggle, untilPlay, withFriend } from "../../support/rooms";
import { expectGoodScreen } from "../../support/screens";
import { button, expect, link, open, reload, test } from "../../support/test";

test("a face is chosen at the door, worn at the table, and remembered", async ({ page, siteUrl }) => {
  await open(page, `/room/${await makeRoom(siteUrl)}`);
  const face = page.getByRole("radio", { name: "Face 13" });
  await face.check();
  const hair = await face.locator("+ * svg > path").getAttribute("fill");
  await giveName(page, "Ann");
  await expect(people(page).locator(".avatar svg > path")).toHaveAttribute("fill", hair);
  await button(page, "Add bot").click();
  await start([page]);
  await expect(page.locator(".places > .own .portrait svg > path")).toHaveAttribute("fill", hair);
  await open(page, `/room/${await makeRoom(siteUrl)}`);
  await expect(face).toBeChecked();
});

for (const kind of ["uno", "turns", "race", "last_one_standing", "add_one"]) {
  test(`${kind}: the host pauses for everyone, over a reload too, and goes on`, async ({
    page,
    otherDevice,
    siteUrl,
  }) => {
    const code = await makeRoom(siteUrl, kind);
    await join(page, `/room/${code}`, "Ann");
    await join(otherDevice, `/room/${code}`, "Bo");
    await start([page, otherDevice]);
    await button(page, "Menu").click();
    await button(page, "Pause").click();
    const paused = otherDevice.getByRole("dialog", { name: "Paused" });
    await expect(paused).toBeVisible();
    await reload(otherDevice);
    await expect(paused.getByRole("button")).toHaveText(["Menu"]);
    await button(page, "Resume").click();
    await expect(paused).toBeHidden();
    await untilPlay(otherDevice);
  });
}

test("one person gets a clock of their own, and the rules in force tell them so", async ({
  page,
  otherDevice,
  siteUrl,
}) => {
  const code = await makeRoom(siteUrl, "turns");
  await join(otherDevice, `/room/${code}`, "Ann");
  await join(page, `/room/${code}`, "Gran");
  await button(otherDevice, "Settings for Gran").click();
  await otherDevice.getByRole("dialog").getByRole("radio", { name: "No limit" }).check();
  await expect(page.getByTestId("choice")).toContainText("Your time for a turn: No limit");
  await expect(otherDevice.getByTestId("choice")).toContainText("Time for a turn: 30 s");
});

test("the lobby and the menu explain each rule in force, and open the rules in the room", async ({
  page,
  siteUrl,
}) => {
  const { host } = await asGuest(page, siteUrl, "uno");
  await host.command({ choose: { clock: "off", rules: { jump_in: true } } });
  const rules = ["One round", "Stacking: Same type", "Jump-in", "Time for a turn: No limit"];
  for (const place of [page.getByRole("main"), page.getByRole("dialog", { name: "Room" })]) {
    await expect(place.getByRole("term")).toHaveText(rules);
    await expect(place.getByRole("definition").nth(2)).toHaveText(
      "Play the very same card as the top one, even out of turn.",
    );
    await button(page, "How to play").click();
    await expect(page.getByRole("heading", { name: "Special cards" })).toBeVisible();
    await expectGoodScreen(page, { mayScroll: true });
    await page.keyboard.press("Escape");
    if (host.view.game) break;
    await host.command("start");
    await button(page, "Menu").click();
  }
  expect(host.view.members.map(({ away }) => away)).toEqual([false, false]);
});

test("someone who only watches stays out of every game until they say otherwise", async ({
  page,
  siteUrl,
}) => {
  const { code, host } = await asGuest(page, siteUrl, "race");
  await Client.join(siteUrl, code, "Cy");
  await toggle(page, "Only watch the next games").check();
  await host.until(() => host.view.members[1].only_watches);
  for (const game of [1, 2]) {
    await host.command("start");
    expect(host.view.game.seats.map(({ name }) => name).sort()).toEqual(["Ann", "Cy"]);
    await findPairs(host, 1);
    await host.command({ end_game: game });
  }
  await button(page, "Play the next game").click();
  await host.until(() => host.view.members[1].plays_next);
});

test("a game that the host ends early goes to its leader", async ({ page, siteUrl }) => {
  const { friend } = await withFriend(page, siteUrl, "race");
  await start([page]);
  await findPairs(friend, 2);
  await button(page, "Menu").click();
  await button(page, "End game").click();
  await button(page, "End the game").click();
  await expect(page.getByRole("dialog", { name: "Bo wins!" })).toContainText("it went to whoever was ahead");
  await expect(page.getByRole("heading", { name: "Wins in this room" })).toBeVisible();
});

test.describe(() => {
  test.use({ locale: "es-MX" });

  test("the door offers the browser's language, though an earlier page's offer went by", async ({
    page,
    siteUrl,
  }) => {
    const code = await makeRoom(siteUrl);
    await open(page, "/");
    await open(page, `/room/${code}`);
    await page.getByRole("textbox").fill("Ana");
    await expectGoodScreen(page, { mayScroll: true });
    await link(page, "Jugar en español").click();
    await expect(page).toHaveURL(`/es/room/${code}`);
    await expect(page.getByRole("textbox")).toHaveValue("Ana");
    await expect(page.locator(".own-language")).toHaveCount(0);
  });
});
