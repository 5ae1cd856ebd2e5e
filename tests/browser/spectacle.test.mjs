// The look and the sound of a battle.

import assert from "node:assert/strict";
import { test } from "node:test";
import { intro, offered, openSmall, playUntil, talavera, taps, turnOf } from "./commander.mjs";
import { atFastPace, PHONE } from "./harness.mjs";

/** Counts the sounds that are started. */
const listenForSounds = (context) =>
  context.addInitScript(() => {
    window.sounds = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.sounds++;
      start.call(this, when);
    };
  });

const cellsOnMap = (state) => state.twins.filter((twin) => /^map-(counter|piece|target|cell)-/.test(twin.id));

async function aimAnAttack(tablet) {
  const aiming = await playUntil(tablet, (state) => offered(state, "target").length > 0);
  await tablet.tap(offered(aiming, "target")[0]);
  return offered(await tablet.state(), "primary")[0];
}

test("there is no sound until it is asked for, and the choice is remembered", async (t) => {
  const tablet = await openSmall(t, { query: intro("map"), prepare: listenForSounds });
  const sounds = () => tablet.page.evaluate(() => window.sounds);
  await playUntil(tablet, (state) => turnOf(state) === 2);
  assert.equal(await sounds(), 0);
  await taps(tablet, "menu", "Sound: On", "close");
  await tablet.reload();
  await playUntil(tablet, (state) => turnOf(state) === 3);
  assert.ok((await sounds()) > 0);
});

test("figures give way to counters by choice, and nothing else changes", async (t) => {
  const tablet = await openSmall(t, { query: intro("map") });
  const { x, y, width, height } = cellsOnMap(await tablet.state())[0];
  const unit = () => tablet.page.screenshot({ clip: { x, y, width, height } });
  const [figures, words] = [await unit(), await tablet.text()];
  await taps(tablet, "menu", "Counters: On", "close");
  assert.ok(!figures.equals(await unit()));
  assert.equal(await tablet.text(), words);
  await taps(tablet, "menu", "Counters: Off", "close");
  assert.ok(figures.equals(await unit()));
});

test("with reduced motion a fight is drawn at once, as it ends", async (t) => {
  const tablet = await openSmall(t, { query: intro("map") });
  await tablet.tap(await aimAnAttack(tablet));
  await tablet.nextFrames(3);
  const atOnce = await tablet.page.screenshot();
  await tablet.page.waitForTimeout(500);
  assert.ok(atOnce.equals(await tablet.page.screenshot()));
});

test("Talavera on a phone keeps its cells large enough to tap, and the choices in view", async (t) => {
  const query = `${talavera("map")}&players=person,greedy,greedy`;
  const tablet = await openSmall(t, { query, viewport: PHONE, prepare: atFastPace });
  const inspect = (state) => {
    if (!state.twins.some((twin) => twin.answer && twin.id.startsWith("map-"))) return;
    const widest = Math.max(...cellsOnMap(state).map((twin) => twin.width));
    assert.ok(widest >= 35, `cells are ${widest} wide at "${state.question}"`);
  };
  await playUntil(tablet, (state) => turnOf(state) >= 4 && offered(state, "piece").length > 0, { inspect });
  await tablet.tap("fit");
  assert.equal((await tablet.state()).twins.filter((twin) => twin.id.startsWith("beyond-")).length, 0);
  await tablet.tap("follow");
  inspect(await tablet.state());
});
