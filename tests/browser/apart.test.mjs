import assert from "node:assert/strict";
import test from "node:test";
import { alertText, answerOnce, goHome, position, savedBattles, scrollToFoot } from "./answering.mjs";
import { nextTap, offered, said, taps, turnOf, twinById, type } from "./commander.mjs";
import { clipboard, follow, openPair, openPlayer, playLetter, send } from "./letters.mjs";

const USUAL_LINK = 2000;

/** Plays a card, and leaves its orders unused. */
const idly = (state) => offered(state, "primary")[0] ?? nextTap(state);

test("two people play a whole battle by links alone, and the cards are checked", async (t) => {
  let [writer, reader] = await openPair(t, "napoleonic-intro");
  let state;
  do {
    state = await playLetter(writer);
    const link = await send(writer);
    assert.ok(link.length < USUAL_LINK, `a link of ${link.length}`);
    await follow(reader, link);
    assert.equal((await reader.state()).answers, state.answers);
    if (!state.over) assert.equal(turnOf(await reader.state()), turnOf(state), "one letter a turn");
    [writer, reader] = [reader, writer];
  } while (!state.over);
  assert.match(await said(writer, "confidence"), /held every card/);
  await follow(reader, await send(writer));
  assert.match(await said(reader, "confidence"), /held every card/);
  assert.equal((await reader.state()).question, (await writer.state()).question);

  await taps(reader, "result", "survivors");
  await follow(writer, await send(reader));
  await writer.tap("Take my seat");
  await send(writer);
  await goHome(writer);
  assert.match((await savedBattles(writer)).join(), /Waiting for/);
});

test("three people play three rounds of Talavera, each sending only to the next", async (t) => {
  const french = await openPlayer(t, 1, { query: "?scenario=talavera&mode=map&seed=1" });
  await taps(french, "menu", "send", "play-apart", "Players: 3", "invite");
  const invitation = await send(french);
  const players = [french];
  for (const seat of ["British", "Spanish"]) {
    const ally = await openPlayer(t, players.length + 1, { site: french.site });
    await follow(ally, invitation);
    await taps(ally, seat, "Take my seat");
    await follow(french, await send(ally));
    players.push(ally);
  }
  for (let turn = 1; turn <= 9; turn++) {
    const player = players[(turn - 1) % 3];
    const state = await player.state();
    assert.equal(turnOf(state), turn);
    assert.match(state.question, new RegExp(`^${["French", "British", "Spanish"][(turn - 1) % 3]}.*which card`));
    await playLetter(player, turn <= 3 ? nextTap : idly);
    await follow(players[turn % 3], await send(player));
  }
  assert.equal(turnOf(await french.state()), 10);
});

test("a turn is watched, with its message; and a link that is doubled, cut or pasted is dealt with", async (t) => {
  const [ann, bob] = await openPair(t, "napoleonic-intro");
  await playLetter(ann);
  await taps(ann, "standing-orders", "Form square: Always", "unit-2", "Form square: Never", "Done");
  await ann.reload();
  await goHome(ann);
  assert.match((await savedBattles(ann))[0], /Send your letter/);
  await ann.tap(/^Open /);
  await ann.tap("send");
  await type(ann, "message", "<i>Your</i> go");
  await ann.tap("copy-link");
  const link = await clipboard(ann);
  assert.match((await ann.state()).question, /^Waiting for French/);
  assert.ok(twinById(await ann.state(), "undo").disabled, "what is sent stands");

  await follow(bob, link.slice(0, -40));
  assert.match(await alertText(bob), /cut short/);
  await goHome(bob);
  assert.match((await savedBattles(bob))[0], /Waiting for British/);
  await taps(bob, "paste");
  await type(bob, "pasted", link);
  await bob.page.keyboard.press("Enter");
  await bob.page.waitForFunction(() => /what was played/.test(document.getElementById("question").textContent));
  assert.match(await bob.text(), /British play/);
  await bob.settle();
  assert.match(await bob.text(), /From British: “<i>Your<\/i> go”/);

  await answerOnce(bob);
  const played = await position(bob);
  await follow(bob, link);
  assert.match(await alertText(bob), /had that letter already/);
  await bob.tap("dismiss");
  assert.deepEqual(await position(bob), played);
  await follow(ann, link);
  assert.match(await alertText(ann), /your own letter/);
  await goHome(bob);
  assert.deepEqual(
    (await savedBattles(bob)).map((name) => /Your move/.test(name)),
    [true],
  );
});

test("a lost tablet's seat comes back with the phrase and the opponent's file", async (t) => {
  const [ann, bob] = await openPair(t, "napoleonic-intro");
  await playLetter(ann, idly);
  await follow(bob, await send(ann));
  const before = await position(bob);
  await taps(bob, "menu", "send", "phrase", "show-phrase");
  const phrase = await said(bob, "phrase-0");
  await ann.tap("send");
  const file = await ann.exportFile("Download the file");

  const bought = await openPlayer(t, 3, { site: ann.site });
  await scrollToFoot(bought);
  await bought.importFile(file);
  await bought.tap("Add the battle");
  assert.match((await bought.state()).question, /no seat/);
  await bought.tap("phrase");
  await type(bought, "typed-phrase", phrase.split(" ").slice(1).join(" "));
  await bought.tap("restore-seats");
  assert.match(await alertText(bought), /this has 15/);
  await type(bought, "typed-phrase", phrase.toUpperCase());
  await bought.tap("restore-seats");
  await bought.tap("dismiss");
  assert.deepEqual(await position(bought), before);
  await playLetter(bought, idly);
  await follow(ann, await send(bought));
  assert.match((await ann.state()).question, /^British: which card/);
});

test("a link that opens in a new tab brings the old tab up to date", async (t) => {
  const [ann, bob] = await openPair(t, "napoleonic-intro");
  await playLetter(ann, idly);
  const tab = await bob.newTab();
  await follow(tab, await send(ann));
  await tab.page.close();
  await bob.page.waitForFunction(() => /^French: which card/.test(document.getElementById("question").textContent));
  await bob.settle();
  assert.doesNotMatch(await bob.text(), /another tab/i);
});
