import { hash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { note } from "../../support/feedback";
import { ROOT } from "../../support/sandbox";
import { expect, test } from "../../support/test";

const newestInChangelog = () => readFileSync(`${ROOT}/CHANGELOG.md`, "utf8").match(/^## (.*)/m)[1];

test("assets are precompressed and immutable, and a missing one is a plain 404", async ({ request }) => {
  const worker = await (await request.get("/sw.js")).text();
  const assets = [...worker.matchAll(/"(\/assets\/\w+\/[^"]+)"/g)].map((match) => match[1]);
  expect(assets.length).toBeGreaterThan(5);
  for (const asset of assets) {
    const headers = (await request.get(asset, { headers: { "Accept-Encoding": "br" } })).headers();
    expect(headers["cache-control"], asset).toContain("immutable");
    if (/\.(wasm|pack|js|css)$/.test(asset)) expect(headers["content-encoding"], asset).toBe("br");
  }
  for (const missing of [`${assets[0]}.gone`, assets[0].replace(/assets\/\w+/, "assets/0"), "/pkg/x.wasm"]) {
    const response = await request.get(missing);
    expect([response.status(), response.headers()["cache-control"]], missing).toEqual([404, "no-store"]);
    expect(await response.text()).not.toContain("<");
  }
});

test("pages are compressed and revalidated, and everything has the security headers", async ({ request }) => {
  const page = (await request.get("/", { headers: { "Accept-Encoding": "gzip" } })).headers();
  expect([page["content-encoding"], page["cache-control"]]).toEqual(["gzip", "no-cache"]);
  for (const [held, status] of [
    [page.etag, 304],
    [`"other", ${page.etag}`, 304],
    [page.etag.replace("W/", ""), 304],
    ["*", 304],
    ['W/"other"', 200],
  ] as const) {
    expect((await request.get("/", { headers: { "If-None-Match": held } })).status(), held).toBe(status);
  }
  for (const [path, status] of [
    ["/", 200],
    ["/healthz", 200],
    ["/nowhere", 404],
    ["/api/feedback", 200],
  ] as const) {
    const response = await request.get(path);
    expect(response.status()).toBe(status);
    expect(response.headers()).toMatchObject({
      "x-content-type-options": "nosniff",
      "x-frame-options": "DENY",
    });
    expect(response.headers()["content-security-policy"]).toMatch(/^default-src 'self'/);
    expect(response.headers()["content-security-policy"]).not.toMatch(/'unsafe-|nonce|\*/);
  }
});

test("a restart changes nothing that is served, so no player is offered a new version", async ({
  sandbox,
}) => {
  const everythingServed = async () => {
    const { url, stop } = await sandbox.serve();
    const worker = await (await fetch(`${url}/sw.js`)).text();
    const { pages, files } = JSON.parse(worker.match(/^self\.release = (.*);/)[1]);
    const paths = Object.keys(await (await fetch(url + pages)).json());
    expect(paths).toContain("/uno/play");
    const served = {};
    for (const path of ["/sw.js", "/nowhere", pages, ...files, ...paths]) {
      const response = await fetch(url + path, { headers: { "Accept-Encoding": "identity" } });
      const body = hash("sha256", Buffer.from(await response.arrayBuffer()));
      served[path] = { ...Object.fromEntries(response.headers), date: null, body };
    }
    await stop();
    return served;
  };
  const first = await everythingServed();
  for (let restart = 0; restart < 2; restart++) expect(await everythingServed()).toEqual(first);
});

test("a link that has picked up punctuation leads where it did, with its query as it was", async ({
  request,
}) => {
  for (const [link, meant] of [
    ["/daily.", "/daily"],
    ["/uno/rules),", "/uno/rules"],
    ["/Daily/!", "/daily"],
    ["/match…", "/match"],
    ["/simon”", "/simon"],
    ["/stats。", "/stats"],
    ["/uno%22%3E%20", "/uno"],
    ["/uno%E2%80", "/uno"],
    ["/).", "/"],
    ["/match/play.?seed=A%20b.&x=)", "/match/play?seed=A%20b.&x=)"],
  ]) {
    const response = await request.get(link, { maxRedirects: 0 });
    expect([response.status(), response.headers().location], link).toEqual([308, meant]);
  }
});

test("a browser that goes to any other unknown address gets the page that leads home", async ({
  request,
}) => {
  const page = await (await request.get("/nowhere")).text();
  expect(page).toContain('href="/"');
  for (const path of [
    "/daily.html",
    "/daily.Then",
    "/nowhere.",
    "/dailyé",
    "/assets/0/x.js",
    "/%2Fa.example.",
  ]) {
    const response = await request.get(path, { headers: { Accept: "text/html,*/*;q=0.8" }, maxRedirects: 0 });
    expect([response.status(), (await response.text()) === page], path).toEqual([404, true]);
  }
});

test("the public address goes into share links and turns on HSTS", async ({ sandbox }) => {
  const response = await fetch((await sandbox.serve(["--public-url", "https://games.example/"])).url);
  expect(await response.text()).toContain("u=https%3A%2F%2Fgames");
  expect(response.headers.get("Strict-Transport-Security")).toContain("max-age");
});

test("the JSON log names the reference and nothing that was typed", async ({ sandbox }) => {
  const server = await sandbox.serve([], { env: { PARLOUR_LOG_FORMAT: "json" } });
  const { reference } = await (await server.post(note())).json();
  await server.stop();
  const entries = server
    .output()
    .split("\n")
    .filter((line) => line.startsWith("{"))
    .map((line) => JSON.parse(line));
  expect(entries).toContainEqual(expect.objectContaining({ message: "feedback stored", reference }));
  expect(server.output()).not.toMatch(/Ann|ann0|Message 0/);
});

test("--help lists every flag's variable and hides the password", async ({ sandbox }) => {
  expect(sandbox.parlour(["--version"]).stdout).toBe(`parlour ${newestInChangelog()}\n`);
  const help = sandbox.parlour(["serve", "--help"], { PARLOUR_SMTP_URL: "smtps://a:hunter2@b" }).stdout;
  const flags = [...help.matchAll(/^ +--([a-z-]+)/gm)].map((match) => match[1]);
  expect(flags).toEqual(
    expect.arrayContaining([
      "listen",
      "data-dir",
      "public-url",
      "smtp-url",
      "trusted-proxies",
      "social-link",
    ]),
  );
  for (const flag of flags) expect(help).toContain(`PARLOUR_${flag.toUpperCase().replaceAll("-", "_")}`);
  expect(help).not.toContain("hunter2");
});

test("whatever stops start-up is said in one sentence", async ({ sandbox }) => {
  const file = `${sandbox.folder}/file`;
  writeFileSync(file, "");
  mkdirSync(`${sandbox.folder}/blocked/feedback.sqlite3`, { recursive: true });

  await (await sandbox.serve()).stop();
  const database = readFileSync(sandbox.database);
  const USER_VERSION_OFFSET = 60;
  database.writeUInt32BE(99, USER_VERSION_OFFSET);
  writeFileSync(sandbox.database, database);

  for (const [flags, cause] of [
    [["--listen", `127.0.0.1:${(await sandbox.silentPort()).port}`], "already in use"],
    [["--listen", "everywhere"], "--listen"],
    [["--trusted-proxies", "many"], "whole number"],
    [["--public-url", "games.example"], "--public-url"],
    [["--social-link", "javascript:1"], "--social-link"],
    [["--smtp-url", "smtp://127.0.0.1:1"], "--mail-from"],
    [["--owner-email", "nobody"], "--owner-email"],
    [["--smtp-ehlo-name", "vm"], "full host name"],
    [["--data-dir", `${file}/data`], "data folder"],
    [["--data-dir", `${sandbox.folder}/blocked`], "data folder"],
    [["--site-dir", sandbox.folder], "site bundle"],
    [[], "newer release"],
  ] as const) {
    const { status, stdout, stderr } = sandbox.parlour(["serve", ...flags]);
    expect([status, stdout, stderr.trim().split("\n")]).toEqual([
      stderr.includes("invalid value") ? 2 : 1,
      "",
      [expect.stringContaining(cause)],
    ]);
  }
});

test("a running server outlives its files, and one that lacks a chunk doesn't start", async ({ sandbox }) => {
  const site = `${sandbox.folder}/site`;
  cpSync(`${ROOT}/dist/parlour/site`, site, { recursive: true });
  const server = await sandbox.serve(["--site-dir", site], {
    env: { PARLOUR_TRUSTED_PROXIES: "", PARLOUR_NO_RECEIPTS: " " },
  });
  const html = await (await fetch(`${server.url}/match`)).text();
  const [file] = html.match(/packs\/\w+\.pack/);
  const chunk = `${html.match(/\/assets\/\w+/)[0]}/${file}`;
  rmSync(`${site}/${file}`);
  expect((await fetch(server.url + chunk)).status).toBe(200);
  expect(sandbox.parlour(["serve", "--site-dir", site]).stderr).toContain(`missing ${file}`);
});
