// Installing, offline play and updates. Loaded once the page is playable, so it costs play nothing.

const root = document.documentElement;
const HOUR = 3_600_000;

/**
 * @param {string} assets This tab's release.
 * @param {string} prefix Its language's.
 * @param {Event | undefined} installPrompt One that came before this file did.
 */
export async function start(assets, prefix, installPrompt) {
  // Someone who plays a deck in a school's page hasn't come to this site.
  if (top !== self) return;
  offerToInstall(installPrompt);
  // Storage may be denied, and then there is nothing to lose.
  warnOfErasure().catch(() => {});
  // Only HTTPS and localhost have one.
  const workers = navigator.serviceWorker;
  if (!workers) return;
  workers.onmessage = ({ ports }) => ports[0]?.postMessage(assets);
  workers.controller?.postMessage("tidy");
  const registration = await workers.register("/sw.js");
  workers.ready.then(({ active }) => keepLanguage(active, prefix));
  watchForUpdates(registration);
}

/**
 * The worker may have been installed for another language.
 * @param {ServiceWorker | null} worker
 * @param {string} prefix
 */
function keepLanguage(worker, prefix) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => root.toggleAttribute("data-offline-ready", true);
  worker?.postMessage({ prefix }, [port2]);
}

/** Safari has no prompt, so the page gives the steps. */
function wayWithoutPrompt() {
  // Only Apple's browsers have this property, and a Mac only since it has had Add to Dock.
  if (Reflect.get(navigator, "standalone") !== false) return "no";
  // An iPad says that it is a Mac, but no Mac has a touch screen.
  return navigator.userAgent.includes("Macintosh") && navigator.maxTouchPoints < 2
    ? "add-to-dock"
    : "by-hand";
}

/** @param {Event | undefined} prompt */
function offerToInstall(prompt) {
  const show = () => {
    root.dataset.install = prompt ? "prompt" : wayWithoutPrompt();
  };
  show();
  addEventListener("beforeinstallprompt", (event) => {
    prompt = event;
    show();
  });
  addEventListener("appinstalled", () => {
    prompt = undefined;
    show();
  });
  addEventListener("click", ({ target }) => {
    if (!(prompt && target instanceof Element && target.closest(".install"))) return;
    Reflect.get(prompt, "prompt").call(prompt);
    // It works once. The browser sends another if it wants to.
    prompt = undefined;
    show();
  });
}

/** Safari erases a site's storage after seven days unused, unless the site is installed. */
async function warnOfErasure() {
  const TOLD = "parlour.scratch.told-of-erasure";
  const isApples = navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;
  if (!isApples || localStorage.getItem(TOLD) || !(await hasSomethingToLose())) return;
  const notice = /** @type {HTMLElement} */ (document.getElementById("erasure"));
  notice.hidden = false;
  notice.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.closest(".button"))) return;
    notice.hidden = true;
    localStorage.setItem(TOLD, "yes");
  });
}

/** A deck of their own, or more than a first try at the games. */
async function hasSomethingToLose() {
  const results = ["match", "simon", "uno"].flatMap(
    (game) => JSON.parse(localStorage.getItem(`parlour.${game}.records`) ?? "{}").data?.recent ?? [],
  );
  if (results.length >= 3) return true;
  if ((await indexedDB.databases()).length === 0) return false;
  const [, decks] = await (await import("./database.js")).read(["deck.", false]);
  return Array.isArray(decks) && decks.length > 0;
}

/** @param {ServiceWorker | null} worker None if another tab has already let it take over. */
function switchTo(worker) {
  const proceed = () => {
    if (!worker || ["activated", "redundant"].includes(worker.state)) location.reload();
    else if (worker.state === "installed") worker.postMessage("take over");
  };
  worker?.addEventListener("statechange", proceed);
  proceed();
}

/** @param {ServiceWorkerRegistration} registration */
function watchForUpdates(registration) {
  // The style sheet keeps it off the play screens.
  const offer = /** @type {HTMLElement} */ (document.getElementById("update"));
  const watch = (/** @type {ServiceWorker | null} */ worker) => {
    const check = () => {
      if (worker?.state === "installed" && registration.active) offer.hidden = false;
    };
    worker?.addEventListener("statechange", check);
    check();
  };
  watch(registration.waiting);
  watch(registration.installing);
  registration.addEventListener("updatefound", () => watch(registration.installing));

  offer.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    offer.hidden = true;
    if (target.value === "now") switchTo(registration.waiting);
  });

  // From a room whose server has moved on. A plain reload would only bring the cached release back.
  addEventListener("outdated", async (event) => {
    event.preventDefault();
    await registration.update().catch(() => {});
    switchTo(registration.installing ?? registration.waiting);
  });

  // A browser looks for a new worker at each page load, which an installed app seldom makes.
  const look = () => !document.hidden && navigator.onLine && registration.update().catch(() => {});
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);
  setInterval(look, HOUR);
}
