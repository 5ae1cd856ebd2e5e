// Every tap has to save more work than it costs.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  asks,
  countTaps,
  eachOnce,
  intro,
  nextTap,
  offered,
  openSmall,
  playUntil,
  setUp,
  strengthOf,
  talavera,
  taps,
  twinById,
} from "./commander.mjs";

const choosingAttacker = (state) => /who attacks|which card/i.test(state.question);
const rolled = (state) => state.twins.some((twin) => /Rolled/.test(twin.name));

/** Returns how many times real dice were rolled. Each shows one hit, and no flag. */
async function finishAttack(tablet) {
  let rolls = 0;
  await playUntil(tablet, choosingAttacker, {
    inspect: ({ question }) => (rolls += /: roll \d/.test(question) ? 1 : 0),
    choose: (state) => offered(state, "number")[/flags/.test(state.question) ? 0 : 1] ?? nextTap(state),
  });
  return rolls;
}

test("a plain attack at a table takes at most 6 taps, with two circumstances changed", async (t) => {
  const tablet = await openSmall(t, { query: intro("table") });
  await playUntil(tablet, asks(/Who attacks/));
  const counter = countTaps(tablet);
  await tablet.tap((twin) => twin.answer && twin.name.includes("29th Foot"));
  await tablet.tap((twin) => twin.answer && twin.name.includes("24e Ligne"));
  await tablet.tap(/24e Ligne: Woods/);
  await tablet.tap(/moved\?: Yes/);
  assert.match(twinById(await tablet.state(), "working").name, /woods/);
  const after = await playUntil(tablet, choosingAttacker);
  assert.ok(rolled(after));
  assert.ok(counter.taps <= 6, `${counter.taps} taps`);
});

for (const dice of ["The app's", "Real dice"]) {
  test(`a turn at a table with two melees and a battle back takes at most 20 taps, and 2 a real roll: ${dice}`, async (t) => {
    const tablet = await setUp(t, ["Play: At a table", `British dice: ${dice}`, `French dice: ${dice}`]);
    const counter = countTaps(tablet);
    await playUntil(tablet, asks(/Who attacks/));
    let rolls = 0;
    for (const [attacker, target] of [
      ["29th Foot", "24e Ligne"],
      ["66th Foot", "45e Ligne"],
    ]) {
      await tablet.tap((twin) => twin.answer && twin.name.includes(attacker));
      await tablet.tap((twin) => twin.answer && twin.name.includes(target));
      const melee = await tablet.find(/^Range: Melee/);
      if (!melee.checked) await tablet.tap(melee);
      rolls += await finishAttack(tablet);
    }
    await tablet.tap("End the turn");
    assert.match((await tablet.state()).question, /^French: which card/);
    assert.ok(counter.taps <= 20 + 2 * rolls, `${counter.taps} taps for ${rolls} real rolls`);
    await tablet.tap("log");
    assert.match(await tablet.text(), /battle back/);
  });
}

test("real dice add at most 2 taps a roll to an attack, in the Civil War too", async (t) => {
  const settings = ["Play: At a table", "dice-0-1", "dice-1-1"];
  for (const [game, scenario] of [
    ["game-napoleonic", "napoleonic-intro"],
    ["game-ecw", "ecw-intro"],
  ]) {
    const tablet = await setUp(t, settings, { game, scenario });
    await playUntil(tablet, asks(/Who attacks/));
    const counter = countTaps(tablet);
    for (const kind of ["piece", "target"]) {
      await tablet.tap(
        offered(await tablet.state(), kind).find((twin) => strengthOf(twin) >= 3 && /foot|line/i.test(twin.name)),
      );
    }
    for (const _ of ["attacker", "target"]) await tablet.tap((twin) => twin.answer && /: Hill/.test(twin.name));
    const rolls = await finishAttack(tablet);
    assert.ok(rolls > 0 && counter.taps <= 6 + 2 * rolls, `${counter.taps} taps for ${rolls} rolls`);
  }
});

test("real dice add at most 2 taps a roll to a volley, and to a fight of the ancients", async (t) => {
  const settings = ["Play: At a table", "dice-0-1", "dice-1-1"];
  const told = (pattern) => (state) => state.twins.some((twin) => /^news-/.test(twin.id) && pattern.test(twin.name));
  const skirmish = await setUp(t, settings, { game: "game-skirmish", scenario: "skirmish-intro" });
  await playUntil(skirmish, asks(/how many men fire/), {
    choose: (state) => offered(state, "primary")[0] ?? nextTap(state),
  });
  const volley = countTaps(skirmish);
  await skirmish.tap("3");
  await playUntil(skirmish, told(/3 dice/));
  assert.ok(volley.taps <= 4 + 2, `${volley.taps} taps`);

  const ancients = await setUp(t, settings, { game: "game-ancients", scenario: "ancients-intro" });
  await playUntil(ancients, (state) => offered(state, "piece").length > 0);
  const fight = countTaps(ancients);
  for (const wanted of [/^3 Principes/, /^12 Boii/, "Romans flanking Boii: 1"]) await ancients.tap(wanted);
  await playUntil(ancients, told(/65 to 35/));
  assert.ok(fight.taps <= 6 + 2, `${fight.taps} taps`);
});

