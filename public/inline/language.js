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

  /** Leaves for the chosen language, if that is another. */
  function followChoice() {
    const code = stored();
    if (!code || code === own || !isKnown(code)) return false;
    root.hidden = true;
    location.replace(addressIn(code));
    return true;
  }

  // Shared links have no prefix, so that each reader gets their own language. One with a prefix is shown as it is.
  // But an installed app starts in the language that it was installed in, and Back leads to before the choice.
  const chosen = stored();
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const followsChoice =
    own === "en" || arrival?.type === "back_forward" || matchMedia("(display-mode: standalone)").matches;
  // Offline, the service worker has answered in the language that it has.
  if (inAddress() !== own) history.replaceState(null, "", addressIn(own));
  else if (followsChoice && followChoice()) return;
  addEventListener("pageshow", ({ persisted }) => persisted && followChoice());

  const picker = () => /** @type {HTMLDialogElement} */ (document.getElementById("languages"));

  function openPicker() {
    dispatchEvent(new Event("choosinglanguage"));
    if (picker().open) return;
    showNote();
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

  /** Shows the one of the picker's notes that this selects, if any. @param {string} [selector] */
  function showNote(selector) {
    const notes = /** @type {HTMLElement[]} */ ([
      ...picker().querySelectorAll("[role=alert], .change-anyway"),
    ]);
    for (const note of notes) note.hidden = !selector || !note.matches(selector);
    return notes.find((note) => !note.hidden);
  }

  /** @param {string} code */
  function change(code) {
    stored(code);
    picker().close();
    if (code !== own) location.replace(addressIn(code));
  }

  /** @param {HTMLAnchorElement} link */
  async function choose({ hreflang, href, textContent }) {
    if (hreflang === own) return change(own);
    // The service worker answers for a language that it has, and a proxy for a server that has stopped.
    const answer = await fetch(href).catch(() => {});
    const isThere = answer && answer.status < 500;
    if (isThere && !root.hasAttribute("data-not-kept")) return change(hreflang);
    openPicker();
    const note = showNote(isThere ? ".change-anyway" : "[role=alert]");
    Object.assign(note?.querySelector("b") ?? {}, { textContent, lang: hreflang });
    note?.focus();
    const anyway = note?.querySelector("button");
    if (anyway) anyway.onclick = () => change(hreflang);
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
    // A room's door makes the offer again, until a language has been chosen.
    offer?.toggleAttribute("data-wanted", !isKnown(chosen));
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
