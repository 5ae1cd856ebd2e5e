// Spoken cues and results, heard through a stand-in for the browser's speech.

import assert from "node:assert/strict";
import { test } from "node:test";
import { asks, intro, offered, openSmall, playUntil, setUp, talavera, twinById } from "./commander.mjs";
import { listen, said } from "./senses.mjs";

test("speech is off until chosen, says results and then the question, and is remembered", async (t) => {
  const tablet = await openSmall(t, { query: intro("table"), prepare: listen });
  const form = await playUntil(tablet, (state) => twinById(state, "working"));
  assert.deepEqual(await said(tablet), []);
  for (const key of ["m", "s", "Escape"]) await tablet.press(key);
  assert.deepEqual(await said(tablet), [form.question]);

  await tablet.tap(/moved\?: Yes/);
  assert.deepEqual(await said(tablet), [], "a changed circumstance is no news");
  await tablet.press("Enter");
  const rolled = await tablet.state();
  const [result] = rolled.twins.find((twin) => /Rolled/.test(twin.name)).name.split(" Rolled");
  const [words, ...more] = await said(tablet);
  assert.ok(words.includes(result) && words.endsWith(rolled.question), words);
  assert.doesNotMatch(words, /Rolled|\d dice:/);
  assert.deepEqual(more, []);

  for (const key of ["u", "y"]) await tablet.press(key);
  assert.deepEqual(await said(tablet), [`Taken back. ${form.question}`]);
  await tablet.reload();
  assert.deepEqual(await said(tablet), [form.question]);
  for (const wanted of ["menu", "Speak: Off", "close"]) await tablet.tap(wanted);
  await tablet.press("Enter");
  assert.deepEqual(await said(tablet), []);
});

test("a first touch that does not unlock speech leaves a later tap to do so", async (t) => {
  const likeSafari = () => {
    window.tries = 0;
    const speak = (utterance) => !utterance.text && ++window.tries > 1 && utterance.onstart();
    Object.defineProperty(window, "speechSynthesis", { value: { speak, cancel() {}, getVoices: () => [] } });
    if (isSecureContext) localStorage.setItem("adjutant:settings/speech", "on");
  };
  const tablet = await openSmall(t, { query: intro("table"), prepare: (context) => context.addInitScript(likeSafari) });
  await tablet.swipe([{ x: 300, y: 400 }], [{ x: 300, y: 300 }]);
  for (const wanted of ["menu", "close"]) await tablet.tap(wanted);
  assert.equal(await tablet.page.evaluate(() => window.tries), 2);
});

test("a browser with no speech is not offered it, and plays on if it was chosen before", async (t) => {
  const mute = () => {
    Object.defineProperty(window, "speechSynthesis", { value: undefined });
    if (isSecureContext) localStorage.setItem("adjutant:settings/speech", "on");
  };
  const tablet = await openSmall(t, { query: talavera("table"), prepare: (context) => context.addInitScript(mute) });
  await playUntil(tablet, (state) => state.answers > 0);
  await tablet.tap("menu");
  assert.doesNotMatch(await tablet.text(), /Speak/);
});

test("no card of a secret hand is spoken until it is played", async (t) => {
  const settings = ["Play: At a table", "Hands: Secret", "Speak: On"];
  const tablet = await setUp(t, settings, { scenario: "talavera", prepare: listen });
  const cardsOffered = async () => offered(await tablet.state(), "card").map((twin) => twin.name.split(",")[0]);
  await tablet.tap("lift-cover");
  const hand = await cardsOffered();
  await tablet.tap(/^Exchange a card/);
  await tablet.tap(offered(await tablet.state(), "card")[0]);
  await playUntil(tablet, asks(/^British: take the device/));

  const words = (await said(tablet)).join("\n");
  assert.match(words, /French: which card do you play/);
  assert.match(words, /exchange a card/);
  assert.ok(hand.length > 3);
  for (const card of hand) assert.ok(!words.includes(card), `${card} is in:\n${words}`);
});

test("a domino that is drawn in secret is not spoken", async (t) => {
  const tablet = await setUp(t, ["Speak: On"], { scenario: "sebastopol", game: "game-sebastopol", prepare: listen });
  const choose = (state) => state.twins.find((twin) => twin.answer);
  const drawn = await playUntil(tablet, asks(/you drew/), { choose });
  const words = await said(tablet);
  assert.ok(words.some((each) => /take the device/.test(each)));
  assert.ok(!words.at(-1).includes(/you drew ([^,]+)/.exec(drawn.question)[1]), words.at(-1));
  assert.ok(!words.some((each) => /you drew|you cannot play/.test(each)));
});
