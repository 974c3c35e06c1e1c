// Runs wasm-opt, Terser and the compressors over a built site, and packs its lazy chunks. cargo-leptos gives
// wasm-opt its flags in no fixed order, and minifies only its own script.
// Usage: node scripts/optimise.js SITE
import { execFile } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { minify } from "terser";

const run = promisify(execFile);
/** Brotli does better with look-alike functions than with their merger, and with tiny ones inlined. */
const OPTIMISATION = [
  ...["-Oz", "--flatten", "--rereloop", "-Oz", "-Oz"],
  "--skip-pass=merge-similar-functions",
  "--always-inline-max-function-size=6",
  "--reorder-functions-by-name",
  "--strip-producers",
  "--strip-target-features",
];

/** @param {string[]} queue */
async function optimise(queue) {
  for (let file = queue.shift(); file; file = queue.shift()) {
    await run("wasm-opt", [file, ...OPTIMISATION, "-o", file]);
  }
}

/** Which block size is best differs from file to file. @param {Buffer} plain */
const smallestBrotli = (plain) =>
  [16, 18]
    .map((bits) => brotliCompressSync(plain, { params: { [constants.BROTLI_PARAM_LGBLOCK]: bits } }))
    .sort((one, other) => one.length - other.length)[0];

/** @param {RegExp} kinds */
const filesOf = (kinds) =>
  readdirSync(".", { recursive: true, encoding: "utf8" }).filter((file) => kinds.test(file));

/**
 * As multipart/form-data, which browsers can read. The server names the same boundary.
 * @param {string} pack
 * @param {string[]} names
 */
function writePack(pack, names) {
  const parts = names.flatMap((name) => [
    `--parlour-pack\r\nContent-Disposition: form-data; name="${name}.wasm"; filename="part"\r\n`,
    "Content-Type: application/wasm\r\n\r\n",
    readFileSync(`pkg/${name}.wasm`),
    "\r\n",
  ]);
  const bytes = [...parts, "--parlour-pack--\r\n"].map((part) => Buffer.from(part));
  writeFileSync(`pkg/${pack}.wasm.pack`, Buffer.concat(bytes));
}

process.chdir(process.argv[2]);
// The core is the largest, so it goes first.
const queue = [...new Set(["pkg/parlour.wasm", ...filesOf(/\.wasm$/)])];
await Promise.all([optimise(queue), optimise(queue)]);
/** @type {Record<string, string[]>} */
const chunks = JSON.parse(readFileSync("pkg/__wasm_split_manifest.json", "utf8"));
const [, roomFiles] = Object.entries(chunks).find(([chunk]) => chunk.startsWith("room_pages")) ?? ["", []];
for (const [chunk, names] of Object.entries(chunks)) {
  // A page that asks for a game's part in a room has the room's own files already.
  const isNew = (/** @type {string} */ name) => !(chunk.includes("_in_room") && roomFiles.includes(name));
  writePack(`split_${chunk}`, names.filter(isNew));
}
writePack("all", [...new Set(Object.values(chunks).flat())].sort());
for (const file of filesOf(/\.js$/)) {
  const module = file.startsWith("pkg/") || file === "pwa.js";
  const { code = "" } = await minify(readFileSync(file, "utf8"), { module });
  writeFileSync(file, code);
}
for (const file of filesOf(/\.(wasm|pack|js|svg)$/)) {
  const plain = readFileSync(file);
  writeFileSync(`${file}.br`, smallestBrotli(plain));
  writeFileSync(`${file}.gz`, gzipSync(plain, { level: 9 }));
}
