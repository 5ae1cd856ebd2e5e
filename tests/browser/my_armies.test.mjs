import assert from "node:assert/strict";
import test from "node:test";
import { scrollToFoot } from "./answering.mjs";
import { marchToBattle, TWO_PEOPLE } from "./campaigning.mjs";
import { openSmall, said, taps, type, withFixedSeeds } from "./commander.mjs";

async function withArmy(t) {
  const tablet = await openSmall(t, { prepare: withFixedSeeds });
  await taps(tablet, "game-sebastopol", "my-armies");
  assert.doesNotMatch(await tablet.text(), /Dominoes/);
  await taps(tablet, "new-army", "add-regiments");
  await type(
    tablet,
    "list-text",
    "name,type,nation,regimental number\n29th Foot,line,british,29\nGeneral Hill,leader,,",
  );
  await tablet.tap("list-add");
  return tablet;
}

async function photograph(tablet) {
  const buffer = await tablet.page.screenshot({ type: "jpeg" });
  const [chooser] = await Promise.all([tablet.page.waitForEvent("filechooser"), tablet.tap("member-album")]);
  await chooser.setFiles({ name: "29th.jpg", mimeType: "image/jpeg", buffer });
  await tablet.page.waitForSelector("#twins [data-id^=photograph-]");
}

test("a regiment remembers a campaign's battle, and goes with its photograph into the backup", async (t) => {
  const tablet = await withArmy(t);
  await tablet.tap("member-0");
  await photograph(tablet);
  await tablet.reload();
  await taps(tablet, "begin-campaign-intro", ...TWO_PEOPLE, "begin-campaign");
  await marchToBattle(tablet);
  await taps(tablet, "elsewhere", "winner-0");
  await type(tablet, "Men lost by 29th Foot", "77");
  await taps(tablet, "enter-result", "home");
  await scrollToFoot(tablet);
  const backup = await tablet.exportFile("back-up");
  assert.match(backup.text, /\{PHOTOGRAPH:/);

  const other = await openSmall(t);
  await scrollToFoot(other);
  await other.importFile(backup);
  assert.match(await said(other, "backup-summary"), /1 campaign, 1 army/);
  await taps(other, "restore-backup", "dismiss", "my-armies", /^Army 1/);
  const { text } = await other.exportFile("export-records");
  assert.match(text, /29th Foot,29,The Vale of Santa Rita,"Santa Rita, day \d",victory,\d+,77,men,,General Hill/);
  await other.tap("member-0");
  await other.page.waitForSelector("#twins [data-id^=photograph-]");
});

test("a scenario draws on My armies, and its battle is entered once", async (t) => {
  const tablet = await withArmy(t);
  await tablet.reload();
  await taps(
    tablet,
    "own-games",
    "from-napoleonic-intro",
    /^Armies/,
    /British/,
    /army list/i,
    /^Army 1/,
    "list-replace",
    "show-problem",
    "cell-E6",
  );
  assert.match(await tablet.text(), /Tap where General Hill is to stand/);
  await taps(tablet, "set-out", "Play", "begin");
  assert.match(await tablet.text(), /^29 29th Foot, British line/m);
  await taps(tablet, "Menu", "result", "enter-service-0");
  assert.match((await tablet.find("enter-service-0")).name, /^Entered in My armies.*British: 2 service records/);
  await taps(tablet, "withdraw-service");
  assert.match((await tablet.find("enter-service-0")).name, /^Enter it in My armies/);
});

test("a removed regiment is put back with its photograph", async (t) => {
  const tablet = await withArmy(t);
  await tablet.tap("member-0");
  await photograph(tablet);
  await tablet.tap("remove-member");
  assert.match(await said(tablet, "member-0"), /General Hill/);
  await tablet.tap("Undo delete 29th Foot");
  await tablet.reload();
  await taps(tablet, "my-armies", /^Army 1/, /^29th Foot/);
  await tablet.page.waitForSelector("#twins [data-id^=photograph-]");
});
