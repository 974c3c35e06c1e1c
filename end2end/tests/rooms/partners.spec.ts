// UNO's partners in a room.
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
  await expect(bo.getByTestId("choice")).toContainText("Partners need 4, 6, 8 or 10 seats.");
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
