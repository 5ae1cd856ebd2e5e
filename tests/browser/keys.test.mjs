// Eyes on the figures: nothing here touches the screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { asks, intro, openSmall, playUntil, twinById } from "./commander.mjs";

/** Types a key, or a number and then Enter if a longer one begins with it. */
async function type(tablet, key) {
  for (const each of /^\d+$/.test(key) ? key : [key]) await tablet.press(each);
  if (twinById(await tablet.state(), "typed")) await tablet.press("Enter");
}

test("a battle at a table is played to its end with keys alone, with a slip of each kind", async (t) => {
  const tablet = await openSmall(t, { query: intro("table") });
  tablet.tap = (twin) => type(tablet, twin.key);
  const inspect = ({ question, twins }) => {
    for (const twin of twins) assert.ok(!twin.answer || twin.key, `${twin.name} has no key at "${question}"`);
  };
  const question = async () => (await tablet.state()).question;
  const attacking = await playUntil(tablet, asks(/Who attacks/), { inspect });

  await type(tablet, "3");
  assert.match(await question(), /whom do 48th Foot attack/);
  await type(tablet, "Backspace");
  await type(tablet, "Enter");
  assert.match(await question(), /^French/);
  for (const key of ["u", "y"]) await type(tablet, key);
  assert.equal(await question(), attacking.question);

  for (const key of ["=", "1", "Escape", "11"]) await type(tablet, key);
  assert.equal(await question(), "What is right for 45e Ligne?");
  await type(tablet, "0");
  assert.equal(twinById(await tablet.state(), "score-0").name, "British: 1 of 3");
  for (const key of ["=", "9", "="]) await type(tablet, key);
  assert.equal(await question(), attacking.question);

  const end = await playUntil(tablet, (state) => state.over, { inspect });
  assert.match(end.question, /^(British|French) win/);
});
