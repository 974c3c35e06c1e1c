import { CONTENTS } from "../../support/pages";
import { expectAccessible, expectGoodScreen } from "../../support/screens";
import { button, expect, heading, link, open, ready, test } from "../../support/test";

for (const address of Object.keys(CONTENTS).filter((address) => !/play|over/.test(address))) {
  test(`${address} fits every screen and passes axe`, async ({ page }) => {
    await open(page, address);
    await expectGoodScreen(page, { mayScroll: true });
  });
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("every page has its content, and a title and description of its own", async ({ page }) => {
    const seen = new Set();
    for (const [address, content] of Object.entries(CONTENTS)) {
      expect((await page.goto(address)).status()).toBe(200);
      await expect(page.getByText(content)).toBeVisible();
      seen.add(await page.title()).add(await page.locator("meta[name=description]").getAttribute("content"));
    }
    expect(seen.size).toBe(2 * Object.keys(CONTENTS).length);
  });

  test("links lead from the hub to the rules", async ({ page }) => {
    await page.goto("/");
    await link(page, "Options for Match Me").click();
    await link(page, "Instructions").click();
    await expect(heading(page)).toHaveText("How to play Match Me");
  });
});

test("an unknown address is a real 404 page that leads home", async ({ page, expectedNoise }) => {
  expectedNoise.push(/status of 404/);
  expect((await page.goto("/match/nowhere")).status()).toBe(404);
  await ready(page);
  await expect(heading(page)).toHaveText("Page not found");
  await expectGoodScreen(page, { mayScroll: true });
  await link(page, "All games").click();
  await expect(page).toHaveTitle("Games for a spare minute · Parlour");
  await expect(page.locator("meta[name=description]")).toHaveAttribute("content", /^Free games/);
});

test("an address typed with capitals or a last slash finds its page", async ({ page }) => {
  await open(page, "/Match/Play/?seed=Picnic");
  await expect(page).toHaveURL("/match/play?seed=Picnic");
});

test("the footer leads home, shares the site and reports a bug", async ({ page, baseURL }) => {
  for (const address of ["/", "/match", "/match/play"]) {
    await open(page, address);
    await expect(page.getByRole("contentinfo").getByRole("link")).toHaveCount(6);
  }
  const links = await page.getByRole("contentinfo").getByRole("link").all();
  for (const share of links.slice(1, 4)) {
    await expect(share).toHaveAttribute("target", "_blank");
    expect(await share.getAttribute("href")).toContain(encodeURIComponent(`${baseURL}/`));
  }
  for (const each of links) {
    const colour = await each.evaluate((element) => getComputedStyle(element).color);
    await each.hover();
    await expect(each).not.toHaveCSS("color", colour);
  }
  await expect(links[0]).toHaveAttribute("href", "/");
  await link(page, "Report a Bug").click();
  await expect(page).toHaveURL("/feedback");
});

test("the owner's links replace the share links", async ({ page, sandbox }) => {
  const server = await sandbox.serve([
    "--social-link",
    "https://github.com/ann",
    "--social-link",
    '<b>"Blog"=https://blog.example/',
  ]);
  await open(page, server.url);
  await expect(link(page, "GitHub (opens in a new tab)")).toHaveAttribute("href", "https://github.com/ann");
  await expect(link(page, '<b>"Blog" (opens in a new tab)')).toBeVisible();
  await expect(page.getByRole("contentinfo").getByRole("link")).toHaveCount(5);
});

/** What the browser and the loader say of a download that failed. */
const FAILED_FETCH = [/^Failed to load resource: net::ERR_FAILED$/, /^TypeError: Failed to fetch/];

test("a chunk that fails to arrive offers a reload, but only once it is wanted", async ({
  page,
  expectedNoise,
}) => {
  expectedNoise.push(...FAILED_FETCH);
  await page.route(/\.pack$/, (route) => route.abort());
  await Promise.all([page.waitForEvent("requestfailed"), open(page, "/")]);
  await expect(button(page, "Reload")).toBeHidden();
  await link(page, "Play Match Me").click();
  await expect(page.getByRole("alert")).toContainText("couldn’t finish loading");
  await expect(page).toHaveURL("/");
  await page.unrouteAll();
  await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
  await ready(page);
  await expect(page).toHaveURL("/match/play");
  await expect(button(page, "Reload")).toBeHidden();
});

test("a core that fails to arrive offers a reload, and again at a tap that needs it", async ({
  page,
  expectedNoise,
}) => {
  expectedNoise.push(...FAILED_FETCH);
  await page.route(/parlour\.wasm/, (route) => route.abort());
  await page.goto("/simon/play");
  await expect(button(page, "Reload")).toBeVisible();
  await button(page, "Later").click();
  await expect(page.getByRole("alert")).toBeHidden();
  await button(page, "Start").click();
  await expect(button(page, "Reload")).toBeVisible();
});

for (const [part, address] of [
  ["style sheet", /\.css$/],
  ["chunk", /\.pack$/],
  ["catalogue", /uno\.json$/],
] as const) {
  test(`a game whose ${part} failed to arrive is whole at the next try`, async ({ page, expectedNoise }) => {
    expectedNoise.push(...FAILED_FETCH);
    await page.route(address, (route) => route.abort());
    await open(page, "/");
    await link(page, "Play UNO").click();
    await button(page, "Later").click();
    await page.unrouteAll();
    await link(page, "Play UNO").click();
    await expect(page.getByTestId("table")).toHaveCSS("display", "grid");
  });
}

test("the offer of a reload can be put off, and the rest of the site still works", async ({
  page,
  expectedNoise,
}) => {
  expectedNoise.push(...FAILED_FETCH);
  await page.route(/match_game\.pack/, (route) => route.abort());
  await open(page, "/");
  await link(page, "Play Match Me").click();
  await expect(page.getByRole("alert")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Later").click();
  await link(page, "Play Match Me").click();
  await button(page, "Later").click();
  await link(page, "Options for UNO").click();
  await expect(heading(page)).toHaveText("UNO");
});
