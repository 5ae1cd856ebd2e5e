// The lab on the page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { openSmall, scrollAndTap, twinById } from "./commander.mjs";
import { FULL } from "./harness.mjs";

const TERMINAL = process.env.ADJUTANT ?? fileURLToPath(new URL("../../build/adjutant", import.meta.url));

const shown = (tablet, id) => tablet.page.locator(`[data-id=${id}]`).waitFor({ timeout: 300_000 });

test("two versions are compared in workers, offline, with the terminal's result", async (t) => {
  const tablet = await openSmall(t);
  await tablet.readyForOffline();
  await tablet.page.context().setOffline(true);
  for (const wanted of ["game-ecw", "set-up-ecw-intro", "to-lab", "How many: 50", "Try: Two sets", "Apreset-1"]) {
    await scrollAndTap(tablet, wanted);
  }
  await tablet.tap("lab-run");
  await shown(tablet, "lab-conclusions");
  await tablet.settle();
  const state = await tablet.state();
  const words = ["lab", "ecw-intro", "--games", "50", "--preset", "2.67", "--versus-preset", "2.68"];
  const expected = JSON.parse(execFileSync(TERMINAL, words));
  assert.equal(twinById(state, "lab-conclusions").name, expected.conclusions.join(" "));
  assert.equal(twinById(state, "figure-wins-0").name, expected.figures["wins-0"].words);

  await tablet.tap("lab-typical-1");
  await tablet.page.waitForFunction(() => document.body.hasAttribute("data-over"));
  await tablet.tap("menu");
  assert.match(await tablet.text(), new RegExp(`seed ${expected.sets[1].typical_seed} \\(2.68\\)`));
});

test("a long run shows its progress, and keeps what it has when stopped", async (t) => {
  const tablet = await openSmall(t);
  for (const wanted of ["lab", "lab-scenario-talavera", "How many: 2,000", "lab-run"])
    await scrollAndTap(tablet, wanted);
  await tablet.page.getByText(/^[1-9]\d* of 2000 battles played/).waitFor();
  const closing = tablet.page.workers().map((worker) => new Promise((closed) => worker.once("close", closed)));
  await tablet.tap("lab-stop");
  await Promise.all(closing);
  const played = Number.parseInt(twinById(await tablet.state(), "lab-played").name, 10);
  assert.ok(played > 0 && played < 2000);
  assert.equal(tablet.page.workers().length, 0);
});

test("the Umpire's battles run in the lab", { skip: !FULL }, async (t) => {
  const tablet = await openSmall(t);
  for (const wanted of ["game-umpire", "set-up-umpire-intro", "to-lab", "How many: 50", "lab-run"])
    await scrollAndTap(tablet, wanted);
  await shown(tablet, "lab-conclusions");
  await tablet.settle();
  const expected = JSON.parse(execFileSync(TERMINAL, ["lab", "umpire-intro", "--games", "50"]));
  assert.equal(twinById(await tablet.state(), "lab-conclusions").name, expected.conclusions.join(" "));
});
