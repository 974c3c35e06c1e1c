// Turns a photo upright, crops it square, shrinks it and encodes it afresh, away from the page's thread. Only its
// pixels pass through the canvas, so no place, date or camera stays in it.

/** In pixels. On a printed card that is about 250 to the inch. */
const SIDE = 448;
const QUALITIES = [0.8, 0.65, 0.5, 0.3, 0.1];

/** @param {File} file @param {number} longest In characters of Base64. */
async function cardOf(file, longest) {
  const photo = await createImageBitmap(file);
  const crop = Math.min(photo.width, photo.height);
  const canvas = new OffscreenCanvas(SIDE, SIDE);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  // Behind whatever is transparent.
  pen.fillStyle = "white";
  pen.fillRect(0, 0, SIDE, SIDE);
  pen.imageSmoothingQuality = "high";
  // In an upright photo, a face is usually above the middle.
  pen.drawImage(photo, (photo.width - crop) / 2, (photo.height - crop) / 5, crop, crop, 0, 0, SIDE, SIDE);
  photo.close();
  for (const quality of QUALITIES) {
    const jpeg = await canvas.convertToBlob({ type: "image/jpeg", quality });
    const [, text] = new FileReaderSync().readAsDataURL(jpeg).split(",");
    if (text.length <= longest) return text;
  }
}

self.onmessage = async ({ data: [file, longest] }) =>
  postMessage(await cardOf(file, longest).catch(() => {}));
