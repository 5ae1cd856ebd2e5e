// Each wargame's guided first battle, played by somebody who only follows the green ring.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { countTaps, openSmall, playUntil, said, taps, twinById } from "./commander.mjs";
import { atFastPace, PHONE } from "./harness.mjs";

const GAMES = readdirSync(new URL("../../assets/guides", import.meta.url))
  .filter((name) => name.endsWith(".toml"))
  .map((name) => name.replace(".toml", ""));
/** Five minutes, at six seconds to read a sentence and tap. */
const MOST_TAPS = 50;

const ringed = (state) =>
  state.twins.find((twin) => twin.control && twin.name.endsWith(", suggested")) ??
  assert.fail(`Nothing in view is suggested at "${state.question}"`);

for (const game of GAMES) {
  test(`the guided battle of ${game} is won on a phone, a sentence at a time`, async (t) => {
    const tablet = await openSmall(t, { viewport: PHONE, prepare: atFastPace });
    await taps(tablet, "learn", `learn-${game}`);
    const lessons = new Set();
    const inspect = (state) => lessons.add(twinById(state, "lesson").name);
    const [pupil] = (await tablet.state()).question.split(":");
    const end = await playUntil(tablet, (state) => state.over, { inspect, choose: ringed, mostTaps: MOST_TAPS });
    assert.match(end.question, new RegExp(`${pupil} (win|have won)`));
    assert.ok(lessons.size >= 5, [...lessons].join("\n"));
    for (const lesson of lessons) assert.match(lesson, /^[^.]+\.$/);

    await tablet.tap("real-battle");
    assert.ok(await tablet.find("begin"));
  });
}

test("a guided battle outlasts a reload, an undo and a pupil with ideas of his own", async (t) => {
  const tablet = await openSmall(t, { prepare: atFastPace });
  const counter = countTaps(tablet);
  await taps(tablet, "learn", "learn-napoleonic");
  const first = await said(tablet, "lesson");
  await tablet.tap((twin) => twin.answer && !twin.name.endsWith(", suggested"));
  assert.equal(counter.taps, 3);
  const second = await said(tablet, "lesson");
  assert.notEqual(second, first);
  await tablet.reload();
  assert.equal(await said(tablet, "lesson"), second);
  await tablet.tap("undo");
  assert.equal(await said(tablet, "lesson"), first);
});
