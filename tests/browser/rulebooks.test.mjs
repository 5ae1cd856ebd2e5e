// Games of the players' own: written, played, printed and passed on.

import assert from "node:assert/strict";
import { test } from "node:test";
import { countTaps, said, scrollAndTap, taps, twinById, withFixedSeeds } from "./commander.mjs";
import { openTablet, PORTRAIT } from "./harness.mjs";

async function type(tablet, wanted, text) {
  await scrollAndTap(tablet, wanted);
  await tablet.page.keyboard.press("Control+A");
  await tablet.page.keyboard.insertText(text);
  await tablet.settle();
}

async function add(tablet, name) {
  await type(tablet, "new-name", name);
  await taps(tablet, "add");
}

const words = (...tokens) => tokens.map((token) => `word-${token}`);
const back = (times) => Array(times).fill("back");
const piece = (name) => (twin) => twin.answer && twin.name.includes(name);

/** Attacks with the first unit at the first target for as long as it may. */
async function playToTheEnd(tablet) {
  for (let tap = 0; tap < 300; tap++) {
    const state = await tablet.state();
    if (state.over) return state;
    const answers = state.twins.filter((twin) => twin.answer && !/Has acted/.test(twin.name));
    const unit = answers.find((twin) => /^\d/.test(twin.name) && !twin.checked);
    await tablet.tap(unit ?? /^(Roll|Done)/);
  }
  return assert.fail("The battle did not end");
}

