// UNO's partners in a room.
import { playUnoOut, startGame } from "../../support/room_client";
import { byTouch, moveInUno } from "../../support/room_players";
import { gather, join, mortalServer, people, SOCKET_NOISE, start, toggle } from "../../support/rooms";
import { expectGoodScreen } from "../../support/screens";
import { button, expect, open, test } from "../../support/test";
import { hand } from "../../support/uno";

test.use({ expectedNoise: [SOCKET_NOISE] });
// The server draws the deal, and a round can be long.
test.setTimeout(400_000);

const labels = (cards) => cards.evaluateAll((all) => all.map((card) => card.ariaLabel).sort());

test("the host arranges partners, who see each other's hands and win together", { tag: "@waits" }, async ({
  page: screen,
  newPhone,
  sandbox,
}) => {
  const [server, phones] = [
    await mortalServer(sandbox),
    [await newPhone(), await newPhone(), await newPhone(), await newPhone()],
  ];
  const [ann, bo] = phones;
  const address = await gather(phones.slice(0, 3), `${server.url}/uno`);
  await ann.getByText("House rules").click();
  await toggle(ann, "Partners’ hands open").check();
  await expect(bo.getByTestId("choice")).toContainText("No partners: they need 4, 6, 8 or 10 seats.");
  await join(phones[3], address, "Di");
  await expect(people(bo).first()).toContainText("with Cy");
  for (const name of ["Bo", "Cy"]) await ann.getByTestId("teams").getByRole("button", { name }).tap();
  await expect(people(bo).first()).toContainText("with Bo");
  await expectGoodScreen(ann, { mayScroll: true });

  await start(phones, "No limit");
  await open(screen, `${address}/screen`);
  await expect(screen.locator(".places .team-mark")).toHaveCount(4);
  await expect(screen.getByTestId("partners-hand")).toHaveCount(0);
  await server.crash(phones);
  expect(await labels(ann.getByRole("group", { name: "Bo’s hand" }).getByRole("img"))).toEqual(
    await labels(hand(bo)),
  );
  while (await moveInUno(phones, () => byTouch));

  const title = await screen.getByRole("dialog").getByRole("heading").first().textContent();
  expect(title).toMatch(/^(Ann and Bo|Bo and Ann|Cy and Di|Di and Cy) win!$/);
  await expect(ann.getByRole("dialog").getByRole("img", { name: "1 win" })).toHaveCount(2);
  await expect(button(ann, "Rematch")).toBeVisible();
});

for (const [name, rules] of Object.entries({
  places: { play_on: true },
  "partners' match": { teams: true, to_500: true },
  "long hands": { draw_until_playable: true, to_500: true },
})) {
  test(`a television shows all ten in a result of ${name}, with no scrolling`, async ({ page, sandbox }) => {
    const { url } = await sandbox.serve();
    const { code, clients } = await startGame(url, 10, { clock: "off", rules });
    const tokens = clients.map(({ token }) => token);
    await playUnoOut(url, code, tokens);
    await open(page, `${url}/room/${code}/screen`);
    const rows = page.getByRole("list", { name: "Hands and points" }).locator("li:not(.totals)");
    await expect(rows).toHaveCount(10);
    for (const row of await rows.all()) await expect(row).toBeInViewport({ ratio: 0.99 });
  });
}
