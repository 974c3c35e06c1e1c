// Loads the app, and does what can't wait for it or be left to it. This runs early, inline.
(() => {
  const root = document.documentElement;
  // A hidden page is on its way to another language.
  if (root.hasAttribute("data-unsupported") || root.hidden) return;
  const { assets, prefix, chunk, words, codeFirst, offline } = document.currentScript?.dataset ?? {};
  const isReady = () => root.hasAttribute("data-ready");
  const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));

  const isCached = Boolean(navigator.serviceWorker?.controller);
  root.toggleAttribute("data-loading", !isCached);

  let hasFailed = false;
  async function offerReload() {
    // The app turns back from a page that didn't come.
    const wanted = location.href;
    await parsed;
    const notice = document.getElementById("load-failure");
    if (!notice) return;
    hasFailed = true;
    notice.hidden = false;
    const [later, reload] = notice.querySelectorAll("button");
    later.onclick = () => notice.toggleAttribute("hidden");
    reload.onclick = () => (location.href === wanted ? location.reload() : location.assign(wanted));
  }

  /** @type {(() => void) | undefined} Starts the app once more, which then renders the page afresh. */
  let startAgain;
  /** @param {unknown} error */
  function recover(error) {
    // One file that fails rejects several promises, and the later ones mustn't undo a "Later".
    if (hasFailed && !isReady()) return;
    const isPanic = error instanceof WebAssembly.RuntimeError;
    // Once the app runs, other errors may be a browser extension's.
    if (isReady() && !isPanic) return;
    if (!startAgain || isReady() || !isPanic) return offerReload();
    const start = startAgain;
    startAgain = undefined;
    start();
  }
  addEventListener("unhandledrejection", (event) => recover(event.reason));
  addEventListener("error", (event) => recover(event.error));

  addEventListener("loadfailure", offerReload);

  // The style sheet shows it as busy if it leads to a page that has yet to come.
  addEventListener("click", ({ target }) => {
    document.querySelector("[data-followed]")?.removeAttribute("data-followed");
    if (target instanceof Element) target.closest("a, button")?.setAttribute("data-followed", "");
  });

  let earlyTaps = 0;
  addEventListener("click", ({ target }) => {
    const control = target instanceof Element && target.closest("main [type=button], main a:not([href])");
    if (isReady() || !(control instanceof HTMLElement)) return;
    if (hasFailed) return offerReload();
    control.dataset.pressed ??= String(++earlyTaps);
  });

  function playEarlyTaps() {
    const pressed = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-pressed]")]);
    for (const control of pressed.sort(
      (one, other) => Number(one.dataset.pressed) - Number(other.dataset.pressed),
    )) {
      delete control.dataset.pressed;
      if (control.isConnected) control.click();
    }
  }

  /** @type {Event | undefined} */
  let installPrompt;
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installPrompt = event;
  });

  new MutationObserver((_, observer) => {
    observer.disconnect();
    // Through a message, to come after the rest of the page's first effects.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      root.removeAttribute("data-loading");
      playEarlyTaps();
      if (offline === undefined) return;
      import(`${assets}/pwa.js`).then((pwa) => pwa.start(assets, prefix, installPrompt)).catch(() => {});
    };
    port2.postMessage(0);
  }).observe(root, { attributeFilter: ["data-ready"] });

  /** Long text wraps differently in a stand-in font. So it waits for its own, or does without for good. */
  async function showRules() {
    await parsed;
    const page = document.querySelector(".reading:not(.player)");
    if (!page) return;
    page.setAttribute("data-font", "awaited");
    // Laying it out asks for the fonts.
    page.getBoundingClientRect();
    const late = new Promise((done) => setTimeout(done, 1000, "late"));
    page.setAttribute("data-font", await Promise.race([document.fonts.ready.then(() => "here"), late]));
  }

  // Not `<link rel=preload>`, which Safari downloads and then fails to use.
  const fetchCore = () => fetch(`${assets}/pkg/parlour.wasm`);
  // A game can't spare even the wait for the first paint, and its core fills the connection.
  const earlyCore = codeFirst !== undefined && fetchCore();

  // Each request would hold the first paint up a little. A hidden tab may never report one.
  const mayLoad = new Promise((proceed) => {
    if (isCached) return proceed(0);
    new PerformanceObserver(proceed).observe({ type: "paint", buffered: true });
    setTimeout(proceed, 500);
  });
  mayLoad.then(async () => {
    if (codeFirst === undefined) root.removeAttribute("data-loading");
    // Rules are read without the code, which would only slow their font down.
    if (!isCached) await showRules();
    // All at once, or each file would wait a round trip for the one before.
    const core = earlyCore || fetchCore();
    document.head.append(/** @type {HTMLTemplateElement} */ (document.getElementById("preloads")).content);
    const { fetchChunk, fetchText } = /** @type {any} */ (window);
    const others = [fetchChunk(chunk), ...(words ?? "").split(" ").map((file) => fetchText(file))];
    const app = await import(`${assets}/pkg/parlour.js`);
    await Promise.all([app.default({ module_or_path: core }), parsed, ...others]);
    startAgain = app.hydrate;
    app.hydrate();
  });
})();
