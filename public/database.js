// Texts in IndexedDB, by their keys, for `app/src/platform/database.rs`. In Rust, its bindings would be part of every
// page's download.

/** @typedef {[key: string, text: string | null][]} Changes Null removes. */

const STORE = "values";
/** @type {Map<string, string | null>} What couldn't be written lasts here for the visit. */
const unsaved = new Map();
/** @type {Promise<IDBDatabase> | undefined} */
let opening;

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("parlour", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(Object.assign(request.result, { onversionchange: close }));
    request.onerror = () => reject(request.error);
  });
}

function close() {
  opening?.then((database) => database.close()).catch(() => {});
  opening = undefined;
}

/**
 * Ends with the requests' results, or with nothing if storage is denied, full or broken.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest[]} ask
 */
async function transact(mode, ask) {
  /** @type {IDBTransaction | undefined} */
  let transaction;
  try {
    opening ??= open();
    transaction = (await opening).transaction(STORE, mode);
    const requests = ask(transaction.objectStore(STORE));
    await new Promise((oncomplete, onabort) => Object.assign(transaction ?? {}, { oncomplete, onabort }));
    return requests.map((request) => request.result);
  } catch {
    // A request that throws would leave the ones before it to be committed.
    try {
      transaction?.abort();
    } catch {}
    // Safari drops the connection of a tab that has been in the background.
    close();
  }
}

/**
 * Ends with whether the database answered, and the entries whose keys begin so.
 * @param {[prefix: string, withTexts: boolean]} wanted
 */
export async function read([prefix, withTexts]) {
  const answer = await transact("readonly", (store) => {
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    return withTexts ? [store.getAllKeys(range), store.getAll(range)] : [store.getAllKeys(range)];
  });
  const [keys = [], texts = []] = answer ?? [];
  /** @type {Map<string, string | null>} */
  const entries = new Map(
    keys.map((/** @type {string} */ key, /** @type {number} */ place) => [key, texts[place] ?? ""]),
  );
  for (const [key, text] of unsaved)
    if (key.startsWith(prefix)) entries.set(key, text && withTexts ? text : text && "");
  return [answer !== undefined, [...entries].filter(([, text]) => text !== null)];
}

/** Makes all of the changes, or none. @param {Changes} changes */
export async function write(changes) {
  const before = new Map(unsaved);
  const done = await transact("readwrite", (store) =>
    changes.map(([key, text]) => (text === null ? store.delete(key) : store.put(text, key))),
  );
  for (const [key] of done ? changes : []) if (unsaved.get(key) === before.get(key)) unsaved.delete(key);
  return done !== undefined;
}

/** Makes the changes for this visit at least, and ends with whether all so far are stored. @param {Changes} changes */
export async function keep(changes) {
  for (const [key, text] of changes) unsaved.set(key, text);
  if (await write([...unsaved])) return true;
  // They may make room.
  const removals = [...unsaved].filter(([, text]) => text === null);
  return removals.length > 0 && (await write(removals)) && write([...unsaved]);
}

export async function erase() {
  unsaved.clear();
  await transact("readwrite", (store) => [store.clear()]);
}
