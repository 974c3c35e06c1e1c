// Joins the pieces that the splitter has cut the lazy wasm into. Fetched one by one they would cost a third more bytes
// and a dozen round trips. This is the only file that reads the splitter's output, and it stops the packaging if
// that is no longer as it expects.
//
// A pack is one line of JSON, with each piece's name and size, and then the pieces. `public/inline/files.js` reads it.
// Usage: node scripts/packs.js SITE
import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";

/** In the order in which the hub warms them. */
const GAMES = ["match_game", "simon_game", "uno_game"];
/** Large, and seldom needed, so the offline cache does without them. `files.js` knows them by their names' ending. */
const READERS = ["text_reader", "sheet_reader"];
/** The chunks that are only ever loaded after another, whose pieces they leave out. */
const AFTER = new Map([
  ["hard_bot", "uno_game"],
  ["uno_setup", "uno_game"],
  ["for_hosts", "room_pages"],
  ["deck_editor", "deck_pages"],
  ["little_deck", "deck_pages"],
  ["deck_in_room", "match_in_room"],
  ...READERS.map((reader) => /** @type {const} */ ([reader, "deck_editor"])),
  ...["match", "simon", "uno"].map((game) => /** @type {const} */ ([`${game}_in_room`, "room_pages"])),
]);
const MANIFEST = "pkg/__wasm_split_manifest.json";

/** @returns {Map<string, string[]>} Each chunk's pieces, by the name of its `#[lazy]` function. */
function readChunks() {
  assert(existsSync(MANIFEST), `the splitter no longer lists each chunk's pieces in ${MANIFEST}`);
  /** @type {[string, string[]][]} */
  const listed = Object.entries(JSON.parse(readFileSync(MANIFEST, "utf8")));
  // Leptos adds a hash to each name.
  const chunks = new Map(
    listed.map(([name, pieces]) => [
      name.replace(/_\d+$/, ""),
      pieces.map((piece) => `${piece}.wasm`).sort(),
    ]),
  );
  for (const name of [...GAMES, ...AFTER].flat())
    assert(chunks.has(name), `the splitter made no chunk named ${name}`);
  return chunks;
}

/** @param {string[]} pieces */
function checkLoader(pieces) {
  const scripts = readdirSync("pkg").filter((file) => file.endsWith(".js"));
  const code = scripts.map((file) => readFileSync(`pkg/${file}`, "utf8")).join();
  for (const piece of pieces) {
    const asks = code.split(`const src = fetch(new URL("./${piece}", import.meta.url));`)[1]?.split("}")[0];
    assert(
      asks?.includes("WebAssembly.instantiateStreaming(src, imports)"),
      `the splitter's loader no longer passes fetch(URL) to instantiateStreaming for ${piece}, as public/inline/files.js expects`,
    );
  }
}

/**
 * Without its spare space in `frontend`, the splitter silently leaves every chunk's constants in the core.
 * @param {string[]} pieces
 */
function checkConstants(pieces) {
  const constant = "parlour.scratch.lesson";
  assert(
    pieces.some((piece) => readFileSync(`pkg/${piece}`).includes(constant)),
    `no chunk has ${constant}. If the core has it, give the splitter more SPARE_SPACE in frontend/src/lib.rs`,
  );
}

/** @param {string} name @param {string[]} pieces @param {string[]} [held] */
function writePack(name, pieces, held = []) {
  const sizeOf = (/** @type {string} */ piece) => statSync(`pkg/${piece}`).size;
  // Largest first compresses best.
  const own = pieces
    .filter((piece) => !held.includes(piece))
    .sort((one, other) => sizeOf(other) - sizeOf(one));
  const index = JSON.stringify(own.map((piece) => [piece, sizeOf(piece)]));
  const bytes = Buffer.concat([
    Buffer.from(`${index}\n`),
    ...own.map((piece) => readFileSync(`pkg/${piece}`)),
  ]);
  writeFileSync(`packs/${name}.pack`, bytes);
  return `packs/${name}.pack`;
}

process.chdir(process.argv[2]);
const chunks = readChunks();
const piecesOf = (/** @type {string[]} */ ...names) => [
  ...new Set(names.flatMap((name) => chunks.get(name) ?? [])),
];
const everyPiece = piecesOf(...chunks.keys());
checkLoader(everyPiece);
checkConstants(everyPiece);

mkdirSync("packs");
const own = [...chunks].map(([name, pieces]) => writePack(name, pieces, piecesOf(AFTER.get(name) ?? "")));
// Each step has what the ones before it lack. The hub and the offline cache download these.
const steps = [
  ...GAMES.map((game, place) =>
    writePack(place > 0 ? `${game}.step` : game, piecesOf(game), piecesOf(...GAMES.slice(0, place))),
  ),
  writePack(
    "rest.step",
    piecesOf(...[...chunks.keys()].filter((name) => !READERS.includes(name))),
    piecesOf(...GAMES),
  ),
];
writeFileSync("packs/list.json", JSON.stringify({ all: [...own, ...steps], steps }));
for (const file of [MANIFEST, ...everyPiece.map((piece) => `pkg/${piece}`)]) rmSync(file);
