// Close Little Wars, by real taps.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  answerNamed,
  asks,
  countTaps,
  eachOnce,
  nextTap,
  offered,
  openSmall,
  playUntil,
  twinById,
} from "./commander.mjs";

const address = (mode, scenario = "skirmish-intro") => `?scenario=${scenario}&mode=${mode}&seed=1`;
const groupsOf = (state, army) =>
  state.twins.filter((twin) => /^map-(piece|counter)/.test(twin.id) && twin.name.includes(army));
const menIn = (twin) => Number(/, (\d+) m[ae]n/.exec(twin.name)[1]);

/** Each group closes with the enemy or fights once a step. */
function captain() {
  const untried = eachOnce();
  return (state) => {
    if (/which group|move your men/.test(state.question))
      return untried(state, offered(state, "piece")) ?? offered(state, "primary")[0];
    if (/how many men fire/.test(state.question))
      return answerNamed(state, /^Again/)
        ? offered(state, "primary")[0]
        : (offered(state, "number").at(-1) ?? nextTap(state));
    return offered(state, "target")[0] ?? nextTap(state);
  };
}

for (const mode of ["map", "table"]) {
  test(`the ambush is played to its end in ${mode} mode`, async (t) => {
    const tablet = await openSmall(t, { query: address(mode) });
    const end = await playUntil(tablet, (state) => state.over, { choose: captain() });
    assert.match(end.question, /^(Redcoats|Warriors) win/);
    const men = ["score-0", "score-1"].map((id) => Number(/(\d+) m[ae]n/.exec(twinById(end, id).name)?.[1] ?? 0));
    assert.ok(men[0] + men[1] < 22, "men have fallen");
  });
}

test("a group moves in 2 taps, or splits in 3, on hexes and on squares", async (t) => {
  const tablet = await openSmall(t, { query: address("map") });
  for (const scenario of ["skirmish-intro", "skirmish-fort"]) {
    await tablet.open(address("map", scenario));
    const before = await tablet.state();
    const army = before.question.split(":")[0];
    const [whole, parted] = offered(before, "piece").filter((twin) => menIn(twin) > 2);
    const emptyCell = async () => {
      const state = await tablet.state();
      const taken = groupsOf(state, army).map((twin) => `${twin.x} ${twin.y}`);
      return offered(state, "cell").find((twin) => !taken.includes(`${twin.x} ${twin.y}`) && !/join/i.test(twin.name));
    };

    await tablet.tap(whole);
    await tablet.tap(await emptyCell());
    assert.equal((await tablet.state()).answers, 1);
    await tablet.tap(parted);
    await tablet.tap("Or send only: 1");
    await tablet.tap(await emptyCell());
    const after = groupsOf(await tablet.state(), army);
    assert.equal(after.length, groupsOf(before, army).length + 1);
    assert.ok(after.some((twin) => menIn(twin) === 1));
  }
});

test("at a table a volley takes 4 taps at most, and another like it takes one", async (t) => {
  const tablet = await openSmall(t, { query: address("table") });
  await playUntil(tablet, asks(/^Warriors: how many men fire/), { choose: (state) => offered(state, "primary")[0] });
  const counter = countTaps(tablet);
  const fired = (state) =>
    state.twins.some((twin) => twin.id.startsWith("news-") && /Rolled( \d,){2} \d/.test(twin.name));
  await tablet.tap("3");
  await playUntil(tablet, (state) => fired(state) && answerNamed(state, /^Again/));
  assert.ok(counter.taps <= 4, `${counter.taps} taps`);

  await tablet.tap(/^Again/);
  await tablet.tap("log");
  assert.equal((await tablet.text()).match(/3 dice/g).length, 2);
});

test("a roll for anything else is at hand, and enters the log", async (t) => {
  const tablet = await openSmall(t, { query: address("table") });
  await tablet.tap(/^Roll for/);
  await tablet.tap(/^Do civilians go/);
  await tablet.tap("log");
  const [, outcome, die] = /civilians[^\n]*?(stay|go with|They go)[^\n]*Rolled (\d)/i.exec(
    (await tablet.text()).replace(/go with the troops\?/g, ""),
  );
  assert.equal(outcome === "stay", Number(die) <= 3);
});
