// Whole battles, by real taps.

import assert from "node:assert/strict";
import { test } from "node:test";
import { scrollToFoot } from "./answering.mjs";
import { civilWar, intro, openSmall, playUntil, twinById } from "./commander.mjs";

const BATTLES = ["map", "table"].flatMap((mode) => [
  { game: "Napoleonic", mode, query: intro(mode), sides: /^(British|French) win/ },
  { game: "Civil War", mode, query: civilWar(mode), sides: /^(Royalists|Roundheads) win/ },
]);

for (const { game, mode, query, sides } of BATTLES) {
  test(`the small ${game} scenario is played to victory in ${mode} mode`, async (t) => {
    const tablet = await openSmall(t, { query });
    let sawDice = false;
    const inspect = (state) => {
      sawDice ||= state.twins.some((twin) => /Rolled .+\. \d+ (dice|die):/.test(twin.name));
    };
    const end = await playUntil(tablet, (state) => state.over, { inspect });

    const winner = sides.exec(end.question)?.[1];
    assert.ok(winner, end.question);
    assert.ok(end.twins.some((twin) => twin.name === `${winner}: 3 of 3`));
    assert.ok(sawDice, "the news shows faces, then the working");
    assert.equal(end.twins.filter((twin) => twin.answer).length, 0);
    assert.equal(twinById(end, "export").role, "export");

    await tablet.tap("log");
    assert.match(await tablet.text(), /have won the battle/);
    await tablet.tap("close");
    await tablet.tap("home");
    assert.equal(twinById(await tablet.state(), "continue"), undefined, "a finished battle is not one to continue");
    await scrollToFoot(tablet);
    assert.ok((await tablet.state()).twins.some((twin) => twin.name.includes(end.question)));
  });
}
