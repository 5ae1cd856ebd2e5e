// Prints what Talavera costs in Chromium. Its arguments are saves to tap in: see budgets.py.

import { readFile } from "node:fs/promises";
import { importBattle, scrollToFoot } from "../../tests/browser/answering.mjs";
import { atFastPace, openTablet } from "../../tests/browser/harness.mjs";

const TAPS = 400;
const IDLE_MS = 3000;
/** Between taps, so that the software rasteriser is not still using the cores for the last picture. */
const REST_MS = 150;

/** @typedef {{ frames: number[], memory?: WebAssembly.Memory }} Gauges */

/** Notes how long each frame's work takes, and finds the program's memory. */
function fitGauges() {
  /** @type {Gauges} */
  const gauges = { frames: [] };
  Object.assign(window, { gauges });
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      const start = performance.now();
      draw(time);
      gauges.frames.push(performance.now() - start);
    });
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const result = await instantiate(source, imports);
    gauges.memory ??= Object.values(result.instance.exports).find((each) => each instanceof WebAssembly.Memory);
    return result;
  };
}

/**
 * A tap takes two frames: one finds what it hit, acts and saves, and the next draws the outcome.
 * @param {{ taps: number, restMs: number, idleMs: number }} plan
 */
async function timeTaps({ taps, restMs, idleMs }) {
  const { frames } = /** @type {Gauges} */ (Reflect.get(window, "gauges"));
  /** @param {number} ms */
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const times = [];
  for (let random = 1; times.length < taps && !("over" in document.body.dataset); ) {
    random = (random * 48271) % 2147483647;
    await pause(restMs);
    const answers = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-answer]"));
    frames.length = 0;
    answers[random % answers.length].click();
    do await pause(20);
    while ("busy" in document.body.dataset);
    times.push(frames[0] + frames[1]);
  }
  await pause(1000);
  frames.length = 0;
  await pause(idleMs);
  return { times, idleFrames: frames.length };
}

async function watchBattle() {
  const { memory } = /** @type {Gauges} */ (Reflect.get(window, "gauges"));
  const sizes = [];
  while (!("over" in document.body.dataset)) {
    await new Promise((resolve) => setTimeout(resolve, 500));
    sizes.push(memory?.buffer.byteLength);
  }
  return { memory: sizes, stored: Object.entries(localStorage).flat().join("").length };
}

/**
 * @template T
 * @param {string} query
 * @param {(tablet: import("../../tests/browser/harness.mjs").Tablet) => Promise<T>} measure
 */
async function onTablet(query, measure) {
  /** @type {(() => Promise<void>)[]} */
  const closing = [];
  /** @param {import("playwright-core").BrowserContext} context */
  const prepare = (context) => Promise.all([atFastPace(context), context.addInitScript(fitGauges)]);
  const after = (/** @type {() => Promise<void>} */ close) => closing.push(close);
  // Small pixels spare the software rasteriser. The layout is a tablet's all the same.
  const tablet = await openTablet({ after }, { query, prepare, settle: !query, deviceScaleFactor: 0.5 });
  await tablet.page.locator("#cover").waitFor({ state: "hidden" });
  const result = await measure(tablet);
  for (const close of closing) await close();
  return result;
}

const taps = [];
for (const file of process.argv.slice(2)) {
  const text = await readFile(file, "utf8");
  const timed = await onTablet("", async (tablet) => {
    await scrollToFoot(tablet);
    await importBattle(tablet, { name: "talavera.txt", text });
    return tablet.page.evaluate(timeTaps, { taps: TAPS, restMs: REST_MS, idleMs: IDLE_MS });
  });
  taps.push(timed);
}
const battle = await onTablet("?scenario=talavera&seed=1&players=colonel,colonel,colonel", ({ page }) =>
  page.evaluate(watchBattle),
);
console.log(JSON.stringify({ taps, ...battle }));
