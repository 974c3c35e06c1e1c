// The picker, the remembered choice, and the one offer of the browser's language. A change loads the same page anew.
(() => {
  const root = document.documentElement;
  /** The chosen language's code, or `offered` until there is one. */
  const KEY = "parlour.scratch.language";
  // Read now, before a translator changes it.
  const own = root.lang;
  const isKnown = (code = "") =>
    /^[a-z]{2}$/.test(code) && !!document.querySelector(`link[hreflang=${code}]`);

  function inAddress() {
    const [, first] = location.pathname.split("/");
    return isKnown(first) ? first : "en";
  }

  /** @param {string} code */
  function addressIn(code) {
    const bare = location.pathname.slice(inAddress() === "en" ? 0 : 3).replace(/\/$/, "");
    return (
      location.origin + ((code === "en" ? bare : `/${code}${bare}`) || "/") + location.search + location.hash
    );
  }

  /** Returns what is stored, or nothing where storage is denied or full. @param {string} [value] */
  function stored(value) {
    try {
      if (value) localStorage.setItem(KEY, value);
      return localStorage.getItem(KEY) ?? undefined;
    } catch {}
  }

  // Shared links have no prefix, so that each reader gets their own language. One with a prefix is shown as it is.
  const chosen = stored();
  // But an installed app always starts at the address of the language that it was installed in.
  const followsChoice = own === "en" || matchMedia("(display-mode: standalone)").matches;
  if (inAddress() !== own) {
    // Offline, the service worker has answered in the language that it has.
    history.replaceState(null, "", addressIn(own));
  } else if (followsChoice && chosen && chosen !== own && isKnown(chosen)) {
    root.hidden = true;
    return location.replace(addressIn(chosen));
  }

  const picker = () => /** @type {HTMLDialogElement} */ (document.getElementById("languages"));

  function openPicker() {
    dispatchEvent(new Event("choosinglanguage"));
    if (picker().open) return;
    picker().showModal();
    // The game behind must not take its keys.
    picker().onkeydown = (event) => event.stopPropagation();
    picker().onclick = closePicker;
    /** @type {HTMLElement} */ (picker().querySelector("[aria-current]")).focus();
  }

  /** By its backdrop, its cross, or the link that leads on. @param {Event} event */
  function closePicker(event) {
    const link = /** @type {Element} */ (event.target).closest("a:not([hreflang])");
    if (link?.matches(".icon-button")) event.preventDefault();
    if (link || event.target === picker()) picker().close();
  }

  /** @param {HTMLAnchorElement} link */
  async function choose({ hreflang, href }) {
    // The service worker answers for a language that it has.
    if (hreflang !== own && !(await fetch(href).catch(() => {}))) {
      openPicker();
      return picker().querySelector("[role=alert]")?.removeAttribute("hidden");
    }
    stored(hreflang);
    picker().close();
    if (hreflang !== own) location.replace(addressIn(hreflang));
  }

  // Before the app's listener, which would take these links for its own.
  addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    const isForNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
    if (link?.hash === "#languages") openPicker();
    else if (link?.hreflang && !isForNewTab) choose(link);
    else return;
    event.preventDefault();
  });

  addEventListener("DOMContentLoaded", () => {
    const wanted = navigator.languages.map((tag) => tag.split("-")[0]).find(isKnown);
    const offer = /** @type {HTMLElement | null} */ (document.querySelector(`#offers > [lang=${wanted}]`));
    // Where it can't be noted, it would be made on every page.
    if (!offer || chosen || !stored("offered")) return;
    offer.classList.add("passing");
    offer.hidden = false;
    const withdraw = () => {
      offer.classList.remove("passing");
      offer.hidden = true;
    };
    offer.onanimationend = withdraw;
    // In a game it stands in a caption's place, so a first move turns it down.
    const onMove = (/** @type {Event} */ { target }) =>
      /** @type {Element} */ (target).closest(".play > main button") && withdraw();
    for (const move of ["pointerdown", "click"]) addEventListener(move, onMove, true);
    offer.querySelector("button")?.addEventListener("click", () => {
      withdraw();
      const heading = /** @type {HTMLElement} */ (document.querySelector("main h1"));
      heading.tabIndex = -1;
      heading.focus();
    });
  });
})();
