import assert from "node:assert/strict";
import test from "node:test";
import { BOUNCE_MS, DOUBLE_TAP_MS, Gestures } from "../../shell/js/gestures.js";

const at = (x, y = 100) => ({ x, y });

function tap(gestures, place, time) {
  gestures.down(1, place, time);
  return gestures.up(1, time + 10);
}

test("a press that trembles is a tap where it began", () => {
  const gestures = new Gestures();
  gestures.down(1, at(100), 0);
  gestures.move(1, at(106));
  assert.partialDeepStrictEqual(gestures.take(), { pressed: true, dragging: false, x: 100 });
  assert.deepEqual(gestures.up(1, 50), at(100));
  assert.partialDeepStrictEqual(gestures.take(), { pressed: false, dragging: false });
});

test("a drag reports all of its movement once, and is no tap even if it comes back", () => {
  const gestures = new Gestures();
  gestures.down(1, at(100), 0);
  for (const x of [105, 120, 150]) gestures.move(1, at(x));
  assert.partialDeepStrictEqual(gestures.take(), { dragging: true, pressed: false, x: 100, dragX: 50, zoom: 1 });
  assert.partialDeepStrictEqual(gestures.take(), { dragging: true, dragX: 0 });
  gestures.move(1, at(100));
  assert.equal(gestures.up(1, 50), null);
  assert.partialDeepStrictEqual(gestures.take(), { dragging: true, dragX: -50 });
  assert.equal(gestures.take().dragging, false);
});

test("a pinch zooms about the point between the fingers", () => {
  const gestures = new Gestures();
  gestures.down(1, at(200), 0);
  gestures.down(2, at(300), 0);
  gestures.move(1, at(150));
  gestures.move(2, at(350));
  assert.partialDeepStrictEqual(gestures.take(), { zoom: 2, zoomX: 250, zoomY: 100, dragX: 0 });
});

test("two fingers on one spot give a finite zoom", () => {
  const gestures = new Gestures();
  gestures.down(1, at(200), 0);
  gestures.down(2, at(200), 0);
  gestures.move(2, at(220));
  assert.equal(gestures.take().zoom, 2);
});

test("a second finger spoils the tap, whichever lifts first", () => {
  for (const [first, second] of [
    [1, 2],
    [2, 1],
  ]) {
    const gestures = new Gestures();
    gestures.down(1, at(100), 0);
    gestures.down(2, at(500), 0);
    assert.deepEqual([gestures.up(first, 10), gestures.up(second, 20)], [null, null]);
    assert.deepEqual(tap(gestures, at(100), 30), at(100));
  }
});

test("a cancelled touch is no tap", () => {
  const gestures = new Gestures();
  gestures.down(1, at(100), 0);
  gestures.cancel();
  assert.equal(gestures.up(1, 10), null);
  assert.equal(gestures.take().pressed, false);
});

test("a bounce is no tap, but a quick tap elsewhere or a later one is", () => {
  const gestures = new Gestures();
  tap(gestures, at(100), 0);
  assert.equal(tap(gestures, at(104), 40), null);
  assert.deepEqual(tap(gestures, at(300), 60), at(300));
  assert.deepEqual(tap(gestures, at(300), 70 + DOUBLE_TAP_MS), at(300));
});

test("a second tap on the spot is ignored for 400 ms, unless the first is known to have changed no control", () => {
  const gestures = new Gestures();
  tap(gestures, at(100), 0);
  assert.equal(tap(gestures, at(110), 180), null);
  assert.equal(tap(gestures, at(110), 390), null);
  assert.deepEqual(tap(gestures, at(100), 1000), at(100));
  gestures.allowRepeatOf(10);
  assert.equal(tap(gestures, at(100), 1200), null, "that was said of an earlier tap");
  gestures.allowRepeatOf(1010);
  assert.equal(tap(gestures, at(100), 1009 + BOUNCE_MS), null);
  assert.deepEqual(tap(gestures, at(100), 1180), at(100));
});

test("keys get a frame each, in order, and wheel steps add up", () => {
  const gestures = new Gestures();
  gestures.enqueue({ key: "1" });
  gestures.enqueue({ key: "2" });
  gestures.wheel(at(100), 30, 1);
  gestures.wheel(at(100), 20, 1);
  assert.deepEqual([gestures.take().key, gestures.take().key, gestures.take().wheel], ["1", "2", 50]);
  assert.equal(gestures.pending, false);
});

/** Drags 10 pixels every `pause` milliseconds, and lifts after `wait` more. */
function flung(pause, wait) {
  const gestures = new Gestures();
  gestures.down(1, at(100), 0);
  for (let step = 1; step <= 8; step++) gestures.move(1, at(110 + 10 * step), pause * step);
  gestures.up(1, 0);
  gestures.fling(pause * 8 + wait);
  gestures.take();
  return gestures;
}

test("a quick drag runs on the same way, ever more slowly, and comes to rest", () => {
  const gestures = flung(10, 0);
  const steps = [];
  for (let ms = 96; gestures.pending; ms += 16) steps.push(gestures.take(ms).dragX);
  assert.ok(steps.length > 20 && steps.length < 120);
  assert.ok(steps.every((step, index) => step > 0 && (index === 0 || step < steps[index - 1])));
  assert.equal(gestures.take().dragging, false);
});

test("a slow drag, or one that rests before it lifts, stops where it is left", () => {
  assert.equal(flung(60, 0).pending, false);
  assert.equal(flung(10, 200).pending, false);
});

test("a finger that stops a moving page taps nothing", () => {
  const gestures = flung(10, 0);
  assert.equal(tap(gestures, at(300), 1000), null);
  assert.equal(gestures.pending, false);
  assert.deepEqual(tap(gestures, at(300), 2000), at(300));
});
