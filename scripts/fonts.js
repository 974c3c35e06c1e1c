// Cuts the fonts that the site serves down to the characters that it uses, and copies their licences.
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";

/** @type {(font: Buffer, text: string, options: object) => Promise<Buffer>} */
const subsetFont = createRequire(import.meta.url)("subset-font");

/** @type {(from: number, to: number) => string} */
const span = (from, to) =>
  String.fromCharCode(...Array.from({ length: to - from + 1 }, (_, step) => from + step));
const OURS = `${span(0x20, 0x7e)}©·×«»–‘’“”…`;
const ACCENTS = span(0xd8, 0xff) + span(0xc0, 0xd6);
const LATIN = `${span(0xa0, 0xbf)}ŒœŸ‚„‹›—`;
// Whole alphabets, with all their joined forms, so that a player's name doesn't change font in mid-word.
const ARABIC = { family: "baloo-bhaijaan-2", script: "arabic", text: `${span(0x600, 0x6ff)}\u200c\u200d` };
const DEVANAGARI = { family: "baloo-2", script: "devanagari", text: `${span(0x900, 0x97f)}\u200c\u200d` };
/** @type {{ name: string, family: string, weight: number, text: string, script?: string }[]} */
const FONTS = [
  // A language names its folder in `server/language.ftl`.
  { name: "arabic/regular", weight: 400, ...ARABIC },
  { name: "arabic/bold", weight: 700, ...ARABIC },
  { name: "devanagari/regular", weight: 400, ...DEVANAGARI },
  { name: "devanagari/bold", weight: 700, ...DEVANAGARI },
  { name: "latin/regular", family: "josefin-sans", weight: 400, text: LATIN },
  { name: "latin/bold", family: "josefin-sans", weight: 700, text: LATIN + ACCENTS },
  { name: "latin/display", family: "bangers", weight: 400, text: LATIN + ACCENTS },
  { name: "latin/rounded", family: "nunito", weight: 700, text: LATIN + ACCENTS },
  { name: "josefin-sans", family: "josefin-sans", weight: 400, text: OURS },
  // In English, fetched only when a visitor types one.
  { name: "josefin-sans-accents", family: "josefin-sans", weight: 400, text: ACCENTS },
  { name: "josefin-sans-bold", family: "josefin-sans", weight: 700, text: OURS },
  { name: "bangers", family: "bangers", weight: 400, text: OURS },
  { name: "nunito", family: "nunito", weight: 700, text: OURS },
];

process.chdir(`${import.meta.dirname}/..`);
const FOLDER = "public/fonts";
const last = `${FOLDER}/nunito.woff2`;
const inputs = [import.meta.filename, "package-lock.json"];
if (!existsSync(last) || inputs.some((input) => statSync(input).mtimeMs > statSync(last).mtimeMs)) {
  rmSync(FOLDER, { recursive: true, force: true });
  for (const { name, family, weight, text, script = "latin" } of FONTS) {
    const source = `node_modules/@fontsource/${family}`;
    const whole = readFileSync(`${source}/files/${family}-${script}-${weight}-normal.woff2`);
    mkdirSync(dirname(`${FOLDER}/${name}`), { recursive: true });
    copyFileSync(`${source}/LICENSE`, `${FOLDER}/${family}-license.txt`);
    writeFileSync(
      `${FOLDER}/${name}.woff2`,
      await subsetFont(whole, text, {
        targetFormat: "woff2",
        noLayoutClosure: script === "latin",
        noHinting: true,
      }),
    );
  }
}
