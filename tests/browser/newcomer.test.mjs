// Somebody who was sent the link: the first screen, How to play, and the computer taking a side.

import assert from "node:assert/strict";
import { test } from "node:test";
import { asks, intro, offered, openSmall, playUntil, said, taps, turnOf, twinById, type } from "./commander.mjs";
import { atFastPace, LANDSCAPE, PHONE, PORTRAIT } from "./harness.mjs";

const topics = async (tablet) =>
  (await tablet.state()).twins.filter((twin) => /^topic-\d+$/.test(twin.id)).map((twin) => twin.name);

test("the ways in need no scrolling, and the third tap is a move against the computer", async (t) => {
  const tablet = await openSmall(t, { prepare: atFastPace });
  for (const viewport of [LANDSCAPE, PORTRAIT, PHONE]) {
    await tablet.resize(viewport);
    for (const name of [/^Learn/, /computer/, /^Run my table/, /^My own games/, /How to play/]) {
      const { y, height } = await tablet.find(name);
      assert.ok(y + height <= viewport.height, `${name} at ${viewport.width}`);
    }
  }
  await tablet.tap(/computer/);
  assert.match(await tablet.text(), /Easy.*\n.*Fair.*\n.*Hard/);
  await tablet.tap("begin");
  await tablet.tap(offered(await tablet.state(), "card")[0]);
  assert.ok((await tablet.state()).answers >= 1);
  const inspect = ({ question }) => assert.doesNotMatch(question, /^French:/);
  await playUntil(tablet, (state) => turnOf(state) >= 3, { inspect });
});

test("the game, the battle, the side and the level can each be changed on the way in", async (t) => {
  const tablet = await openSmall(t, { prepare: atFastPace });
  await taps(tablet, "play-computer", "change-game", "choose-game-ecw", "change-battle", "choose-edgehill");
  await taps(tablet, /^You lead: Round/, "level-greedy", "begin");
  assert.match((await tablet.state()).question, /^Roundheads/);
  await taps(tablet, "menu", "players");
  assert.ok((await tablet.find("Royalists: Greedy")).checked);
});

test("a side is handed to the computer in mid-battle, and taken back", async (t) => {
  const tablet = await openSmall(t, { query: intro("map"), prepare: atFastPace });
  const before = await playUntil(tablet, asks(/^French: which card/));
  await taps(tablet, "menu", "players", "French: Colonel", "play-on");
  const after = await playUntil(tablet, asks(/^British: which card/));
  assert.equal(turnOf(after), turnOf(before) + 1);

  await tablet.reload();
  await taps(tablet, "menu", "players");
  assert.ok((await tablet.find("French: Colonel")).checked);
  await taps(tablet, "French: Person", "play-on");
  await playUntil(tablet, asks(/^French: which card/));
});

test("How to play is there with no signal, and is searched", async (t) => {
  const tablet = await openSmall(t, { viewport: PHONE });
  await tablet.readyForOffline();
  await tablet.page.context().setOffline(true);
  await tablet.reload();
  await tablet.tap("how-to-play");
  assert.ok((await topics(tablet)).length > 0);
  await type(tablet, "search", "SQUARE ");
  assert.match((await topics(tablet))[0], /square/i);
  await type(tablet, "search", "zeppelin");
  assert.deepEqual(await topics(tablet), []);
  assert.match(await said(tablet, "nothing-found"), /^No rule/);
});

test("a line of working opens its rule, and answers nothing", async (t) => {
  const tablet = await openSmall(t, { query: intro("table") });
  await playUntil(tablet, asks(/Who attacks/));
  await taps(tablet, /^\d+ 29th Foot/, /^\d+ 24e Ligne/, /24e Ligne: Woods/);
  const before = await tablet.state();
  await tablet.tap(twinById(before, "working"));
  assert.match(await said(tablet, "rules-about"), /woods/);
  await tablet.tap("close");
  const after = await tablet.state();
  assert.deepEqual([after.question, after.answers], [before.question, before.answers]);
});
