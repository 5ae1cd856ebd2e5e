// Looking at the map, and tapping on it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { asks, intro, offered, openSmall, playUntil, twinById } from "./commander.mjs";

const shifted = ({ x, y }, across, down = 0) => ({ x: x + across, y: y + down });
const assertNear = (actual, expected) => assert.ok(Math.abs(actual - expected) < 3, `${actual} is not ${expected}`);

test("pinch, drag and wheel move the map and answer nothing, and the fit button restores it", async (t) => {
  const tablet = await openSmall(t, { query: intro("map") });
  const before = await playUntil(tablet, asks(/make your moves/));
  const counter = () => tablet.find((twin) => twin.id.startsWith("map-") && twin.name.includes("48th Foot"));
  const fitted = await counter();

  const spot = fitted.centre;
  await tablet.swipe([shifted(spot, -40), shifted(spot, 40)], [shifted(spot, -80), shifted(spot, 80)]);
  const zoomed = await counter();
  assertNear(zoomed.width, fitted.width * 2);
  assertNear(zoomed.centre.x, spot.x);

  await tablet.swipe([zoomed.centre], [shifted(zoomed.centre, -120)]);
  const panned = await counter();
  assert.ok(panned.centre.x < zoomed.centre.x - 80);
  assertNear(panned.width, zoomed.width);

  await tablet.tap("fit");
  assert.deepEqual(await tablet.state(), before);

  await tablet.page.mouse.move(spot.x, spot.y);
  await tablet.page.mouse.wheel(0, -200);
  await tablet.page.waitForSelector('[data-id="fit"]');
  assert.ok((await counter()).width > fitted.width * 1.2);
});

test("a tap on something that is not on offer explains it, and answers nothing", async (t) => {
  const tablet = await openSmall(t, { query: intro("map") });
  const before = await playUntil(tablet, asks(/make your moves/));
  await tablet.tap((twin) => twin.id.startsWith("map-counter-") && twin.name.includes("95th Rifles"));
  const after = await tablet.state();
  assert.match(twinById(after, "explanation").name, /order/);
  assert.match(twinById(after, "inspected").name, /B6/);
  assert.deepEqual([after.question, after.answers], [before.question, before.answers]);
  await tablet.tap("inspect-1");
  await tablet.tap("Correct it");
  await tablet.find("Strength: 3");
});

test("a unit and the leader in its hex can each be tapped", async (t) => {
  const tablet = await openSmall(t, { query: intro("map") });
  const named = (state, name) => offered(state, "piece").find((twin) => twin.name.includes(name));
  const state = await playUntil(tablet, (now) => /order/.test(now.question) && named(now, "General Ruffin"));
  for (const name of ["General Ruffin", "96e Ligne"]) {
    await tablet.tap(named(state, name));
    await tablet.tap(`Undo the order to ${name}`);
  }
  assert.equal((await tablet.state()).answers, state.answers);
});

test("a move that is still being drawn does not hold up the next tap", async (t) => {
  const tablet = await openSmall(t, { query: intro("map"), reducedMotion: "no-preference" });
  const before = await playUntil(tablet, asks(/make your moves/));
  await tablet.tap(offered(before, "piece")[0]);
  const [hex] = offered(await tablet.state(), "cell");
  await tablet.tap(hex);
  const mover = offered(before, "piece")[0].name.split(",")[0];
  assert.deepEqual((await tablet.find((twin) => twin.name.startsWith(mover))).centre, hex.centre);
  await tablet.tap("undo");
  assert.equal((await tablet.state()).answers, before.answers);
});
