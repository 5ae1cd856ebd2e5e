// Prints how long the page's lab takes over 1,000 battles of the first starter, in Chromium.

import { openSmall, scrollAndTap } from "../../tests/browser/commander.mjs";

/** @type {(() => Promise<void>)[]} */
const closing = [];
const tablet = await openSmall({ after: (/** @type {() => Promise<void>} */ close) => closing.push(close) }, {});
for (const wanted of ["game-hits", "lab", "How many: 1,000"]) await scrollAndTap(tablet, wanted);
const started = performance.now();
await tablet.tap("lab-run");
await tablet.page.locator("[data-id=lab-conclusions]").waitFor({ timeout: 600_000 });
const seconds = (performance.now() - started) / 1000;
for (const close of closing) await close();
console.log(JSON.stringify({ seconds }));
