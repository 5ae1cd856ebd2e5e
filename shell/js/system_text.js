// Draws what the program's fonts lack, with the browser's own fonts and its knowledge of joining and direction.

/** @import { Host } from "./adjutant_web.js" */

/** In the order of Typeface, in imgui_ui/host.hpp. */
const FACES = [
  ["normal", "sans-serif"],
  ["bold", "sans-serif"],
  ["normal", "serif"],
];
/** No name is drawn wider than a screen, and the program's atlas must have room for it. */
const WIDEST = 2000;

/** @type {CanvasRenderingContext2D | null} */
let context = null;

/** @type {(face: number, size: number) => CanvasRenderingContext2D} */
function penFor(face, size) {
  context ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("This browser cannot draw text");
  context.font = `${FACES[face][0]} ${size}px ${FACES[face][1]}`;
  return context;
}

/** @type {Host["measureText"]} */
export const measureText = (text, face, size) => penFor(face, size).measureText(text).width;

/** @type {Host["drawText"]} */
export function drawText(text, face, size, rgb) {
  const ink = penFor(face, size).measureText(text);
  const left = Math.ceil(ink.actualBoundingBoxLeft) + 1;
  const top = Math.ceil(ink.actualBoundingBoxAscent) + 1;
  /** @param {number} length */
  const bounded = (length) => Math.min(Math.max(Math.ceil(length) + 1, 1), WIDEST);
  const width = bounded(left + ink.actualBoundingBoxRight);
  const height = bounded(top + ink.actualBoundingBoxDescent);

  // Resizing clears the canvas, and its font too.
  Object.assign(penFor(face, size).canvas, { width, height });
  const pen = penFor(face, size);
  pen.fillStyle = `#${rgb.toString(16).padStart(6, "0")}`;
  pen.fillText(text, left, top);
  return { width, height, left, top, rgba: pen.getImageData(0, 0, width, height).data };
}
