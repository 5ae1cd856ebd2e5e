// What the tests of campaigns share.

import { said, taps, twinById, withFixedSeeds } from "./commander.mjs";
import { openTablet } from "./harness.mjs";

export async function beginCampaign(t, settings = [], options = {}) {
  const tablet = await openTablet(t, { prepare: withFixedSeeds, deviceScaleFactor: 0.5, ...options });
  await taps(tablet, "begin-campaign-intro", ...settings, "begin-campaign");
  return tablet;
}

export const TWO_PEOPLE = ["French: Person"];

/** Both sides make for Santa Rita, and always give battle. It stops at a battle, or at the end. */
export async function marchToBattle(tablet) {
  const wanted = ["lift-cover", "give-battle", "march-santa-rita", "march-fuentes", "march-torre", "rest"];
  for (let state = await tablet.state(); !state.over && !twinById(state, "on-map"); state = await tablet.state()) {
    const holdsIt = /Rest at Santa Rita/.test(twinById(state, "rest")?.name);
    await tablet.tap(holdsIt ? "rest" : wanted.find((id) => twinById(state, id)));
  }
}

export const day = async (tablet) => Number(/Day (\d+)/.exec(await said(tablet, "screen-title"))[1]);
