// Prints the milliseconds from navigation to the first frame that can take a tap, for some first visits to each site
// whose folder is named. The sites take turns, so that a machine whose speed drifts treats them alike.

import { openTablet } from "../../tests/browser/harness.mjs";
import { Site } from "../../tests/browser/site.mjs";

const VISITS = 41;

function noteFirstFrame() {
  const watcher = new MutationObserver(() => {
    if (document.body?.hasAttribute("data-busy") !== false || !document.querySelector("#twins button")) return;
    Object.assign(window, { firstFrame: performance.now() });
    watcher.disconnect();
  });
  watcher.observe(document, { subtree: true, childList: true, attributes: true });
}

/** @param {Site} site */
async function timeVisit(site) {
  /** @type {(() => Promise<void>)[]} */
  const closing = [];
  const after = (/** @type {() => Promise<void>} */ close) => closing.push(close);
  /** @param {import("playwright-core").BrowserContext} context */
  const prepare = (context) => context.addInitScript(noteFirstFrame);
  const { page } = await openTablet({ after }, { site, prepare });
  const time = await page.evaluate(() => Reflect.get(window, "firstFrame"));
  for (const close of closing) await close();
  return time;
}

const folders = process.argv.slice(2);
/** @type {number[][]} */
const times = folders.map(() => []);
const site = await Site.start();
for (let visit = 0; visit < VISITS; visit++) {
  for (const [index, folder] of folders.entries()) {
    site.folder = folder;
    times[index].push(await timeVisit(site));
  }
}
await site.stop();
console.log(JSON.stringify({ times }));
