// Preparing a battle: by hand in the editor, from a seed, or from the shelf.

import assert from "node:assert/strict";
import { test } from "node:test";
import { countTaps, offered, playUntil, said, taps, twinById, type, withFixedSeeds } from "./commander.mjs";
import { openTablet } from "./harness.mjs";

const ALLIES = `name,type,nation,command,hex,arrives
KGL Light,LT,british,Alten,C4,
2nd Portuguese,LN,portuguese,Hamilton,B6,
14th Portuguese,LN,portuguese,Hamilton,C6,
Spanish Guards,GR,spanish,Zayas,J6,
Irlanda,LN,spanish,Zayas,K6,
Zayas,LDR,spanish,Zayas,J6,
3rd Buffs,LN,british,Stewart,,
57th Foot,LN,british,Stewart,,
Stewart,LDR,british,Stewart,,
7th Fusiliers,LN,british,Cole,,6
11th Portuguese,LN,portuguese,Cole,,6`;
const FRENCH = `name,type,command,arrives
16e Léger,LT,Godinot,
51e Ligne,LN,Godinot,
Godinot,LDR,Godinot,
34e Ligne,LN,Girard,
40e Ligne,LN,Girard,
64e Ligne,LN,Girard,
Ruty's Guns,FA,Girard,
Girard,LDR,Girard,
Vistula Lancers,LNCR,Latour-Maubourg,4 on 3+ right secret
20e Dragons,HC,Latour-Maubourg,4 on 3+ right secret`;

/** One stroke of a finger, through some cells. */
async function stroke(tablet, ...cells) {
  const state = await tablet.state();
  const points = cells.map((cell) => twinById(state, `cell-${cell}`).centre);
  await tablet.touch("touchStart", points[0]);
  for (const point of points.slice(1)) {
    await tablet.touch("touchMove", point);
    await tablet.page.evaluate(() => new Promise((next) => requestAnimationFrame(() => requestAnimationFrame(next))));
  }
  await tablet.touch("touchEnd");
  await tablet.settle();
}

test("Albuera is prepared from pasted lists in 50 taps, says how fair it is, and plays at a table", async (t) => {
  const tablet = await openTablet(t, { prepare: withFixedSeeds });
  const counter = countTaps(tablet);
  let strokes = 0;
  const drag = (...cells) => {
    strokes += 1;
    return stroke(tablet, ...cells);
  };
  await taps(tablet, "workshop", "new-scenario", "tab-details");
  await type(tablet, "field-title", "Our Albuera");
  for (const [army, name, list] of [
    ["first", "Allies", ALLIES],
    ["second", "French", FRENCH],
  ]) {
    await taps(tablet, "tab-armies", `field-seats.${army}`);
    await type(tablet, `field-seats.${army}.name`, name);
    await taps(tablet, "army-list");
    await type(tablet, "list-text", list);
    await taps(tablet, "list-add");
  }
  await taps(tablet, "tab-map", "tool-ground", "draw-road");
  await drag("C1", "C4", "E9");
  await taps(tablet, "ground-stream");
  await drag("A3", "E3", "G5", "I5");
  await taps(tablet, "ground-hill");
  await drag("D7", "K7", "K6", "J6");
  await taps(tablet, "ground-woods");
  await drag("H1", "J1", "H2");
  await taps(tablet, "ground-buildings");
  await drag("B4", "C4");
  await taps(tablet, "ground-bridge", "cell-C3", "tool-goals", "add-goal-majority");
  await drag("I7", "K7", "K6");
  await taps(tablet, "tool-units", "set-out");
  assert.match(await said(tablet, "standing"), /^Ready to play/);
  await tablet.screenshot("preparing-albuera");
  t.diagnostic(`${counter.taps + strokes} taps and strokes`);
  assert.ok(counter.taps + strokes <= 50);

  await tablet.tap("try-fairness");
  await tablet.page.locator("[data-id=standing]", { hasText: "between colonels" }).waitFor();
  assert.match(await said(tablet, "standing"), /Allies won \d+ and French \d+ of 100 battles/);

  await tablet.reload();
  await taps(tablet, /^At a table: Our Albuera/);
  assert.match(await said(tablet, "tallies"), /The ridge: Allies 1 \(1 banner\), French 0/);
  assert.doesNotMatch(await tablet.text(), /Vistula/, "the flank march is a secret");
  const state = await playUntil(tablet, (now) => offered(now, "target").length > 0);
  assert.ok(state.answers > 0);
});

test("a new battle comes at a tap, again from its seed, and can be played", async (t) => {
  const tablet = await openTablet(t, { prepare: withFixedSeeds });
  const made = async () => `${await said(tablet, "new-title")} ${await said(tablet, "new-verdict")}`;
  await taps(tablet, "game-skirmish", "new-battle", "situation-ridge");
  await type(tablet, "seed", "12");
  const first = await made();
  assert.match(first, /^The Ridge above .* trial battle/);
  await type(tablet, "seed", "twelve");
  assert.match(await said(tablet, "new-problem"), /whole number/);
  assert.ok(twinById(await tablet.state(), "play-new").disabled);
  await type(tablet, "seed", "12");
  assert.equal(await made(), first);
  await taps(tablet, "play-new", "begin");
  await tablet.reload();
  assert.ok((await tablet.state()).twins.some((twin) => twin.answer));
});

test("the first screen finds a battle by campaign, size and time", async (t) => {
  const tablet = await openTablet(t);
  await taps(tablet, "find-battle", "The Hundred Days");
  assert.equal(await said(tablet, "found"), "2 battles");
  await taps(tablet, "Hours: To 1");
  assert.match(await said(tablet, "found"), /No battle/);
  await taps(tablet, "Hours: Any", "Units: More", "start-map-waterloo");
  assert.match(await said(tablet, "tallies"), /Plancenoit/);
});

test("a nation is copied, and its troops are raised from a list", async (t) => {
  const tablet = await openTablet(t);
  await taps(tablet, "workshop", "new-scenario", "tab-rules", "field-rules.nations");
  await type(tablet, "new-name", "Bavarian");
  await taps(tablet, "copy-nation-french", "tab-armies", "field-seats.first", "army-list", "nation-bavarian");
  await type(tablet, "list-text", "2LN");
  assert.equal(await said(tablet, "list-read"), "2 × Bavarian line infantry");
});
