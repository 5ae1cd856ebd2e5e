// Prints the milliseconds from navigation to the first frame that can take a tap, for each of some first visits.

import { openTablet } from "../../tests/browser/harness.mjs";

const VISITS = 15;

function noteFirstFrame() {
  const watcher = new MutationObserver(() => {
    if (document.body?.hasAttribute("data-busy") !== false || !document.querySelector("#twins button")) return;
    Object.assign(window, { firstFrame: performance.now() });
    watcher.disconnect();
  });
  watcher.observe(document, { subtree: true, childList: true, attributes: true });
}

const times = [];
while (times.length < VISITS) {
  /** @type {(() => Promise<void>)[]} */
  const closing = [];
  const after = (/** @type {() => Promise<void>} */ close) => closing.push(close);
  /** @param {import("playwright-core").BrowserContext} context */
  const prepare = (context) => context.addInitScript(noteFirstFrame);
  const { page } = await openTablet({ after }, { prepare });
  times.push(await page.evaluate(() => Reflect.get(window, "firstFrame")));
  for (const close of closing) await close();
}
console.log(JSON.stringify({ times }));
