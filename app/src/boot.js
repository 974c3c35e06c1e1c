// Loads the app, and does what can't wait for it or be left to it. This runs first, inline.
(() => {
  const root = document.documentElement;
  const { assets, codeFirst, offline } = document.currentScript?.dataset ?? {};
  const isReady = () => root.hasAttribute("data-ready");
  const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));

  const isCached = Boolean(navigator.serviceWorker?.controller);
  root.toggleAttribute("data-loading", !isCached);

  let hasFailed = false;
  /** @param {unknown} [error] */
  async function offerReload(error) {
    await parsed;
    const notice = document.getElementById("load-failure");
    // Once the app runs, only a panic is fatal: other errors may be a browser extension's.
    if (!notice || (isReady() && !(error instanceof WebAssembly.RuntimeError))) return;
    hasFailed = true;
    notice.hidden = false;
    const [later, reload] = notice.querySelectorAll("button");
    later.onclick = () => notice.toggleAttribute("hidden");
    reload.onclick = () => location.reload();
  }
  addEventListener("unhandledrejection", (event) => offerReload(event.reason));
  addEventListener("error", (event) => offerReload(event.error));

  /** @type {Set<HTMLElement>} */
  const earlyTaps = new Set();
  addEventListener("click", ({ target }) => {
    const control = target instanceof Element && target.closest("main [type=button], main a:not([href])");
    if (isReady() || !(control instanceof HTMLElement)) return;
    if (hasFailed) return offerReload();
    control.dataset.pressed = "";
    earlyTaps.add(control);
  });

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
      for (const control of earlyTaps) {
        delete control.dataset.pressed;
        if (control.isConnected) control.click();
      }
      if (offline === undefined) return;
      import(`${assets}/pwa.js`).then((pwa) => pwa.start(assets, installPrompt)).catch(() => {});
    };
    port2.postMessage(0);
  }).observe(root, { attributeFilter: ["data-ready"] });

  // Each request would hold the first paint up a little. A hidden tab may never report one.
  const mayLoad = new Promise((proceed) => {
    if (isCached) return proceed(0);
    new PerformanceObserver(proceed).observe({ type: "paint", buffered: true });
    setTimeout(proceed, 500);
  });
  mayLoad.then(async () => {
    if (codeFirst === undefined) root.removeAttribute("data-loading");
    document.head.append(/** @type {HTMLTemplateElement} */ (document.getElementById("preloads")).content);
    const app = await import(`${assets}/pkg/parlour.js`);
    await Promise.all([app.default({ module_or_path: `${assets}/pkg/parlour.wasm` }), parsed]);
    app.hydrate();
  });
})();
