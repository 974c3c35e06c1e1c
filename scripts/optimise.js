// Optimises a built site's wasm. cargo-leptos would give wasm-opt its flags in no fixed order.
// Usage: node scripts/optimise.js SITE
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";

// As `wasm-opt -Oz`.
binaryen.setOptimizeLevel(2);
binaryen.setShrinkLevel(2);
binaryen.setGenerateStackIR(true);
binaryen.setOptimizeStackIR(true);
// Brotli does better with look-alike functions than with their merger, and with tiny ones inlined.
binaryen.addPassToSkip("merge-similar-functions");
binaryen.setAlwaysInlineMaxSize(6);

/** In this process: to start wasm-opt for each of a hundred pieces takes longer than the work. @param {string} file */
function optimise(file) {
  const wasm = binaryen.readBinary(readFileSync(file));
  wasm.optimize();
  wasm.runPasses(["flatten", "rereloop"]);
  wasm.optimize();
  wasm.optimize();
  wasm.runPasses(["reorder-functions-by-name", "strip-producers", "strip-target-features"]);
  writeFileSync(file, wasm.emitBinary());
  wasm.dispose();
}

process.chdir(`${process.argv[2]}/pkg`);
for (const file of readdirSync(".")) if (file.endsWith(".wasm")) optimise(file);
