// An app on an iPad's Home Screen, through stand-ins for what only Safari has.

import assert from "node:assert/strict";
import test from "node:test";
import { alertText, answerOnce, goHome, TABLE_BATTLE } from "./answering.mjs";
import { openSmall } from "./commander.mjs";

/** The share sheet ends as `window.sheetEnds` says: with an error of that name, or well. */
function asInstalledIpad() {
  window.shared = [];
  const share = async ({ files: [file] }) => {
    if (window.sheetEnds) throw new DOMException("", window.sheetEnds);
    window.shared.push({ name: file.name, type: file.type });
  };
  Object.defineProperties(navigator, {
    standalone: { value: true },
    share: { value: share },
    canShare: { value: () => true },
  });
}

test("every file leaves by the share sheet, and counts as exported only once it has left", async (t) => {
  const prepare = (context) => context.addInitScript(asInstalledIpad);
  const tablet = await openSmall(t, { query: TABLE_BATTLE, prepare, viewport: { width: 1180, height: 1300 } });
  let downloads = 0;
  tablet.page.on("download", () => downloads++);
  await answerOnce(tablet);
  await goHome(tablet);
  const backUp = async (sheetEnds) => {
    await tablet.page.evaluate((value) => Object.assign(window, { sheetEnds: value }).name, sheetEnds);
    await tablet.tap("back-up");
    return tablet.text();
  };
  assert.match(await backUp("AbortError"), /never exported/);
  const refused = await backUp("NotAllowedError");
  assert.match(refused, /did not leave/);
  assert.match(refused, /never exported/);
  await tablet.tap("dismiss");
  assert.match(await backUp(""), /exported just now/);

  await tablet.tap("dismiss");
  for (const wanted of ["workshop", "new-scenario", "show-problem", "army-list"]) await tablet.tap(wanted);
  await tablet.importFile({ name: "army.txt", text: "2LN" });
  for (const wanted of ["list-add", "export-army"]) await tablet.tap(wanted);
  const shared = await tablet.page.evaluate(() => window.shared);
  assert.deepEqual(
    shared.map(({ type }) => type),
    ["text/plain", "text/csv"],
  );
  assert.equal(downloads, 0);
});

/** `persisted` is whether Safari has agreed to keep the storage. */
function asSafariTab(persisted) {
  Object.defineProperty(navigator, "standalone", { value: false });
  // The blank page that a tab starts on has no storage.
  if (navigator.storage) navigator.storage.persisted = async () => persisted;
}

test("a Safari tab says that it will erase its battles before there are any, and then offers a backup", async (t) => {
  const tablet = await openSmall(t, { prepare: (context) => context.addInitScript(asSafariTab, false) });
  assert.match(await alertText(tablet), /erases.*7 days.*Add to Home Screen/);
  await tablet.open(TABLE_BATTLE);
  await tablet.screenshot("safari-tab");
  const backup = await tablet.exportFile("back-up-now");
  await tablet.tap("dismiss-erasure");
  assert.doesNotMatch(await alertText(tablet), /erases/);

  const lasting = await openSmall(t, { prepare: (context) => context.addInitScript(asSafariTab, true) });
  assert.doesNotMatch(await lasting.text(), /erases|Restore a backup/);

  const installed = await openSmall(t, { prepare: (context) => context.addInitScript(asInstalledIpad) });
  assert.doesNotMatch(await installed.text(), /erases/);
  await installed.screenshot("installed-first-run");
  await installed.importFile(backup, "restore-offer");
  await installed.tap("restore-backup");
  assert.ok(await installed.find("continue"));
  assert.doesNotMatch(await installed.text(), /Restore a backup/);
});
