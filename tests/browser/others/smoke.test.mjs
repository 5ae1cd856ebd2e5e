import assert from "node:assert/strict";
import test from "node:test";
import { MAP_BATTLE } from "../answering.mjs";
import { Site } from "../site.mjs";
import { eventually, firefox, webkit } from "./drivers.mjs";

const ANSWERS = 5;
const MAX_TAPS = 40;

function readPage(selector) {
  const target = document.querySelector(selector)?.getBoundingClientRect();
  return {
    problem: document.querySelector("#problem:not([hidden])")?.textContent ?? null,
    busy: document.body.hasAttribute("data-busy"),
    answers: Number(document.body.dataset.answers),
    question: document.getElementById("question").textContent,
    centre: target && { x: Math.round(target.x + target.width / 2), y: Math.round(target.y + target.height / 2) },
  };
}

/** The `centre` is that of the first twin to match. */
function settled(browser, selector = "[data-answer]") {
  return eventually("the page", async () => {
    const state = await browser.evaluate(`(${readPage})(${JSON.stringify(selector)})`);
    assert.equal(state.problem, null);
    return !state.busy && state;
  });
}

function tap(browser, place) {
  const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  const actions = [{ type: "pointerMove", ...place }, ...press];
  return browser.perform([{ type: "pointer", id: "hand", parameters: { pointerType: browser.pointerType }, actions }]);
}

const tapTwin = async (browser, id) => tap(browser, (await settled(browser, `[data-id="${id}"]`)).centre);

/** Neither driver can fetch a download, so the file is taken from its link. */
function catchDownload() {
  URL.createObjectURL = (blob) => blob.text().then((text) => Object.assign(window, { exported: text }));
  HTMLAnchorElement.prototype.click = () => {};
  return true;
}

function pickFile(text) {
  const chosen = new DataTransfer();
  chosen.items.add(new File([text], "battle.txt"));
  const picker = Object.assign(document.getElementById("picker"), { files: chosen.files });
  return picker.dispatchEvent(new Event("change"));
}

for (const launch of [firefox, webkit]) {
  test(`${launch.name} plays, reloads, exports, and imports at another address`, async (t) => {
    const site = await Site.start();
    t.after(() => site.stop());
    const browser = await launch(t);
    await browser.visit(site.url + MAP_BATTLE);
    let state = await settled(browser);
    for (let taps = 0; state.answers < ANSWERS; taps++) {
      assert.ok(taps < MAX_TAPS, `taps do not answer "${state.question}"`);
      await tap(browser, state.centre);
      state = await settled(browser);
    }

    await browser.visit(site.url);
    const played = { answers: state.answers, question: state.question };
    assert.partialDeepStrictEqual(await settled(browser), played);

    await browser.evaluate(`(${catchDownload})()`);
    await tapTwin(browser, "menu");
    await tapTwin(browser, "export");
    const file = await eventually("the export", () => browser.evaluate("window.exported ?? null"));
    const elsewhere = await Site.start();
    t.after(() => elsewhere.stop());
    await browser.visit(elsewhere.url);
    assert.equal((await settled(browser)).answers, 0);
    await browser.evaluate(`(${pickFile})(${JSON.stringify(file)})`);
    await tapTwin(browser, "take-arrival");
    assert.partialDeepStrictEqual(await settled(browser), played);
  });
}
