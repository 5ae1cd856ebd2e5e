// Starting, keeping and deleting battles.

import assert from "node:assert/strict";
import { test } from "node:test";
import { intro, nextTap, openSmall, taps, twinById } from "./commander.mjs";

const savedBattles = async (tablet) => (await tablet.state()).twins.filter((twin) => twin.id.startsWith("open-"));

async function goHome(tablet) {
  await tablet.tap("menu");
  await tablet.tap("home");
}

test("a new battle goes beside the last, and a deleted one can be brought back", async (t) => {
  const showsWholePage = { width: 1180, height: 1600 };
  const tablet = await openSmall(t, { query: intro("table"), viewport: showsWholePage });
  await tablet.tap(nextTap(await tablet.state()));
  const played = await tablet.state();
  await goHome(tablet);
  const [first] = await savedBattles(tablet);
  await tablet.tap("start-map-napoleonic-intro");
  await goHome(tablet);
  assert.equal((await savedBattles(tablet)).length, 2);

  await tablet.tap(first.id.replace("open-", "manage-"));
  await tablet.tap("delete");
  assert.equal(twinById(await tablet.state(), first.id), undefined);
  await tablet.tap(/^Undo delete/);
  await tablet.tap(first.id);
  const reopened = await tablet.state();
  assert.deepEqual([reopened.question, reopened.answers], [played.question, played.answers]);

  await goHome(tablet);
  await tablet.tap("continue");
  assert.ok(twinById(await tablet.state(), "undo"));
});

test("a link with a bad mode or seed names the fault and stores nothing", async (t) => {
  const tablet = await openSmall(t);
  for (const [query, fault] of [
    [intro("chess"), /mode .*chess/],
    [intro("map", "12x"), /seed .*12x/],
    [intro("map", 2 ** 32), /seed .*4294967296/],
  ]) {
    await tablet.open(query);
    assert.match(twinById(await tablet.state(), "notice").name, fault);
    assert.deepEqual(await tablet.stored(), {});
  }
});

test("a chosen theme overrides the system's, and is remembered", async (t) => {
  const tablet = await openSmall(t, { query: intro("table"), colorScheme: "light" });
  const corner = () => tablet.page.screenshot({ clip: { x: 0, y: 0, width: 4, height: 4 } });
  const light = await corner();
  await taps(tablet, "menu", "Dark", "close");
  const dark = await corner();
  assert.notDeepEqual(dark, light);
  await tablet.reload();
  assert.deepEqual(await corner(), dark);
});
