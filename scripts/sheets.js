// Compiles each sheet in `style/sheets/` by itself, as cargo-leptos does its one sheet for all, which they replace.
// Usage: node scripts/sheets.js SITE
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { transform } from "lightningcss";
import { compile } from "sass";

const site = process.argv[2];
const [browserquery] = readFileSync("Cargo.toml", "utf8").match(/^browserquery.*/m) ?? [""];
const oldest = [...browserquery.matchAll(/(\w+) >= (\d+)\.?(\d*)/g)];
const targets = Object.fromEntries(
  oldest.map(([, name, major, minor]) => [name, (+major << 16) | (+minor << 8)]),
);

mkdirSync(`${site}/styles`);
for (const filename of readdirSync("style/sheets")) {
  const code = Buffer.from(compile(`style/sheets/${filename}`, { charset: false }).css);
  const sheet = transform({ filename, code, targets, minify: true }).code;
  writeFileSync(`${site}/styles/${basename(filename, ".scss")}.css`, sheet);
}
rmSync(`${site}/pkg/parlour.css`);
