// What players who are apart do with the page.

import assert from "node:assert/strict";
import { nextTap, openSmall, playUntil, taps, twinById } from "./commander.mjs";

/** Its recovery phrase, and so its cards and its share of the dice, follow from the `seed`. */
export function openPlayer(t, seed, { prepare, ...options } = {}) {
  const withSeed = async (context) => {
    await prepare?.(context);
    await context.addInitScript((first) => {
      let state = first;
      crypto.getRandomValues = (values) => {
        state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
        return values.fill(state >>> 8);
      };
    }, seed);
  };
  return openSmall(t, { permissions: ["clipboard-read", "clipboard-write"], prepare: withSeed, ...options });
}

export const clipboard = (tablet) => tablet.page.evaluate(() => navigator.clipboard.readText());

export async function send(tablet) {
  await taps(tablet, "send", "copy-link");
  await tablet.tap("dismiss");
  return clipboard(tablet);
}

/** Follows a link, and cuts short any turn that it plays out. */
export async function follow(tablet, link) {
  await tablet.page.goto(link);
  await tablet.page.waitForFunction(
    () => !location.hash && (document.querySelector("[data-id=skip]") || !document.body.hasAttribute("data-busy")),
  );
  if (twinById(await tablet.state(), "skip")) await tablet.page.keyboard.press("s");
  await tablet.settle();
}

export const mustSend = (state) => state.over || /^Send your/.test(state.question);

export const playLetter = (tablet, choose = nextTap) => playUntil(tablet, mustSend, { choose });

/** Two who have taken their seats in the scenario. The host is to play. */
export async function openPair(t, scenario, options = {}) {
  const host = await openPlayer(t, 1, options);
  const guest = await openPlayer(t, 2, { site: host.site, ...options });
  await taps(host, `set-up-${scenario}`, "play-apart", "invite");
  await follow(guest, await send(host));
  await guest.tap("Take my seat");
  await follow(host, await send(guest));
  assert.match((await host.state()).question, /which card/);
  return [host, guest];
}
