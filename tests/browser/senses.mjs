// Stand-ins for what a test cannot hear or wait for. Each `prepare` is for openTablet.

/** Records what the page says. */
export const listen = (context) =>
  context.addInitScript(() => {
    window.said = [];
    const speak = ({ text }) => text && window.said.push(text);
    Object.defineProperty(window, "speechSynthesis", { value: { speak, cancel() {}, getVoices: () => [] } });
  });

/** What it has said since this was last asked. */
export const said = (tablet) => tablet.page.evaluate(() => window.said.splice(0));

/** Gives the page a clock that `wait` can move on, across reloads too. */
export const ownClock = (context) =>
  context.addInitScript(() => {
    const now = Date.now;
    Date.now = () => now() + Number(window.name) * 60_000;
  });

export const wait = (tablet, minutes) =>
  tablet.page.evaluate((more) => {
    window.name = String(Number(window.name) + more);
  }, minutes);

/** The time passes while the page is closed. */
export async function reopenAfter(tablet, minutes) {
  const then = minutes + Number(await tablet.page.evaluate(() => window.name));
  await tablet.page.addInitScript((name) => Object.assign(window, { name }), String(then));
  await tablet.reload();
}

/** The tablet's screen goes off, or comes back on. */
export async function setHidden(tablet, hidden) {
  await tablet.page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
  await tablet.settle();
}
