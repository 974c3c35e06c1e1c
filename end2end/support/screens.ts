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
/** What a browser's bars leave of a phone. */
const UNDER_BARS = [
  [320, 454],
  [375, 553],
  [667, 331],
  [568, 270],
];
/** A 1366x768 laptop at 250% and 400%, whole and under its browser's bars, and WCAG's least size. */
const ZOOMED = [
  [546, 307],
  [546, 250],
  [341, 192],
  [341, 160],
  [320, 256],
];
const EVERY_SIZE = [
  ...HANDHELD,
  ...HANDHELD.map(([width, height]) => [height, width]),
  [1280, 720],
  [1440, 900],
  [1920, 1080],
  ...UNDER_BARS,
  ...ZOOMED,
];
/** The tightest of each layout, and a roomy one. */
const SAMPLE = [
  ...UNDER_BARS,
  [320, 568],
  [568, 320],
  [375, 812],
  [768, 1024],
  [1024, 768],
  [1920, 1080],
  [546, 307],
  [341, 192],
];
const SIZES = process.env.PARLOUR_EXHAUSTIVE ? EVERY_SIZE : SAMPLE;

/** The first is what a television's own browser calls 1920x1080. */
export const BIG_SCREENS = [
  [960, 540],
  [1280, 720],
  [1024, 768],
  [1920, 1080],
  [3840, 2160],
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

/** For a screen that is checked in many languages: the narrowest, and the lowest of each sideways layout. */
export const TIGHTEST = process.env.PARLOUR_EXHAUSTIVE
  ? EVERY_SIZE
  : [
      [320, 454],
      [568, 320],
      [568, 270],
    ];

export async function faultsAt(page: Page, sizes: number[][], mayScroll: boolean) {
  const before = page.viewportSize();
  const faults: string[] = [];
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    await settle(page);
    faults.push(
      ...(await page.evaluate(findFaults, mayScroll)).map((fault) => `${width}x${height}: ${fault}`),
    );
  }
  await page.setViewportSize(before);
  return faults;
}

export async function expectToFit(page: Page, { mayScroll = false } = {}) {
  expect(await faultsAt(page, SIZES, mayScroll)).toEqual([]);
}

export async function expectGoodScreen(page: Page, options = {}) {
  await expectAccessible(page);
  await expectToFit(page, options);
}

export function findFaults(mayScroll: boolean) {
  const faults = [];
  const root = document.documentElement;
  const dialog = document.querySelector("dialog:modal:not(:has(dialog:modal))");
  // Zoomed in this far, any screen may scroll.
  const isZoomed = innerHeight < (innerWidth < 540 ? 320 : 270);
  if (root.scrollWidth > root.clientWidth) faults.push("the page scrolls sideways");
  if (!mayScroll && !isZoomed && root.scrollHeight > root.clientHeight) faults.push("the page scrolls");

  // A notice's bar keeps to the screen's edge, so it is at the page's end that it must cover nothing.
  const scrolledTo = scrollY;
  scrollTo(0, root.scrollHeight);

  const CONTROLS = "a, button, input, textarea";
  const PIECES = ".toy, .deck, .discard, .notice";
  const parts = [
    ...(dialog ?? document).querySelectorAll(`${CONTROLS}, ${PIECES}, h1, h2, p, dt, dd, li, legend, table`),
  ]
    .filter(
      (part) =>
        part.checkVisibility({ visibilityProperty: true }) && !part.closest(".visually-hidden, [inert]"),
    )
    .map((part) => ({
      part,
      box: part.getBoundingClientRect(),
      name: `${part.localName} “${(part.ariaLabel ?? part.textContent).trim().slice(0, 24)}”`,
    }))
    .filter(({ box }) => box.width * box.height > 0);

  // On less room than the smallest phone's, a hand of more than half the deck scrolls.
  const SCROLLERS = `.dialog-scroll, .race-so-far[tabindex], .goes-on:not([hidden]) ~ .study${innerWidth * innerHeight < 320 * 568 ? ", .hand:has(> :nth-child(55))" : ""}`;
  for (const list of dialog?.querySelectorAll(".dialog-scroll") ?? [])
    if (list.clientHeight < Math.min(list.scrollHeight, 48)) faults.push("the dialog's list is squeezed");

  // What can be seen, or scrolled to where that is allowed.
  const reach = (part) => {
    const scroller = part.closest(isZoomed ? `${SCROLLERS}, .dialog-panel` : SCROLLERS);
    if (!scroller || (dialog && !dialog.contains(scroller)))
      return dialog ? [0, root.clientHeight] : [-scrollY, root.clientHeight];
    const top = scroller.getBoundingClientRect().top - scroller.scrollTop;
    return [top, top + scroller.scrollHeight];
  };
  for (const [index, { part, box, name }] of parts.entries()) {
    const [top, bottom] = reach(part);
    const isOutside = box.top < top - 0.5 || box.bottom > bottom + 0.5;
    if (isOutside || box.left < -0.5 || box.right > root.clientWidth + 0.5) faults.push(`${name} is clipped`);
    // A tile's link, a card in a hand and a tilted discard reach past their boxes by design.
    if (
      part.clientWidth &&
      part.scrollWidth > part.clientWidth + 1 &&
      !part.matches("input, .tile-play, .hand button, .discard")
    )
      faults.push(`${name} overflows`);
    if (part.matches(CONTROLS) && !part.closest("p") && Math.min(box.width, box.height) < 24)
      faults.push(`${name} is too small`);
    for (const other of parts.slice(index + 1)) {
      const meet = (one, two) =>
        Math.min(one.right, two.right) - Math.max(one.left, two.left) > 1 &&
        Math.min(one.bottom, two.bottom) - Math.max(one.top, two.top) > 1;
      // A text that runs on from its term's line has a box that takes in that line.
      const isInline = (part) => part.matches("dt, dd") && getComputedStyle(part).display === "inline";
      const runsOn = isInline(part) && isInline(other.part) && part.nextElementSibling === other.part;
      const scrollTogether = part.closest(SCROLLERS) === other.part.closest(SCROLLERS);
      // In a game, a notice stands in for the title or the caption.
      const standsIn = part.closest(".game-title, .caption") && other.part.closest(".passing, .toast");
      // The choice of hands rises over the table, and repeats its counts.
      const risesOver = part.closest(".felt, .narration") && other.part.closest(".picker.swap");
      if (
        meet(box, other.box) &&
        !runsOn &&
        scrollTogether &&
        !standsIn &&
        !risesOver &&
        !part.contains(other.part)
      )
        faults.push(`${name} overlaps ${other.name}`);
    }
  }
  scrollTo(0, scrolledTo);
  return faults;
}
