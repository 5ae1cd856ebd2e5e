// Dominoes, by real taps.

import assert from "node:assert/strict";
import { test } from "node:test";
import { asks, offered, openSmall, playUntil, setUp, twinById } from "./commander.mjs";

const firstAnswer = (state) => state.twins.find((twin) => twin.answer);
const tilesShown = (state) => state.twins.filter((twin) => /^(tile|card)-/.test(twin.id));
const standings = (state) => state.twins.filter((twin) => twin.id.startsWith("score-")).map((twin) => twin.name);

test("a game is played to its end, and its winner has the next lead", async (t) => {
  const tablet = await openSmall(t, { query: "?scenario=sebastopol&mode=map&seed=2" });
  const opening = await tablet.state();
  assert.equal(tilesShown(opening).length, 10);
  assert.equal(twinById(opening, "closed-numbers").name, "Closed 0 1 2 3 4 5 6");

  const lead = firstAnswer(opening);
  await tablet.tap(lead);
  const led = await tablet.state();
  const number = /\d/.exec(lead.name)[0];
  assert.equal(twinById(led, "open-numbers").name, `Open ${number}`);
  assert.equal(led.twins.filter((twin) => twin.name.endsWith(`shows ${number}, open`)).length, 4);

  const choice = await playUntil(tablet, asks(/where do you lay/), { choose: firstAnswer });
  await tablet.tap(choice.twins.find((twin) => twin.answer && twin.id.startsWith("map-")));
  assert.equal((await tablet.state()).answers, choice.answers + 1, "an end on the cloth takes the tile");

  const end = await playUntil(tablet, (state) => state.over, { choose: firstAnswer });
  const winner = /^(\w+) wins/.exec(end.question)[1];
  await tablet.tap("sequel");
  const next = await tablet.state();
  assert.equal(next.over, false);
  assert.ok(standings(next).includes(`${winner}: 10 tiles, 1 game won`));
  assert.match(await tablet.text(), new RegExp(`${winner} won the last game, and has the lead`));
});

test("four players pass the device, and each sees only his own tiles", async (t) => {
  const tablet = await setUp(t, ["Players: 4"], { scenario: "sebastopol", game: "game-sebastopol" });
  assert.equal(standings(await tablet.state()).length, 4);
  const players = new Set();
  const inspect = (state) => {
    const player = state.question.split(":")[0];
    if (state.over) return;
    if (twinById(state, "lift-cover")) return assert.deepEqual(tilesShown(state), []);
    players.add(player);
    const held = Number(/(\d+) tile/.exec(standings(state).find((name) => name.startsWith(player)))[1]);
    assert.equal(tilesShown(state).length, held);
    assert.ok(offered(state, "card").length <= held);
  };
  await playUntil(tablet, (state) => state.over, { choose: firstAnswer, inspect });
  assert.equal(players.size, 4);
});

test("a champion who is not playing draws a warning in the briefing", async (t) => {
  const tablet = await setUp(t, ["First lead: Green"], { scenario: "sebastopol", game: "game-sebastopol" });
  await tablet.tap("briefing");
  assert.match(twinById(await tablet.state(), "warning-0").name, /champion/i);
});

test("on the smallest phone the hand can be tapped", async (t) => {
  const tablet = await openSmall(t, {
    query: "?scenario=sebastopol&mode=map&seed=2",
    viewport: { width: 320, height: 480 },
  });
  for (let taps = 0; taps < 12; taps++) {
    const state = await tablet.state();
    const tile = firstAnswer(state);
    assert.ok(tile && Math.min(tile.width, tile.height) >= 43.9, state.question);
    await tablet.tap(tile);
  }
  await tablet.screenshot("dominoes-320");
});
