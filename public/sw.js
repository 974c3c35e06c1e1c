// The service worker: one cache for each release, filled whole or not at all, in the languages that are read.
// The server puts `self.release` in front of this file, so that each release is a new worker.

/**
 * `languages` has each one's own files, by its prefix.
 * @typedef {{ assets: string, pages: string, packs: string[], files: string[], languages: Record<string, string[]> }} Release
 */
const worker = /** @type {ServiceWorkerGlobalScope & { release: Release }} */ (/** @type {unknown} */ (self));
const { assets, pages, packs, files, languages } = worker.release;
const PREFIX = "parlour ";
const CACHE = PREFIX + pages;
/** A tab that takes longer to say which release it runs is frozen. */
const PATIENCE = 3000;

/** @param {string} address */
async function download(address) {
  const response = await fetch(address, { cache: address.startsWith(assets) ? "default" : "no-cache" });
  const isPage = response.headers.get("content-type")?.startsWith("text/html");
  // A page in place of a file is a proxy's or a captive portal's.
  if (!response.ok || response.redirected || isPage) throw new Error(`${address} didn't arrive`);
  const headers = new Headers(response.headers);
  for (const name of ["content-encoding", "content-length", "etag", "vary"]) headers.delete(name);
  return { address, headers, body: await response.blob() };
}

/** @typedef {Awaited<ReturnType<typeof download>>} Entry */

/** @param {string} path */
const prefixOf = (path) => path.match(/^\/\w\w(?=\/|$)/)?.find((prefix) => prefix in languages) ?? "";

/** @param {string} prefix */
async function downloadLanguage(prefix) {
  const [{ headers, body }, ...entries] = await Promise.all(
    [prefix + pages, ...languages[prefix]].map(download),
  );
  headers.set("content-type", "text/html; charset=utf-8");
  headers.set("cache-control", "no-cache");
  // As the server does, for the one page that other sites may embed.
  const embeddable = new Headers(headers);
  embeddable.delete("x-frame-options");
  const policy = headers.get("content-security-policy") ?? "";
  embeddable.set("content-security-policy", policy.replace("; frame-ancestors 'none'", ""));
  for (const [address, html] of Object.entries(JSON.parse(await body.text()))) {
    entries.push({
      address,
      headers: address === `${prefix}/decks/play` ? embeddable : headers,
      body: new Blob([html]),
    });
  }
  return entries;
}

/** A language's hub stands for all of it, so it goes in last. @param {Entry[]} entries */
async function store(entries) {
  const cache = await caches.open(CACHE);
  const isHub = (/** @type {Entry} */ { address }) => address === (prefixOf(address) || "/");
  for (const some of [entries.filter((entry) => !isHub(entry)), entries.filter(isHub)]) {
    await Promise.all(
      some.map(({ address, headers, body }) => cache.put(address, new Response(body, { headers }))),
    );
  }
}

/** @param {MultiCacheQueryOptions} [where] Otherwise in any release's cache. */
async function heldLanguages(where) {
  const prefixes = Object.keys(languages);
  const hubs = await Promise.all(prefixes.map((prefix) => caches.match(prefix || "/", where)));
  return prefixes.filter((_, place) => hubs[place]);
}

async function install() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const read = new Set([
    ...tabs.map(({ url }) => prefixOf(new URL(url).pathname)),
    ...(await heldLanguages()),
  ]);
  const entries = [];
  // In the order in which the hub wants them, and with nothing else in their way.
  for (const pack of packs) entries.push(await download(pack));
  entries.push(...(await Promise.all([...files.map(download), ...[...read].map(downloadLanguage)])));
  const isInUse = await caches.has(CACHE);
  try {
    await store(entries.flat());
  } catch (error) {
    if (!isInUse) await caches.delete(CACHE);
    throw error;
  }
}

/** Answers once the language can be played offline. @param {ExtendableMessageEvent} request */
async function keepLanguage({ data: { prefix }, ports }) {
  try {
    if (!(await heldLanguages({ cacheName: CACHE })).includes(prefix))
      await store(await downloadLanguage(prefix));
    ports[0].postMessage("kept");
  } catch {
    // The next page that is loaded asks again.
  }
}

/** All rooms have one page, and one screen. @param {string} path */
const cachedPage = (path) => caches.match(path.replace(/\/room\/[^/]+/, "/room/:code"), { cacheName: CACHE });

/** @param {Request} request */
async function page(request) {
  const { pathname, search } = new URL(request.url);
  const cached = await cachedPage(pathname);
  if (cached) return cached;
  const answer = await fetch(request).catch(() => Response.error());
  // From 502 up it is a gateway's, which has no connection to the server either.
  if (answer.type !== "error" && answer.status < 502) return answer;
  // As the server does, for a link that has picked up its sentence's punctuation.
  const tidied = pathname.replace(/(%[\da-f]{2}|[^a-z\d])+$/i, "").toLowerCase() || "/";
  const asked = prefixOf(tidied);
  // English last: whoever has another as well has chosen that one.
  for (const prefix of [asked, ...(await heldLanguages({ cacheName: CACHE })).reverse()]) {
    const found = await cachedPage(prefix + tidied.slice(asked.length).replace(/^\/$/, "") || "/");
    // A page in another language mends the address itself. A redirect could meet the chosen language's, for ever.
    if (found) return tidied === pathname ? found : Response.redirect(tidied + search);
  }
  return pathname === (asked || "/") ? answer : Response.redirect(asked || "/");
}

/** @param {Request} request */
async function file(request) {
  // The other caches serve tabs that are still on an older release.
  return (
    (await caches.match(request, { cacheName: CACHE })) ?? (await caches.match(request)) ?? fetch(request)
  );
}

/**
 * @param {Client} tab
 * @returns {Promise<string | undefined>}
 */
function assetsOf(tab) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, PATIENCE);
    tab.postMessage("which release?", [port2]);
  });
}

/** Removes the caches of other releases, but for those that a tab may still be running. */
async function tidy() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  if (others.length === 0) return;
  const running = await Promise.all((await worker.clients.matchAll()).map(assetsOf));
  if (running.includes(undefined) || worker.registration.installing || worker.registration.waiting) return;
  const isNeeded = (/** @type {string} */ name) =>
    running.some((used) => used !== assets && name.includes(`${used}/`));
  await Promise.all(others.filter((name) => !isNeeded(name)).map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(worker.skipWaiting());
  else event.waitUntil(event.data === "tidy" ? tidy() : keepLanguage(event));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || new URL(request.url).origin !== location.origin) return;
  event.respondWith(request.mode === "navigate" ? page(request) : file(request));
});
