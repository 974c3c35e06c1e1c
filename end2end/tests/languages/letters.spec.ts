// No script shows a missing glyph or a broken join, and the shortest lines hold what they are given.
import type { Page } from "@playwright/test";
import { LANGUAGES, Reader, say, sourcesOf } from "../../support/reader";
import { settle } from "../../support/screens";
import { expect, stopClock, test } from "../../support/test";
import { sitAt } from "../../support/tour/leg";

/** The fonts that Chromium draws this text with, and how many glyphs it takes from each. */
async function fontsFor(page: Page, text: string, font: string) {
  await page.evaluate(
    ([textContent, font]) => {
      document.querySelector("#sample")?.remove();
      const sample = Object.assign(document.createElement("p"), { id: "sample", textContent });
      sample.style.font = font;
      document.querySelector("main").append(sample);
      sample.getBoundingClientRect();
    },
    [text, font],
  );
  await settle(page);
  const tools = await page.context().newCDPSession(page);
  const { root } = await tools.send("DOM.getDocument");
  await tools.send("CSS.enable");
  const { nodeId } = await tools.send("DOM.querySelector", { nodeId: root.nodeId, selector: "#sample" });
  return (await tools.send("CSS.getPlatformFontsForNode", { nodeId })).fonts;
}

const FACES = [
  "400 1rem var(--font)",
  "700 1rem var(--font)",
  "400 1rem var(--display)",
  "700 1rem var(--rounded)",
];

for (const code of LANGUAGES) {
  test(`every letter of ${code} is in each face's own fonts`, async ({ page }) => {
    await new Reader(page, code).open("/stats");
    const text = sourcesOf(code)
      .map(({ text }) => text.replace(/^#.*/gm, ""))
      .join(" ");
    const letters = [...new Set(text.match(/\P{M}\p{M}*/gu))].join(" ");
    for (const face of FACES) {
      const fromDevice = (await fontsFor(page, letters, face)).filter(({ isCustomFont }) => !isCustomFont);
      if (code === "zh") expect(fromDevice.map(({ familyName }) => familyName).join()).toMatch(/CJK|SC|Hei/);
      else expect(fromDevice, face).toEqual([]);
    }
  });
}

for (const [code, joined] of [
  ["ar", "لا"],
  ["hi", "क्ष"],
]) {
  test(`the fonts of ${code} keep their joined forms, and no spacing parts them`, async ({ page }) => {
    await new Reader(page, code).open("/uno");
    await expect(page.locator("h1")).toHaveCSS("letter-spacing", "normal");
    for (const face of FACES) {
      const width = async (text: string) => {
        await fontsFor(page, text, face);
        return page
          .locator("#sample")
          .evaluate(
            (sample) =>
              Object.assign(sample.style, { width: "max-content" }) && sample.getBoundingClientRect().width,
          );
      };
      expect(await width(joined), face).toBeLessThan(await width([...joined].join("\u200c")));
    }
  });
}

const VALUES = { count: 12, colour: "yellow", rank: "draw-two" };
const PROMPTS =
  "round-over may-jump-in play-or-pass draw-or-challenge must-draw stack-or-draw turn call-now exposed".split(
    " ",
  );
const CAPTIONS = [
  ..."must-play-if-able call-first not-your-turn only-the-drawn-card does-not-stack holds-the-colour does-not-match".split(
    " ",
  ),
  ..."new-to-uno first-stack first-challenge first-seven-zero first-jump-in".split(" "),
];

for (const code of LANGUAGES) {
  test(`UNO's prompts and captions in ${code} fit the narrowest table`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await stopClock(page);
    await sitAt(new Reader(page, code), ["R1 R2 R3", 5]);
    const values = {
      ...VALUES,
      player: say(code, "uno/rabbit"),
      card: say(code, "uno/coloured-card", VALUES),
    };
    const tooLong = [];
    for (const [selector, ids] of [
      [".whose-turn span", PROMPTS],
      [".latest", CAPTIONS],
    ] as const) {
      for (const text of ids.map((id) => say(code, `uno/${id}`, values))) {
        await page.locator(selector).evaluate((line, text) => line.replaceChildren(text), text);
        await settle(page);
        const fits = await page
          .locator(selector)
          .evaluate(
            (line) =>
              line.scrollWidth <= line.clientWidth &&
              line.clientHeight < 2.5 * parseFloat(getComputedStyle(line).lineHeight),
          );
        if (!fits) tooLong.push(text);
      }
    }
    expect(tooLong).toEqual([]);
  });
}
