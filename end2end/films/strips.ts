// All the frames on one page, with a row for each moment.
import { writeFileSync } from "node:fs";
import { MOMENTS } from "../support/moments";
import { test } from "../support/test";
import { FOLDER, FRAMES, fileOf } from "./wanted";

test("the strips", () => {
  const strip = ([name, { lasts }]) => {
    const files = Array.from({ length: FRAMES }, (_, frame) => fileOf(name, frame));
    const frames = files.map((file) => `<a href="${file}"><img src="${file}" alt=""></a>`);
    return `<h2>${name}, over ${lasts} ms</h2><div>${frames.join("")}</div>`;
  };
  const style = `body { background: #444; color: #fff; font: 14px sans-serif } div { display: flex; gap: 4px }
    a { flex: 1 } img { width: 100% }`;
  const strips = Object.entries(MOMENTS).map(strip);
  const page = `<!DOCTYPE html><title>Parlour's moments</title><style>${style}</style>${strips.join("\n")}`;
  writeFileSync(`${FOLDER}/index.html`, page);
  console.log(`${strips.length} strips are in ${FOLDER}/index.html`);
});
