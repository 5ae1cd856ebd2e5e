// A second tap on the same spot never reaches what the first has put there.

import assert from "node:assert/strict";
import test from "node:test";
import { nextTap, openSmall, scrollAndTap, setUp, twinById } from "./commander.mjs";
import { FULL } from "./harness.mjs";

/** The events carry their own times, so that a slow machine cannot stretch the gap. */
async function tapTwice(tablet, first, { second = first, gapMs = 180, mouse = false } = {}) {
  tablet.devtools ??= await tablet.page.context().newCDPSession(tablet.page);
  const start = Date.now() / 1000;
  for (const [{ x, y }, timestamp] of [
    [first, start],
    [second, start + gapMs / 1000],
  ]) {
    const send = (method, event) => tablet.devtools.send(`Input.${method}`, { ...event, timestamp });
    for (const down of [true, false]) {
      const click = { type: down ? "mousePressed" : "mouseReleased", x, y, button: "left", clickCount: 1 };
      const touch = { type: down ? "touchStart" : "touchEnd", touchPoints: down ? [{ x, y }] : [] };
      await (mouse ? send("dispatchMouseEvent", click) : send("dispatchTouchEvent", touch));
    }
    await tablet.nextFrames(4);
  }
  await tablet.settle();
}

const seen = ({ question, answers }) => ({ question, answers });

for (const [index, scenario] of [
  "napoleonic-intro",
  "ecw-intro",
  "skirmish-intro",
  "ancients-intro",
  "sebastopol",
].entries()) {
  test(`${scenario} goes the same by double taps as by single ones`, async (t) => {
    const query = `?scenario=${scenario}&mode=table&seed=3`;
    const [steady, clumsy] = [await openSmall(t, { query }), await openSmall(t, { query, realTime: true })];
    for (let taps = 0; taps < (FULL ? 60 : 6); taps++) {
      const state = await steady.state();
      if (state.over) break;
      const twin = scenario === "napoleonic-intro" ? nextTap(state) : state.twins.findLast((each) => each.answer);
      await steady.tap(twin);
      await tapTwice(clumsy, twin.centre, { gapMs: 130 + ((taps * 97) % 260), mouse: (taps + index) % 2 === 0 });
      assert.deepEqual(seen(await clumsy.state()), seen(await steady.state()), twin.name);
    }
  });
}

test("the second half of a double tap never lifts the next player's cover", async (t) => {
  const tablet = await setUp(t, ["Players: 3"], { scenario: "sebastopol", game: "game-sebastopol", realTime: true });
  const cover = twinById(await tablet.state(), "lift-cover");
  await tapTwice(tablet, cover.centre);
  assert.equal((await tablet.state()).answers, 0, "nor plays the tile that was under it");
  await tapTwice(tablet, (await tablet.find((twin) => twin.answer)).centre);
  const state = await tablet.state();
  assert.ok(state.answers === 1 && twinById(state, "lift-cover"));
});

test("quick, deliberate play goes on: a tap elsewhere, and a second step of a number", async (t) => {
  const tablet = await openSmall(t, { realTime: true });
  for (const wanted of [
    "workshop",
    "new-rules",
    "field-rules.units",
    "field-rules.units.french/line",
    "Move: 1 more",
  ]) {
    await scrollAndTap(tablet, wanted);
  }
  const [move, range] = [await tablet.find("Move: 1 more"), await tablet.find("Range: 1 more")];
  await tapTwice(tablet, move.centre);
  await tapTwice(tablet, move.centre, { second: range.centre, gapMs: 60 });
  await tablet.tap("tab-changes");
  assert.match(await tablet.text(), /Move: 5, was 1\n.*Range: 3, was 2/);
});

test("a tap is measured from the canvas, when the page has been panned", async (t) => {
  const tablet = await openSmall(t, { query: "?scenario=napoleonic-intro&mode=table&seed=1" });
  await tablet.page.addStyleTag({ content: "#surface { transform: translateY(-90px) }" });
  await tablet.tap((twin) => twin.answer && twin.centre.y > 0);
  assert.equal((await tablet.state()).answers, 1);
});

test("dialogs go the same by double taps as by single ones", async (t) => {
  const options = { query: "?scenario=napoleonic-intro&mode=table&seed=3", viewport: { width: 1180, height: 1540 } };
  const [steady, clumsy] = [await openSmall(t, options), await openSmall(t, { ...options, realTime: true })];
  const controls = ({ twins }) => twins.filter(({ control }) => control).map(({ id }) => id.replace(/\d{5,}/, ""));
  const inBattle = [
    /Attack|Probe/,
    "correct",
    /^Score: French/,
    "Banners: 2",
    "undo",
    "menu",
    "reference",
    "close",
    "menu",
  ];
  const outside = ["home", /^Rename, export or delete/, "delete", /^Undo delete/, "set-up-talavera", "begin"];
  for (const [index, wanted] of [...inBattle, ...outside].entries()) {
    const twin = await steady.find(wanted);
    await steady.tap(twin);
    await tapTwice(clumsy, twin.centre, { gapMs: 130 + ((index * 97) % 260), mouse: index % 2 === 0 });
    const [expected, got] = [await steady.state(), await clumsy.state()];
    assert.equal(got.answers, expected.answers, twin.name);
    // Each has its own seed for the battle that is begun last.
    if (wanted !== "begin") assert.deepEqual(controls(got), controls(expected), twin.name);
  }
});
