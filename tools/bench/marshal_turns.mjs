// Prints how long the marshal thinks in each of Talavera's first turns, in Chromium.

import { atFastPace, openTablet } from "../../tests/browser/harness.mjs";

const TURNS = 30;

/** @type {(() => Promise<void>)[]} */
const closing = [];
const tablet = await openTablet(
  { after: (/** @type {() => Promise<void>} */ close) => closing.push(close) },
  {
    query: "?scenario=talavera&seed=1&players=marshal,marshal,marshal",
    settle: false,
    deviceScaleFactor: 0.5,
    prepare: atFastPace,
  },
);
const seconds = [];
for (let turn = 1, before = 0; turn <= TURNS; turn++) {
  const ended = await tablet.page.waitForFunction((playing) => {
    const shown = Number(/\d+/.exec(document.querySelector("[data-id=turn]")?.textContent ?? "0")?.[0]);
    return shown > playing && document.body.dataset.thought;
  }, turn);
  const thought = Number(await ended.jsonValue());
  seconds.push((thought - before) / 1000);
  before = thought;
}
for (const close of closing) await close();
console.log(JSON.stringify({ seconds }));
