// Story mode, the helping hand, the turned map, and what goes on in the background.

import assert from "node:assert/strict";
import { test } from "node:test";
import { alertText } from "./answering.mjs";
import { asks, intro, nextTap, offered, openSmall, playUntil, setUp, turnOf, twinById } from "./commander.mjs";

const counter = (state, number) =>
  state.twins.find((twin) => /^map-(piece|counter)/.test(twin.id) && twin.name.startsWith(`${number} `));
const pass = (state) => offered(state, "primary")[0] ?? nextTap(state);

test("story mode gives chances in words, and keeps dice and working out of sight", async (t) => {
  const tablet = await openSmall(t, { query: `${intro("map")}&story=1` });
  const inspect = ({ question, twins }) => {
    for (const words of [question, ...twins.filter((twin) => !/card/.test(twin.id)).map((twin) => twin.name)]) {
      assert.doesNotMatch(words, /\b(dice|Rolled)\b|%/);
    }
  };
  const aiming = await playUntil(tablet, (state) => offered(state, "target").length > 0, { inspect });
  assert.match(offered(aiming, "target")[0].name, /(small|fair|good) chance/i);
  await playUntil(tablet, (state) => turnOf(state) > turnOf(aiming), { inspect });
  await tablet.tap("log");
  inspect(await tablet.state());

  await tablet.open(`${intro("map")}&story=yes`);
  assert.match(await alertText(tablet), /story must be 0 or 1, not “yes”/);
});

test("story mode and a helping hand are chosen at set-up, and the help stays in view", async (t) => {
  const settings = ["Play: At a table", "French dice: Real dice", "Story mode: On", "Helping hand: French"];
  const tablet = await setUp(t, settings);
  await tablet.reload();
  const inspect = (state) => {
    assert.match(twinById(state, "handicap").name, /^French: /);
    assert.equal(twinById(state, "working"), undefined);
    assert.doesNotMatch(state.question, /roll \d/, "the app rolls for everyone");
  };
  await playUntil(tablet, asks(/^French: who attacks next/), { inspect });
});

test("the map turns for the side at the top, and taps land where its counters are drawn", async (t) => {
  const tablet = await setUp(t, ["Turn the map: On"]);
  const [rifles, leger, gunners] = [1, 8, 13];
  const british = await tablet.state();
  const french = await playUntil(tablet, asks(/^French/), { choose: pass });
  for (const axis of ["x", "y"]) {
    const apart = (state) => counter(state, rifles).centre[axis] - counter(state, leger).centre[axis];
    assert.ok(Math.abs(apart(british)) > 50 && Math.abs(apart(british) + apart(french)) < 1, axis);
  }
  assert.ok(counter(french, gunners).y > counter(french, rifles).y, "the French are at the foot");

  const [, stands] = /at (\w+)$/.exec(counter(french, leger).name);
  await tablet.tap(counter(french, leger));
  assert.match(twinById(await tablet.state(), "inspected").name, new RegExp(`^${stands},`));
  const moving = await playUntil(tablet, (state) => offered(state, "cell").length > 0);
  const hex = offered(moving, "cell")[0];
  const mover = Number.parseInt(moving.twins.find((twin) => twin.checked).name, 10);
  await tablet.tap(hex);
  assert.deepEqual(counter(await tablet.state(), mover).centre, hex.centre);

  for (const key of ["m", "t", "Escape"]) await tablet.press(key);
  const plain = await tablet.state();
  assert.ok(counter(plain, gunners).y < counter(plain, rifles).y);
});

test("the clock and the weather show, and an announcement stays until the next answer", async (t) => {
  const settings = ["Play: At a table", "Clock and dusk: On", "Weather: On", "Reinforcements: On"];
  const tablet = await setUp(t, settings, { game: "game-ancients", scenario: "ancients-intro" });
  const dawn = twinById(await tablet.state(), "conditions").name;
  assert.match(dawn, /^\d+(\.\d\d)? [ap]m · Fair$/);

  const arrival = (state) => /Allied Horse/.test(twinById(state, "announcement")?.name);
  const state = await playUntil(tablet, arrival, { choose: pass });
  assert.equal(turnOf(state), 3);
  assert.notEqual(twinById(state, "conditions").name, dawn);
  assert.match(await alertText(tablet), /Allied Horse/);
  assert.ok(!arrival(await playUntil(tablet, ({ answers }) => answers > state.answers, { choose: pass })));
});
