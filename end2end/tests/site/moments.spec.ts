// What `make films` shows, held true frame by frame.
import { MOMENTS, stepThrough } from "../../support/moments";
import { expect, PHONE, test } from "../../support/test";

test.use({ viewport: PHONE.viewport });

/** Runs in the page at each frame, and compares it with the one before. */
function inspect() {
  window.film ??= { faults: [], started: new Map(), places: new Map(), landed: 0 };
  const { film } = window;
  const moving = new Set();
  for (const animation of document.getAnimations()) {
    const { target, pseudoElement } = animation.effect;
    moving.add(target);
    if (!(animation instanceof CSSAnimation)) continue;
    const [name, own] = [
      animation.animationName + (pseudoElement ?? ""),
      film.started.get(target) ?? new Map(),
    ];
    if (own.has(name) && own.get(name) !== animation) film.faults.push(`${name} starts twice`);
    if (name === "slap" && !own.has(name)) film.landed++;
    film.started.set(target, own.set(name, animation));
  }

  const centre = (element: Element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const distance = (one: number[], other: number[]) => Math.hypot(one[0] - other[0], one[1] - other[1]);
  for (const piece of document.querySelectorAll(
    ".discard > *, .deck, .places > li, .hand button, .action-bar > *, .cell, .pad",
  )) {
    // A card in a hand is as wide as the part that shows, so it is its corner that counts.
    const { x, y } = piece.getBoundingClientRect();
    const now = { at: [x, y], isMoving: [...moving].some((target) => target.contains(piece)) };
    const before = film.places.get(piece);
    if (before && !before.isMoving && !now.isMoving && distance(before.at, now.at) > 1)
      film.faults.push(`${piece.ariaLabel ?? piece.className} jumps`);
    film.places.set(piece, now);
  }

  const pile = document.querySelector(".discard");
  const isCovered = [...(pile?.children ?? [])].some((card) => distance(centre(card), centre(pile)) < 10);
  if (film.wasCovered && !isCovered) film.faults.push("the pile is bare");
  film.wasCovered = isCovered;
  return { faults: film.faults, landed: film.landed };
}

for (const [name, moment] of Object.entries(MOMENTS)) {
  test(`${name} has one card for each play, and nothing that starts twice or jumps`, async ({ page }) => {
    let seen: object;
    await stepThrough(page, moment, 10, async () => {
      seen = await page.evaluate(inspect);
    });
    expect(seen).toEqual({ faults: [], landed: moment.plays ?? 0 });
  });
}

test("the little ones' confetti falls as a shower, and not as a line", async ({ page }) => {
  await stepThrough(page, { ...MOMENTS["Little ones: a win"], lasts: 1500 }, 2, () => {});
  const tops = await page
    .locator(".confetti i")
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().y));
  expect(Math.max(...tops) - Math.min(...tops)).toBeGreaterThan(PHONE.viewport.height / 3);
});
