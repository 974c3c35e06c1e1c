// Leptos's loader has no failure path, and a lazy chunk that fails to arrive panics. Neither can be
// reported from wasm, so this runs first, inline.
(() => {
  /** @param {unknown} error */
  function offerReload(error) {
    const started = document.documentElement.hasAttribute("data-ready");
    const notice = document.getElementById("load-failure");
    // Once the app runs, only a panic is fatal: other errors may be a browser extension's.
    if (!notice || (started && !(error instanceof WebAssembly.RuntimeError))) return;
    notice.hidden = false;
    notice.querySelector("button")?.addEventListener("click", () => location.reload());
  }

  addEventListener("unhandledrejection", (event) => offerReload(event.reason));
  addEventListener("error", (event) => offerReload(event.error));
})();
