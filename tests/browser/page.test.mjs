import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import test from "node:test";
import { alertText, answerOnce, goHome, MAP_BATTLE, position } from "./answering.mjs";
import { openTablet, PORTRAIT } from "./harness.mjs";

/** Options that run a function in the page before its own scripts. */
const withScript = (script) => ({ prepare: (context) => context.addInitScript(script) });

const theme = (tablet) => tablet.page.evaluate(() => document.documentElement.dataset.theme);

async function problemShown(tablet) {
  await tablet.page.locator("#problem").waitFor();
  return alertText(tablet);
}

test("a link starts its battle, and the cleaned address resumes it", async (t) => {
  const tablet = await openTablet(t, { query: MAP_BATTLE });
  assert.equal(tablet.page.url(), tablet.site.url);
  const start = await position(tablet);
  assert.equal(start.answers, 0);
  assert.notEqual(start.question, "");
  assert.equal(await tablet.page.locator("#question").getAttribute("aria-live"), "polite");

  await answerOnce(tablet);
  const played = await position(tablet);
  await tablet.reload();
  assert.deepEqual(await position(tablet), played);
  await tablet.open(MAP_BATTLE);
  assert.deepEqual(await position(tablet), start);
});

test("a link to an unknown scenario says so on the first screen", async (t) => {
  const tablet = await openTablet(t, { query: "?scenario=waterloo-on-mars" });
  assert.match(await alertText(tablet), /waterloo-on-mars/);
  assert.equal((await tablet.state()).question, "");
  assert.match(await tablet.text(), /Play the computer/);
});

test("nothing is drawn while idle", async (t) => {
  const countFrames = () => {
    const { clear } = WebGL2RenderingContext.prototype;
    window.framesDrawn = 0;
    WebGL2RenderingContext.prototype.clear = function (mask) {
      window.framesDrawn++;
      clear.call(this, mask);
    };
  };
  const tablet = await openTablet(t, { query: MAP_BATTLE, ...withScript(countFrames) });
  const framesDrawn = () => tablet.page.evaluate(() => window.framesDrawn);
  const atStart = await framesDrawn();
  await answerOnce(tablet);
  await tablet.nextFrames(5);
  const afterAnswer = await framesDrawn();
  assert.ok(afterAnswer > atStart);

  await tablet.page.mouse.move(300, 300, { steps: 5 });
  await tablet.nextFrames(60);
  assert.equal(await framesDrawn(), afterAnswer);
});

test("the canvas has a pixel for each of the screen's, either way up", async (t) => {
  const tablet = await openTablet(t, { query: MAP_BATTLE, deviceScaleFactor: 2 });
  const pixels = () => tablet.page.locator("#canvas").evaluate(({ width, height }) => [width, height]);
  assert.deepEqual(await pixels(), [2360, 1640]);
  await tablet.resize(PORTRAIT);
  assert.deepEqual(await pixels(), [1640, 2360]);
  assert.equal((await answerOnce(tablet)).answers, 1);
});

test("the theme follows the system's as it changes", async (t) => {
  const tablet = await openTablet(t, { colorScheme: "dark" });
  assert.equal(await theme(tablet), "dark");
  await tablet.page.emulateMedia({ colorScheme: "light" });
  await tablet.page.locator("html[data-theme=light]").waitFor();
});

test("a battle asks for lasting storage and holds a wake lock, again on return", async (t) => {
  const record = () => {
    if (!isSecureContext) return; // The blank page of a new tab.
    window.asked = [];
    navigator.storage.persist = async () => window.asked.push("persist") < 0;
    navigator.wakeLock.request = async () => {
      window.asked.push("lock");
      return { released: false, release: () => window.asked.push("release") };
    };
  };
  const tablet = await openTablet(t, withScript(record));
  const asked = () => tablet.page.evaluate(() => window.asked.splice(0).sort());
  assert.deepEqual(await asked(), []);
  await tablet.open(MAP_BATTLE);
  assert.deepEqual(await asked(), ["lock", "persist"]);
  await tablet.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  assert.deepEqual(await asked(), ["lock", "release"]);
  await tablet.tap("Menu");
  await tablet.tap("All battles");
  assert.deepEqual(await asked(), ["release"]);
});

