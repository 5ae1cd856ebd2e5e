// The Umpire: its tap budgets, its fog, and the books afterwards.

import assert from "node:assert/strict";
import { test } from "node:test";

import { countTaps, offered, openSmall, said, scrollAndTap, taps, twinById } from "./commander.mjs";
import { atFastPace, openTablet } from "./harness.mjs";

const maida = (mode, players = "person,person") => `?scenario=umpire-intro&mode=${mode}&seed=3&players=${players}`;
const unit = (name) => (twin) => twin.answer && twin.name.includes(name);

/** Takes the usual answer until a unit is asked for again. */
async function finishAction(tablet) {
  for (let state = await tablet.state(); !/Which unit\?$/.test(state.question); state = await tablet.state())
    await tablet.tap(offered(state, "primary")[0]);
}

test("a volley takes 4 taps, a charge 6, and a turn with six fights 25", async (t) => {
  const tablet = await openTablet(t, { query: maida("table") });
  const counter = countTaps(tablet);
  await taps(tablet, unit("81st Foot"), /^Charge/, unit("2/42e Ligne"));
  await finishAction(tablet);
  assert.ok(counter.taps <= 6, `the charge took ${counter.taps}`);
  await tablet.screenshot("umpire-charge");
  await tablet.tap(/^Done/);

  const volleys = [
    ["Light Battalion", "1/1er Léger"],
    ["1/1er Léger", "Light Battalion"],
    ["Corsican Rangers", "2/1er Léger"],
    ["78th Highlanders", "1/42e Ligne"],
    ["1/42e Ligne", "78th Highlanders"],
  ];
  for (const [index, [from, at]] of volleys.entries()) {
    const before = counter.taps;
    await taps(tablet, unit(from), unit(at), ...(index < 2 ? ["Range, in inches: 3"] : []), /^Roll/);
    assert.ok(counter.taps - before <= 4);
  }
  await tablet.screenshot("umpire-volleys");
  await tablet.tap(/^Done/);
  assert.match(await said(tablet, "turn"), /^Turn 2/);
  assert.ok(counter.taps <= 25, `the turn took ${counter.taps}`);

  const shown = (await tablet.state()).twins.map((twin) => twin.name).join("\n");
  assert.doesNotMatch(shown, /(?<!about )\b\d{3} men|[Mm]orale \d|[Ff]atigue \d/);
  assert.doesNotMatch(shown, /Compère.*attack/);
  await taps(tablet, "peek", "returns-of-1");
  await tablet.screenshot("umpire-my-army");
  assert.match(await tablet.text(), /Compère: .*attack/);
  assert.doesNotMatch(await tablet.text(), /Kempt: .*attack/);
});

for (const mode of ["table", "map"]) {
  test(`Maida is fought to a verdict against the colonel, in ${mode} mode, and the books open`, async (t) => {
    const tablet = await openSmall(t, { query: maida(mode, "person,colonel"), prepare: atFastPace });
    for (let tap = 0; ; tap++) {
      assert.ok(tap < 600, "The battle did not end");
      await tablet.page.waitForFunction(
        () => document.body.hasAttribute("data-over") || document.querySelector("[data-answer]"),
      );
      await tablet.settle();
      const state = await tablet.state();
      if (state.over) break;
      assert.ok(!twinById(state, "open-books"));
      await tablet.tap(offered(state, "primary")[0] ?? state.twins.find((twin) => twin.answer));
    }
    await scrollAndTap(tablet, "open-books");
    assert.match(await tablet.text(), /Killed.*Wounded/s);
    await tablet.screenshot(`umpire-books-${mode}`);
    await scrollAndTap(tablet, "books-later");
    assert.match(await tablet.text(), /Light Battalion: .*\d+ men.*morale/is);
  });
}
