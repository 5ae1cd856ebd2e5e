// Drives the built page as a person with a tablet would. Nothing here reaches into the program.
//
//   test("...", async (t) => {
//     const tablet = await openTablet(t, { query: "?scenario=napoleonic-intro&mode=map&seed=1" });
//     await tablet.tap(/Attack/);
//   });

import assert from "node:assert/strict";
import { mkdir, readFile } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { openProfile } from "./chromium.mjs";
import { Site } from "./site.mjs";

export const FULL = process.env.ADJUTANT_FULL === "1";
export const LANDSCAPE = { width: 1180, height: 820 };
export const PORTRAIT = { width: 820, height: 1180 };
export const PHONE = { width: 390, height: 844 };

const SCREENSHOTS = fileURLToPath(new URL("../../build/screenshots", import.meta.url));
/** Only ends a test that has hung: nothing asserts on time. */
const PATIENCE_MS = 60_000;

/** Runs the guard against double taps on a fast clock. */
export const hurry = (context) =>
  context.addInitScript(() => {
    window.adjutantTapClockSpeed = 1000;
  });

/**
 * Opens the page in a fresh profile. When the test ends this closes everything, and fails it on any page error.
 * @param t The test, or anything else with `after(callback)`.
 * @param options `query`; `site`, to share one; `prepare(context)`, run before loading; `settle: false` for a page
 *   that will not start; `realTime`, to wait for the guard against double taps; and any of Playwright's context options, such as `viewport`, `deviceScaleFactor` or `colorScheme`.
 */
export async function openTablet(t, { query = "", site, prepare, settle = true, realTime = false, ...options } = {}) {
  const host = site ?? (await Site.start());
  const touch = { viewport: LANDSCAPE, hasTouch: true, isMobile: true, reducedMotion: "reduce" };
  const { context, close } = await openProfile({ ...touch, ...options });
  const errors = [];
  t.after(async () => {
    await close();
    if (!site) await host.stop();
    assert.deepEqual(errors, [], "the page reported errors");
  });

  context.setDefaultTimeout(PATIENCE_MS);
  context.on("weberror", (event) => errors.push(event.error().stack ?? String(event.error())));
  context.on("console", (message) => {
    if (message.type() === "error") errors.push(message.text());
  });
  if (!realTime) await hurry(context);
  await prepare?.(context);

  const tablet = new Tablet(await context.newPage(), host, errors);
  if (settle) await tablet.open(query);
  else await tablet.page.goto(host.url + query);
  return tablet;
}

export class Tablet {
  /** `errors` holds the page errors so far. A test that expects some takes them out. */
  constructor(page, site, errors) {
    Object.assign(this, { page, site, errors });
  }

  /** Another tab of the same profile. */
  async newTab(query = "") {
    const tab = new Tablet(await this.page.context().newPage(), this.site, this.errors);
    await tab.open(query);
    return tab;
  }

  async open(query = "") {
    await this.page.goto(this.site.url + query);
    await this.settle();
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  async resize(viewport) {
    await this.page.setViewportSize(viewport);
    await this.page.waitForFunction((size) => innerWidth === size.width && innerHeight === size.height, viewport);
    await this.nextFrames();
    await this.settle();
  }

  /** Waits until the page can take a tap. */
  async settle() {
    await this.page.waitForFunction(() => {
      const problem = document.querySelector("#cover:not([hidden]) #problem:not([hidden])");
      if (problem) throw new Error(`The page has stopped: ${problem.textContent}`);
      return !document.body.hasAttribute("data-busy");
    });
  }

  /** Lets the browser offer the page some frames. */
  nextFrames(count = 2) {
    return this.page.evaluate(async (frames) => {
      for (let i = 0; i < frames; i++) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Waits until the service worker has stored the whole build and is in charge. */
  async readyForOffline() {
    await this.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  }

  /** The pending `question`, the count of `answers`, whether the battle is `over`, and the `twins` in reading order. */
  state() {
    return this.page.evaluate(() => ({
      question: document.getElementById("question").textContent,
      answers: Number(document.body.dataset.answers),
      over: document.body.hasAttribute("data-over"),
      twins: [...document.getElementById("twins").children].map((node) => {
        const { x, y, width, height } = node.getBoundingClientRect();
        return {
          id: node.dataset.id,
          role: node.className,
          key: node.dataset.key,
          name: node.getAttribute("aria-label") ?? node.textContent,
          control: node.matches("button, input, textarea"),
          answer: node.hasAttribute("data-answer"),
          checked: node.matches("[aria-checked=true], [aria-pressed=true]"),
          disabled: node.hasAttribute("aria-disabled"),
          ...{ x, y, width, height },
          centre: { x: x + width / 2, y: y + height / 2 },
        };
      }),
    }));
  }

  /** Everything that a screen reader would read, a twin a line. */
  async text() {
    return (await this.state()).twins.map((twin) => twin.name).join("\n");
  }

  /** The first control with this exact name or id, or whose name matches a RegExp, or that passes a predicate. */
  async find(wanted) {
    const matches = (twin) => {
      if (typeof wanted === "function") return wanted(twin);
      return wanted instanceof RegExp ? wanted.test(twin.name) : twin.name === wanted || twin.id === wanted;
    };
    const controls = (await this.state()).twins.filter((twin) => twin.control);
    return controls.find(matches) ?? assert.fail(`No ${wanted} among: ${controls.map((c) => c.name).join(" | ")}`);
  }

  /** Taps the screen at the centre of a twin from state(), or of the one that find() gives. */
  async tap(wanted) {
    const { centre } = wanted.centre ? wanted : await this.find(wanted);
    await this.page.touchscreen.tap(centre.x, centre.y);
    await this.settle();
  }

  async press(key) {
    await this.page.keyboard.press(key);
    await this.settle();
  }

  /** One raw event: touchStart, touchMove, touchEnd or touchCancel, with the fingers that are down after it. */
  async touch(type, ...fingers) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    const touchPoints = fingers.map(({ x, y }, id) => ({ x, y, id }));
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** Moves each finger from its place in `from` to its place in `to`: one for a drag, two for a pinch. */
  async swipe(from, to) {
    await this.touch("touchStart", ...from);
    for (const part of [0.25, 0.5, 0.75, 1]) {
      const fingers = from.map(({ x, y }, i) => ({ x: x + (to[i].x - x) * part, y: y + (to[i].y - y) * part }));
      await this.touch("touchMove", ...fingers);
    }
    await this.touch("touchEnd");
    await this.settle();
  }

  /** Taps an export button, and returns the `name` and `text` of the download. */
  async exportFile(wanted = (twin) => twin.role === "export") {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.tap(wanted)]);
    return { name: download.suggestedFilename(), text: await readFile(await download.path(), "utf8") };
  }

  /** Taps an import button, and picks a file with this `name` and `text`. */
  async importFile({ name, text }, wanted = (twin) => twin.role === "import") {
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), this.tap(wanted)]);
    await picker.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
    await this.settle();
  }

  /** A copy of local storage. */
  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** Writes build/screenshots/NAME.png, and returns its path. */
  async screenshot(name) {
    await mkdir(SCREENSHOTS, { recursive: true });
    const file = path.join(SCREENSHOTS, `${name}.png`);
    await this.page.screenshot({ path: file });
    return file;
  }
}

/** For `prepare`: the computer plays with no pauses. */
export const atFastPace = (context) =>
  context.addInitScript(() => {
    if (location.protocol !== "about:") localStorage.setItem("adjutant:settings/pace", "fast");
  });