test("a lost display offers the battle as a file, and comes back as it was", async (t) => {
  const tablet = await openTablet(t, { query: MAP_BATTLE });
  const picture = await tablet.page.screenshot();
  const control = await tablet.page.evaluateHandle(() =>
    document.getElementById("canvas").getContext("webgl2").getExtension("WEBGL_lose_context"),
  );
  await control.evaluate((extension) => extension.loseContext());
  assert.match(await problemShown(tablet), /display was interrupted/);
  assert.match((await rescued(tablet, "Export this battle")).name, /\.adjutant\.txt$/);

  await control.evaluate((extension) => extension.restoreContext());
  await tablet.page.locator("#cover").waitFor({ state: "hidden" });
  await tablet.tap("dismiss");
  assert.ok(picture.equals(await tablet.page.screenshot()), "the picture differs");
});

const rescued = async (tablet, name) => {
  const [download] = await Promise.all([
    tablet.page.waitForEvent("download"),
    tablet.page.getByRole("button", { name }).tap(),
  ]);
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), "utf8") };
};

test("after a crash the battle can be exported, all can be backed up, and a reload goes on", async (t) => {
  const tablet = await openTablet(t, { query: MAP_BATTLE });
  await answerOnce(tablet);
  const before = await position(tablet);
  await tablet.page.evaluate(() => {
    WebGL2RenderingContext.prototype.clear = () => {
      throw new Error("spiked guns");
    };
  });
  await Promise.all([tablet.page.context().waitForEvent("weberror"), tablet.page.touchscreen.tap(1, 1)]);
  assert.match(await problemShown(tablet), /Something went wrong.*spiked guns/s);
  assert.equal(tablet.errors.splice(0).length, 1);
  const files = [await rescued(tablet, "Export this battle"), await rescued(tablet, "Back up everything")];
  await tablet.screenshot("crashed");

  await Promise.all([tablet.page.waitForEvent("load"), tablet.page.getByRole("button", { name: "Reload" }).tap()]);
  await tablet.settle();
  assert.deepEqual(await position(tablet), before);
  await goHome(tablet);
  for (const [index, preview] of [/You have this already/, /It holds 1 battle /].entries()) {
    await tablet.importFile(files[index]);
    assert.match(await tablet.text(), preview);
    await tablet.press("Escape");
  }
});

test("a battle that stops the page as it opens is not opened again by the next visit", async (t) => {
  const tablet = await openTablet(t, { query: MAP_BATTLE });
  await tablet.page.addInitScript(() => {
    WebGL2RenderingContext.prototype.clear = () => {
      throw new Error("spiked guns");
    };
  });
  await tablet.page.reload();
  await problemShown(tablet);
  await tablet.page.close();
  tablet.errors.splice(0);
  const next = await tablet.newTab();
  assert.equal((await next.state()).question, "");
  await next.tap(/^Continue/);
  await answerOnce(next);
});

test("a browser without WebGL 2 is told what it lacks", async (t) => {
  const noContexts = () => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null });
  const tablet = await openTablet(t, { settle: false, ...withScript(noContexts) });
  assert.match(await problemShown(tablet), /needs WebGL 2/);
});

test("a browser without WebAssembly exceptions is told that it is too old", async (t) => {
  const tablet = await openTablet(t, { settle: false, ...withScript(() => delete WebAssembly.Exception) });
  assert.match(await problemShown(tablet), /too old.*Safari 15\.2/s);
});

for (const file of ["adjutant_web.wasm", "twins.js"]) {
  test(`when ${file} does not arrive, the page says so`, async (t) => {
    const prepare = (context) => context.route(`**/${file}`, (route) => route.abort());
    const tablet = await openTablet(t, { settle: false, serviceWorkers: "block", prepare });
    assert.match(await problemShown(tablet), /could not be loaded/);
    await tablet.page.close();
    assert.match(tablet.errors.splice(0).join("\n"), /Failed to load/);
  });
}

test("when the program will not start, plain JavaScript backs up every battle, to be carried on elsewhere", async (t) => {
  const tablet = await openTablet(t, { query: MAP_BATTLE });
  await answerOnce(tablet);
  const before = await position(tablet);
  await tablet.page.addInitScript(() => {
    WebAssembly.instantiate = WebAssembly.instantiateStreaming = () => Promise.reject(new Error("no such exceptions"));
  });
  await tablet.page.reload();
  assert.match(await problemShown(tablet), /could not be loaded/);
  const backup = await rescued(tablet, "Back up everything");
  tablet.errors.length = 0;

  const other = await openTablet(t, { query: MAP_BATTLE });
  await goHome(other);
  await other.importFile(backup);
  assert.match(await other.text(), /It continues your/);
  await other.screenshot("backup-continues");
  await other.tap("Carry on");
  await other.tap(/^Open /);
  assert.deepEqual(await position(other), before);
});
