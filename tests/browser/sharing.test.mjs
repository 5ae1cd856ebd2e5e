import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import test from "node:test";
import {
  alertText,
  answerOnce,
  exportBattle,
  goHome,
  importBattle,
  MAP_BATTLE,
  position,
  savedBattles,
  scrollToFoot,
} from "./answering.mjs";
import { openSmall, taps } from "./commander.mjs";
import { openTablet } from "./harness.mjs";
import { Site } from "./site.mjs";

const kept = async (name) => ({ name, text: await readFile(new URL(`../saves/1/${name}`, import.meta.url), "utf8") });

async function openSendSheet(tablet) {
  await tablet.tap("Menu");
  await tablet.tap("send");
}

/** Plays until the other must answer, and returns the file for him. */
async function takeTurn(tablet) {
  while (!/Send them the battle/.test((await tablet.state()).question)) await answerOnce(tablet);
  assert.ok((await tablet.state()).twins.every((twin) => !twin.answer));
  await tablet.tap("Send");
  const file = await tablet.exportFile("Download");
  await tablet.tap("dismiss");
  await tablet.press("Escape");
  return file;
}

function drop(tablet, text, asFile) {
  const dispatch = ([contents, file]) => {
    const dataTransfer = new DataTransfer();
    if (file) dataTransfer.items.add(new File([contents], "letter.eml"));
    else dataTransfer.setData("text/plain", contents);
    document.getElementById("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  };
  return tablet.page.evaluate(dispatch, [text, asFile]).then(() => tablet.settle());
}

/** The first release wrote it, at a device that had taken the British seat. */
async function openBegunByFile(t, open = openTablet) {
  const tablet = await open(t);
  await scrollToFoot(tablet);
  await tablet.importFile(await kept("napoleonic/by-wasm.adjutant.txt"));
  assert.match(await tablet.text(), /its file holds every hand/);
  await tablet.tap((twin) => twin.role === "radio" && twin.name === "British");
  await tablet.tap("Add the battle");
  return tablet;
}

test("two people go on with a battle that the first release began by file, and each keeps one battle", async (t) => {
  const ann = await openBegunByFile(t);
  const opener = "British";
  const first = await takeTurn(ann);
  await ann.screenshot("waiting");

  const bob = await openTablet(t);
  await scrollToFoot(bob);
  const stored = await bob.stored();
  await bob.importFile(first);
  assert.deepEqual(await bob.stored(), stored, "a preview stores nothing");
  assert.notEqual((await bob.find((twin) => twin.role === "radio" && twin.checked)).name, opener);
  await bob.tap("Add the battle");
  assert.match(await bob.text(), new RegExp(`${opener} play`));
  await bob.tap("Play on");
  const reply = await takeTurn(bob);

  await ann.reload();
  await ann.importFile(reply, "Open the reply");
  assert.match(await ann.text(), /This continues your battle/);
  await ann.screenshot("arrival");
  await ann.tap("Carry on");
  assert.doesNotMatch(await ann.text(), new RegExp(`${opener} play `), "only what is new is told");
  await ann.screenshot("since-your-last-turn");
  await ann.tap("Play on");
  assert.equal((await ann.state()).answers, (await bob.state()).answers);
  await answerOnce(ann);
  await goHome(ann);
  assert.equal((await savedBattles(ann)).length, 1);
  await ann.importFile(first);
  assert.match(await ann.text(), /an earlier state of your battle/);
});

test("a battle that follows one played by file keeps its seats, and so shows no other hand", async (t) => {
  const tablet = await openBegunByFile(t, openSmall);
  await openSendSheet(tablet);
  await tablet.tap((twin) => twin.role === "radio" && twin.name === "French");
  await tablet.press("Escape");
  await taps(tablet, "menu", /^Call a halt/, "Fight on with the survivors");
  assert.match((await tablet.state()).question, /^British must answer next/);
});

test("a file that conflicts with a battle says where, and both are kept", async (t) => {
  const tablet = await openTablet(t, { query: MAP_BATTLE });
  await answerOnce(tablet);
  const file = await exportBattle(tablet);
  await tablet.tap("undo");
  await tablet.tap((await tablet.state()).twins.findLast((twin) => twin.answer));
  await goHome(tablet);
  await tablet.importFile(file);
  assert.match(await tablet.text(), /conflicts with your battle.*turn 1/);
  await tablet.tap("Keep both");
  await goHome(tablet);
  assert.equal((await savedBattles(tablet)).length, 2);
});

test("the share sheet gets a text file", async (t) => {
  const shareSheet = () => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      if (window.refusal) throw new DOMException("No", window.refusal);
      window.shared = { name: file.name, type: file.type, text: await file.text() };
    };
  };
  const prepare = (context) => context.addInitScript(shareSheet);
  const tablet = await openTablet(t, { query: "?scenario=sebastopol&seed=1&players=person,person,colonel", prepare });
  await openSendSheet(tablet);

  await tablet.page.evaluate(() => Object.assign(window, { refusal: "AbortError" }).name);
  await tablet.tap("Share");
  assert.equal(await alertText(tablet), "", "a share sheet that is closed again has sent nothing");
  await tablet.page.evaluate(() => delete window.refusal);
  await tablet.tap("Share");
  const shared = await tablet.page.evaluate(() => window.shared);
  assert.equal(shared.type, "text/plain");
  assert.match(await alertText(tablet), /Shared as .*\.txt/);
  await tablet.page.evaluate(() => Object.assign(window, { refusal: "NotAllowedError" }).name);
  assert.equal((await tablet.exportFile("Share")).text, shared.text, "what cannot be shared is downloaded");
});

