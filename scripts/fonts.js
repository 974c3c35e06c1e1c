// Cuts the fonts that the site serves down to the characters that it uses, and copies their licences.
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

/** @type {(font: Buffer, text: string, options: object) => Promise<Buffer>} */
const subsetFont = createRequire(import.meta.url)("subset-font");

/** @type {(from: number, to: number) => string} */
const span = (from, to) =>
  String.fromCharCode(...Array.from({ length: to - from + 1 }, (_, step) => from + step));
const OURS = `${span(0x20, 0x7e)}©·×–‘’“”…`;
const FONTS = [
  { name: "josefin-sans", family: "josefin-sans", weight: 400, text: OURS },
  // Fetched only when a visitor types one.
  {
    name: "josefin-sans-accents",
    family: "josefin-sans",
    weight: 400,
    text: span(0xd8, 0xff) + span(0xc0, 0xd6),
  },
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
  mkdirSync(FOLDER);
  for (const { name, family, weight, text } of FONTS) {
    const source = `node_modules/@fontsource/${family}`;
    const whole = readFileSync(`${source}/files/${family}-latin-${weight}-normal.woff2`);
    copyFileSync(`${source}/LICENSE`, `${FOLDER}/${family}-license.txt`);
    writeFileSync(
      `${FOLDER}/${name}.woff2`,
      await subsetFont(whole, text, { targetFormat: "woff2", noLayoutClosure: true, noHinting: true }),
    );
  }
}
