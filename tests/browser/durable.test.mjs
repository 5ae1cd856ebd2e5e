// Answers outlast the browser, and whatever it does to local storage.

import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import test from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "playwright-core";
import { answerOnce, goHome, position, savedBattles, TABLE_BATTLE } from "./answering.mjs";
import { chromiumOptions } from "./chromium.mjs";
import { FULL, hurry, LANDSCAPE, openTablet, Tablet } from "./harness.mjs";
import { Site } from "./site.mjs";

/** The promise is for an answer that is this old. */
const SECOND = 1000;

async function openFrom(profile, site, query) {
  const touch = { viewport: LANDSCAPE, hasTouch: true, deviceScaleFactor: 0.5, reducedMotion: "reduce" };
  const context = await chromium.launchPersistentContext(profile, { ...chromiumOptions(), ...touch });
  await hurry(context);
  const tablet = new Tablet(await context.newPage(), site, []);
  await tablet.open(query);
  return tablet;
}

/** Every process at once, with no chance to write anything. */
async function killBrowser(tablet) {
  const context = tablet.page.context();
  const { processInfo } = await (await context.browser().newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const closed = new Promise((resolve) => context.once("close", resolve));
  process.kill(-processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
  await closed;
}

test("when the whole browser is killed a second or more after an answer, that answer is there", async (t) => {
  const profile = await mkdtemp(path.join(os.tmpdir(), "adjutant-"));
  const site = await Site.start();
  let tablet = await openFrom(profile, site, "?scenario=talavera&mode=table&seed=1");
  t.after(async () => {
    await Promise.all([tablet.page.context().close(), site.stop()]);
    await rm(profile, { recursive: true, maxRetries: 5 });
  });
  let random = 1;
  for (let deaths = 0; deaths < (FULL ? 30 : 2); deaths++) {
    random = (random * 48271) % 2147483647;
    for (let answers = 0; answers <= random % 6; answers++) await answerOnce(tablet);
    const reached = await position(tablet);
    await pause(SECOND + (random % 500));
    await killBrowser(tablet);
    tablet = await openFrom(profile, site, "");
    assert.deepEqual(await position(tablet), reached, `after ${deaths + 1} deaths`);
  }
});

async function reloadWith(tablet, stored) {
  await pause(SECOND);
  // From a page of the same site that is not the program, which saves as it goes.
  await tablet.page.goto(`${tablet.site.url}licences.txt`);
  await tablet.page.evaluate((values) => {
    localStorage.clear();
    for (const [key, value] of Object.entries(values)) localStorage.setItem(key, value);
  }, stored);
  await tablet.open();
}

test("local storage that is stale or emptied is mended, and a deleted battle stays deleted", async (t) => {
  const tablet = await openTablet(t, {
    query: TABLE_BATTLE,
    deviceScaleFactor: 0.5,
    viewport: { width: 1180, height: 1300 },
  });
  await answerOnce(tablet);
  const early = await tablet.stored();
  for (let answers = 0; answers < 8; answers++) await answerOnce(tablet);
  const reached = await position(tablet);
  for (const stored of [early, {}]) {
    await reloadWith(tablet, stored);
    assert.deepEqual(await position(tablet), reached);
  }

  await goHome(tablet);
  await tablet.tap((twin) => twin.id.startsWith("manage-"));
  await tablet.tap("delete");
  // Starting another erases it for good.
  await tablet.open(TABLE_BATTLE);
  await reloadWith(tablet, early);
  await goHome(tablet);
  assert.equal((await savedBattles(tablet)).length, 1);
  const left = Object.keys(await tablet.stored()).filter((key) => key.includes("battle/") && key in early);
  assert.deepEqual(left, []);
});

test("local storage that is emptied under a running page is mended at the next visit", async (t) => {
  const tablet = await openTablet(t, { query: TABLE_BATTLE, deviceScaleFactor: 0.5 });
  await tablet.open(TABLE_BATTLE);
  await tablet.page.evaluate(() => localStorage.clear());
  await answerOnce(tablet);
  await pause(SECOND);
  await tablet.reload();
  assert.equal(Object.keys(await tablet.stored()).filter((key) => key.endsWith("/head")).length, 2);
});

test("battles that were stored before there was a mirror are copied into it", async (t) => {
  const first = await openTablet(t, { query: TABLE_BATTLE, deviceScaleFactor: 0.5 });
  await answerOnce(first);
  const { "adjutant:revision": _, ...stored } = await first.stored();
  const tablet = await openTablet(t, { deviceScaleFactor: 0.5 });
  await reloadWith(tablet, stored);
  await reloadWith(tablet, {});
  assert.deepEqual(await position(tablet), await position(first));
});
