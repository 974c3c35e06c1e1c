// Minifies a site's scripts, since cargo-leptos does only its own, and gives its files compressed twins.
// Usage: node scripts/compress.js SITE
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { brotliCompress, constants, gzipSync } from "node:zlib";
import { minify } from "terser";

/** @param {RegExp} kinds */
const filesOf = (kinds) =>
  readdirSync(".", { recursive: true, encoding: "utf8" }).filter((file) => kinds.test(file));

/** @param {string} file */
async function compress(file) {
  const plain = readFileSync(file);
  // Which block size is best differs from file to file. Code repeats itself at short distances.
  const tries = [16, 18].map((bits) =>
    promisify(brotliCompress)(plain, {
      params: { [constants.BROTLI_PARAM_LGBLOCK]: bits, [constants.BROTLI_PARAM_NDIRECT]: 15 },
    }),
  );
  writeFileSync(`${file}.gz`, gzipSync(plain, { level: 9 }));
  writeFileSync(`${file}.br`, (await Promise.all(tries)).sort((one, other) => one.length - other.length)[0]);
}

process.chdir(process.argv[2]);
for (const file of filesOf(/\.js$/)) {
  const module = file.startsWith("pkg/") || file === "pwa.js";
  const { code = "" } = await minify(readFileSync(file, "utf8"), { module });
  writeFileSync(file, code);
}
await Promise.all(filesOf(/\.(wasm|pack|js|css|svg)$/).map(compress));
