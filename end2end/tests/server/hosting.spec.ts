import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { note } from "../../support/feedback";
import { ROOT } from "../../support/sandbox";
import { expect, test } from "../../support/test";

test("assets are precompressed and immutable, and a missing one is a plain 404", async ({ request }) => {
  const worker = await (await request.get("/sw.js")).text();
  const assets = [...worker.matchAll(/"(\/assets\/\w+\/[^"]+)"/g)].map((match) => match[1]);
  expect(assets.length).toBeGreaterThan(5);
  for (const asset of assets) {
    const headers = (await request.get(asset, { headers: { "Accept-Encoding": "br" } })).headers();
    expect(headers["cache-control"], asset).toContain("immutable");
    if (/\.(wasm|js|css)$/.test(asset)) expect(headers["content-encoding"], asset).toBe("br");
  }
  for (const missing of [`${assets[0]}.gone`, assets[0].replace(/assets\/\w+/, "assets/0"), "/pkg/x.wasm"]) {
    const response = await request.get(missing);
    expect([response.status(), response.headers()["cache-control"] ?? "no-store"], missing).toEqual([
      404,
      "no-store",
    ]);
    expect(await response.text()).not.toContain("<");
  }
});

test("pages are compressed and revalidated, and everything has the security headers", async ({ request }) => {
  const page = (await request.get("/", { headers: { "Accept-Encoding": "gzip" } })).headers();
  expect([page["content-encoding"], page["cache-control"]]).toEqual(["gzip", "no-cache"]);
  expect((await request.get("/", { headers: { "If-None-Match": page.etag } })).status()).toBe(304);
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
  expect(sandbox.parlour(["--version"]).stdout).toMatch(/^parlour \d+\.\d+\.\d+\n$/);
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
  const database = readFileSync(`${sandbox.dataDir}/feedback.sqlite3`);
  const USER_VERSION_OFFSET = 60;
  database.writeUInt32BE(99, USER_VERSION_OFFSET);
  writeFileSync(`${sandbox.dataDir}/feedback.sqlite3`, database);

  for (const [flags, cause] of [
    [["--listen", `127.0.0.1:${(await sandbox.silentPort()).port}`], "already in use"],
    [["--listen", "everywhere"], "--listen"],
    [["--trusted-proxies", "many"], "whole number"],
    [["--public-url", "games.example"], "--public-url"],
    [["--social-link", "javascript:1"], "--social-link"],
    [["--smtp-url", "smtp://127.0.0.1:1"], "--mail-from"],
    [["--owner-email", "nobody"], "--owner-email"],
    [["--data-dir", `${file}/data`], "data folder"],
    [["--data-dir", `${sandbox.folder}/blocked`], "data folder"],
    [["--site-dir", sandbox.folder], "site bundle"],
    [[], "newer release"],
  ] as const) {
    const { status, stdout, stderr } = sandbox.parlour(["serve", ...flags]);
    expect([Boolean(status), stdout, stderr.trim().split("\n")]).toEqual([
      true,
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
  const [chunk, file] = (await (await fetch(`${server.url}/match`)).text()).match(
    /\/assets\/\w+\/(pkg\/split_\w+\.wasm)/,
  );
  rmSync(`${site}/${file}`);
  expect((await fetch(server.url + chunk)).headers.get("Content-Type")).toBe("application/wasm");
  expect(sandbox.parlour(["serve", "--site-dir", site]).stderr).toContain(`missing ${file}`);
});
