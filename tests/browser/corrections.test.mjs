// The table wins: any fact is put right in three taps.

import assert from "node:assert/strict";
import { test } from "node:test";
import { position } from "./answering.mjs";
import { asks, civilWar, intro, offered, openSmall, playUntil, setUp, talavera, twinById } from "./commander.mjs";

const link = (scenario, mode) => `?scenario=${scenario}&mode=${mode}&seed=1`;
const onMap = (state) => state.twins.some((twin) => twin.id.startsWith("map-"));
const kind = (word) => (twin) => twin.id.startsWith(`${word}-`);

/** Makes a correction in exactly these taps, and returns the state after it. */
async function correct(tablet, ...taps) {
  assert.ok(taps.length <= 3);
  for (const wanted of taps) await tablet.tap(wanted);
  const state = await tablet.state();
  assert.equal(twinById(state, "correcting"), undefined);
  assert.equal(twinById(state, "undo").name, "Undo the correction");
  return state;
}

/** What the Armies sheet says of a piece. */
async function described(tablet, number) {
  await tablet.tap("armies");
  const { name } = await tablet.find(`roster-${number}`);
  await tablet.press("Escape");
  return name;
}

const FACTS = [
  [talavera("table"), 71, "Strength: 1", /, 1 of 4/],
  [intro("map"), 2, "Formation: In square", /in square/],
  [civilWar("table"), 3, "Muskets: Unloaded", /unloaded/],
  [link("skirmish-intro", "map"), 1, "Strength: 2", /, 2 men/],
  [link("skirmish-intro", "map"), 1, "They are routed", /routed/],
  [link("ancients-intro", "map"), 3, "Facing: East", /facing east/],
  [link("ancients-intro", "table"), 3, "In the battle: No", /destroyed/],
];

test("a strength or a state takes 3 taps in every game, and can be undone", async (t) => {
  const tablet = await openSmall(t);
  for (const [query, number, value, outcome] of FACTS) {
    await tablet.open(query);
    await correct(tablet, "correct", new RegExp(`^${number} `), value);
    assert.match(await described(tablet, number), outcome);
    await tablet.tap("undo");
    assert.doesNotMatch(await described(tablet, number), outcome);
  }
});

test("a position takes 3 taps on every kind of map", async (t) => {
  const tablet = await openSmall(t);
  for (const scenario of ["napoleonic-intro", "ecw-intro", "skirmish-intro", "ancients-intro"]) {
    await tablet.open(link(scenario, "map"));
    await correct(tablet, "correct", /^2 /, (twin) => kind("map-cell")(twin) && /\bA4\b/.test(twin.name));
    await tablet.tap("correct");
    await tablet.tap(/^1 /);
    assert.match((await tablet.find("map-counter-2")).name, /at A4$/);
  }
});

test("a score takes 3 taps in every game, and can end a battle or reopen it", async (t) => {
  const tablet = await openSmall(t, { query: link("ancients-intro", "table") });
  await correct(tablet, "correct", /^The Gauls' markers/, "Markers: 7");
  assert.match(await tablet.text(), /7 markers/);
  await tablet.open(link("skirmish-intro", "table"));
  assert.match(
    twinById(await correct(tablet, "correct", /^Score: Redcoats/, "Men home: 1"), "score-0").name,
    /1 of \d+ home/,
  );

  await tablet.open(intro("table"));
  const won = await correct(tablet, "correct", /^Score: French/, "Banners: 3");
  assert.match(won.question, /^French win/);
  assert.ok(won.over);
  const reopened = await correct(tablet, "correct", /^Score: French/, "Banners: 1");
  assert.ok(!reopened.over && offered(reopened, "card").length > 0);
  assert.equal(twinById(reopened, "score-1").name, "French: 1 of 3");
});

test("a wrong card takes 3 taps, and so does a card too few", async (t) => {
  const tablet = await openSmall(t, { query: intro("table") });
  const copies = (card) => Number(/You hold (\d+)/.exec(card.name)?.[1] ?? 1);
  const held = async () => offered(await tablet.state(), "card").reduce((sum, card) => sum + copies(card), 0);
  const before = await held();
  assert.doesNotMatch(await tablet.text(), /Élan/);
  const state = await correct(tablet, "cards", kind("held"), /^Élan/);
  assert.ok(offered(state, "card").some((twin) => twin.name.startsWith("Élan")));
  await correct(tablet, "correct", "Cards: British", `Command cards: ${before + 1}`);
  assert.equal(await held(), before + 1);
});

test("real dice of the wrong number are accepted in 2 taps, and a wrong target keeps its hits", async (t) => {
  const tablet = await setUp(t, ["Play: At a table", "British dice: Real dice"]);
  await playUntil(tablet, asks(/Who attacks/));
  for (const wanted of [/^2 29th Foot/, /^9 24e Ligne/, /^Range: 2/, kind("primary")]) await tablet.tap(wanted);
  assert.match((await correct(tablet, "correct", "Dice thrown: 6 dice")).question, /roll 6 dice/);
  for (const count of ["2", "0"]) await tablet.tap(count);
  await correct(tablet, "correct", /^Wrong target/, /^11 45e Ligne/);
  await tablet.screenshot("refight");
  await playUntil(tablet, asks(/who attacks next/));
  assert.match(await described(tablet, 9), /, 4 of 4/);
  assert.match(await described(tablet, 11), /, 2 of 4/);
});

test("correcting answers nothing, and is left in one tap from any menu", async (t) => {
  const tablet = await openSmall(t, { query: intro("map") });
  const before = await position(tablet);
  for (const way of [["correct"], ["correct", /^2 /], ["armies", "roster-2", "Correct it"]]) {
    for (const wanted of way) await tablet.tap(wanted);
    const { twins } = await tablet.state();
    assert.ok(twins.some((twin) => twin.id === "correcting"));
    assert.deepEqual(
      twins.filter((twin) => twin.answer),
      [],
    );
    await tablet.tap("Done");
    assert.deepEqual(await position(tablet), before);
  }
});

test("catching up keeps the menu open for whatever else has changed", async (t) => {
  const tablet = await openSmall(t, { query: intro("table") });
  for (const wanted of ["correct", /^Catch up/, /^Turn 4/, /^2 /, "Strength: 2", /^9 /, "Strength: 1", "Done"]) {
    await tablet.tap(wanted);
  }
  assert.match(twinById(await tablet.state(), "turn").name, /^Turn 4, French/);
  assert.match(await described(tablet, 2), /, 2 of 4/);
  assert.match(await described(tablet, 9), /, 1 of 4/);
});

test("every game steps down from the map to a table, and undo brings the map back", async (t) => {
  const tablet = await openSmall(t);
  for (const scenario of ["napoleonic-intro", "ecw-intro", "skirmish-intro", "ancients-intro"]) {
    await tablet.open(link(scenario, "map"));
    await playUntil(tablet, (state) => state.answers === 2);
    const before = await position(tablet);
    assert.ok(!onMap(await correct(tablet, "correct", /^Go on at a table/)));
    await tablet.reload();
    await tablet.tap("menu");
    assert.match(await tablet.text(), /^At a table/m);
    await tablet.press("Escape");
    await tablet.tap("undo");
    assert.ok(onMap(await tablet.state()));
    assert.deepEqual(await position(tablet), before);
  }
  const { answers } = await correct(tablet, "correct", /^Go on at a table/);
  assert.ok(!onMap(await playUntil(tablet, (state) => state.answers > answers)));
});
