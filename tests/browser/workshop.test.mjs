// Scenarios, army lists and house rules made on the page, and what is printed from them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { intro, offered, openSmall, playUntil, said, taps, type, withFixedSeeds } from "./commander.mjs";

async function pasteArmy(tablet, nation, list) {
  await taps(tablet, "army-list", `nation-${nation}`);
  await type(tablet, "list-text", list);
  await tablet.tap("list-add");
}

test("a three-army scenario is built from nothing, and one changed rule shows everywhere", async (t) => {
  const tablet = await openSmall(t, { prepare: withFixedSeeds });
  await taps(tablet, "workshop", "new-scenario", "tool-size");
  await taps(tablet, ...Array(6).fill("Columns: 1 less"), ...Array(4).fill("Rows: 1 less"));
  await taps(tablet, "tool-ground", "ground-woods", "cell-A3", "tool-names", "cell-A3");
  await type(tablet, "Name", "Bois d'Été");
  await tablet.tap("tab-details");
  await type(tablet, "field-title", "Three at the Ford");

  await taps(tablet, "show-problem");
  await pasteArmy(tablet, "french", "3LN 1LDR");
  await taps(tablet, "tab-armies", "field-seats.second");
  await pasteArmy(tablet, "british", "name;type;blocks\n29th Foot;line;4");
  await taps(tablet, "copy-last", "tab-armies");
  await type(tablet, "new-name", "Spanish");
  await taps(tablet, "add");
  await pasteArmy(tablet, "spanish", "1ln");
  await taps(tablet, "field-seats.spanish.side", "option-second");
  assert.match(await said(tablet, "standing"), /yet to be placed/);
  await taps(tablet, "show-problem", "set-out");

  // French line infantry melees with a die a block, and one more against infantry. Now it has 3 more again.
  const extra = "field-rules.units.french/line.melee.plus-more";
  await taps(
    tablet,
    "tab-rules",
    "field-rules.units",
    "field-rules.units.french/line",
    extra,
    extra,
    extra,
    "tab-changes",
  );
  assert.match(await tablet.text(), /French line infantry, .*: 3, was 0/);
  assert.match(await said(tablet, "standing"), /^Ready to play/);

  await tablet.reload();
  await taps(tablet, /^Set up: Three at the Ford/, "to-lab", "How many: 50", "lab-run");
  await tablet.page.locator("[data-id=lab-conclusions]").waitFor();
  await tablet.settle();
  await tablet.tap("lab-typical-0");
  await tablet.page.waitForFunction(() => document.body.hasAttribute("data-over"));
  await taps(tablet, "menu", "reference");
  const FOUR_AND_THREE = /[Mm]elee[^.]*\+ ?3/;
  assert.match((await tablet.exportFile("print-reference")).text, FOUR_AND_THREE, "the lab played by it");

  await taps(tablet, "close", "menu", "home");
  await tablet.reload();
  await taps(tablet, /^At a table: Three at the Ford/);
  const aiming = await playUntil(
    tablet,
    (state) => /^Blue/.test(state.question) && offered(state, "target").length > 0,
  );
  await tablet.tap(offered(aiming, "target")[0]);
  await tablet.tap(/^Range: (1|Melee)/);
  assert.ok(await tablet.find("Attack with 8 dice"));
  assert.match(await tablet.text(), /8 dice: 4 blocks, \+3 as French line infantry/);
  // Each die hits on three faces of six, and 163 of the 256 ways for eight to fall give four hits or more.
  assert.match((await tablet.find("odds")).name, /Destroyed: 64%/);
  await taps(tablet, "menu", "reference");
  assert.match((await tablet.exportFile("print-reference")).text, FOUR_AND_THREE);
  assert.match((await tablet.exportFile("print-map")).text, /Bois d(&#39;|')Été/);
});

test("the picture of the map follows the paint, and its undoing", async (t) => {
  const tablet = await openSmall(t);
  await taps(tablet, "workshop", "new-scenario", "tool-ground", "ground-woods");
  const { x, y, width, height } = await tablet.find("cell-E5");
  const picture = () => tablet.page.screenshot({ clip: { x, y, width, height } });
  const clear = await picture();
  await tablet.tap("cell-E5");
  assert.ok(!clear.equals(await picture()));
  await tablet.tap("undo");
  assert.ok(clear.equals(await picture()));
});

test("house rules have versions, travel as a file, and are offered at set-up", async (t) => {
  const tablet = await openSmall(t);
  await taps(tablet, "game-ancients", "workshop", "new-rules", "field-rules.switches", "Pips: On");
  await taps(tablet, "tab-details", "new-version");
  const file = await tablet.exportFile();
  assert.match(file.name, /^Our-house-rules.*2\.toml$/);

  const other = await openSmall(t);
  await taps(other, "workshop");
  await other.importFile({
    name: "rules.txt",
    text: Buffer.from(`\ufeff${file.text.replaceAll("\n", "\r\n")}`, "utf16le"),
  });
  assert.equal((await other.exportFile()).text, file.text);
  await taps(other, "finish", /^Delete Our/, /^Undo delete Our/, "close");
  await other.reload();
  await taps(other, "game-ancients", "set-up-ancients-intro", /^House rules: Our/, "begin", "menu");
  assert.match(await said(other, "menu-summary"), /Our house rules/);
});

test("a spreadsheet's file is read, a fault names its line, and the export holds no formula", async (t) => {
  const tablet = await openSmall(t);
  await taps(tablet, "workshop", "new-scenario", "show-problem", "army-list");
  await type(tablet, "list-text", "2LN\n3XX");
  assert.equal(await said(tablet, "list-query"), "Which type is “XX”?");
  await type(tablet, "list-text", "2LN\n0LT");
  assert.match(await said(tablet, "list-problem"), /^Line 2: 0 of/);
  await tablet.importFile({
    name: "army.csv",
    text: Buffer.from("NAME;TYPE;BLOCKS\r\nCastaños;ldr;\r\n=1+1;LN;3\r\n", "latin1"),
  });
  await tablet.tap("list-add");
  assert.match(await tablet.text(), /Castaños/);
  const { text } = await tablet.exportFile("export-army");
  assert.match(text, /^"?'=1\+1"?,line,3/m);
  assert.match(text, /^\ufeffname,.*Castaños/s, "a spreadsheet needs the byte-order mark to show accents");
  await tablet.tap("undo");
  assert.doesNotMatch(await tablet.text(), /Castaños/);
});

test("a list outlasts a stray tap, names the columns that are not read, and may use a house rule's type", async (t) => {
  const tablet = await openSmall(t);
  await taps(tablet, "workshop", "new-rules", "field-rules.units", "field-rules.units.french/line");
  await taps(tablet, "Move: 1 more", "Range: 1 more", "back");
  await type(tablet, "new-name", "Highlanders");
  await taps(tablet, "add", "tab-changes");
  assert.match(await tablet.text(), /Move: 2, was 1\n.*Range: 3, was 2/);
  await taps(tablet, "finish", "new-scenario", "tab-rules", /^Take from/, "show-problem", "army-list");
  await type(tablet, "list-text", "name,type,blocks,points\n42nd,Highlanders,4,3");
  await tablet.tap({ centre: { x: 20, y: 400 } });
  await tablet.tap("army-list");
  assert.equal(await said(tablet, "list-read"), "1 × Highlanders");
  assert.match(await said(tablet, "list-unread"), /not read: points$/);
  await taps(tablet, "list-add", "army-list");
  assert.ok((await tablet.find("list-add")).disabled, "a list that was added is not offered again");
});

test("a rule is changed and a roll invented in mid-battle, and both outlast a reload", async (t) => {
  const tablet = await openSmall(t, { query: intro("map") });
  await taps(
    tablet,
    "menu",
    "revise",
    "field-rules.units",
    "field-rules.units.french/line",
    "Move: 1 more",
    "finish",
    "menu",
    "invent",
  );
  await type(tablet, "roll-name", "The river");
  await type(tablet, "roll-says", "crocodiles");
  await taps(tablet, "Dice: A die a man", "keep-roll");
  await tablet.reload();
  await taps(tablet, "rolls", "How many roll: 1 more", "roll-the-river", "log");
  assert.match(await tablet.text(), /French line infantry, Move: 2, was 1/);
  assert.match(await tablet.text(), /The river\..*1: crocodiles.*Rolled: \d, \d/);
});

test("a column and a type that are not known are each settled by a tap, which can be taken back", async (t) => {
  const tablet = await openSmall(t);
  await taps(tablet, "workshop", "new-scenario", "show-problem", "army-list");
  await type(tablet, "list-text", "name,type,bns\nTirailleurs,skirmishers,2");
  assert.equal(await said(tablet, "list-query"), "What does the column “bns” hold?");
  await taps(tablet, "meaning-quantity");
  await tablet.screenshot("army-list-query");
  await taps(tablet, "meaning-french/line", "list-ask-again", "meaning-quantity", "meaning-french/light");
  assert.equal(await said(tablet, "list-read"), "2 × French light infantry");
});

test("the lab plays house rules as they are now, and a revised file has a title of its own", async (t) => {
  const tablet = await openSmall(t);
  const hitOn = ["field-rules.fire", "field-rules.fire.hit_on-less"];
  const run = async () => {
    await taps(tablet, "lab-run");
    await tablet.page.locator("[data-id=lab-conclusions]").waitFor();
    await tablet.settle();
    return tablet.text();
  };
  await taps(tablet, "game-skirmish", "workshop", "new-rules", ...hitOn);
  const first = await tablet.exportFile();
  await taps(tablet, "finish", "close", "lab", "How many: 50", /^House rules: Our/);
  const before = await run();
  await taps(tablet, "close", "workshop", /^Our house rules/, ...hitOn, hitOn[1], "finish", "close", "lab");
  assert.match(await said(tablet, "lab-outdated"), /changed since this run/);
  await taps(tablet, "lab-again");
  assert.notEqual(await run(), before);

  await taps(tablet, "close", "workshop");
  for (let times = 0; times < 2; times++) {
    await tablet.importFile(first);
    assert.equal(await said(tablet, "editor-title"), "Our house rules (revised)");
    await tablet.tap("finish");
  }
});
