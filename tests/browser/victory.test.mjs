// Whole battles, by real taps.

import assert from "node:assert/strict";
import { test } from "node:test";
import { intro, openSmall, playUntil, twinById } from "./commander.mjs";

for (const mode of ["map", "table"]) {
  test(`the small scenario is played to victory in ${mode} mode`, async (t) => {
    const tablet = await openSmall(t, { query: intro(mode) });
    let sawDice = false;
    const inspect = (state) => {
      sawDice ||= state.twins.some((twin) => /Rolled .+\. \d+ (dice|die):/.test(twin.name));
    };
    const end = await playUntil(tablet, (state) => state.over, { inspect });

    const winner = /^(British|French) win/.exec(end.question)?.[1];
    assert.ok(winner, end.question);
    assert.ok(end.twins.some((twin) => twin.name === `${winner}: 3 of 3`));
    assert.ok(sawDice, "the news shows faces, then the working");
    assert.equal(end.twins.filter((twin) => twin.answer).length, 0);
    assert.equal(twinById(end, "export").role, "export");

    await tablet.tap("log");
    assert.match(await tablet.text(), /have won the battle/);
    await tablet.tap("close");
    await tablet.tap("home");
    const home = await tablet.state();
    assert.equal(twinById(home, "continue"), undefined, "a finished battle is not one to continue");
    assert.ok(home.twins.some((twin) => twin.name.includes(end.question)));
  });
}
