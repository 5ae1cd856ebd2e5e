import assert from "node:assert/strict";
import test from "node:test";
import { answerOnce, position, TABLE_BATTLE } from "./answering.mjs";
import { FULL, openTablet } from "./harness.mjs";

/** A killed tab writes nothing more. There is no mirror to help.
 * Once `window.writesLeft` is set, storage goes dead after so many changes. */
function dieAfterSomeWrites() {
  Object.defineProperty(window, "indexedDB", { value: undefined });
  for (const method of ["setItem", "removeItem"]) {
    const change = Storage.prototype[method];
    Storage.prototype[method] = function (...values) {
      if (window.writesLeft === undefined || window.writesLeft-- > 0) change.apply(this, values);
    };
  }
}

test("a tab that is killed between any two writes reopens on a question that it had reached", async (t) => {
  const prepare = (context) => context.addInitScript(dieAfterSomeWrites);
  let tablet = await openTablet(t, { query: TABLE_BATTLE, prepare });
  let random = 1;
  let furthest = 0;
  for (let deaths = 0; deaths < (FULL ? 40 : 10); deaths++) {
    random = (random * 48271) % 2147483647;
    const reached = [await position(tablet)];
    await tablet.page.evaluate((writesLeft) => Object.assign(window, { writesLeft }).name, random % 9);
    while (await tablet.page.evaluate(() => window.writesLeft >= 0 && !("over" in document.body.dataset))) {
      await answerOnce(tablet);
      reached.push(await position(tablet));
    }
    await tablet.page.close();

    tablet = await tablet.newTab();
    const reopened = await position(tablet);
    assert.deepEqual(
      reopened,
      reached.slice(-2).find(({ answers }) => answers === reopened.answers),
    );
    furthest = reopened.answers;
  }
  assert.ok(furthest > 5);
});
