// Scripts that know nothing of the game, and tap whatever carries data-answer.

import assert from "node:assert/strict";
import { test } from "node:test";
import { asks, intro, offered, openSmall, playUntil, talavera, turnOf, twinById } from "./commander.mjs";
import { FULL } from "./harness.mjs";

/** In taps. */
const LONGEST_ANSWER = 4;
/** In answers. */
const LONGEST_TURN = 60;

function answering(state) {
  const twins = state.twins.filter((twin) => twin.answer);
  assert.ok(twins.length > 0, `Nothing answers "${state.question}"`);
  return twins;
}

test("the roll is the first answer on the form, and the seldom wanted come last", async (t) => {
  const tablet = await openSmall(t, { query: intro("table") });
  const form = await playUntil(tablet, (state) => twinById(state, "working"));
  assert.ok(offered(form, "value").length > 0);
  assert.match(answering(form)[0].name, /^(Attack|Fire) with/);

  await tablet.open(talavera("table"));
  assert.match(answering(await playUntil(tablet, asks(/Who attacks/))).at(-1).name, /^Shift a leader/);
});

for (const mode of ["map", "table"]) {
  test(`tapping the first answer always makes progress in ${mode} mode`, async (t) => {
    const tablet = await openSmall(t, { query: talavera(mode) });
    let state = await tablet.state();
    while (!state.over && turnOf(state) < (FULL ? 20 : 2)) {
      const { answers, question } = state;
      assert.ok(answers < turnOf(state) * LONGEST_TURN, "The turn never ends");
      for (let taps = 0; state.answers === answers; taps++) {
        assert.ok(taps < LONGEST_ANSWER, `Tapping does not answer "${question}"`);
        await tablet.tap(answering(state)[0]);
        state = await tablet.state();
      }
    }
  });

  test(`tapping at random never meets a dead end in ${mode} mode`, async (t) => {
    const tablet = await openSmall(t, { query: talavera(mode, 3) });
    let random = 1;
    const choose = (state) => {
      random = (random * 48271) % 2147483647;
      const twins = answering(state);
      return twins[random % twins.length];
    };
    await playUntil(tablet, (state) => state.over || state.answers >= (FULL ? 400 : 15), { choose, mostTaps: 4000 });
  });
}
