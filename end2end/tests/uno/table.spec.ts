// How the table is laid out, and what its cast makes of the game.
import { expectGoodScreen, settle } from "../../support/screens";
import { button, expect, open, test } from "../../support/test";
import { dialog, hand, inHand, opponent, sitDown } from "../../support/uno";

/** A tall felt, the two tightest squat ones, and the wide one. */
const SIZES = [
  [375, 667],
  [320, 454],
  [568, 320],
  [568, 270],
  [1920, 1080],
];

function tableFaults() {
  const box = (part: Element | Range) => part.getBoundingClientRect();
  const meet = (one: DOMRect, other: DOMRect) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 0.5 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 0.5;
  const [felt, pile] = [".felt", ".discard"].map((part) => box(document.querySelector(part)));
  const seats = [...document.querySelectorAll(".places > li")];
  const faults = [];
  const angles = seats.map(box).map(({ x, y, width, height }) => {
    const [across, down] = [
      felt.x + felt.width / 2 - x - width / 2,
      y + height / 2 - felt.y - felt.height / 2,
    ];
    return (Math.atan2(Math.round(across), down) + 2 * Math.PI) % (2 * Math.PI);
  });
  if (angles.some((angle, seat) => angle <= angles[seat - 1])) faults.push("the seats aren't clockwise");
  for (const seat of seats) {
    const [name, score, count, portrait] = ["b", "small", ".count", ".portrait"].map((part) =>
      seat.querySelector(part),
    );
    if (meet(box(count), box(name)) || meet(box(count), box(score)))
      faults.push(`${name.textContent} is under a count`);
    if ([name, score].some((text) => text.scrollWidth > text.clientWidth || text.clientHeight < 12))
      faults.push(`${name.textContent} can't be read`);
    if (box(portrait).height >= pile.height) faults.push("the pile isn't the largest thing");
  }
  const arrows = [...document.querySelectorAll(".ring path")].filter((path) => path.checkVisibility());
  for (const path of arrows) {
    const points = Array.from({ length: 40 }, (_, step) =>
      path.getPointAtLength((step / 40) * path.getTotalLength()).matrixTransform(path.getScreenCTM()),
    );
    if (points.some(({ x, y }) => document.elementFromPoint(x, y).closest(".deck, .discard")))
      faults.push("an arrow runs under a pile");
  }
  return arrows.length ? faults : ["there are no arrows"];
}

test("at every size of table and screen, seats go clockwise and their names and figures can be read", async ({
  page,
}) => {
  for (let seats = 2; seats <= 10; seats++) {
    const others = Array(seats - 1).fill(10);
    await page.setViewportSize({ width: 1280, height: 720 });
    await sitDown(page, [7, ...others], {
      rules: { to_500: true },
      scores: [0, ...others.map(() => 499)],
    });
    if (seats === 2) await button(page, "Wide").click();
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      await settle(page);
      expect(await page.evaluate(tableFaults), `${seats} seats at ${width}x${height}`).toEqual([]);
    }
  }
});

test("a fan grows with its hand, and cards keep their colours whether or not they can be played", async ({
  page,
}) => {
  await sitDown(page, ["R1 Y2 Y5", 2, 7, 15]);
  await settle(page);
  const spread = (fan: Element) => {
    const [first, last] = [fan.firstElementChild, fan.lastElementChild].map((card) =>
      card.getBoundingClientRect(),
    );
    return last.right - first.left;
  };
  const [two, seven, fifteen] = await Promise.all(
    ["Fox", "Owl", "Bear"].map((name) => opponent(page, name).locator(".backs").evaluate(spread)),
  );
  expect(two < seven && seven < fifteen).toBe(true);

  const [dead, live] = await Promise.all(
    ["Yellow 2", "Yellow 5"].map((name) => inHand(page, name).locator("svg").boundingBox()),
  );
  expect(live.y).toBeLessThan(dead.y - 5);
  expect(live.x).toBeGreaterThan(dead.x + dead.width - 5);
  const ink = ({ x, y, width, height }) =>
    page.screenshot({ clip: { x: x + width * 0.82, y: y + height * 0.55, width: 2, height: 2 } });
  expect(await ink(dead)).toEqual(await ink(live));
});

test("the cast reacts to a Draw Four, a catch and a win", async ({ page }) => {
  const expectMoods = (...moods: string[]) =>
    expect
      .poll(() => page.locator(".places .portrait").evaluateAll((all) => all.map((one) => one.dataset.mood)))
      .toEqual(moods);
  await sitDown(page, ["W4 BS B1", "G1", "G2 G3"], {
    rules: { stacking: "off" },
    exposed: 1,
    deck: "Y1 Y2 Y3 Y4 Y5 Y6 Y7",
  });
  await expectMoods("calm", "calm", "calm");
  const calm = await opponent(page, "Fox").locator(".portrait").innerHTML();
  await button(page, "Catch Fox").click();
  await expectMoods("calm", "sheepish", "calm");
  expect(await opponent(page, "Fox").locator(".portrait").innerHTML()).not.toBe(calm);
  await inHand(page, "Wild Draw Four").click();
  await button(page, "Blue").click();
  await expectMoods("sly", "shocked", "calm");

  await sitDown(page, ["R1 R2 R3", "R9", "G2 G3"]);
  await inHand(page, "Red 1").click();
  await page.clock.runFor(1150);
  await expectMoods("calm", "joyful", "calm");
  await expect(dialog(page)).toHaveAccessibleName("Fox wins!");
  await expect(page.locator(".confetti, .burst > *")).toHaveCount(0);
});

test("on the smallest phone, a result shows ten hands and one of 30 cards whole, under a centred medal", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await sitDown(page, ["R1", 30, ...Array(8).fill(6)]);
  await inHand(page, "Red 1").click();
  await expect(hand(page)).toHaveCount(0);
  await settle(page);
  const cards = dialog(page).getByRole("listitem").getByRole("img");
  await expect(cards).toHaveCount(78);
  await settle(page);
  const boxes = await cards
    .locator("svg")
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  const isHard = (box, place) =>
    box.width < 20 || (boxes[place + 1]?.y === box.y && boxes[place + 1].x < box.right);
  expect(boxes.filter(isHard)).toEqual([]);
  await expectGoodScreen(page);
  await page.setViewportSize({ width: 320, height: 740 });
  for (const show of [() => {}, () => open(page, "/uno/over")]) {
    await show();
    await settle(page);
    const { x, width } = await page.locator(".medal").boundingBox();
    expect(x + width / 2).toBeCloseTo(160, 0);
  }
});
