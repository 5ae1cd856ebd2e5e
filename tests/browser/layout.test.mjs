// Every screen fits a tablet either way up, and a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openSmall, playUntil, scrollAndTap, setUp, talavera, twinById } from "./commander.mjs";
import { LANDSCAPE, PHONE, PORTRAIT } from "./harness.mjs";

const ROUNDING = 0.6;
const covers = (twin, { x, y }) => x >= twin.x && x < twin.x + twin.width && y >= twin.y && y < twin.y + twin.height;

function assertFits({ question, twins }, viewport) {
  const controls = twins.filter((twin) => twin.control);
  for (const [index, twin] of controls.entries()) {
    const where = `${twin.id} (${twin.name}) at "${question}"`;
    assert.ok(twin.x > -ROUNDING && twin.x + twin.width < viewport.width + ROUNDING, `${where} is off the side`);
    assert.ok(twin.y > -ROUNDING && twin.y + twin.height < viewport.height + ROUNDING, `${where} is off the end`);
    if (!twin.id.startsWith("map-")) {
      assert.ok(Math.min(twin.width, twin.height) > 44 - ROUNDING, `${where} is ${twin.width} by ${twin.height}`);
    }
    if (twin.answer) {
      assert.equal(
        controls.slice(index + 1).find((later) => covers(later, twin.centre))?.id,
        undefined,
        `${where} is hidden`,
      );
    }
    if (/^primary-/.test(twin.id)) assert.ok(twin.height > 56 - ROUNDING, `${where} is ${twin.height} high`);
  }
}

async function assertSheetsFit(tablet, viewport, sheets) {
  for (const sheet of sheets) {
    await scrollAndTap(tablet, sheet);
    assertFits(await tablet.state(), viewport);
    await tablet.tap("close");
  }
}

/** The first menu, and a piece's. Returns the pieces that were in view. */
async function assertCorrectionsFit(tablet, viewport) {
  await tablet.tap("correct");
  const menu = await tablet.state();
  assertFits(menu, viewport);
  const pieces = menu.twins.filter((twin) => /^(map-)?piece-/.test(twin.id));
  await tablet.tap(pieces[0]);
  assertFits(await tablet.state(), viewport);
  await tablet.tap("Done");
  return pieces;
}

for (const viewport of [LANDSCAPE, PORTRAIT, PHONE]) {
  test(`controls are in view and large enough at ${viewport.width}x${viewport.height}`, async (t) => {
    const inspect = (state) => {
      assertFits(state, viewport);
      assert.ok(twinById(state, "undo"), "Undo is always in view");
      assert.ok(twinById(state, "correct"), "and so is Correct");
    };
    const tablet = await openSmall(t, { viewport });
    assertFits(await tablet.state(), viewport);
    await assertSheetsFit(tablet, viewport, ["set-up-napoleonic-intro"]);
    await tablet.reload(); // The games have scrolled out of view.
    await assertSheetsFit(tablet, viewport, ["learn", "play-computer", "run-table", "how-to-play"]);
    await scrollAndTap(tablet, "English Civil War");
    assertFits(await tablet.state(), viewport);
    await assertSheetsFit(tablet, viewport, ["set-up-ecw-intro"]);
    for (const mode of ["map", "table"]) {
      await tablet.open(`?scenario=peninsular-ridge&mode=${mode}&seed=1`);
      await playUntil(tablet, (state) => state.answers >= 8, { inspect });
      await tablet.open(`?scenario=edgehill&mode=${mode}&seed=1`);
      await playUntil(tablet, (state) => state.answers >= 4, { inspect });
      await tablet.open(talavera(mode));
      await playUntil(tablet, (state) => state.answers >= 4, { inspect });
      const pieces = await assertCorrectionsFit(tablet, viewport);
      if (viewport !== PHONE) assert.equal(pieces.length, 78);
    }
    await assertSheetsFit(tablet, viewport, ["menu", "briefing", "cards", "armies", "log"]);
  });
}

for (const viewport of [LANDSCAPE, PORTRAIT, PHONE]) {
  test(`the skirmish, the ancients and the dominoes fit ${viewport.width}x${viewport.height}`, async (t) => {
    const tablet = await openSmall(t, { viewport });
    const choose = (state) => state.twins.find((twin) => twin.answer);
    for (const [scenario, mode, sheet] of [
      ["skirmish-fort", "map", "armies"],
      ["skirmish-rescue", "table", "briefing"],
      ["legion-and-phalanx", "map", "briefing"],
      ["legion-and-phalanx", "table", "armies"],
      ["sebastopol", "map", "cards"],
    ]) {
      await tablet.open(`?scenario=${scenario}&mode=${mode}&seed=1`);
      await playUntil(tablet, (state) => state.answers >= 3, {
        choose,
        inspect: (state) => assertFits(state, viewport),
      });
      await assertSheetsFit(tablet, viewport, [sheet]);
      if (scenario !== "sebastopol" && mode === "map") await assertCorrectionsFit(tablet, viewport);
    }
  });
}

test("a list too long for a phone scrolls by button and by drag", async (t) => {
  const tablet = await setUp(t, ["Cards: Real cards"], { viewport: PHONE });
  const cards = async () => (await tablet.state()).twins.filter((twin) => twin.answer);
  const first = await cards();
  await tablet.tap("Scroll down");
  const further = await cards();
  assert.notEqual(further[0].id, first[0].id);
  assertFits(await tablet.state(), PHONE);
  const { x, y } = further[0].centre;
  await tablet.swipe([{ x, y }], [{ x, y: y + 320 }]);
  assert.deepEqual(await cards(), first);
});

test("the button that scrolls covers no other control", async (t) => {
  const tablet = await openSmall(t, { viewport: PHONE });
  await scrollAndTap(tablet, "set-up-talavera");
  const { twins } = await tablet.state();
  const more = twins.find(({ name }) => name === "Scroll down");
  const overlaps = (twin) => twin.y + twin.height > more.y + 0.5 && twin.y < more.y + more.height;
  assert.deepEqual(
    twins.filter((twin) => twin.control && overlaps(twin)),
    [more],
  );
  await tablet.screenshot("scroll-strip");
});
