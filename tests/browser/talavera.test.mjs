// The flagship battle by real taps: three armies, two-card turns, Tactician cards and the conference.

import assert from "node:assert/strict";
import { test } from "node:test";
import { asks, nextTap, offered, openSmall, playUntil, setUp, talavera, turnOf, twinById } from "./commander.mjs";
import { FULL } from "./harness.mjs";

const named = (state, pattern) => state.twins.find((twin) => twin.answer && pattern.test(twin.name));
const namesOf = (twins) => twins.map((twin) => twin.name.split(",")[0]);

/** Plays every card that it can, but only a few attacks a turn, and gives one card at each conference. */
function cardPlayer() {
  let given = 0;
  let turn = 0;
  let attacks = 0;
  return (state) => {
    if (turnOf(state) !== turn) [turn, given, attacks] = [turnOf(state), 0, 0];
    if (/confer/.test(state.question) && given++ === 0) return named(state, /give a card/);
    if (/who attacks/i.test(state.question) && attacks++ >= 3) return named(state, /^End the turn/) ?? nextTap(state);
    return named(state, /^(Tactician card|Play )/) ?? nextTap(state);
  };
}

/** What must all happen, and the sign of each on the screen. */
const MILESTONES = {
  "two French cards in play": (state) => twinById(state, "card-in-play-1"),
  "a British turn": asks(/^British: which card do you play/),
  "a Spanish turn": asks(/^Spanish: which card do you play/),
  "a card given in conference": asks(/which card goes from/),
  "a Tactician card played": (state) => /^Undo playing /.test(twinById(state, "undo").name),
  "a reaction": (state) =>
    !twinById(state, "turn").name.includes(state.question.split(":")[0]) && named(state, /^Play /),
};

for (const mode of ["map", "table"]) {
  test(`the turn goes round the three armies in ${mode} mode`, async (t) => {
    const tablet = await openSmall(t, { query: talavera(mode, 1) });
    const awaited = new Map(Object.entries(MILESTONES));
    const inspect = (state) => {
      for (const [name, shows] of awaited) if (shows(state)) awaited.delete(name);
      assert.equal(twinById(state, "answers-more"), undefined, `"${state.question}" has to scroll`);
      assert.ok(turnOf(state) < 16, `never seen: ${[...awaited.keys()]}`);
    };
    const cycles = FULL ? 4 : 2;
    const end = await playUntil(tablet, (state) => awaited.size === 0 && turnOf(state) > 3 * cycles, {
      inspect,
      choose: cardPlayer(),
    });
    assert.ok(end.answers > 20);
  });

  test(`the whole battle is fought in ${mode} mode`, { skip: !FULL }, async (t) => {
    const tablet = await openSmall(t, { query: talavera(mode, 2) });
    const end = await playUntil(tablet, (state) => state.over, { mostTaps: 8000 });
    assert.match(end.question, /^(French|Allies) win, by 1[5-9] banners/);
  });
}

test("positions are adjusted, and a card exchanged, from buttons beside the hand", async (t) => {
  const tablet = await openSmall(t, { query: talavera("map") });
  await tablet.tap(/^Adjust positions/);
  await tablet.tap(/^14 54e Ligne/);
  const [hex] = offered(await tablet.state(), "cell");
  await tablet.tap(hex);
  await tablet.tap("Begin the battle");
  assert.match((await tablet.find("map-counter-14")).name, new RegExp(`at ${/[A-Z]\d+/.exec(hex.name)[0]}$`));
  await tablet.tap(/^Exchange a card/);
  await tablet.tap(offered(await tablet.state(), "card")[0]);
  assert.match((await tablet.state()).question, /^British: which card/);
});

test("with real cards a reaction is a button, and not a question", async (t) => {
  const tablet = await setUp(t, ["Play: At a table", "Cards: Real cards"], { scenario: "talavera" });
  assert.equal(offered(await tablet.state(), "card").length, 31, "the whole deck shows without scrolling");
  for (const wanted of [/^Attack Centre/, "Just the one", /^12 8e Ligne/, /^48 24th Foot/]) await tablet.tap(wanted);
  const melee = await tablet.find(/^Range: Melee/);
  if (!melee.checked) await tablet.tap(melee);

  await tablet.tap(/^Defender plays a card/);
  const reaction = await tablet.state();
  assert.match(reaction.question, /^British: 8e Ligne attack 24th Foot. What do you do/);
  assert.ok(named(reaction, /^Play First Strike/));

  await tablet.tap("undo");
  await tablet.tap(/^Attack with/);
  assert.match(await tablet.text(), /Rolled/, "without the button, the dice follow at once");
});

test("secret Tactician cards reach no twin under the cover, nor in an enemy's turn", async (t) => {
  const tablet = await setUp(t, ["Play: At a table", "Hands: Secret"], { scenario: "talavera" });
  const glances = (state) => state.twins.filter((twin) => /^(glance|held)-/.test(twin.id));
  await tablet.tap("lift-cover");
  const french = await tablet.state();
  assert.equal(glances(french).length, 4, "the French see their own Tactician cards");
  const secrets = [
    ...namesOf(offered(french, "card")),
    ...glances(french).map(({ name }) => /hold (.+?)\./.exec(name)[1]),
  ];

  await tablet.tap(/^Exchange a card/);
  await tablet.tap(offered(await tablet.state(), "card")[0]);
  const covered = await tablet.text();
  await tablet.tap("cards");
  const readable = covered + (await tablet.text());
  for (const secret of secrets) assert.ok(!readable.includes(secret), `${secret} shows in:\n${readable}`);

  await tablet.tap("close");
  await tablet.tap("lift-cover");
  await tablet.tap("cards");
  const british = await tablet.state();
  assert.equal(twinById(british, "hand-French").name, "7 Command and 4 Tactician cards, hidden.");
  assert.equal(glances(british).filter((twin) => twin.id.includes("British")).length, 5 + 3);
});
