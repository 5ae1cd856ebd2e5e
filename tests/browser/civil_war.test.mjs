// The English Civil War game by real taps. Most of these use real cards and dice, so that the test says what falls.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  asks,
  civilWar,
  nextTap,
  offered,
  openSmall,
  playUntil,
  scrollAndTap,
  setUp,
  strengthOf,
  turnOf,
  twinById,
} from "./commander.mjs";

const HOBS_GREEN = { game: "English Civil War", scenario: "ecw-intro" };
const ALL_REAL = ["Royalists' dice: Real dice", "Roundheads' dice: Real dice", "Cards: Real cards"];

const atTable = (t, settings = []) => setUp(t, ["Play: At a table", ...settings, ...ALL_REAL], HOBS_GREEN);
const unit = (name) => (twin) => twin.answer && /^(piece|target)-/.test(twin.id) && twin.name.includes(name);
const question = async (tablet) => (await tablet.state()).question;
const namesOf = (state, ids) => state.twins.filter((twin) => ids.test(twin.id)).map((twin) => twin.name);

async function tapAll(tablet, taps) {
  for (const wanted of taps) await tablet.tap(wanted);
}

/** A volley that hits nothing. */
const miss = (tablet, firer, target) => tapAll(tablet, [unit(firer), unit(target), /^Fire with/, "0", "0"]);
const passTurn = (tablet) => tapAll(tablet, [/^Probe Left/, "End the turn"]);

/** The piece's line in the list of armies. */
async function describe(tablet, name) {
  await tablet.tap("armies");
  const twin = await tablet.find((each) => each.id.startsWith("roster-") && each.name.includes(name));
  await tablet.tap("close");
  return twin;
}

test("each preset offers its own switches, and keeps those that it shares", async (t) => {
  const tablet = await openSmall(t);
  await tapAll(tablet, [
    HOBS_GREEN.game,
    "Scroll down",
    "set-up-ecw-intro",
    "Caracole: On",
    "Unloaded foot is weaker: On",
  ]);
  const latest = await tablet.state();
  assert.equal(namesOf(latest, /^preset-/).length, 4);
  assert.equal(namesOf(latest, /^switch-losses-/).length, 3);
  assert.equal(namesOf(latest, /^about-switch-(?!clock|weather)/).length, 5, "every switch is explained");

  await tablet.tap("Rules: 2012");
  const earliest = await tablet.state();
  assert.deepEqual(namesOf(earliest, /^switch-unloaded/), []);
  assert.ok((await tablet.find("Caracole: On")).checked);
  assert.deepEqual(twinById(earliest, "preset-0").centre, twinById(latest, "preset-0").centre, "the sheet stays still");

  await tapAll(tablet, ["begin", "briefing"]);
  assert.deepEqual(namesOf(await tablet.state(), /^(rules|switch-\d+)$/), [
    "Rules: 2012",
    "Losses to foot: blocks",
    "Caracole: on",
  ]);
});

for (const { rules, settings, reloads, caracoles } of [
  { rules: "the usual rules", settings: [], reloads: true, caracoles: false },
  { rules: "a preset and a switch", settings: ["Rules: 2.67", "Caracole: On"], reloads: false, caracoles: true },
]) {
  test(`${rules} take effect, and outlast a reload`, async (t) => {
    const tablet = await atTable(t, settings);
    await tablet.reload();
    await tablet.tap(/^Attack Centre/);
    await miss(tablet, "Bluecoats", "Redcoats");
    assert.equal(/unloaded/.test((await describe(tablet, "Bluecoats")).name), reloads);
    await tapAll(tablet, ["End the turn", /^Attack Centre/, unit("Lobsters"), unit("Byron's Horse")]);
    assert.match(await question(tablet), /Lobsters attack Byron's Horse/);
    assert.equal(/^Caracole instead/m.test(await tablet.text()), caracoles);
  });
}

test("at a table, one question settles who reloads", async (t) => {
  const tablet = await atTable(t);
  await tablet.tap(/^Attack Centre/);
  for (const firer of ["Bluecoats", "Whitecoats", "Cornish Foot"]) await miss(tablet, firer, "Redcoats");
  await tablet.tap("End the turn");
  assert.match(await question(tablet), /^Roundheads: which card/, "foot that had an order is not asked about");
  await passTurn(tablet);
  await passTurn(tablet);

  const form = await tablet.state();
  assert.match(form.question, /^Royalists: who reloads/);
  assert.equal(form.twins.filter((twin) => twin.checked && /: Reload/.test(twin.name)).length, 3);
  await tapAll(tablet, ["Whitecoats: Stay unloaded", "That is right"]);
  assert.match(await question(tablet), /^Roundheads: which card/);
  await tablet.tap("armies");
  const armies = await tablet.state();
  const unloaded = namesOf(armies, /^roster-/).filter((name) => name.includes("unloaded"));
  assert.match(unloaded.join("\n"), /^4 Whitecoats.*$/);
  assert.ok(namesOf(armies, /^key-/).includes("Unloaded"), "the key explains the mark");
});

test("through a whole battle at a table, reloading is one question a turn at most", async (t) => {
  const tablet = await openSmall(t, { query: civilWar("table", 2) });
  const turns = [];
  // One unit of foot attacks in each turn, which leaves those that fought before it to reload.
  const choose = (state) => {
    if (/who attacks next/.test(state.question)) return offered(state, "primary")[0];
    const loaded = offered(state, "piece").find((twin) => /, Foot,/.test(twin.name) && !/unloaded/.test(twin.name));
    return loaded ?? nextTap(state);
  };
  const inspect = (state) => /reload/i.test(state.question) && turns.push(turnOf(state));
  await playUntil(tablet, (state) => state.over, { inspect, choose });
  assert.ok(turns.length > 1, `asked in turns ${turns}`);
  assert.deepEqual(turns, [...new Set(turns)]);
});

test("with real cards and dice, foot forms a stand of pikes and loses its muskets first", async (t) => {
  const tablet = await atTable(t);
  assert.equal(offered(await tablet.state(), "card").length, 27, "the whole deck shows without scrolling");
  await tapAll(tablet, [/^Cavalry Charge/, unit("Byron's Horse"), unit("Redcoats"), /^Attack with/, /^Form a stand/]);
  assert.match(await question(tablet), /^Roundheads: roll 1 die .*How many hits/);
  await tapAll(tablet, ["0", "0"]);
  assert.match(await question(tablet), /^Royalists: roll 1 die .*How many hits/);
  await tablet.tap("1");
  const redcoats = await describe(tablet, "Redcoats");
  assert.equal(strengthOf(redcoats), 2);
  assert.match(redcoats.name, /1 pike block, .*in a stand of pikes/);
});

test("on the map, dragoons ride and then dismount", async (t) => {
  const tablet = await setUp(t, ["Cards: Real cards"], HOBS_GREEN);
  await tapAll(tablet, [/^Probe Left/, "Finish moving"]);
  await scrollAndTap(tablet, /^Bold Dragoons/);
  const start = await playUntil(tablet, asks(/where do Browne's Dragoons go/));
  assert.match(start.twins.find((twin) => twin.checked).name, /Mounted dragoons/);
  await tablet.tap(offered(start, "cell").find((twin) => !/too far/i.test(twin.name)));
  await playUntil(tablet, asks(/do Browne's Dragoons dismount/));
  await tablet.tap(/^Dismount/);
  assert.doesNotMatch((await describe(tablet, "Browne's Dragoons")).name, /Mounted/);
});
