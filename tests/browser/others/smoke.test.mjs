import assert from "node:assert/strict";
import test from "node:test";
import { MAP_BATTLE } from "../answering.mjs";
import { Site } from "../site.mjs";
import { eventually, firefox, webkit } from "./drivers.mjs";

const ANSWERS = 5;
const MAX_TAPS = 40;

function readPage() {
  const target = document.querySelector("[data-answer]")?.getBoundingClientRect();
  return {
    problem: document.querySelector("#problem:not([hidden])")?.textContent ?? null,
    busy: document.body.hasAttribute("data-busy"),
    answers: Number(document.body.dataset.answers),
    question: document.getElementById("question").textContent,
    centre: target && { x: Math.round(target.x + target.width / 2), y: Math.round(target.y + target.height / 2) },
  };
}

function settled(browser) {
  return eventually("the page", async () => {
    const state = await browser.evaluate(`(${readPage})()`);
    assert.equal(state.problem, null);
    return !state.busy && state;
  });
}

function tap(browser, place) {
  const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  const actions = [{ type: "pointerMove", ...place }, ...press];
  return browser.perform([{ type: "pointer", id: "hand", parameters: { pointerType: browser.pointerType }, actions }]);
}

for (const launch of [firefox, webkit]) {
  test(`${launch.name} plays some answers and resumes them`, async (t) => {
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
    assert.partialDeepStrictEqual(await settled(browser), { answers: state.answers, question: state.question });
  });
}
