// Whether the page is installed, and whether the browser will keep what it saves.

export const isInstalled = () =>
  Reflect.get(navigator, "standalone") === true || matchMedia("(display-mode: standalone)").matches;

/** Only WebKit has `standalone`, and not before Safari 17 on a Mac. */
const isWebKit = () => "standalone" in navigator || navigator.vendor === "Apple Computer, Inc.";

let erases = false;

/** Safari erases a tab's storage after seven days without a visit, unless it has agreed to keep it. */
export const erasesStorage = () => erases;

/** Call it before the first frame, so that the warning does not move the screen. */
export async function learnOfErasure() {
  erases = isWebKit() && !isInstalled() && !(await navigator.storage?.persisted?.().catch(() => false));
}
