import assert from "node:assert/strict";
import test from "node:test";
import { alertText, answerOnce, scrollToFoot } from "./answering.mjs";
import { beginCampaign, day, marchToBattle, TWO_PEOPLE } from "./campaigning.mjs";
import { openSmall, playUntil, said, taps, twinById, type } from "./commander.mjs";
import { PHONE } from "./harness.mjs";
import { follow, openPlayer, playLetter, send } from "./letters.mjs";

const has = async (tablet, id) => twinById(await tablet.state(), id) !== undefined;

test("campaign-intro is played to its end, with a battle settled in each of the four ways", async (t) => {
  const tablet = await beginCampaign(t, TWO_PEOPLE);
  await marchToBattle(tablet);
  await taps(tablet, "elsewhere", "enter-result");
  assert.match(await alertText(tablet), /Say who won/);
  await taps(tablet, "dismiss", "winner-2");
  await type(tablet, "Men lost by 29th Foot", "9000");
  await tablet.tap("enter-result");
  assert.match(await alertText(tablet), /29th Foot cannot lose more/);
  await type(tablet, "Men lost by 29th Foot", "100");
  await tablet.reload();
  await taps(tablet, "elsewhere", "enter-result");
  assert.match(await said(tablet, "headline"), /is drawn\. British lose 100 men, and French 0/);

  await marchToBattle(tablet);
  await taps(tablet, "at-table", "British dice: Real dice", "begin");
  for (let answer = 0; answer < 3; answer++) await answerOnce(tablet);
  await tablet.reload();
  await taps(tablet, "Menu", "to-campaign");
  assert.ok(!(await has(tablet, "by-computers")), "a battle that is begun is not settled twice");
  await taps(tablet, "open-battle", "Menu", "result", "send-result");
  assert.match(await said(tablet, "headline"), /battle of Santa Rita/);

  await marchToBattle(tablet);
  await taps(tablet, "on-map", "begin");
  await playUntil(tablet, (state) => state.over, { mostTaps: 3000 });
  await tablet.tap("send-result");
  const before = await tablet.state();
  await tablet.reload();
  assert.equal((await tablet.state()).question, before.question);

  for (await marchToBattle(tablet); !(await tablet.state()).over; await marchToBattle(tablet))
    await tablet.tap("by-computers");
  assert.match((await tablet.state()).question, /win the campaign|is drawn/);
  await tablet.tap("read-gazette");
  const { text } = await tablet.exportFile("export-gazette");
  for (const way of ["Fought by other rules", "Fought at a table", "Fought on the map", "Settled by the computers"]) {
    assert.ok(text.includes(way), way);
  }
});

test("on a phone, marches are given on the map, undone and corrected, and the enemy's stay unseen", async (t) => {
  const tablet = await beginCampaign(t, [], { viewport: PHONE });
  await taps(tablet, "town-fuentes", "go-here", "undo");
  assert.match((await tablet.state()).question, /Hill's Division/);
  await taps(tablet, "rest", "rest");
  assert.equal(await day(tablet), 2);
  assert.doesNotMatch(await tablet.text(), /Ruffin's Division (marches|rests|makes)/);
  await taps(tablet, "forces", "correct-0");
  await type(tablet, "men", "450");
  await taps(tablet, "correct-men", "forces");
  assert.match(await said(tablet, "books-0"), /^450 of 600 men/);
  await tablet.press("Escape");
  await taps(tablet, "undo", "undo", "confirm");
  assert.equal(await day(tablet), 1);
});

test("a campaign's file brings its battle along, and twice imported is still one", async (t) => {
  const tablet = await beginCampaign(t, TWO_PEOPLE);
  await marchToBattle(tablet);
  await taps(tablet, "on-map", "begin");
  await answerOnce(tablet);
  const { answers } = await tablet.state();
  await taps(tablet, "Menu", "to-campaign", "menu");
  const file = await tablet.exportFile("export");

  const other = await openSmall(t);
  for (const label of ["Add the campaign", "Open mine"]) {
    await scrollToFoot(other);
    await other.importFile(file);
    await taps(other, label, "open-battle");
    assert.equal((await other.state()).answers, answers);
    await taps(other, "Menu", "home");
  }
  const kept = async (pattern) => Object.keys(await other.stored()).filter((key) => pattern.test(key)).length;
  assert.equal(await kept(/campaign\/\d+$/), 1);
  await taps(other, /^Delete The Vale/);
  await scrollToFoot(other);
  assert.match(await other.text(), /Deleted “Santa Rita, day/);
  await taps(other, /^Undo delete The Vale/, /^The Vale of Santa Rita.*A battle/, "open-battle");
  assert.equal((await other.state()).answers, answers);
});

test("a campaign's battle is played apart, and sends its result", async (t) => {
  const host = await openPlayer(t, 1);
  const guest = await openPlayer(t, 2, { site: host.site });
  await taps(host, "begin-campaign-intro", ...TWO_PEOPLE, "begin-campaign");
  await marchToBattle(host);
  await taps(host, "on-map", "play-apart", "invite");
  await follow(guest, await send(host));
  await guest.tap("Take my seat");
  await follow(host, await send(guest));
  await playLetter(host);
  await taps(host, "Menu", "to-campaign");
  assert.ok(!(await has(host, "by-computers")));
  await taps(host, "open-battle", "Menu", "result", "send-result");
  assert.match(await said(host, "headline"), /battle of Santa Rita/);
});

test("a second tab follows the first, and neither loses an answer", async (t) => {
  const tablet = await beginCampaign(t);
  const second = await tablet.newTab();
  await second.tap("rest");
  await tablet.page.bringToFront();
  await tablet.page.waitForFunction(() => /Craufurd/.test(document.getElementById("question").textContent));
  await tablet.tap("rest");
  assert.equal(await day(tablet), 2);
});

test("the workshop draws a campaign, which is kept and can be played", async (t) => {
  const tablet = await openSmall(t);
  await taps(tablet, "own-games", "new-campaign");
  const { centre } = await tablet.find("town-hill");
  await tablet.tap({ centre: { x: centre.x + 140, y: centre.y } });
  await type(tablet, "Name", "Far End");
  assert.match(await said(tablet, "plan-problem"), /No road leads from Southgate to Far End/);
  await taps(tablet, "Draw: Roads", "town-hill", "Far End");
  assert.equal(await said(tablet, "plan-problem"), "It can be played.");
  await taps(tablet, "tab-Armies", "add-regiments-0-0");
  await type(tablet, "list-text", "name,type,establishment\nConnaught Rangers,line,720");
  await tablet.tap("list-add");
  const file = await tablet.exportFile("export");
  assert.match(file.text, /Connaught Rangers.*british\/line.*720/);
  await tablet.reload();
  await taps(tablet, /^A new campaign/, "campaign-rules", "Forced marches: Off", "begin-campaign");
  assert.ok((await has(tablet, "town-town-9")) && !(await has(tablet, "forced_marches")));
});
