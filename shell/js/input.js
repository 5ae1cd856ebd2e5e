// Feeds the browser's pointer, wheel and key events to the gesture recogniser.

import { reducedMotion, takesText } from "./dom.js";
import { BOUNCE_MS, DOUBLE_TAP_MS } from "./gestures.js";

/** @import { Point } from "./adjutant_web.js" */
/** @import { Gestures } from "./gestures.js" */
/** @import { Loop } from "./loop.js" */

const PIXELS_PER_WHEEL_LINE = 32;
const ZOOM_PER_PINCH_PIXEL = 0.01;
/** A mouse wheel turned with Ctrl held looks like a trackpad's pinch, but in far larger steps. */
const MAX_PINCH_PIXELS = 25;

/** Holding any other key must not answer question after question. */
const REPEATING_KEY = /^(Arrow.*|Page.*|[-+])$/;
const GAME_KEY = /^(.|Arrow.*|Page.*|Home|End|Enter|Escape|Backspace|Delete)$/u;

/** Tests make this clock run fast, so that they need not wait for the guard against double taps. */
const clockSpeed = () => Number(Reflect.get(window, "adjutantTapClockSpeed")) || 1;
/** @type {(event: Event) => number} */
const timeOf = (event) => event.timeStamp * clockSpeed();
/** @type {(time: number) => Promise<void>} */
const reached = (time) =>
  new Promise((resolve) => setTimeout(resolve, Math.ceil(time / clockSpeed() - performance.now())));

/**
 * @param {HTMLElement} surface Holds the canvas and the twins.
 * @param {Gestures} gestures
 * @param {Loop} loop
 * @param {(point: Point) => string} meaningAt What a tap there would do, for comparing.
 */
export function listenToPointers(surface, gestures, loop, meaningAt) {
  /** @param {MouseEvent} event An iPad's keyboard pans the page, so the canvas need not start at its corner. */
  const position = (event) => {
    const { left, top } = surface.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };
  /** @type {(tap: Point, time: number) => Promise<void>} */
  const guard = async (tap, time) => {
    const meant = meaningAt(tap);
    await loop.shown();
    const same = meaningAt(tap) === meant;
    if (same) gestures.allowRepeatOf(time);
    await reached(time + (same ? BOUNCE_MS : DOUBLE_TAP_MS));
  };
  // A real DOM control takes its own click, but a drag may still start on it.
  let onRealControl = false;
  let wasTap = true;

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || takesText(event.target)) return;
    // A primary pointer is the only one down, whatever releases the page has missed.
    if (event.isPrimary) gestures.cancel();
    onRealControl = !(event.target instanceof HTMLCanvasElement);
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    gestures.down(event.pointerId, position(event), timeOf(event));
    loop.wake();
  });
  addEventListener("pointermove", (event) => {
    gestures.move(event.pointerId, position(event), event.timeStamp);
    if (gestures.pending) loop.wake();
  });
  addEventListener("pointerup", (event) => {
    if (!gestures.touching) return;
    const tap = gestures.up(event.pointerId, timeOf(event));
    wasTap = tap !== null;
    if (!reducedMotion.matches) gestures.fling(event.timeStamp);
    if (tap && !onRealControl) gestures.enqueue({ tapped: true, ...tap });
    loop.wake();
    // A real control acts at its click, which may come after the next frame.
    if (tap) loop.busyDuring(onRealControl ? reached(timeOf(event) + DOUBLE_TAP_MS) : guard(tap, timeOf(event)));
  });
  for (const type of ["pointercancel", "blur"]) {
    addEventListener(type, () => {
      if (!gestures.touching) return;
      gestures.cancel();
      loop.wake();
    });
  }
  surface.addEventListener(
    "click",
    (event) => {
      // A click from the keyboard or a screen reader has no count.
      if (event.detail > 0 && onRealControl && !wasTap) event.stopPropagation();
      onRealControl = false;
    },
    { capture: true },
  );
  // SDL would try to cancel this event, which the browser reports as an error.
  surface.addEventListener("touchcancel", (event) => event.stopPropagation(), { capture: true });
  surface.addEventListener("contextmenu", (event) => {
    if (!takesText(event.target)) event.preventDefault();
  });
  surface.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * [1, PIXELS_PER_WHEEL_LINE, innerHeight][event.deltaMode];
      const pinch = Math.max(-MAX_PINCH_PIXELS, Math.min(pixels, MAX_PINCH_PIXELS));
      if (event.ctrlKey) gestures.wheel(position(event), 0, Math.exp(-pinch * ZOOM_PER_PINCH_PIXEL));
      else gestures.wheel(position(event), pixels, 1);
      loop.wake();
    },
    { passive: false },
  );
}

/** @param {KeyboardEvent} event */
function belongsToBrowser(event) {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || !GAME_KEY.test(key)) return true;
  if (target instanceof HTMLTextAreaElement) return key !== "Escape";
  if (target instanceof HTMLInputElement) return key !== "Enter" && key !== "Escape";
  return target instanceof HTMLButtonElement && (key === "Enter" || key === " ");
}

/**
 * @param {Gestures} gestures
 * @param {Loop} loop
 */
export function listenToKeys(gestures, loop) {
  addEventListener("keydown", (event) => {
    if (!loop.running || belongsToBrowser(event)) return;
    event.preventDefault();
    if (event.repeat && !REPEATING_KEY.test(event.key)) return;
    if (takesText(event.target)) event.target.blur();
    gestures.enqueue({ key: event.key });
    loop.wake();
  });
}
