// Names in scripts that the program's fonts lack.

import assert from "node:assert/strict";
import test from "node:test";
import { scrollAndTap } from "./commander.mjs";
import { openTablet } from "./harness.mjs";

const NAMES = ["第一連隊", "גדוד ראשון", "Nguyễn Huệ", "🐎"];

const scenario = (names) => `kind = "scenario"
game = "napoleonic"
title = "Names"
sides.a = { name = "A", baseline = "bottom", banners = 3 }
sides.b = { name = "B", baseline = "top", banners = 3 }
seats.a = { name = "A", side = "a", hand = 4, pieces = [${names.map((name) => `{ name = "${name}", type = "british/line" }`)}] }
seats.b = { name = "B", side = "b", hand = 4, pieces = [{ name = "Pułk Ułanów", type = "french/line" }] }`;

function noteDrawnText() {
  window.drawn = new Set();
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    window.drawn.add(text);
    fillText.call(this, text, ...place);
  };
}

test("the browser draws each such name whole, and nothing that our fonts have", async (t) => {
  const tablet = await openTablet(t, { prepare: (context) => context.addInitScript(noteDrawnText) });
  await scrollAndTap(tablet, "workshop");
  await tablet.importFile({ name: "names.toml", text: scenario(NAMES) });
  for (const wanted of ["finish", "begin"]) await tablet.tap(wanted);
  assert.deepEqual((await tablet.page.evaluate(() => [...window.drawn])).sort(), NAMES.toSorted());
  await tablet.screenshot("names");
});