test("at Talavera every unit is in view, and attacks keep to their budgets", async (t) => {
  const tablet = await openSmall(t, { query: talavera("table") });
  const turn = countTaps(tablet);
  assert.equal(offered(await playUntil(tablet, asks(/Who attacks/)), "piece").length, 34);
  const before = turn.taps;
  await tablet.tap(/^12 8e Ligne/);
  assert.equal(offered(await tablet.state(), "target").length, 29 + 8, "both armies and their leaders");
  for (const wanted of [/^48 24th Foot/, /24th Foot: Woods/, /moved\?: Yes/]) await tablet.tap(wanted);
  assert.ok(rolled(await playUntil(tablet, choosingAttacker)));
  assert.ok(turn.taps - before <= 6, `${turn.taps - before} taps`);

  await tablet.press("1");
  await tablet.press("7");
  assert.match((await tablet.state()).question, /whom do 28e Ligne attack/);
  await tablet.tap((twin) => /^recent-target/.test(twin.id) && twin.name.includes("24th Foot"));
  const melee = await tablet.find(/^Range: Melee/);
  if (!melee.checked) await tablet.tap(melee);
  await playUntil(tablet, choosingAttacker);
  await tablet.tap("End the turn");
  assert.match((await tablet.state()).question, /^British: which card/);
  assert.ok(turn.taps + 1 <= 20, `${turn.taps} taps, and one for the unit that was typed`);
});

test("on the map a move takes 2 taps and an attack 3", async (t) => {
  const tablet = await openSmall(t, { query: intro("map") });
  const moving = await playUntil(tablet, asks(/make your moves/));
  await tablet.tap(offered(moving, "piece")[0]);
  const [hex] = offered(await tablet.state(), "cell");
  await tablet.tap(hex);
  const moved = await tablet.state();
  assert.equal(moved.answers, moving.answers + 1);
  assert.ok(moved.twins.some((twin) => /move to/.test(twin.name)));

  await playUntil(tablet, asks(/who attacks/));
  for (const kind of ["piece", "target", "primary"]) await tablet.tap(offered(await tablet.state(), kind)[0]);
  assert.match(await tablet.text(), /(attack|fire on) .+\.$/m);
  assert.match((await tablet.find("undo")).name, /roll/);
});

test("on the map the skirmish and the ancients also take 2 taps a move and at most 3 an attack", async (t) => {
  const tablet = await openSmall(t);
  for (const scenario of ["skirmish-intro", "ancients-intro"]) {
    await tablet.open(`?scenario=${scenario}&mode=map&seed=1`);
    for (const kind of ["piece", "cell"]) await tablet.tap(offered(await tablet.state(), kind)[0]);
    assert.equal((await tablet.state()).answers, 1);

    const untried = eachOnce();
    const choose = (state) =>
      untried(state, offered(state, "cell").length > 0 ? [] : offered(state, "piece")) ?? nextTap(state);
    const aiming = await playUntil(tablet, (state) => offered(state, "target").length > 0, { choose });
    await tablet.tap(offered(aiming, "target")[0]);
    if (!rolled(await tablet.state())) await tablet.tap(offered(await tablet.state(), "primary")[0]);
    assert.ok(rolled(await tablet.state()), "after the attacker, the target and one tap more");
  }
});

test("from the first screen, the figures can move after 3 taps", async (t) => {
  const tablet = await openSmall(t);
  for (const wanted of ["run-table", "begin"]) await tablet.tap(wanted);
  await tablet.tap(nextTap(await tablet.state()));
  assert.ok((await tablet.state()).answers >= 1);
  assert.match(await tablet.text(), /British play /);
});

test("another game takes one tap more, and none once it has been played", async (t) => {
  const tablet = await openSmall(t);
  for (const wanted of ["English Civil War", "run-table", "begin"]) await tablet.tap(wanted);
  await tablet.tap(nextTap(await tablet.state()));
  assert.match(await tablet.text(), /(Royalists|Roundheads) play /);
  await tablet.reload();
  for (const wanted of ["menu", "home", "run-table"]) await tablet.tap(wanted);
  assert.match((await tablet.find("change-game")).name, /^English Civil War/);
});

test("the skirmish and the ancients ask for a first move as soon as they are chosen", async (t) => {
  const tablet = await openSmall(t);
  for (const game of ["skirmish", "ancients"]) {
    await taps(tablet, `game-${game}`, `start-map-${game}-intro`);
    assert.match((await tablet.state()).question, /move your|which group moves/);
    for (const wanted of ["menu", "home"]) await tablet.tap(wanted);
  }
});