test("a game is built from nothing by touch, played, printed and opened on another device", async (t) => {
  const tablet = await openTablet(t, { prepare: withFixedSeeds });
  await taps(tablet, "workshop", "new-game", "new-from-nothing");
  await type(tablet, "field-rules.title", "Pike and Puddle");
  assert.match(await said(tablet, "standing"), /needs a type of unit/);

  await taps(tablet, "show-problem");
  await add(tablet, "Pikes");
  await add(tablet, "Punch");
  await taps(tablet, "field-rules.types.pikes.punch-more", ...back(2), "field-rules.tracks");
  await add(tablet, "Wounds");
  await type(tablet, "field-rules.tracks.wounds.up_to", "4");
  await taps(tablet, ...back(2), "field-rules.facts");
  await add(tablet, "Muddy");
  await taps(tablet, ...back(2), "field-rules.tables");
  await add(tablet, "Harm");
  await type(tablet, "field-rules.tables.harm.cells", "Score\tWounds\n3 or less\t0\n4-5\t1\n6+\t2\n");
  await tablet.screenshot("rulebook-table");
  assert.match(await tablet.text(), /4-5, 1/);

  const step = "field-rules.actions.push.steps.score";
  await taps(tablet, ...back(2), "field-rules.actions");
  await add(tablet, "Push");
  await taps(tablet, "field-rules.actions.push.steps", step, `${step}.factors`);
  await add(tablet, "Punch");
  await taps(tablet, `${step}.factors.punch.add`, "formula-clear", "names-unit", ...words("unit.punch"), ...back(2));
  await add(tablet, "Mud");
  await taps(tablet, `${step}.factors.mud.add`, "formula-clear", ...words("-", "2"), "back");
  await taps(tablet, `${step}.factors.mud.when`, ...words("muddy", "and", "not"), "names-target");
  await taps(tablet, ...words("target.wounds", ">", "3"), "formula-back", ...words("2"));
  assert.equal(await said(tablet, "formula-english"), "“muddy” and the target's wounds are at most 2");
  await tablet.screenshot("rulebook-condition");
  await taps(tablet, ...back(3), `${step}.add`, "add-target.wounds", "names-tables-and-sums", ...words("harm("));
  await taps(tablet, "names-this-rule", ...words("score"), "names-tables-and-sums", ...words(")"), ...back(2));
  await tablet.screenshot("rulebook-step");

  // A d6 and 1: 1 or 2 gives nothing, 3 or 4 a wound, and 5 or 6 two.
  assert.equal(await said(tablet, "quick-working-0"), "Score: d6, +1 for punch");
  assert.match(await said(tablet, "quick-odds-0"), /33%.*33%.*33%/);
  await taps(tablet, "fact-muddy:yes");
  assert.match(await said(tablet, "quick-odds-0"), /67%.*33%/);

  await taps(tablet, "tab-forms", "field-rules.triggers");
  await add(tablet, "Broken");
  await taps(tablet, "field-rules.triggers.broken.when", "formula-clear", "names-unit");
  await taps(tablet, ...words("unit.wounds", ">=", "4"), "back", "field-rules.triggers.broken.remove", "option-unit");
  assert.match(await said(tablet, "standing"), /Ready to play, and saved/);
  const file = await tablet.exportFile("export-draft");

  await taps(tablet, "finish", "begin");
  const counter = countTaps(tablet);
  await taps(tablet, piece("Blue pikes"), piece("Red pikes"), /^Muddy.*Yes/);
  await tablet.screenshot("rulebook-form");
  await taps(tablet, /^Roll/);
  assert.ok(counter.taps <= 5);
  await tablet.reload();
  if (twinById(await tablet.state(), "continue")) await tablet.tap("continue");
  assert.match((await playToTheEnd(tablet)).question, /win|draw/);

  await taps(tablet, "menu", "reference");
  const sheet = (await tablet.exportFile("print-reference")).text;
  assert.match(sheet, /−2, if “muddy” and the target(&#39;|')s wounds are at most 2/);
  assert.match(sheet, /<td[^>]*>3 or less/);

  const other = await openTablet(t, { viewport: PORTRAIT });
  await taps(other, "workshop");
  await other.importFile(file, "import-own");
  await taps(other, "tab-try-it");
  assert.equal(await said(other, "quick-working-0"), "Score: d6, +1 for punch");
  await taps(other, "close-editor");
  await other.screenshot("rulebook-own-game");
  await taps(other, /^Play: A pitched battle/);
  assert.match((await other.state()).question, /^Blues: move and fight/);
});

test("a starter is made mine, and a fault in its text is marked at its line and survives a reload", async (t) => {
  const tablet = await openTablet(t);
  await taps(tablet, "game-hits");
  await tablet.screenshot("rulebook-starter");
  await taps(tablet, "make-it-mine", "tab-text");
  const text = await tablet.page.locator("textarea").inputValue();
  const line = text.slice(0, text.indexOf("target is cavalry")).split("\n").length;
  await type(tablet, "rulebook-text", text.replace("target is cavalry", "targt is cavalry"));
  assert.equal(await said(tablet, "standing"), `Line ${line}: “targt” is not known. Did you mean “target”?`);
  await taps(tablet, "show-problem");
  await tablet.screenshot("rulebook-text");
  const area = tablet.page.locator("textarea");
  assert.equal(await area.evaluate((node) => node.style.getPropertyValue("--marked-line")), String(line));
  assert.ok((await area.evaluate((node) => node.scrollTop)) > 0);

  const halfTyped = `${text}\n[tracks.mor`;
  await type(tablet, "rulebook-text", halfTyped);
  await tablet.reload();
  await taps(tablet, "Twelve Hits (mine)");
  assert.match(await said(tablet, "game-problem"), /cannot be played yet. Line \d+/);
  await taps(tablet, "edit-game");
  assert.equal(await area.inputValue(), halfTyped);

  await type(tablet, "rulebook-text", text);
  await taps(tablet, "tab-forms", "field-rules.types", "field-rules.types.infantry");
  await type(tablet, "field-rules.types.infantry.fire", "3");
  assert.equal(await said(tablet, "quick-working-0"), "Damage: d6, +3 for infantry");
  await tablet.screenshot("rulebook-type");
  await taps(tablet, "tab-text");
  assert.match(await area.inputValue(), /# Distances are in inches/);
});

test("an army list brings the rulebook's own columns, and an invented roll has its effect", async (t) => {
  const tablet = await openTablet(t, { prepare: withFixedSeeds, viewport: PORTRAIT });
  await taps(tablet, "game-platoon", "make-it-mine", "tab-battles", "field-scenarios.platoon-intro");
  await taps(tablet, "field-scenarios.platoon-intro.sides", "field-scenarios.platoon-intro.sides.british", "army-list");
  await type(tablet, "list-text", "Name;Type;Men;Fire dice\nThe Battalion;Rifles;728;2");
  await taps(tablet, "list-replace", "finish", "Play: At a table", "begin");
  await tablet.screenshot("rulebook-battle");

  await taps(tablet, "menu", "invent");
  await type(tablet, "roll-name", "Minefield");
  await type(tablet, "roll-says", "lost to mines");
  await taps(tablet, "Dice: A die a man", "roll-effect-take:men", "keep-roll");
  await taps(tablet, (twin) => twin.answer && twin.name.startsWith("Minefield"), piece("The Battalion"));
  const lost = Number(/The Battalion: (\d+) lost to mines/.exec(await tablet.text())[1]);
  // One in six of 728 is 121, give or take 10.
  assert.ok(lost > 70 && lost < 170);
  await taps(tablet, "armies");
  assert.match(await said(tablet, "roster-1"), new RegExp(`${728 - lost} men`));
});
