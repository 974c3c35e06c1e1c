// All the screenshots on one page, with each screen's languages side by side.
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { test } from "../support/test";
import { CODES, FOLDER, SIZES } from "./wanted";

test("the contact sheet", () => {
  const screens = readdirSync(`${FOLDER}/${CODES[0]}`, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".desktop.png"))
    .map((file) => file.replace(".desktop.png", ""))
    .sort();
  const picture = (file: string) => `<a href="${file}"><img src="${file}" alt=""></a>`;
  const figure = (screen: string) => {
    const files = Object.keys(SIZES)
      .flatMap((size) => CODES.map((code) => `${code}/${screen}.${size}.png`))
      .filter((file) => existsSync(`${FOLDER}/${file}`));
    return `<figure>${files.map(picture).join("")}<figcaption>${screen.replace(/.*\/\d+ /, "")}</figcaption></figure>`;
  };
  const style = `body { background: #444; color: #fff; font: 14px sans-serif } figure { display: inline-block; margin: 8px }
    img { height: 240px; margin: 2px; object-fit: cover; object-position: top } [src$="phone.png"] { width: 135px }`;
  const page = `<!DOCTYPE html><title>Parlour's screens</title><style>${style}</style>${screens.map(figure).join("\n")}`;
  writeFileSync(`${FOLDER}/index.html`, page);
  console.log(`${screens.length} screens are in ${FOLDER}/index.html`);
});
