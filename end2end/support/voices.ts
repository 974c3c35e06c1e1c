import type { Page } from "@playwright/test";

/** Headless Chromium has no voices. Returns a function that gives each thing said so far with its voice's tag, sorted. */
export async function giveVoices(
  page: Page,
  voices: { lang: string; localService: boolean; default?: boolean }[],
) {
  await page.addInitScript((voices) => {
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => voices;
    // Android goes by `lang` alone, and other systems by `voice`.
    speechSynthesis.speak = ({ text, voice, lang }) =>
      window.said.push(lang === voice.lang.replace("_", "-") ? `${text} ${lang}` : `${text} in no language`);
  }, voices);
  return (): Promise<string[]> => page.evaluate(() => window.said.sort());
}
