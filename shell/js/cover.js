// The sheet that covers the page while it loads, and whenever it cannot draw.

import { element } from "./dom.js";
import { offerBackup } from "./rescue.js";

const BROWSERS = "It runs in Safari 15.2, Chrome 95, Firefox 100 and later versions.";
const SAVES_KEPT = "Battles are saved after every answer, so reloading goes on from where you were.";

const PROBLEMS = {
  noGraphics: [
    "This browser cannot draw the battlefield",
    `Adjutant needs WebGL 2, which is missing or switched off here. ${BROWSERS}`,
  ],
  notLoaded: ["Adjutant could not be loaded", "Check the connection, then reload."],
  graphicsLost: ["The display was interrupted", `${SAVES_KEPT} If this returns, restart the browser.`],
  crashed: ["Something went wrong", SAVES_KEPT],
};

/** @typedef {keyof typeof PROBLEMS} Problem */

/** @param {boolean} covered */
function setCovered(covered) {
  element("cover", HTMLElement).hidden = !covered;
  element("twins", HTMLElement).hidden = covered;
}

export function uncover() {
  setCovered(false);
}

/**
 * @param {Problem} problem
 * @param {{ cause?: unknown, rescue?: () => void }} details `rescue` exports the battle in play.
 */
export function showProblem(problem, { cause, rescue } = {}) {
  const [title, advice] = PROBLEMS[problem];
  element("loading", HTMLElement).hidden = true;
  element("problem", HTMLElement).hidden = false;
  element("problem-title", HTMLElement).textContent = title;
  element("problem-advice", HTMLElement).textContent = advice;
  element("problem-cause", HTMLElement).textContent = cause ? String(cause) : "";
  Object.assign(element("rescue", HTMLButtonElement), { hidden: !rescue, onclick: rescue });
  setCovered(true);
  offerBackup();
}
