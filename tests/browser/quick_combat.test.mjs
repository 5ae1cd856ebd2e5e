// One fight from the first screen, with no set-up.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openSmall, scrollAndTap, twinById } from "./commander.mjs";
import { PHONE } from "./harness.mjs";

const shown = async (tablet, id) => twinById(await tablet.state(), id)?.name;

test("a quick combat shows its dice, working and odds, rolls them, and stores nothing", async (t) => {
  const tablet = await openSmall(t);
  for (const id of ["quick-combat", "target-ground", "target-ground:buildings"]) await tablet.tap(id);
  assert.match(await shown(tablet, "quick-working-0"), /^3 dice: 4 blocks, \+1 .*−2 .*buildings/);
  assert.match(await shown(tablet, "quick-odds-0"), /0: 13%\. 1: 38%\. 2: 38%\. 3: 13%/);
  await tablet.tap("quick-roll");
  assert.match(await tablet.text(), /^Defenders .* Rolled \w+, \w+, \w+\./m);
  await tablet.screenshot("quick-combat");

  await tablet.tap("quick-swap");
  assert.equal(await shown(tablet, "attacker-type"), "Troops: British line infantry");
  assert.equal(await shown(tablet, "attacker-ground"), "Ground: Buildings");
  assert.equal(await shown(tablet, "quick-result-0"), undefined);
  await scrollAndTap(tablet, "moved:1");
  assert.ok(await shown(tablet, "quick-refusal"));
  assert.ok((await tablet.find("quick-roll")).disabled);
  assert.deepEqual(await tablet.stored(), {});
});

test("on a phone, each game's quick combat brings its result into view", async (t) => {
  const tablet = await openSmall(t, { viewport: PHONE });
  await tablet.tap("quick-combat");
  for (const game of ["ecw", "skirmish", "ancients"]) {
    await tablet.tap(`quick-${game}`);
    await tablet.press("Enter");
    assert.match(await tablet.text(), /Rolled /);
    await tablet.tap("quick-back");
  }
});
