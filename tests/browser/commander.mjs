// A player who knows only what the page shows, and who always presses the attack, so that battles are short.

import assert from "node:assert/strict";
import { openTablet } from "./harness.mjs";

/** The twins that lead towards an answer, of one kind: card, piece, target, cell, value, number, button, aside or primary. */
export const offered = (state, kind) =>
  state.twins.filter((twin) => twin.answer && twin.id.replace(/^map-/, "").startsWith(`${kind}-`));

export const twinById = (state, id) => state.twins.find((twin) => twin.id === id);

export const turnOf = (state) => Number(/^(?:Turn|Bound) (\d+)/.exec(twinById(state, "turn").name)[1]);

/** "3 48th Foot, British line infantry, 2 of 4" gives 2. Leaders have no strength. */
export const strengthOf = (twin) => Number(/, (\d+) of \d+/.exec(twin.name)?.[1] ?? Number.POSITIVE_INFINITY);

const isUnit = (twin) => Number.isFinite(strengthOf(twin));
export const least = (twins, measure) => twins.toSorted((a, b) => measure(a) - measure(b))[0];

/** In cells, as seen on the screen. */
export function distanceToEnemy(state, twin) {
  const atTop = (words) => /French|Roundheads|Warriors|Gauls/.test(words);
  const ours = atTop(state.question.split(":")[0]);
  const fights = (other) => isUnit(other) || /, (\d+ m[ae]n|value \d+),/.test(other.name);
  const enemies = state.twins.filter(
    (other) => other.id.startsWith("map-") && fights(other) && atTop(other.name) !== ours,
  );
  const pixels = enemies.map(({ centre }) => Math.hypot(centre.x - twin.centre.x, centre.y - twin.centre.y));
  return Math.min(...pixels) / twin.width;
}

function pieceToPick(state) {
  const units = offered(state, "piece").filter(
    (twin) => isUnit(twin) && !/No card orders|orders are used up|Has attacked|Is resupplying/.test(twin.name),
  );
  if (!/make your moves\.$/.test(state.question)) return least(units, (twin) => distanceToEnemy(state, twin));
  return units.find((twin) => !/artillery/i.test(twin.name) && distanceToEnemy(state, twin) > 1.2);
}

function cardToPlay(state) {
  const rank = (twin) =>
    [/Assault|Forward|Advance/, /Cent/, /Attack|Probe|Recon/, /./].findIndex((kind) => kind.test(twin.name));
  return least(offered(state, "card"), rank);
}

/** The twin to tap next. */
export function nextTap(state) {
  return (
    least(offered(state, "target"), strengthOf) ??
    least(offered(state, "cell"), (twin) => distanceToEnemy(state, twin) + (/Cannot fight/.test(twin.name) ? 1 : 0)) ??
    cardToPlay(state) ??
    pieceToPick(state) ??
    offered(state, "primary")[0] ??
    offered(state, "number").at(1) ??
    offered(state, "button")[0] ??
    state.twins.find((twin) => twin.answer) ??
    assert.fail(`Nothing in view answers "${state.question}"`)
  );
}

/** Plays until `reached(state)`, and returns that state. `inspect(state)` sees every state on the way. */
export async function playUntil(tablet, reached, { inspect, choose = nextTap, mostTaps = 900 } = {}) {
  for (let taps = 0; taps <= mostTaps; taps++) {
    const state = await tablet.state();
    await inspect?.(state);
    if (reached(state)) return state;
    assert.ok(!state.over, `The battle ended before ${reached}`);
    await tablet.tap(choose(state));
  }
  return assert.fail(`${mostTaps} taps did not reach ${reached}`);
}

/** The first twin that leads to an answer and whose name matches. */
export const answerNamed = (state, pattern) => state.twins.find((twin) => twin.answer && pattern.test(twin.name));

/** Returns a function that gives the first of some pieces that it has not yet given in this step of the turn. */
export function eachOnce() {
  const given = new Set();
  return (state, pieces) => {
    const keyOf = (twin) => `${twinById(state, "turn").name} ${Number.parseInt(twin.name, 10)}`;
    const next = pieces.find((twin) => !given.has(keyOf(twin)));
    if (next) given.add(keyOf(next));
    return next;
  };
}

export const asks = (pattern) => (state) => pattern.test(state.question);

/** The address of the small scenario. */
export const intro = (mode, seed = 1) => `?scenario=napoleonic-intro&mode=${mode}&seed=${seed}`;

export const civilWar = (mode, seed = 1) => `?scenario=ecw-intro&mode=${mode}&seed=${seed}`;

export const talavera = (mode, seed = 1) => `?scenario=talavera&mode=${mode}&seed=${seed}`;

/** Counts the taps made on a tablet from now on. */
export function countTaps(tablet) {
  const counter = { taps: 0 };
  const tap = tablet.tap.bind(tablet);
  tablet.tap = (wanted) => {
    counter.taps++;
    return tap(wanted);
  };
  return counter;
}

/** Opens a tablet with few pixels, because the tests draw without a graphics card. */
export const openSmall = (t, options) => openTablet(t, { deviceScaleFactor: 0.5, ...options });

/** Taps a control, after scrolling down to it if need be. */
export async function scrollAndTap(tablet, wanted) {
  const inView = () => tablet.find(wanted).catch(() => undefined);
  while (!(await inView())) await tablet.tap("Scroll down");
  await tablet.tap(wanted);
}

export async function taps(tablet, ...controls) {
  for (const wanted of controls) await scrollAndTap(tablet, wanted);
}

export async function type(tablet, wanted, text) {
  await scrollAndTap(tablet, wanted);
  await tablet.page.keyboard.press("Control+A");
  await tablet.page.keyboard.insertText(text);
  await tablet.settle();
}

export const said = async (tablet, id) => twinById(await tablet.state(), id).name;

/** For `prepare`: every battle has the same seed. */
export const withFixedSeeds = (context) =>
  context.addInitScript(() => {
    crypto.getRandomValues = (values) => values.fill(1);
  });

/** Starts a scenario from the first screen, after tapping these settings. Its seed is the same every time. */
export async function setUp(t, settings, { scenario = "napoleonic-intro", game, ...options } = {}) {
  const prepare = async (context) => {
    await options.prepare?.(context);
    await withFixedSeeds(context);
  };
  const tablet = await openSmall(t, { ...options, prepare });
  await taps(tablet, ...(game ? [game] : []), `set-up-${scenario}`, ...settings, "begin");
  return tablet;
}
