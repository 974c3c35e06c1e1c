// What the server sends in each language, before any script runs.
import { OWNER, startMailpit } from "../../support/mailpit";
import { PAGES } from "../../support/pages";
import { addressIn, LANGUAGES, Reader, say, TRANSLATIONS } from "../../support/reader";
import { expect, heading, test } from "../../support/test";

/** What a reader or a link's preview is given, without the other languages' own names and offers. */
const wordsOf = (page) =>
  page.evaluate(() => {
    const body = document.body.cloneNode(true);
    for (const foreign of body.querySelectorAll("[lang], kbd, script")) foreign.remove();
    const labels = [...body.querySelectorAll("[aria-label]")].map((element) => element.ariaLabel);
    const preview = [...document.querySelectorAll("[name=description], [property$=title]")].map(
      (meta) => meta.content,
    );
    const texts = [...body.querySelectorAll("*")].flatMap(({ childNodes }) =>
      [...childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
    );
    return [document.title, ...preview, ...labels, ...texts].join(" ");
  });

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  for (const code of LANGUAGES) {
    test(`every page is rendered in ${code}, and names its other languages`, async ({ page }) => {
      for (const bare of PAGES) {
        expect((await page.goto(addressIn(code, bare))).status()).toBe(200);
        await expect(page.locator("html")).toHaveAttribute("lang", code);
        await expect(page.locator("html")).toHaveAttribute("dir", code === "ar" ? "rtl" : "ltr");
        const alternates = await page
          .locator("link[hreflang]")
          .evaluateAll((links) =>
            Object.fromEntries(links.map((link) => [link.hreflang, link.getAttribute("href")])),
          );
        expect(alternates).toEqual({
          ...Object.fromEntries(LANGUAGES.map((other) => [other, addressIn(other, bare)])),
          "x-default": bare,
        });
        // In another script, any English that is left stands out.
        if (["ar", "hi", "zh"].includes(code)) {
          const NAMES =
            /Parlour|UNO|JavaScript|WebAssembly|Safari|Chrome|Firefox|iPhone|iPad|WhatsApp|Facebook|Bluesky|AI/g;
          // Safari's own menus, where they are in English.
          const MENUS = /Share|File|Add to (Home Screen|Dock)|Dock/g;
          expect(
            (await wordsOf(page))
              .replace(NAMES, "")
              .replace(MENUS, "")
              .match(/[a-z]{2,}/gi),
            bare,
          ).toBeNull();
        }
      }
      await page.goto(addressIn(code, "/uno/rules"));
      await expect(page).toHaveTitle(`${say(code, "uno_setup/instructions-title")} · Parlour`);
      await expect(page.locator("[property='og:description']")).toHaveAttribute(
        "content",
        say(code, "uno_setup/instructions-description"),
      );
      await expect(page.locator(".prose h2")).toHaveCount(8);
    });
  }

  test("the picker leads to the same page in another language", async ({ page }) => {
    await page.goto("/simon/rules");
    await page.getByRole("link", { name: "Language" }).click();
    await page.getByRole("link", { name: "Français" }).click();
    await expect(page).toHaveURL("/fr/simon/rules");
    await expect(page.locator("#languages")).toBeHidden();
  });

  test("the form refuses and thanks in its language, and so does the receipt", async ({
    page,
    sandbox,
    expectedNoise,
  }) => {
    expectedNoise.push(/status of 422/);
    const mailpit = await startMailpit(sandbox);
    const { url } = await sandbox.serve(mailpit.flags);
    const reader = new Reader(page, "ar");
    await page.goto(`${url}/ar/feedback`);
    await reader.control("textbox", "feedback/name").fill("ليلى");
    await reader.control("textbox", "feedback/message").fill("شكرًا");
    await reader.press("feedback/submit");
    await expect(page.locator("#email-error")).toHaveText(say("ar", "feedback/empty", { field: "email" }));
    await expect(reader.control("textbox", "feedback/name")).toHaveValue("ليلى");
    await reader.control("textbox", "feedback/email").fill("layla@example.com");
    await reader.press("feedback/submit");
    await expect(heading(page)).toHaveText(say("ar", "feedback/thank-you"));

    const reference = `\u2068${await page.getByTestId("reference").textContent()}\u2069`;
    const receipt = await mailpit.mailTo("layla@example.com");
    expect(receipt.Subject).toBe(say("ar", "server/receipt-subject", { reference }));
    expect(receipt.text.trim()).toBe(say("ar", "server/receipt-text", { reference }));
    expect((await mailpit.mailTo(OWNER)).text).toMatch(/^Name: ليلى\n.*\nLanguage: Arabic\n/s);
  });
});

test("with JavaScript too, a message is stored with its language", async ({ page, sandbox }) => {
  const reader = new Reader(page, "zh");
  const server = await sandbox.serve();
  await reader.open("/feedback", server.url);
  for (const [field, text] of [
    ["name", "李"],
    ["email", "li@example.com"],
    ["message", "谢谢"],
  ])
    await reader.control("textbox", `feedback/${field}`).fill(text);
  await reader.press("feedback/submit");
  await expect(page).toHaveURL(/\/zh\/feedback\/sent\?reference=/);
  await server.post({ name: "Ann", email: "ann@example.com", message: "Thanks" });
  expect(sandbox.stored().map(({ language }) => language)).toEqual(["zh", "en"]);
  const refusal = await server.post({ name: "Ana", message: "Olá" }, { "content-language": "PT-br" });
  expect((await refusal.json()).invalid.email).toBe(say("pt", "feedback/empty", { field: "email" }));
});

test("each language has its own manifest of the same app", async ({ request }) => {
  for (const code of TRANSLATIONS) {
    const address = (await (await request.get(`/${code}`)).text())
      .match(/<link[^>]*rel="manifest"[^>]*>/)[0]
      .match(/href="(.*?)"/)[1];
    expect(await (await request.get(address)).json()).toMatchObject({
      id: "/",
      lang: code,
      start_url: `/${code}`,
      description: say(code, "server/app-description"),
      shortcuts: ["match", "simon", "uno"].map((game) => ({
        name: say(code, `common/${game}-name`),
        url: `/${code}/${game}/play`,
      })),
    });
  }
});

test("an untidy address finds its language, and the browser's language redirects nobody", async ({
  request,
}) => {
  const answer = async (path: string) => {
    const response = await request.get(path, { maxRedirects: 0, headers: { "accept-language": "es" } });
    return [
      response.status(),
      response.headers().location ?? (await response.text()).match(/ lang="(\w+)"/)[1],
    ];
  };
  expect(
    await Promise.all(["/", "/es/", "/DE/Uno.", "/en", "/en/uno?a=1", "/fr/nowhere", "/xx/uno"].map(answer)),
  ).toEqual([
    [200, "en"],
    [308, "/es"],
    [308, "/de/uno"],
    [308, "/"],
    [308, "/uno?a=1"],
    [404, "fr"],
    [404, "en"],
  ]);
});
