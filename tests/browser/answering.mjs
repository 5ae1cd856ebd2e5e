// Gets a battle under way for the tests of the page, which care that answers are given and not which.

import assert from "node:assert/strict";

export const MAP_BATTLE = "?scenario=napoleonic-intro&mode=map&seed=1";
export const TABLE_BATTLE = "?scenario=napoleonic-intro&mode=table&seed=1";

const MAX_TAPS_AN_ANSWER = 30;

const nextTap = ({ twins }) => twins.find((twin) => twin.answer) ?? assert.fail("Nothing answers");

/** Taps until one answer is given, and returns the new state. */
export async function answerOnce(tablet) {
  const before = await tablet.state();
  for (let taps = 0, state = before; taps < MAX_TAPS_AN_ANSWER; taps++) {
    await tablet.tap(nextTap(state));
    state = await tablet.state();
    if (state.answers > before.answers) return state;
  }
  return assert.fail(`Tapping did not answer "${before.question}"`);
}

/** What must be the same wherever and whenever one position of a battle is opened. */
export async function position(tablet) {
  const { question, answers, twins } = await tablet.state();
  const names = (wanted) => twins.filter(wanted).map((twin) => twin.name);
  return { question, answers, offered: names((twin) => twin.answer), score: names((twin) => /^score/.test(twin.id)) };
}

export async function alertText(tablet) {
  return (await tablet.page.getByRole("alert").allTextContents()).join("\n");
}

/** Exports the battle on screen through its menu. */
export async function exportBattle(tablet) {
  await tablet.tap("Menu");
  const file = await tablet.exportFile();
  await tablet.tap("dismiss");
  await tablet.press("Escape");
  return file;
}

/** Picks a battle's file, and takes what its preview offers first. */
export async function importBattle(tablet, file) {
  await tablet.importFile(file);
  await tablet.tap("take-arrival");
}

export async function goHome(tablet) {
  await tablet.tap("Menu");
  await tablet.tap("All battles");
  await scrollToFoot(tablet);
}

export async function savedBattles(tablet) {
  return (await tablet.state()).twins.filter((twin) => twin.id.startsWith("open-")).map((twin) => twin.name);
}

/** Scrolls the first screen to its foot, where the ways to import are. */
export async function scrollToFoot(tablet) {
  const { width, height } = tablet.page.viewportSize();
  // A wheel gets there in one frame.
  await tablet.page.mouse.move(width / 2, height / 2);
  while ((await tablet.state()).twins.some((twin) => twin.id === "first-screen-more")) {
    await tablet.page.mouse.wheel(0, 100_000);
    await tablet.settle();
  }
}
