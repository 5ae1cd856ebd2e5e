import assert from "node:assert/strict";
import { cp, mkdtemp, readFile, rename, rm, writeFile } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import test from "node:test";
import { chromium } from "playwright-core";
import {
  answerOnce,
  exportBattle,
  importBattle,
  MAP_BATTLE,
  position,
  scrollToFoot,
  TABLE_BATTLE,
} from "./answering.mjs";
import { chromiumOptions } from "./chromium.mjs";
import { openTablet, Tablet } from "./harness.mjs";
import { setHidden } from "./senses.mjs";
import { DIST, Site } from "./site.mjs";

/** Asked only after a roll has hit and before the unit has fallen back. */
const MID_COMBAT = /Is there room|supported\?|take \d+ flags?/;
const MAX_ANSWERS = 80;

const buildOf = (tablet) => tablet.page.evaluate(() => document.documentElement.dataset.build);

/** A copy of the site that calls itself the build "newer". */
async function newerBuild(t, current) {
  const folder = await mkdtemp(path.join(os.tmpdir(), "adjutant-"));
  t.after(() => rm(folder, { recursive: true }));
  await cp(DIST, folder, { recursive: true });
  await rename(path.join(folder, `app-${current}`), path.join(folder, "app-newer"));
  for (const file of ["index.html", "sw.js"].map((name) => path.join(folder, name))) {
    await writeFile(file, (await readFile(file, "utf8")).replaceAll(current, "newer"));
  }
  return folder;
}

/** Does what the browser does from time to time, and gives the state in which the new worker ends. */
function checkForUpdate(tablet) {
  return tablet.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
    }
    return worker.state;
  });
}

test("a battle survives a reload in mid-melee with the server stopped, then moves to a fresh profile", async (t) => {
  const tablet = await openTablet(t, { query: TABLE_BATTLE });
  await tablet.readyForOffline();
  let state = await tablet.state();
  while (!MID_COMBAT.test(state.question)) {
    assert.ok(state.answers < MAX_ANSWERS, "no melee came to a retreat");
    state = await answerOnce(tablet);
  }
  const midMelee = await position(tablet);
  const shown = await tablet.text();

  await tablet.site.stop();
  await tablet.reload();
  assert.deepEqual(await position(tablet), midMelee);
  assert.equal(await tablet.text(), shown, "the same dice and strengths are on screen");
  await answerOnce(tablet);

  const file = await exportBattle(tablet);
  assert.match(file.name, /\.adjutant\.txt$/);
  const other = await openTablet(t);
  await scrollToFoot(other);
  await importBattle(other, file);
  for (let answer = 0; answer < 5; answer++) {
    assert.deepEqual(await position(other), await position(tablet));
    await answerOnce(tablet);
    await answerOnce(other);
  }
});

test("one visit to the first screen is enough to start a battle offline", async (t) => {
  const tablet = await openTablet(t);
  await tablet.readyForOffline();
  await tablet.site.stop();
  await tablet.open(`index.html${MAP_BATTLE}`);
  assert.equal((await answerOnce(tablet)).answers, 1);
});

test("an update waits for consent, even across a closed tab, and keeps the battle", async (t) => {
  const first = await openTablet(t, { query: MAP_BATTLE });
  await first.readyForOffline();
  await answerOnce(first);
  const [oldBuild, before] = [await buildOf(first), await position(first)];

  first.site.folder = await newerBuild(t, oldBuild);
  assert.equal(await checkForUpdate(first), "activated");
  await first.page.getByRole("button", { name: "Later" }).tap();
  await first.page.close();

  const tablet = await first.newTab();
  assert.equal(await buildOf(tablet), oldBuild);
  await tablet.site.stop();
  await Promise.all([tablet.page.waitForEvent("load"), tablet.page.getByRole("button", { name: "Update now" }).tap()]);
  await tablet.settle();
  assert.equal(await buildOf(tablet), "newer");
  assert.deepEqual(await position(tablet), before);
  assert.equal((await tablet.page.evaluate(() => caches.keys())).length, 1);
});

test("an update with a file missing is not offered, and the old build still works offline", async (t) => {
  const tablet = await openTablet(t);
  await tablet.readyForOffline();
  const oldBuild = await buildOf(tablet);
  const broken = await newerBuild(t, oldBuild);
  await rm(path.join(broken, "app-newer/adjutant_web.wasm"));
  tablet.site.folder = broken;
  assert.equal(await checkForUpdate(tablet), "redundant");

  await tablet.site.stop();
  await tablet.reload();
  assert.equal(await buildOf(tablet), oldBuild);
  assert.equal(await tablet.page.locator("#update").isVisible(), false);
});

test("an app that is left running looks for an update on waking, and accepting it leaves other tabs whole", async (t) => {
  const tablet = await openTablet(t, { deviceScaleFactor: 0.5 });
  await tablet.readyForOffline();
  const [oldBuild, other] = [await buildOf(tablet), await tablet.newTab()];
  tablet.site.folder = await newerBuild(t, oldBuild);
  await setHidden(tablet, false);
  await Promise.all([tablet.page.waitForEvent("load"), tablet.page.getByRole("button", { name: "Update now" }).tap()]);
  assert.equal(await buildOf(tablet), "newer");

  await tablet.site.stop();
  assert.equal(await buildOf(other), oldBuild);
  assert.ok(await other.page.evaluate(async (build) => (await fetch(`app-${build}/lab_worker.js`)).ok, oldBuild));
});

test("the page says that it is ready offline only while its cache is whole, and fills it again", async (t) => {
  const tablet = await openTablet(t, { deviceScaleFactor: 0.5, viewport: { width: 1180, height: 1900 } });
  const says = (words) => tablet.page.getByText(words).waitFor({ state: "attached" });
  const clearCaches = () =>
    tablet.page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await says(/^Ready offline/);
  await clearCaches();
  await tablet.reload();
  await says(/^Ready offline/);
  await tablet.site.stop();
  await tablet.reload();

  await clearCaches();
  await setHidden(tablet, false);
  await says(/^Not ready offline/);
});

test("Chromium finds the page installable", async (t) => {
  // Playwright's usual profiles are private ones, in which nothing can be installed.
  const context = await chromium.launchPersistentContext("", chromiumOptions());
  const site = await Site.start();
  t.after(() => Promise.all([context.close(), site.stop()]));
  const tablet = new Tablet(await context.newPage(), site, []);
  await tablet.open();
  await tablet.readyForOffline();

  const devtools = await context.newCDPSession(tablet.page);
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  assert.partialDeepStrictEqual(manifest, { name: "Adjutant", startUrl: site.url, scope: site.url });
  assert.deepEqual(await devtools.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });
});
