// Optimises a built site's wasm. cargo-leptos would give wasm-opt its flags in no fixed order.
// Usage: node scripts/optimise.js SITE
import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { text } from "node:stream/consumers";
import { isMainThread, Worker, workerData } from "node:worker_threads";
import binaryen from "binaryen";

// As `wasm-opt -Oz`.
binaryen.setOptimizeLevel(2);
binaryen.setShrinkLevel(2);
binaryen.setGenerateStackIR(true);
binaryen.setOptimizeStackIR(true);
// Brotli does better with repeated code than with its merger, and with only small functions inlined.
binaryen.addPassToSkip("merge-similar-functions");
binaryen.addPassToSkip("local-cse");
binaryen.setAlwaysInlineMaxSize(6);
binaryen.setOneCallerInlineMaxSize(60);
// Rust's first kilobyte is the far end of its stack, so a small sum can become part of a load's address.
binaryen.setLowMemoryUnused(true);

/** @param {string} file */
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

/**
 * wasm-bindgen ends the name of each of the core's imports with a hash, which doesn't compress. A count among those of
 * the same name tells them apart as well. It is as long as the hash, so the wasm's lengths still hold.
 */
function numberImports() {
  const hashed = /(__wbg_\w+_)[0-9a-f]{16}\b/g;
  const names = [...new Set(readFileSync("parlour.js", "latin1").match(hashed))];
  const numbered = (/** @type {string} */ name, /** @type {string} */ stem) => {
    const place = names.filter((other) => other.startsWith(stem)).indexOf(name);
    assert(place >= 0, `parlour.js doesn't provide ${name}`);
    return stem + String(place).padStart(16, "0");
  };
  for (const file of ["parlour.js", "parlour.wasm"])
    writeFileSync(file, readFileSync(file, "latin1").replace(hashed, numbered), "latin1");
}

if (isMainThread) {
  process.chdir(`${process.argv[2]}/pkg`);
  numberImports();
  // Largest first, so that the threads end together.
  const files = readdirSync(".")
    .filter((file) => file.endsWith(".wasm"))
    .sort((one, other) => statSync(other).size - statSync(one).size);
  const taken = new Int32Array(new SharedArrayBuffer(4));
  for (let thread = 0; thread < Math.min(availableParallelism(), 4); thread++) {
    // Binaryen warns of each piece's section of labels' names, which it drops. What it says matters only if it fails.
    const worker = new Worker(new URL(import.meta.url), { workerData: { files, taken }, stderr: true });
    const said = text(worker.stderr);
    once(worker, "exit").then(async ([code]) => assert.equal(code, 0, await said));
  }
} else {
  const next = () => workerData.files[Atomics.add(workerData.taken, 0, 1)];
  for (let file = next(); file; file = next()) optimise(file);
}
