import assert from "node:assert/strict";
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
import { openTablet } from "./harness.mjs";

/** Plays an answer and exports the battle, then goes back to the foot of the first screen. */
async function withExportedBattle(t, options = {}) {
  const tablet = await openTablet(t, { query: MAP_BATTLE, ...options });
  await answerOnce(tablet);
  const exported = await position(tablet);
  const file = await exportBattle(tablet);
  await goHome(tablet);
  return { tablet, file, exported };
}

/** Takes all the room that is left, as another site on the same host might. */
function fillStorage(tablet) {
  return tablet.page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size >= 1; ) {
      try {
        localStorage.setItem(`filler${count}`, "x".repeat(size));
        count++;
      } catch {
        size >>= 1;
      }
    }
  });
}

test("a damaged file gets a clear message and changes nothing", async (t) => {
  const { tablet, file } = await withExportedBattle(t);
  const stored = await tablet.stored();
  const middle = file.text.indexOf("\n", file.text.length / 2) - 3;
  const otherLetter = file.text[middle] === "A" ? "B" : "A";
  const damaged = [
    [file.text.slice(0, middle), /damaged.*cut short/],
    [file.text.slice(0, middle) + otherLetter + file.text.slice(middle + 1), /damaged.*changed/],
    [file.text.replace("ADJUTANT-2", "ADJUTANT-3"), /newer Adjutant \(format 3\)/],
    ["", /not .*battle/],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x00, 0xff, 0xfe]), /not .*battle/],
    [Buffer.alloc(17 * 1024 * 1024), /too large/],
  ];
  for (const [text, message] of damaged) {
    await tablet.importFile({ name: file.name, text });
    assert.match(await alertText(tablet), message);
    assert.deepEqual(await tablet.stored(), stored);
    await tablet.tap("dismiss");
    await scrollToFoot(tablet);
  }
});

test("a file is judged by its content, and is added beside the battle that it came from", async (t) => {
  const { tablet, file, exported } = await withExportedBattle(t);
  assert.equal(await tablet.page.locator("#picker").getAttribute("accept"), null);
  await tablet.importFile({ name: "renamed.bin", text: file.text.replaceAll("\n", "\r\n") });
  assert.match(await tablet.text(), /You have this already/);
  await tablet.tap("Add a copy");
  assert.deepEqual(await position(tablet), exported);
  await goHome(tablet);
  assert.equal((await savedBattles(tablet)).length, 2);
});

test("a battle can be pasted as text", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const { tablet, file, exported } = await withExportedBattle(t, { permissions });
  await tablet.page.evaluate((text) => navigator.clipboard.writeText(text), file.text);
  await tablet.tap("paste");
  await tablet.tap((twin) => twin.role === "field");
  await tablet.press("ControlOrMeta+V");
  await tablet.tap("Add a copy");
  assert.deepEqual(await position(tablet), exported);
});

test("a name is typed in a real field, and keeps its accents and alphabets", async (t) => {
  const name = "Castaños, Ωμέγα и Кутузов";
  const tablet = await openTablet(t, { query: MAP_BATTLE });
  await tablet.tap("Menu");
  await tablet.tap("Rename");
  await tablet.tap((twin) => twin.role === "field");
  await tablet.press("ControlOrMeta+A");
  await tablet.page.keyboard.type(name);
  await tablet.press("Enter");
  await tablet.reload();
  await goHome(tablet);
  assert.match((await savedBattles(tablet))[0], new RegExp(name));
});

test('full storage shows "Not saved", keeps the last good save, and still exports', async (t) => {
  const tablet = await openTablet(t, { query: MAP_BATTLE });
  await fillStorage(tablet);
  let lastSaved;
  // A save that is no larger than the last still fits.
  for (let answers = 0; !/Not saved/.test(await alertText(tablet)); answers++) {
    assert.ok(answers < 10, "the page never said that it could not save");
    lastSaved = await position(tablet);
    await answerOnce(tablet);
  }
  const unsaved = await position(tablet);
  const file = await tablet.exportFile();
  assert.match(await alertText(tablet), /Not saved/);
  const leaving = () => dispatchEvent(new Event("beforeunload", { cancelable: true }));
  assert.equal(await tablet.page.evaluate(leaving), false, "leaving the page asks first");

  await tablet.reload();
  assert.equal((await tablet.state()).answers, lastSaved.answers);
  await goHome(tablet);
  await importBattle(tablet, file);
  assert.partialDeepStrictEqual(await tablet.state(), { question: unsaved.question, answers: unsaved.answers });
});

test('with storage blocked, a battle can be played and says "Not saved"', async (t) => {
  const block = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  const tablet = await openTablet(t, { query: MAP_BATTLE, prepare: (context) => context.addInitScript(block) });
  assert.equal((await answerOnce(tablet)).answers, 1);
  assert.match(await alertText(tablet), /Not saved/);
});

test("a tab is told when another plays on in its battle, and may take over", async (t) => {
  const first = await openTablet(t, { query: MAP_BATTLE });
  const second = await first.newTab();
  await answerOnce(second);
  await first.page.getByRole("button", { name: "Take over" }).waitFor();
  await first.tap("Take over");
  assert.deepEqual(await position(first), await position(second));
  assert.ok(Object.keys(await first.stored()).every((key) => key.startsWith("adjutant:")));
});
