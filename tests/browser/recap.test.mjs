// Coming back after a break.

import assert from "node:assert/strict";
import { test } from "node:test";
import { position } from "./answering.mjs";
import { intro, openSmall, playUntil, turnOf, twinById } from "./commander.mjs";
import { listen, ownClock, reopenAfter, said, setHidden, wait } from "./senses.mjs";

const recapOf = async (tablet) =>
  (await tablet.state()).twins.filter((twin) => twin.id.startsWith("recap-")).map((twin) => twin.name);

async function sleep(tablet, minutes) {
  await setHidden(tablet, true);
  await wait(tablet, minutes);
  await setHidden(tablet, false);
}

test("waking after ten minutes shows and says the turn and the score, with the last events", async (t) => {
  const prepare = (context) => Promise.all([ownClock(context), listen(context)]);
  const tablet = await openSmall(t, { query: intro("table"), prepare });
  await playUntil(tablet, (state) => turnOf(state) === 2);
  const before = await position(tablet);
  for (const key of ["m", "s", "Escape"]) await tablet.press(key);

  await sleep(tablet, 8);
  assert.deepEqual(await recapOf(tablet), []);
  await sleep(tablet, 10);
  const recap = await recapOf(tablet);
  assert.equal(recap[0], "Turn 2: French to play");
  for (const score of before.score) assert.ok(recap.includes(score), score);
  assert.match(recap.at(-1), /^British draw/);
  assert.equal((await said(tablet)).at(-1), `${recap[0]}. ${before.score.join(". ")}. ${before.question}`);
  await tablet.press("Enter");
  assert.deepEqual(await position(tablet), before, "the key that closes it answers nothing");
});

test("reopening after a break gives the recap, but a reload does not, even after a long think", async (t) => {
  const tablet = await openSmall(t, { query: intro("table"), prepare: ownClock });
  await playUntil(tablet, (state) => state.answers === 1);
  await wait(tablet, 30);
  await tablet.reload();
  assert.deepEqual(await recapOf(tablet), []);

  for (const wanted of ["menu", "home"]) await tablet.tap(wanted);
  await wait(tablet, 11);
  await tablet.tap("continue");
  assert.equal(twinById(await tablet.state(), "recap-turn").name, "Turn 1: British to play");
  await tablet.tap("Play on");

  await reopenAfter(tablet, 11);
  assert.notDeepEqual(await recapOf(tablet), []);
});
