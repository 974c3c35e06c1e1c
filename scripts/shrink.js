// Makes a built site's wasm small, and compresses its files. `docs/performance.md` has the reasons.
// Usage: node scripts/shrink.js SITE
import { execFile } from "node:child_process";
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import binaryen from "binaryen";

const run = promisify(execFile);
const CORE = "pkg/parlour.wasm";
const GLUE = "pkg/parlour.js";
const LOADER = "pkg/__wasm_split.______________________.js";
const MANIFEST = "pkg/__wasm_split_manifest.json";
/**
 * Every type-erased view has futures for hydrating asynchronously, which this app never does. Not
 * the closures inside them: the compiler may let one stand in for an identical one that does run.
 */
const NEVER_RUN = /8into_any13hydrate_async|13hydrate_async28_\$u7b\$\$u7b\$closure\$u7d\$\$u7d\$17h/;
/** A panic still stops the page and offers a reload. Only its message goes. */
const PANICS =
  /4core9panicking|unwrap_failed|expect_failed|slice_error_fail|slice_index_fail|panic_access_error|panic_already/;
/** Brotli does better with look-alike functions than with their merger, and with tiny ones inlined. */
const OPTIMISATION = [
  ...["-Oz", "--flatten", "--rereloop", "-Oz", "-Oz"],
  "--skip-pass=merge-similar-functions",
  "--always-inline-max-function-size=6",
  "--strip-producers",
  "--strip-target-features",
];

/** The splitter makes a file for each set of chunks that share code, and small files compress badly. */
async function mergeWhatGamesShare() {
  /** @type {Record<string, string[]>} */
  const manifest = JSON.parse(readFileSync(MANIFEST, "utf8"));
  const forGames = Object.entries(manifest).flatMap(([chunk, files]) =>
    chunk.includes("_game_") ? files : [],
  );
  const isShared = (/** @type {string} */ file) => forGames.indexOf(file) !== forGames.lastIndexOf(file);
  const isCrumb = (/** @type {string} */ file) =>
    file.startsWith("chunk_") && statSync(`pkg/${file}.wasm`).size < 4000;
  const shared = [...new Set(Object.values(manifest).flat())].filter(
    (file) => isShared(file) || isCrumb(file),
  );

  const inputs = shared.flatMap((name) => [`pkg/${name}.wasm`, name]);
  await run("wasm-merge", [CORE, "__wasm_split", ...inputs, "--debuginfo", "-o", CORE]);
  let loader = readFileSync(LOADER, "utf8");
  for (const name of shared) {
    rmSync(`pkg/${name}.wasm`);
    const definition = new RegExp(`const __${name} = makeLoad\\([^]*?\\n, \\[\\]\\);`);
    if (!definition.test(loader)) throw new Error(`${LOADER} doesn't load ${name} as expected`);
    loader = loader.replace(definition, `const __${name} = () => {};`);
  }
  writeFileSync(LOADER, loader);
  for (const [chunk, files] of Object.entries(manifest))
    manifest[chunk] = files.filter((file) => !shared.includes(file));
  writeFileSync(MANIFEST, JSON.stringify(manifest));
}

/** @param {string} file */
function trim(file) {
  const module = binaryen.readBinary(readFileSync(file));
  const functions = Array.from({ length: module.getNumFunctions() }, (_, place) =>
    module.getFunctionByIndex(place),
  );
  let glue = readFileSync(GLUE, "utf8");
  for (const [place, found] of functions.entries()) {
    const { name, body, module: source, base, params, results } = binaryen.getFunctionInfo(found);
    if (body && (NEVER_RUN.test(name) || PANICS.test(name)))
      Reflect.get(binaryen, "Function").setBody(found, module.unreachable());
    // Each of these names ends in a hash, which can't be compressed, and is sent twice.
    if (source && base?.startsWith("__wbg_") && glue.includes(`${base}:`)) {
      glue = glue.replace(`${base}:`, `_${place}:`);
      module.removeFunction(name);
      module.addFunctionImport(name, source, `_${place}`, params, results);
    }
  }
  writeFileSync(GLUE, glue);
  writeFileSync(file, module.emitBinary());
  module.dispose();
}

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

process.chdir(process.argv[2]);
await mergeWhatGamesShare();
const queue = [...new Set([CORE, ...filesOf(/\.wasm$/)])];
queue.forEach(trim);
await Promise.all([optimise(queue), optimise(queue)]);
for (const file of filesOf(/\.(wasm|js|svg|webmanifest)$/)) {
  const plain = readFileSync(file);
  writeFileSync(`${file}.br`, smallestBrotli(plain));
  writeFileSync(`${file}.gz`, gzipSync(plain, { level: 9 }));
}
