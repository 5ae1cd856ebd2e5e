// Gridded ancients, by real taps.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  answerNamed,
  asks,
  countTaps,
  distanceToEnemy,
  eachOnce,
  nextTap,
  offered,
  openSmall,
  playUntil,
  twinById,
} from "./commander.mjs";

const intro = (mode) => `?scenario=ancients-intro&mode=${mode}&seed=1`;

function challenge(state) {
  const chance = Number(/Wins (\d+)%/.exec(answerNamed(state, /^Best split/)?.name)?.[1] ?? 0);
  return (
    answerNamed(state, /^Challenge/) ??
    (chance >= 40 ? answerNamed(state, /^Best split/) : answerNamed(state, /^Sure kills/)) ??
    answerNamed(state, /^Save them/)
  );
}

/** Closes with the enemy, fights at every chance, and gambles at fair odds. */
function general() {
  const untried = eachOnce();
  return (state) => {
    if (/challenge with/.test(state.question)) return challenge(state);
    if (/does your horse react/.test(state.question)) return offered(state, "primary")[0];
    if (/move your stands/.test(state.question)) {
      const far = (twin) => /value/.test(twin.name) && distanceToEnemy(state, twin) > 1.2;
      return untried(state, offered(state, "piece").filter(far)) ?? offered(state, "primary")[0];
    }
    const fresh = offered(state, "piece").find((twin) => !/Has attacked/.test(twin.name));
    return offered(state, "target")[0] ?? ((/attacks?\?$/.test(state.question) && fresh) || nextTap(state));
  };
}

for (const mode of ["map", "table"]) {
  test(`the small ancient battle is played to victory in ${mode} mode`, async (t) => {
    const tablet = await openSmall(t, { query: intro(mode) });
    let sawDisorder = false;
    const inspect = (state) => {
      const trays = state.twins.filter((twin) => twin.id.startsWith("tray-"));
      assert.equal(trays.length, 4, "both rally zones and both boxes are in view");
      sawDisorder ||= trays.some((twin) => /disordered/.test(twin.name));
    };
    const end = await playUntil(tablet, (state) => state.over, { choose: general(), inspect });
    assert.match(end.question, /^(Romans|Gauls) win/);
    assert.ok(sawDisorder);
  });
}

test("a table names two stands, and is shown their chances before the roll", async (t) => {
  const tablet = await openSmall(t, { query: intro("table") });
  const counter = countTaps(tablet);
  await tablet.tap(/^3 Principes, Heavy infantry/);
  await tablet.tap(/^12 Boii, Medium infantry/);
  assert.match(twinById(await tablet.state(), "working").name, /^60 to 40/);
  await tablet.tap("Romans flanking Boii: 1");
  await tablet.tap("Fight at 65 to 35");
  assert.match(await tablet.text(), /Rally zone: \d+ (Principes|Boii)/);
  assert.equal(counter.taps, 4);
});

test("the challenge screen gives the chance of each try and of victory, and suggests a split", async (t) => {
  const tablet = await openSmall(t, { query: intro("table") });
  const offer = await playUntil(tablet, (state) => asks(/challenge with/)(state) && answerNamed(state, /^Best split/), {
    choose: general(),
  });
  const suggestion = answerNamed(offer, /^Best split/);
  await tablet.tap(suggestion);
  const form = await tablet.state();
  assert.ok(twinById(form, "working").name.includes(/[\d.]+%/.exec(suggestion.name)[0]));

  const values = {
    "Heavy cavalry": 6,
    "Heavy infantry": 5,
    "Medium cavalry": 4,
    "Medium infantry": 3,
    "Light foot": 3,
  };
  const tries = form.twins.filter((twin) => twin.id.startsWith("value-") && twin.checked);
  assert.ok(tries.length > 1);
  for (const { name } of tries) {
    const [, type, markers, chance] = /^(.+): (\d+), (.+)$/.exec(name);
    const share = markers / values[type];
    assert.equal(chance, share === 1 ? "certain" : `${Math.round(100 * share)}%`);
  }
});
