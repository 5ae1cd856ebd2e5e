// The result screen, by real taps.

import assert from "node:assert/strict";
import { test } from "node:test";
import { position, scrollToFoot } from "./answering.mjs";
import { intro, offered, openSmall, playUntil, scrollAndTap, setUp, turnOf, twinById } from "./commander.mjs";
import { LANDSCAPE, PHONE, PORTRAIT } from "./harness.mjs";

const named = async (tablet, id) => twinById(await tablet.state(), id)?.name;

async function callAHalt(tablet) {
  await tablet.tap("Menu");
  await tablet.tap(/^Call a halt/);
}

async function scrollToEnd(tablet) {
  while ((await tablet.state()).twins.some((twin) => twin.name === "Scroll down")) await tablet.press("PageDown");
}

async function savedBattles(tablet) {
  await tablet.tap("Menu");
  await tablet.tap("All battles");
  await scrollToFoot(tablet);
  const { twins } = await tablet.state();
  return twins.filter((twin) => twin.id.startsWith("open-")).map((twin) => twin.name);
}

/** Opens an exported page as its reader would. Nothing may be fetched. */
async function readPage(tablet, { text }) {
  const reader = await tablet.page.context().newPage();
  reader.on("request", (request) => tablet.errors.push(`The page asked for ${request.url()}`));
  await reader.setContent(text);
  const page = await reader.evaluate(() => ({
    title: document.querySelector("h1").textContent,
    text: document.body.textContent,
    pictures: document.querySelectorAll("svg, img").length,
    scripts: document.scripts.length,
  }));
  await reader.close();
  return page;
}

test("a halt changes nothing, and gives a report and a position to keep", async (t) => {
  const tablet = await openSmall(t, { query: intro("map") });
  await playUntil(tablet, (state) => turnOf(state) === 3);
  const name = "<script>alert(1)</script> %s & co";
  await tablet.tap("Menu");
  await tablet.tap("Rename");
  await tablet.page.getByRole("textbox").fill(name);
  await tablet.settle();
  await tablet.tap("save-name");
  const battle = async () => Object.entries(await tablet.stored()).filter(([key]) => key.includes("battle/"));
  const [before, stored] = [await position(tablet), await battle()];

  await callAHalt(tablet);
  const verdict = await named(tablet, "grade");
  assert.match(verdict, /at the halt$/);
  assert.equal((await tablet.state()).twins.filter((twin) => twin.answer).length, 0);

  const report = await tablet.exportFile("Export the report");
  assert.match(report.name, /^[^<>]+-report\.html$/);
  const read = await readPage(tablet, report);
  assert.deepEqual([read.title, read.scripts], [name, 0]);
  assert.ok(read.text.includes(verdict) && read.pictures >= 3);
  const sheet = await readPage(tablet, await tablet.exportFile("Print the position"));
  assert.match(sheet.text, /Turn 3 · (British|French) to play/);
  assert.match(sheet.text, /29th FootBritish line infantry\d of 4[A-Z]\d/);

  await tablet.tap("dismiss");
  await tablet.tap("Back to the battle");
  assert.deepEqual(await position(tablet), before);
  assert.deepEqual((await battle()).sort(), stored.sort());
});

test("a replay steps through the turns, and playing on from one makes a new battle each time", async (t) => {
  const tablet = await openSmall(t, { query: intro("map") });
  const second = await playUntil(tablet, (state) => turnOf(state) === 2);
  await playUntil(tablet, (state) => turnOf(state) === 4);
  const counters = async () =>
    (await tablet.state()).twins.filter((twin) => twin.id.startsWith("then-")).map((twin) => twin.name);

  await callAHalt(tablet);
  await tablet.tap("Replay");
  assert.equal(await named(tablet, "replay-turn"), "As turn 1 began");
  assert.ok((await tablet.find("Earlier")).disabled);
  const [opening, firstLog] = [await counters(), await named(tablet, "replay-log-0")];
  await tablet.tap("Later");
  assert.equal(await named(tablet, "replay-turn"), "As turn 2 began");
  assert.notDeepEqual(await counters(), opening);
  assert.notEqual(await named(tablet, "replay-log-0"), firstLog);

  await tablet.tap("play-on");
  const branch = await tablet.state();
  assert.deepEqual([turnOf(branch), branch.question], [2, second.question]);
  await callAHalt(tablet);
  await tablet.press("4");
  await tablet.tap("play-on");
  const saved = await savedBattles(tablet);
  assert.equal(saved.length, 3);
  assert.ok(saved.some((name) => /^Open The Mill at Santa Rita, Turn 4/.test(name)));
  assert.ok(saved.some((name) => /^Open The Mill at Santa Rita, from turn 2, Turn 2/.test(name)));
});

test("a finished battle is graded, from the list too, and its survivors fight on", async (t) => {
  const tablet = await openSmall(t, { query: intro("table") });
  const winner = /^\w+/.exec((await playUntil(tablet, (state) => state.over)).question)[0];
  await tablet.tap("The result");
  const verdict = await named(tablet, "grade");
  assert.match(verdict, new RegExp(`^A \\w+ victory for the ${winner}$`));

  for (const viewport of [PHONE, PORTRAIT, LANDSCAPE]) {
    await tablet.resize(viewport);
    for (const tab of ["Replay", "Story", "Verdict", "Losses"]) {
      await tablet.tap(tab);
      for (const { id, x, y, width, height } of (await tablet.state()).twins.filter((twin) => twin.control)) {
        const inView = x >= 0 && y >= 0 && x + width <= viewport.width + 1 && y + height <= viewport.height + 1;
        assert.ok(inView && Math.min(width, height) > 43.4, `${id} on ${tab} at ${viewport.width}`);
      }
    }
  }
  const totals = async (column) =>
    (await tablet.state()).twins
      .filter((twin) => /^In all/.test(twin.name))
      .map((twin) => twin.name.split(", ")[column]);
  const survivors = await totals(4);
  assert.equal(survivors.length, 2);

  await tablet.tap("survivors");
  assert.equal(turnOf(await tablet.state()), 1);
  await callAHalt(tablet);
  assert.equal(await named(tablet, "result-title"), "The Mill at Santa Rita, battle 2");
  await tablet.tap("Losses");
  assert.deepEqual(await totals(1), survivors);
  await tablet.press("Escape");

  assert.equal((await savedBattles(tablet)).length, 2);
  await scrollAndTap(tablet, "Rename, export or delete The Mill at Santa Rita");
  await tablet.tap("The result");
  assert.equal(await named(tablet, "grade"), verdict);
  await tablet.tap("Back to all battles");
  assert.equal((await tablet.state()).question, "");
});

test("a replay of a battle with secret hands names no card that is still held", async (t) => {
  const tablet = await setUp(t, ["Hands: Secret"]);
  const holding = await playUntil(tablet, (state) => turnOf(state) === 3 && offered(state, "card").length > 0);
  await tablet.tap("log");
  await scrollToEnd(tablet);
  const drawn = /(British|French) draw (?!a card)[^.]+\./.exec(await tablet.text())?.[0];
  assert.ok(drawn, `the holder's own log names the card drawn, at "${holding.question}"`);
  await tablet.tap("close");

  await callAHalt(tablet);
  await tablet.tap("Replay");
  await scrollToEnd(tablet);
  assert.match(await tablet.text(), / draw /);
  assert.ok(!(await tablet.text()).includes(drawn));
});
