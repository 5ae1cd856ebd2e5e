// Deleting moves nothing under the finger, and can be undone.

import assert from "node:assert/strict";
import test from "node:test";
import { answerOnce, goHome, savedBattles, TABLE_BATTLE } from "./answering.mjs";
import { openSmall, scrollAndTap } from "./commander.mjs";

const TALL = { width: 1180, height: 1400 };
const places = ({ twins }, prefix) => twins.filter(({ id }) => id.startsWith(prefix)).map(({ id, y }) => [id, y]);

test("in the workshop, a second tap on Delete finds nothing, and every deletion has its Undo", async (t) => {
  const tablet = await openSmall(t);
  await scrollAndTap(tablet, "workshop");
  await tablet.tap("new-scenario");
  await tablet.tap("close-editor");
  assert.deepEqual(await tablet.stored(), {}, "a scenario that was only opened leaves no file");
  for (let files = 0; files < 3; files++) {
    for (const wanted of ["new-rules", "field-rules.switches", "Supporters: 1 more", "finish"])
      await scrollAndTap(tablet, wanted);
  }
  const stored = () => tablet.stored().then((all) => Object.keys(all).filter((key) => key.includes("workshop/")));
  const before = await tablet.state();
  const bins = before.twins.filter(({ id }) => id.startsWith("delete-"));
  assert.equal(new Set(bins.map(({ name }) => name)).size, 3, "files of one title are told apart");

  for (const bin of [bins[0], bins[0], bins[1]]) await tablet.tap(bin);
  assert.equal((await stored()).length, 1);
  assert.deepEqual(places(await tablet.state(), "new-"), places(before, "new-"));
  await tablet.screenshot("workshop-deleted");
  for (let files = 0; files < 2; files++) await tablet.tap(/^Undo delete/);
  assert.equal((await stored()).length, 3);
});

test("deleted battles keep their places and can each come back, and a new name is not play", async (t) => {
  const tablet = await openSmall(t, { query: TABLE_BATTLE, viewport: TALL });
  await answerOnce(tablet);
  await tablet.page.addInitScript(() => {
    const now = Date.now;
    Date.now = () => now() + 7_200_000;
  });
  await tablet.open("?scenario=ancients-intro&mode=table");
  await goHome(tablet);
  const listed = await savedBattles(tablet);
  for (const _ of listed) for (const wanted of [/^Rename, export or delete/, "delete"]) await tablet.tap(wanted);
  assert.deepEqual(await savedBattles(tablet), []);
  await tablet.screenshot("battles-deleted");
  for (const _ of listed) await tablet.tap(/^Undo delete/);
  assert.deepEqual(await savedBattles(tablet), listed);

  await tablet.tap((await tablet.state()).twins.findLast(({ id }) => id.startsWith("manage-")));
  await tablet.tap("rename");
  await tablet.tap((twin) => twin.role === "field");
  await tablet.page.keyboard.insertText(" again");
  await tablet.press("Enter");
  assert.match((await savedBattles(tablet))[1], /again.*Played 2 hours ago/);
});
