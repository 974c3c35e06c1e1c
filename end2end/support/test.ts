// The `test` that every spec uses: a real server, and a failure on any noise from the page.

import { readFileSync } from "node:fs";
import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from "@playwright/test";
import { ROOT, Sandbox } from "./sandbox";

export { expect };

type Fixtures = {
  sandbox: Sandbox;
  /** Console messages that the test provokes on purpose. */
  expectedNoise: RegExp[];
  /** A page in a second browser profile. */
  otherDevice: Page;
  /** Makes a phone with a profile of its own. */
  newPhone: () => Promise<Page>;
};

export const test = base.extend<Fixtures, { siteUrl: string }>({
  siteUrl: [
    async ({}, use) => {
      const sandbox = new Sandbox();
      await use((await sandbox.serve()).url);
      await sandbox.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ siteUrl }, use) => use(siteUrl),
  sandbox: async ({}, use) => {
    const sandbox = new Sandbox();
    await use(sandbox);
    await sandbox.close();
  },
  expectedNoise: ({}, use) => use([/^Service Worker registration blocked by Playwright$/]),
  // The sandbox is named so that its servers outlive the pages that use them.
  context: async ({ context, expectedNoise, sandbox: _ }, use) => {
    const expectQuiet = watchForNoise(context, expectedNoise);
    await use(context);
    await expectQuiet();
  },
  otherDevice: ({ browser, baseURL, expectedNoise, sandbox: _ }, use) =>
    withDevices(browser, { baseURL }, expectedNoise, async (newDevice) => use(await newDevice())),
  newPhone: ({ browser, baseURL, expectedNoise, sandbox: _ }, use) =>
    withDevices(browser, { baseURL, ...PHONE }, expectedNoise, use),
});

async function withDevices(
  browser: Browser,
  options: BrowserContextOptions,
  expectedNoise: RegExp[],
  use: (newDevice: () => Promise<Page>) => Promise<void>,
) {
  const checks = [];
  await use(async () => {
    const context = await browser.newContext({ ...options, serviceWorkers: "block" });
    checks.push(watchForNoise(context, expectedNoise));
    return context.newPage();
  });
  await Promise.all(checks.map((expectQuiet) => expectQuiet()));
}

function watchForNoise(context: BrowserContext, expected: RegExp[]) {
  const noise: string[] = [];
  context.on("console", (message) => {
    if (["error", "warning"].includes(message.type())) noise.push(message.text());
  });
  context.on("weberror", (error) => noise.push(String(error.error())));
  context.on("dialog", (dialog) => noise.push(`a native ${dialog.type()}`));
  context.on("request", (request) => {
    if (!request.url().startsWith("http://127.0.0.1:")) noise.push(`a request to ${request.url()}`);
  });
  return async () => {
    expect(noise.filter((text) => !expected.some((pattern) => pattern.test(text)))).toEqual([]);
    expect(await context.cookies()).toEqual([]);
    await context.close();
  };
}

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

export const ready = (page: Page) => expect(page.locator("html")).toHaveAttribute("data-ready");
export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
export const heading = (page: Page) => page.getByRole("heading", { level: 1 });
export const announcer = (page: Page) => page.getByTestId("announcer");

export async function open(page: Page, address: string) {
  await page.goto(address);
  await ready(page);
}

export async function reload(page: Page) {
  await page.reload();
  await ready(page);
}

/** From here on, time passes only by `page.clock.runFor`. Call it before opening a page. */
export async function stopClock(page: Page, at = "1970-01-02T00:00Z") {
  await page.clock.install({ time: Date.parse(at) - 86_400_000 });
  await page.clock.pauseAt(Date.parse(at));
}

/** Makes the deals that no link can seed, such as "Play again", the same in every run. */
export const repeatDeals = (page: Page) =>
  page.addInitScript(() => {
    let deals = 0;
    crypto.getRandomValues = (bytes) => bytes.fill(++deals);
  });

/** Headless Chromium never hides a tab, so this says what a browser says when it does. */
export async function setTabHidden(page: Page, hidden: boolean) {
  await page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
}

export const storedText = (page: Page, key: string) => page.evaluate((key) => localStorage.getItem(key), key);

/** Puts values in storage, from an address that runs none of the app. */
export async function store(page: Page, values: Record<string, string>) {
  await page.goto("/icon.svg");
  await page.evaluate((values) => Object.assign(localStorage, values) && null, values);
}

/** Records the starting pitch of every tone. Returns a function that takes those heard so far. */
export async function listen(page: Page) {
  await page.addInitScript(() => {
    const start = OscillatorNode.prototype.start;
    window.pitches = [];
    OscillatorNode.prototype.start = function (...args) {
      window.pitches.push(Math.round(this.frequency.value));
      start.apply(this, args);
    };
  });
  return (): Promise<number[]> => page.evaluate(() => window.pitches.splice(0));
}

/** A released format's fixture, as `store` takes it. */
export function fixture(name: string, version = 1) {
  return {
    [`parlour.${name}`]: readFileSync(`${ROOT}/app/games/tests/fixtures/${name}-${version}.json`, "utf8"),
  };
}

/** Keeps matching requests waiting. Returns a function that lets them go. */
export async function hold(page: Page, address: RegExp) {
  let release: () => void;
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(address, (route) => held.then(() => route.continue()));
  return release;
}

export const everythingStored = (page: Page) => page.evaluate(() => ({ ...localStorage }));

/** From a start page, in place of a game that is under way. */
export async function startOver(page: Page) {
  await link(page, "New game").click();
  await button(page, "Start the new game").click();
}

/** Init scripts, for each way in which a browser can fail to store anything. */
export const BROKEN_STORAGE = {
  denied: () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};
