// Rulebooks on the map: against the computer, in the editor and in the lab.

import assert from "node:assert/strict";
import { test } from "node:test";

import { countTaps, openSmall, said, scrollAndTap, taps, twinById, withFixedSeeds } from "./commander.mjs";
import { atFastPace, FULL, openTablet, PORTRAIT } from "./harness.mjs";

const unit = (name) => (twin) => twin.answer && twin.name.includes(name);
const cell = (name) => (twin) => twin.answer && twin.name.split(",")[0] === name;

async function run(tablet) {
  await tablet.tap("lab-run");
  await tablet.page.locator("[data-id=lab-conclusions]").waitFor({ timeout: 300_000 });
  await tablet.settle();
}

test("a move and an attack take two taps each, and the battle steps down to a table", async (t) => {
  const tablet = await openTablet(t, { query: "?scenario=hits-intro&mode=map&seed=1" });
  const counter = countTaps(tablet);
  await taps(tablet, unit("Light Dragoons"));
  await tablet.screenshot("rulebook-map-move");
  await taps(tablet, cell("D8"));
  assert.equal(counter.taps, 2);
  await tablet.reload();
  if (twinById(await tablet.state(), "continue")) await tablet.tap("continue");
  assert.match(await tablet.text(), /Light Dragoons: to D8/);

  await taps(tablet, /^Done/, /^Done/, unit("Foot Guns"));
  await tablet.screenshot("rulebook-map-fire");
  const before = counter.taps;
  await taps(tablet, unit("Royal Scots"));
  assert.equal(counter.taps - before, 1);
  assert.match(await tablet.text(), /Royal Scots take (no|\d) hit/);

  await taps(tablet, "correct", /^Go on at a table/, /^Done/);
  assert.match((await tablet.state()).question, /^British: fire/);
});

for (const game of FULL ? ["hits", "elements", "brigades", "retinue", "platoon"] : ["hits"]) {
  test(`${game} is played to a verdict against the colonel`, async (t) => {
    const query = `?scenario=${game}-intro&mode=map&seed=2&players=person,colonel`;
    const tablet = await openSmall(t, { query, prepare: atFastPace });
    for (let state = await tablet.state(), tap = 0; !state.over; state = await tablet.state(), tap++) {
      assert.ok(tap < 600, "The battle did not end");
      await tablet.page.waitForFunction(
        () => document.body.hasAttribute("data-over") || document.querySelector("[data-answer]"),
      );
      const answers = (await tablet.state()).twins.filter((twin) => twin.answer);
      if (answers.length > 0)
        await scrollAndTap(tablet, answers.find((twin) => /^(Done|Stay|From)/.test(twin.name))?.id ?? answers[0].id);
    }
    assert.match((await tablet.state()).question, /win/);
  });
}

test("a starter's map is painted, and its unit moved, in a copy", async (t) => {
  const tablet = await openTablet(t, { prepare: withFixedSeeds, viewport: PORTRAIT });
  await taps(tablet, "game-hits", "make-it-mine", "tab-map", "tool-ground", "ground-woods", "cell-E11");
  assert.match(await said(tablet, "standing"), /The Buffs cannot stand in the woods at E11/);
  await taps(tablet, "tool-units", "cell-E11", "cell-D10");
  assert.match(await said(tablet, "standing"), /Ready to play/);
  await tablet.screenshot("rulebook-map-editor");
  await taps(tablet, "next-battle");
  assert.match(await said(tablet, "cell-F4"), /bridge/);
  await taps(tablet, "next-battle", "finish", "begin", unit("The Buffs"));
  const state = await tablet.state();
  assert.ok(state.twins.some(cell("D8")) && !state.twins.some(cell("E11")));
});

test("the lab sweeps a number, fights duels, and says what never happened", async (t) => {
  const tablet = await openTablet(t);
  await taps(tablet, "game-hits", "lab", "How many: 50");
  await run(tablet);

  await tablet.screenshot("lab-never");
  assert.match(await tablet.text(), /never applied|never removed|Every rule came up/);

  await taps(tablet, "lab-again", "Try: A number", "lab-run");
  assert.match(await tablet.text(), /Choose the number first/);
  await taps(tablet, "sweep-types", "sweep-artillery", "sweep-fire");
  await tablet.screenshot("lab-sweep-plan");
  await run(tablet);
  assert.match(await said(tablet, "lab-conclusions"), /^Wins for British go from \d+% at -3 to \d+% at 1/);
  await tablet.screenshot("lab-sweep");

  await taps(tablet, "lab-again", "Try: Duels");
  await run(tablet);
  assert.match(await said(tablet, "duel-0-1"), /^Infantry against Skirmishers: won \d+, lost \d+, of 10/);
  await tablet.screenshot("lab-duels");
});
