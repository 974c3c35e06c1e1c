// Fetches the app's words and its lazy wasm, each once, for `boot.js` and for the app.
// A chunk is dozens of small pieces, which a package holds in packs. `scripts/packs.js` says how, and checks that the
// splitter's loader still asks for a piece in the way that is answered here.
(() => {
  if (document.documentElement.hasAttribute("data-unsupported")) return;
  const { assets, packs = "" } = document.currentScript?.dataset ?? {};
  const steps = packs.match(/\S+/g) ?? /** @type {string[]} */ ([]);
  const [plainFetch, instantiateStreaming] = [fetch, WebAssembly.instantiateStreaming];
  /** @type {Map<string, Promise<unknown>>} By file, or by chunk. One that fails is forgotten. */
  const asked = new Map();
  /** @type {Map<string, Uint8Array>} By their addresses. */
  const pieces = new Map();

  /** @param {string} name @param {() => Promise<unknown>} ask */
  function once(name, ask) {
    const forget = (/** @type {unknown} */ error) => asked.delete(name) && Promise.reject(error);
    if (!asked.has(name)) asked.set(name, ask().catch(forget));
    return asked.get(name);
  }

  /** @param {string} file */
  async function download(file) {
    const answer = await plainFetch(`${assets}/${file}`);
    if (!answer.ok) throw new Error(`${file} didn't arrive`);
    return answer;
  }

  /** @param {string} file */
  async function unpack(file) {
    const bytes = new Uint8Array(await (await download(file)).arrayBuffer());
    let start = bytes.indexOf(10) + 1;
    for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)))) {
      pieces.set(`${assets}/pkg/${name}`, bytes.subarray(start, start + size));
      start += size;
    }
  }

  /** The offline cache has only the steps, which lack the readers of files. Otherwise the steps are the shorter way to a
   * game once the first is here. */
  function packsOf(/** @type {string} */ chunk) {
    const place = steps.findIndex((step) => step.startsWith(`packs/${chunk}.`));
    if (navigator.serviceWorker?.controller && !chunk.endsWith("_reader"))
      return steps.slice(0, place + 1 || steps.length);
    return place > 0 && asked.has(steps[0]) ? steps.slice(0, place + 1) : [`packs/${chunk}.pack`];
  }

  Object.assign(window, {
    fetchText: (/** @type {string} */ file) => once(file, async () => (await download(file)).text()),
    fetchModule: (/** @type {string} */ file) => import(`${assets}/${file}`),
    fetchChunk: (/** @type {string} */ chunk) =>
      once(chunk, async () => {
        const files = chunk && steps.length > 0 ? chunk.split(" ").flatMap(packsOf) : [];
        await Promise.all(files.map((file) => once(file, () => unpack(file))));
      }),
    fetch: (/** @type {RequestInfo | URL} */ address, /** @type {RequestInit} */ options) =>
      (address instanceof URL && pieces.get(address.pathname)) || plainFetch(address, options),
  });
  // A stream for each piece would take five times as long.
  WebAssembly.instantiateStreaming = (source, imports) =>
    source instanceof Uint8Array
      ? WebAssembly.instantiate(/** @type {BufferSource} */ (source), imports)
      : instantiateStreaming(source, imports);
})();
