// What every screen owes the player: it fits, and axe finds nothing.
import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

const HANDHELD = [
  [320, 568],
  [360, 740],
  [375, 667],
  [375, 812],
  [411, 823],
  [414, 736],
  [600, 960],
  [768, 1024],
  [800, 1280],
  [834, 1112],
  [1024, 1366],
];
const SIZES = [
  ...HANDHELD,
  ...HANDHELD.map(([width, height]) => [height, width]),
  [1280, 720],
  [1440, 900],
  [1920, 1080],
];

/** Lets every animation that has an end reach it. */
export async function settle(page: Page) {
  await page.evaluate(async () => {
    await document.fonts.ready;
    // A resize reaches scripts at the next frame. The fake clock has stopped requestAnimationFrame.
    await new Promise((rendered) => new ResizeObserver(rendered).observe(document.body));
    for (const animation of document.getAnimations()) {
      if (Number(animation.effect.getComputedTiming().endTime) < 10_000) animation.finish();
    }
  });
}

export async function expectAccessible(page: Page) {
  await settle(page);
  // axe yields through setTimeout, which never fires on a stopped clock.
  await page.evaluate(() => {
    window.clockTimeout = window.setTimeout;
    window.setTimeout = (action, delay, ...rest) =>
      delay ? window.clockTimeout(action, delay, ...rest) : void Promise.resolve().then(action);
  });
  const axe = new AxeBuilder({ page })
    .setLegacyMode()
    .options({ rules: { "target-size": { enabled: true } } });
  const { violations } = await axe.analyze();
  await page.evaluate(() => {
    window.setTimeout = window.clockTimeout;
  });
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
  ).toEqual([]);
}

export async function expectToFit(page: Page, { mayScroll = false } = {}) {
  const before = page.viewportSize();
  const faults = [];
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await settle(page);
    faults.push(
      ...(await page.evaluate(findFaults, mayScroll)).map((fault) => `${width}x${height}: ${fault}`),
    );
  }
  await page.setViewportSize(before);
  expect(faults).toEqual([]);
}

export async function expectGoodScreen(page: Page, options = {}) {
  await expectAccessible(page);
  await expectToFit(page, options);
}

export function findFaults(mayScroll: boolean) {
  const faults = [];
  const root = document.documentElement;
  const dialog = document.querySelector("dialog[open]");
  if (root.scrollWidth > root.clientWidth) faults.push("the page scrolls sideways");
  if (!mayScroll && root.scrollHeight > root.clientHeight) faults.push("the page scrolls");

  const CONTROLS = "a, button, input, textarea";
  const parts = [
    ...(dialog ?? document).querySelectorAll(`${CONTROLS}, h1, h2, p, dt, dd, li, legend, table`),
  ]
    .filter(
      (part) =>
        part.checkVisibility({ visibilityProperty: true }) && !part.closest(".visually-hidden, [inert]"),
    )
    .map((part) => ({
      part,
      box: part.getBoundingClientRect(),
      name: `${part.localName} “${(part.ariaLabel ?? part.textContent).slice(0, 24)}”`,
    }))
    .filter(({ box }) => box.width * box.height > 0);

  const staysInView = (part) => (dialog ? !part.closest(".dialog-scroll") : !mayScroll);
  for (const [index, { part, box, name }] of parts.entries()) {
    const isOutside = staysInView(part) && (box.top < -0.5 || box.bottom > root.clientHeight + 0.5);
    if (isOutside || box.left < -0.5 || box.right > root.clientWidth + 0.5) faults.push(`${name} is clipped`);
    // A tile's link and a card in a hand reach past their boxes by design.
    if (
      part.clientWidth &&
      part.scrollWidth > part.clientWidth + 1 &&
      !part.matches("input, .tile-play, .hand button")
    )
      faults.push(`${name} overflows`);
    if (part.matches(CONTROLS) && !part.closest("p") && Math.min(box.width, box.height) < 24)
      faults.push(`${name} is too small`);
    for (const other of parts.slice(index + 1)) {
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      const scrollTogether = part.closest(".dialog-scroll") === other.part.closest(".dialog-scroll");
      if (across > 1 && down > 1 && scrollTogether && !part.contains(other.part))
        faults.push(`${name} overlaps ${other.name}`);
    }
  }
  return faults;
}