test("a copied battle opens when it is dropped, as quoted text or as a file", async (t) => {
  const tablet = await openTablet(t, { query: MAP_BATTLE, permissions: ["clipboard-read", "clipboard-write"] });
  await answerOnce(tablet);
  const sent = await position(tablet);
  await openSendSheet(tablet);
  await tablet.tap("Copy as text");
  const text = await tablet.page.evaluate(() => navigator.clipboard.readText());
  const quoted = `\uFEFFYou wrote:\r\n> ${text.replaceAll("\n", "").replace(/.{50}/g, "$&\r\n> ")}`;
  for (const asFile of [false, true]) {
    await drop(tablet, quoted, asFile);
    await tablet.tap("Add a copy");
    assert.deepEqual(await position(tablet), sent);
  }
});

test("everything is backed up as one file, and restored on another device", async (t) => {
  const old = await openTablet(t);
  await scrollToFoot(old);
  await old.importFile(await kept("storage/Adjutant-backup.adjutant.txt"));
  assert.match(await old.text(), /5 battles and 2 files/);
  await old.screenshot("restore");
  await old.tap("Restore");
  await old.open(MAP_BATTLE);
  await answerOnce(old);
  const played = await position(old);
  await goHome(old);
  const backup = await old.exportFile("Back up everything");
  assert.doesNotMatch(await old.text(), /never exported/);

  const fresh = await openTablet(t);
  await scrollToFoot(fresh);
  await fresh.importFile(backup);
  await fresh.tap("Restore");
  assert.match(await alertText(fresh), /restored: 8\./);
  await fresh.reload();
  await fresh.tap(/^Continue/);
  assert.deepEqual(await position(fresh), played);
});

test("a save that was written natively opens on the page", async (t) => {
  const tablet = await openTablet(t);
  await scrollToFoot(tablet);
  await importBattle(tablet, await kept("ecw/retreat.adjutant.txt"));
  assert.match(await tablet.text(), /Lobsters take 1 flag/);
  await answerOnce(tablet);
});

test("a name that looks like code stays text", async (t) => {
  const name = "%s%n ##x ###y <script>throw 1</script> =1+1";
  const tablet = await openTablet(t, { query: MAP_BATTLE });
  await tablet.tap("Menu");
  await tablet.tap("Rename");
  await tablet.page.getByRole("textbox").fill(name);
  await tablet.press("Enter");
  const file = await exportBattle(tablet);
  await goHome(tablet);
  assert.ok((await savedBattles(tablet))[0].includes(name));
  await tablet.importFile(file);
  assert.ok((await tablet.text()).includes(`it is your battle “${name}”`));
  await tablet.screenshot("hostile-name");
  assert.equal(await tablet.page.locator("#twins script").count(), 0);
});

test("over plain HTTP the page says that it is online only, and still plays, saves and copies", async (t) => {
  const site = await Site.start();
  t.after(() => site.stop());
  // The browser takes this name for another machine's. The requests go no further than the test's own server.
  const insecure = site.url.replace("127.0.0.1", "tablet.test");
  const relay = async (route) =>
    route.fulfill({ response: await route.fetch({ url: route.request().url().replace(insecure, site.url) }) });
  const prepare = (context) => context.route(`${insecure}**`, relay);
  const tablet = await openTablet(t, { site: { url: insecure }, query: MAP_BATTLE, prepare });
  assert.equal(await tablet.page.evaluate(() => isSecureContext), false);
  await answerOnce(tablet);
  const played = await position(tablet);
  await tablet.reload();
  assert.deepEqual(await position(tablet), played);

  await openSendSheet(tablet);
  await tablet.tap("Copy as text");
  assert.match(await alertText(tablet), /Copied/);
  await tablet.press("Escape");
  await goHome(tablet);
  assert.match(await tablet.text(), /Online only/);
  await tablet.press("ControlOrMeta+V");
  assert.match(await tablet.text(), /You have this already/);
});
