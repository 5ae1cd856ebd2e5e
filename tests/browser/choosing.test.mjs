// Keys, going back, undo, and real dice and cards.

import assert from "node:assert/strict";
import { test } from "node:test";
import { asks, intro, offered, openSmall, playUntil, setUp, strengthOf, twinById } from "./commander.mjs";

test("an attack at a table is made with keys alone", async (t) => {
  const tablet = await openSmall(t, { query: intro("table") });
  const question = async () => (await tablet.state()).question;
  await playUntil(tablet, asks(/Who attacks/));

  await tablet.press("3");
  assert.match(await question(), /whom do 48th Foot attack/);
  await tablet.press("Backspace");
  assert.match(await question(), /Who attacks/);
  await tablet.press("2");

  await tablet.press("1");
  assert.match(twinById(await tablet.state(), "typed").name, /^1/, "1 could begin 10, 11 or 12");
  await tablet.press("Escape");
  assert.match(await question(), /whom do 29th Foot attack/, "Escape drops only the digit");
  await tablet.press("1");
  await tablet.press("1");
  assert.match(await question(), /29th Foot .+ 45e Ligne/);

  await tablet.press("y");
  assert.ok((await tablet.find(/moved\?: Yes/)).checked);
  await tablet.press("Enter");
  assert.match(await tablet.text(), /Rolled/);

  await tablet.press("l");
  assert.match(twinById(await tablet.state(), "dialog-title").name, /log/);
  const { answers } = await tablet.state();
  await tablet.press("Enter");
  assert.equal((await tablet.state()).answers, answers, "no key reaches the battle through a dialog");
  await tablet.press("Escape");
  await tablet.press("m");
  await tablet.find("All battles");
});

test("undo names what it takes back, and lowers the count of answers", async (t) => {
  const tablet = await openSmall(t, { query: intro("map") });
  assert.ok((await tablet.find("undo")).disabled);
  const before = await playUntil(tablet, asks(/make your moves/));
  await tablet.tap(offered(before, "piece")[0]);
  const picked = await tablet.state();
  for (const twin of [twinById(picked, "back"), twinById(picked, "undo"), picked.twins.find((each) => each.checked)]) {
    assert.equal(twin.answer, false, twin.name);
  }
  await tablet.tap(offered(picked, "cell")[0]);
  assert.equal((await tablet.state()).answers, before.answers + 1);
  await tablet.tap(/^Undo the move of /);
  assert.deepEqual(await tablet.state(), before);
});

test("undo past a roll waits for the table to agree", async (t) => {
  const tablet = await openSmall(t, { query: intro("table") });
  const form = await playUntil(tablet, (state) => twinById(state, "working"));
  await tablet.press("Enter");
  await tablet.press("u");
  const asked = await tablet.state();
  assert.match(twinById(asked, "undo-agreement").name, /agree/);
  assert.equal(asked.twins.filter((twin) => twin.answer).length, 0);
  await tablet.tap("undo-refused");
  assert.equal((await tablet.state()).answers, form.answers + 1);
  await tablet.tap("undo");
  await tablet.tap("undo-agreed");
  const undone = await tablet.state();
  assert.deepEqual([undone.question, undone.answers], [form.question, form.answers]);
});

test("real cards are named from the whole deck, and real dice entered as hits and flags", async (t) => {
  const tablet = await setUp(t, ["Play: At a table", "British dice: Real dice", "Cards: Real cards"]);
  assert.ok(offered(await tablet.state(), "card").length >= 28, "the whole deck shows without scrolling");
  await tablet.tap(/^Attack Centre/);
  await tablet.tap((twin) => twin.answer && twin.name.includes("29th Foot"));
  await tablet.tap((twin) => twin.answer && twin.name.includes("24e Ligne"));
  await tablet.press("Enter");
  assert.match((await tablet.state()).question, /roll \d dice.*How many hits/);
  await tablet.tap("2");
  assert.match((await tablet.state()).question, /how many flags/);
  await tablet.tap("0");
  assert.match(await tablet.text(), /24e Ligne lose 2 blocks/);
  await tablet.tap("armies");
  assert.equal(strengthOf(await tablet.find("roster-9")), 2);
});

test("a secret hand reaches no twin until its holder lifts the cover, even after a reload", async (t) => {
  const tablet = await setUp(t, ["Play: At a table", "Hands: Secret"]);
  const everythingReadable = async () => {
    let text = await tablet.text();
    for (const sheet of ["cards", "log"]) {
      await tablet.tap(sheet);
      text += await tablet.text();
      await tablet.tap("close");
    }
    return text;
  };
  const assertCovered = async (hand) => {
    const answers = (await tablet.state()).twins.filter((twin) => twin.answer);
    assert.deepEqual(
      answers.map((twin) => twin.id),
      ["lift-cover"],
    );
    const text = await everythingReadable();
    for (const card of hand) assert.ok(!text.includes(card), `${card} shows in:\n${text}`);
  };

  await tablet.tap("lift-cover");
  const hand = offered(await tablet.state(), "card").map((twin) => twin.name.split(",")[0]);
  assert.ok(hand.length >= 3);
  await tablet.reload();
  await assertCovered(hand);

  await tablet.tap("lift-cover");
  await playUntil(tablet, asks(/Who attacks/));
  const played = /British play (.+)\./.exec(await tablet.text())[1];
  await tablet.tap("End the turn");
  await playUntil(tablet, asks(/^French/));
  await assertCovered(hand.filter((card) => card !== played));
});
