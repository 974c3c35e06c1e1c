// Has `photo_worker.js` make a card of a photo, for `app/src/platform/photos.rs`.

/**
 * Ends with the JPEG in Base64, or with nothing if the browser can't read the file.
 * @param {[file: File, longest: number]} job
 * @returns {Promise<string | undefined>}
 */
export function shrink(job) {
  // One for each photo, which frees its memory at once.
  const worker = new Worker(new URL("photo_worker.js", import.meta.url));
  worker.postMessage(job);
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
  }).finally(() => worker.terminate());
}
