// Makes JPEGs and PNGs. A canvas holds nothing but pixels, so no place, date or camera's name comes out of one.

const LONGEST_SIDE = 1280;
/** Of base64. With 40 photographs, a save is then still within the terminal's limit. */
const MOST_LETTERS = 340_000;
const QUALITIES = [0.82, 0.7, 0.55, 0.4, 0.25, 0.1];
const MOST_PHOTOGRAPH_MEGABYTES = 60;

/** @type {(width: number, height: number) => CanvasRenderingContext2D} */
function blankPicture(width, height) {
  const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  if (!pen) throw new Error("This browser cannot make pictures");
  return pen;
}

/** @type {(pen: CanvasRenderingContext2D, type: string, quality: number) => string} */
const base64Of = (pen, type, quality) => pen.canvas.toDataURL(type, quality).split(",")[1];

/** @type {import("./adjutant_web.js").Host["encodePicture"]} */
export function encodePicture(rgba, width, type) {
  const pixels = new ImageData(new Uint8ClampedArray(rgba), width);
  const pen = blankPicture(width, pixels.height);
  pen.putImageData(pixels, 0, 0);
  return base64Of(pen, type, QUALITIES[0]);
}

/**
 * @param {Blob} file
 * @returns {Promise<{ base64: string, width: number, height: number } | { problem: string }>} The right way up.
 */
export async function scaledDown(file) {
  if (file.size > MOST_PHOTOGRAPH_MEGABYTES * 1024 * 1024) {
    return { problem: `That picture is too large: the limit is ${MOST_PHOTOGRAPH_MEGABYTES} MB.` };
  }
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    const scale = Math.min(LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight), 1);
    const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) =>
      Math.max(Math.round(side * scale), 1),
    );
    const pen = Object.assign(blankPicture(width, height), { fillStyle: "white", imageSmoothingQuality: "high" });
    pen.fillRect(0, 0, width, height);
    pen.drawImage(image, 0, 0, width, height);
    let base64 = "";
    for (const quality of QUALITIES) {
      base64 = base64Of(pen, "image/jpeg", quality);
      if (base64.length <= MOST_LETTERS) break;
    }
    return { base64, width, height };
  } catch {
    return { problem: "That is not a picture that this browser can read. Try a JPEG or a PNG." };
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
