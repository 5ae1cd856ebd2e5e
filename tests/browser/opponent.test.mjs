// Playing against the computer, its hints, and the odds.

import assert from "node:assert/strict";
import { test } from "node:test";
import { alertText } from "./answering.mjs";
import { asks, intro, offered, openSmall, playUntil, scrollAndTap, setUp, turnOf, twinById } from "./commander.mjs";
import { atFastPace } from "./harness.mjs";

test("a battle against the computer is set up by taps, and played to its end", async (t) => {
  const tablet = await setUp(t, ["French: Greedy", "The computer's pace: Fast"]);
  const inspect = ({ question, twins }) => {
    assert.doesNotMatch(question, /^French:/);
    assert.ok(!twins.some((twin) => /^French hold/.test(twin.name)), "its hand stays hidden");
  };
  await playUntil(tablet, (state) => turnOf(state) >= 3, { inspect });
  await tablet.reload();
  await playUntil(tablet, (state) => state.over, { inspect });
});

test("two friends who add a computer ally keep their hands open, but one alone has a secret hand", async (t) => {
  const tablet = await openSmall(t);
  const checked = async (name) => (await tablet.find(name)).checked;
  for (const wanted of ["set-up-talavera", "Spanish: Colonel", "Scroll down"]) await scrollAndTap(tablet, wanted);
  assert.ok(await checked("Hands: Open"));
  await tablet.press("PageUp");
  for (const wanted of ["French: Colonel", "Scroll down"]) await tablet.tap(wanted);
  assert.ok(await checked("Hands: Secret"));
});

test("the computer can be paused, and the page answers taps while it thinks", async (t) => {
  const query = "?scenario=talavera&seed=1&players=marshal,marshal,marshal";
  const tablet = await openSmall(t, { query, settle: false });
  await tablet.page.locator("[data-id=pause]").waitFor();
  await tablet.tap("pause");
  const paused = await tablet.text();
  await tablet.page.waitForTimeout(1200);
  assert.equal(await tablet.text(), paused);
  assert.ok(await tablet.find(/^Go on/));
});

test("a hint gives a reason, and answers nothing", async (t) => {
  for (const scenario of ["napoleonic-intro", "skirmish-intro", "ancients-intro", "sebastopol"]) {
    const tablet = await openSmall(t, {
      query: `?scenario=${scenario}&seed=2&players=person,colonel`,
      prepare: atFastPace,
    });
    const before = await playUntil(tablet, (state) => twinById(state, "hint"));
    await tablet.tap("hint");
    const after = await tablet.state();
    assert.match(twinById(after, "advice").name, /^Hint: \S.*\. \S.*\.$/);
    assert.equal(after.answers, before.answers);
  }
});

test("at a table the computer names its units and places, and finds another order for one that cannot be done", async (t) => {
  const tablet = await openSmall(t, { query: `${intro("table", 2)}&players=colonel`, prepare: atFastPace });
  const asked = async () => {
    await tablet.page.locator("[data-answer]").first().waitFor({ state: "attached" });
    await tablet.settle();
    return tablet.state();
  };
  let state = await asked();
  for (; !twinById(state, "advice"); state = await asked()) await tablet.tap(offered(state, "primary")[0]);
  const orders = twinById(state, "advice").name;
  assert.match(orders, /^The computer's orders: .*(Foot|Rifles|Dragoons|Battery).*\([A-M]\d\)/);

  await tablet.tap(/^(It|Another) can't/);
  if (/which order/.test((await tablet.state()).question)) await tablet.tap(offered(await tablet.state(), "button")[0]);
  assert.notEqual(twinById(await asked(), "advice")?.name, orders);
  await tablet.tap("undo");
  assert.equal(twinById(await asked(), "advice").name, orders);
});

test("the odds show before an attack, with their assumptions", async (t) => {
  const tablet = await openSmall(t, { query: intro("map") });
  const aiming = await playUntil(tablet, (state) => offered(state, "target").length > 0);
  await tablet.tap(offered(aiming, "target")[0]);
  assert.match((await tablet.find("odds")).name, /Blocks lost: 0, \d+%; 1, \d+%.*Fall back.*No further card/);
  await tablet.tap("odds");
  assert.match(twinById(await tablet.state(), "odds-0-title").name, / against /);
  await tablet.tap("close");
  await playUntil(tablet, asks(/which card/));
});

test("a link with an unknown player says so", async (t) => {
  const tablet = await openSmall(t, { query: `${intro("map")}&players=person,general` });
  assert.match(await alertText(tablet), /general/);
});
