// A visitor who reads one language. Their words come from its Fluent files, by Fluent's own library.
import { readdirSync, readFileSync } from "node:fs";
import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import type { Page } from "@playwright/test";
import { ROOT } from "./sandbox";
import { open } from "./test";

const LOCALES = `${ROOT}/app/locales`;
export const LANGUAGES = readdirSync(LOCALES);
export const TRANSLATIONS = LANGUAGES.filter((code) => code !== "en");

export const prefixOf = (code: string) => (code === "en" ? "" : `/${code}`);
export const addressIn = (code: string, bare: string) =>
  (bare === "/" && prefixOf(code)) || prefixOf(code) + bare;

/** Each of a language's files, by its path. */
export const sourcesOf = (code: string) =>
  readdirSync(`${LOCALES}/${code}`, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ftl"))
    .map((file) => ({ file, text: readFileSync(`${LOCALES}/${code}/${file}`, "utf8") }));

const bundles = new Map<string, FluentBundle>();

function bundleOf(code: string, part: string) {
  if (!bundles.has(code + part)) {
    const bundle = new FluentBundle(`${code}-u-nu-latn`, { useIsolating: false });
    for (const isIn of [(file) => file.includes("common"), (file) => file.startsWith(`${part}/`)])
      for (const { file, text } of sourcesOf(code))
        if (isIn(file)) bundle.addResource(new FluentResource(text), { allowOverrides: true });
    bundles.set(code + part, bundle);
  }
  return bundles.get(code + part);
}

type Values = Record<string, FluentVariable>;

/** A message by its part and id, as in `uno/draw-count`. */
export function say(code: string, name: string, values: Values = {}) {
  const [part, id] = name.split("/");
  const bundle = bundleOf(code, part);
  return bundle.formatPattern(bundle.getMessage(id).value, values);
}

export class Reader {
  readonly origin: string;
  private alter: (text: string) => string;

  /** `alter` is what has been done to the catalogue on its way to the page. */
  constructor(
    readonly page: Page,
    readonly code: string,
    { origin = "", alter = (text: string) => text } = {},
  ) {
    Object.assign(this, { origin, alter });
  }

  say = (name: string, values?: Values) => this.alter(say(this.code, name, values));
  open = (bare: string, origin = this.origin) => open(this.page, origin + addressIn(this.code, bare));
  /** The last, since a dialog's come after the page's. */
  control = (role: "button" | "link" | "radio" | "switch" | "textbox", name: string, values?: Values) =>
    this.page.getByRole(role, { name: this.say(name, values), exact: true }).last();
  press = (name: string, values?: Values) => this.control("button", name, values).click();
  follow = (name: string, values?: Values) => this.control("link", name, values).click();
}
