// Draws the icons, link previews and screenshots from the packaged site. Run it with `make pictures`.
import { mkdirSync, readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findChromium } from "../end2end/support/chromium.js";
import { serve } from "./server.js";

/** @typedef {import("@playwright/test").Page} Page */

const ROOM = "#1c1411";
const embedded = (/** @type {Buffer} */ bytes, /** @type {string} */ type) =>
  `data:${type};base64,${bytes.toString("base64")}`;

const server = await serve();
const browser = await chromium.launch({ executablePath: findChromium() });
mkdirSync("public/pictures", { recursive: true });

const hub = await browser.newPage();
await hub.goto(server.url);
const GAMES = await hub.locator(".tile").evaluateAll((tiles) =>
  tiles.map((tile) => ({
    id: tile.getAttribute("data-game") ?? "",
    name: tile.querySelector("h2")?.textContent ?? "",
    art: tile.querySelector(".tile-art")?.innerHTML ?? "",
    room: getComputedStyle(tile).getPropertyValue("--tile"),
  })),
);

/**
 * @param {string} path
 * @param {[number, number]} size
 * @param {string} background
 * @param {string} content
 */
async function draw(path, [width, height], background, content) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<style>
    @font-face { font-family: Title; src: url(${embedded(readFileSync("public/fonts/josefin-sans-bold.woff2"), "font/woff2")}) }
    body { display: grid; place-content: center; justify-items: center; height: 100vh; margin: 0; font: 44px Title; color: #d3c0ad }
    div { display: flex; justify-content: center; gap: 2vw } h1 { margin: 36px 0 8px; font-size: 104px; color: #ffc247 }
    svg { display: block; width: 100%; min-width: 0; overflow: visible; stroke-linecap: round; stroke-linejoin: round }
    </style><body style="background: ${background}">${content}`);
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({
    path,
    omitBackground: background === "none",
    quality: path.endsWith("jpg") ? 82 : undefined,
  });
  await page.close();
}

const icon = (/** @type {number} */ share) =>
  `<div style="width: ${share}vw">${readFileSync("public/icon.svg")}</div>`;
for (const size of [192, 512]) {
  await draw(`public/pictures/icon-${size}.png`, [size, size], "none", icon(100));
  await draw(`public/pictures/maskable-${size}.png`, [size, size], ROOM, icon(80));
}
await draw("public/apple-touch-icon.png", [180, 180], ROOM, icon(100));

/** @type {(id: string, background: string, pictures: string, title: string, line: string) => Promise<void>} */
const preview = (id, background, pictures, title, line) =>
  draw(`public/pictures/preview-${id}.jpg`, [1200, 630], background, `${pictures}<h1>${title}</h1>${line}`);
const allArt = `<div style="width: 88vw">${GAMES.map(({ art }) => art).join("")}</div>`;
await preview("parlour", ROOM, allArt, "Parlour", "Pull up a chair and pick a game.");
for (const { id, name, art, room } of GAMES) {
  await draw(`public/pictures/shortcut-${id}.png`, [96, 96], room, `<div style="width: 90vw">${art}</div>`);
  await preview(id, room, `<div style="width: 42vw">${art}</div>`, name, "Play it free on Parlour");
}

/** @type {Record<string, (page: Page) => Promise<unknown>>} */
const MID_GAME = {
  match: async (page) => {
    for (const card of [0, 6, 1, 8, 10, 12, 3]) await page.click(`#card-${card}`);
  },
  simon: async (page) => {
    await page.getByRole("button", { name: "Start" }).click();
    await page.clock.runFor(1000);
  },
  uno: (page) => page.clock.runFor(9000),
};
const options = {
  serviceWorkers: /** @type {const} */ ("block"),
  reducedMotion: /** @type {const} */ ("reduce"),
};
for (const { id } of GAMES) {
  const page = await browser.newPage({
    ...options,
    viewport: { width: 375, height: 667 },
    deviceScaleFactor: 2,
  });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.goto(`${server.url}/${id}/play?seed=${id === "uno" ? "evening" : "picnic"}`);
  await page.waitForSelector("[data-ready]");
  await MID_GAME[id]?.(page);
  await page.mouse.click(1, 1);
  await page.screenshot({
    path: `public/pictures/screenshot-${id}.jpg`,
    quality: 75,
    animations: "disabled",
  });
}
const desktop = await browser.newPage({ ...options, viewport: { width: 1280, height: 720 } });
await desktop.goto(server.url);
await desktop.waitForSelector("[data-ready]");
await desktop.evaluate(() => document.fonts.ready);
await desktop.screenshot({ path: "public/pictures/screenshot-wide.jpg", quality: 75 });

/** A television's lobby, as a class comes in. */
async function television() {
  const screen = await browser.newPage({ ...options, viewport: { width: 1280, height: 720 } });
  await screen.goto(`${server.url}/decks/play?deck=animals-en-es`);
  await screen.waitForSelector("#card-0");
  await screen.getByRole("button", { name: "Menu" }).click();
  await screen.getByRole("link", { name: "Race on a big screen" }).click();
  const path = new URL((await screen.getByTestId("link").textContent()) ?? "").pathname;
  for (const name of ["Ada", "Bo", "Chidi", "Dev", "Elif", "Femi", "Gus", "Hana"]) {
    const pupil = await browser.newPage(options);
    await pupil.goto(server.url + path);
    await pupil.getByLabel("Your name").fill(name);
    await pupil.getByRole("button", { name: "Join" }).click();
    await screen.getByText(name, { exact: true }).first().waitFor();
  }
  return screen;
}

/** A times table, with some of its pairs found. */
async function deck() {
  const page = await browser.newPage({
    ...options,
    viewport: { width: 375, height: 667 },
    deviceScaleFactor: 2,
  });
  await page.goto(`${server.url}/decks/play?deck=times-7&seed=picnic`);
  const products = new Map();
  for (let card = 0; card < 12; card++) {
    await page.click(`#card-${card}`);
    const numbers = (await page.getAttribute(`#card-${card}`, "aria-label"))?.match(/\d+/g)?.slice(1) ?? [];
    const product = numbers.reduce((product, number) => product * Number(number), 1);
    products.set(product, [...(products.get(product) ?? []), card]);
  }
  const apart = [...products.values()].filter(([one, other]) => other !== one + 1 || one % 2 === 1);
  for (const card of apart.flat().slice(0, 7)) await page.click(`#card-${card}`);
  return page;
}

const shown = (/** @type {Buffer} */ picture, /** @type {number} */ height) =>
  `<img src="${embedded(picture, "image/png")}" style="height: ${height}px; border-radius: 16px; align-self: center">`;
const pictures = [
  shown(readFileSync("public/pictures/screenshot-uno.jpg"), 560),
  shown(await (await television()).screenshot({ animations: "disabled" }), 440),
  shown(await (await deck()).screenshot({ animations: "disabled" }), 560),
];
await draw("docs/screenshot.jpg", [1540, 620], ROOM, `<div>${pictures.join("")}</div>`);

await browser.close();
await server.stop();
