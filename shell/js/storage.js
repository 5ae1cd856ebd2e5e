// Local storage that never throws. It can be full, or blocked so that even naming it is an error.

/** @import { Store } from "./adjutant_web.js" */

/** Other sites on the same host share the storage. */
const PREFIX = "adjutant:";

/**
 * @template T
 * @param {() => T} action
 * @param {T} fallback
 */
function attempt(action, fallback) {
  try {
    return action();
  } catch {
    return fallback;
  }
}

/** @type {Store} */
export const storage = {
  read: (key) => attempt(() => localStorage.getItem(PREFIX + key), null),
  write: (key, value) =>
    attempt(() => {
      localStorage.setItem(PREFIX + key, value);
      return true;
    }, false),
  erase: (key) => attempt(() => localStorage.removeItem(PREFIX + key), undefined),
  keys: () =>
    attempt(() => Object.keys(localStorage), [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length))
      .sort(),
};

/** @param {() => void} listener Called when another tab has written or cleared our keys. */
export function onStorageChange(listener) {
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(PREFIX)) listener();
  });
}

let askedToPersist = false;

/** Asks the browser, once a visit, not to evict the saves. A refusal is usual, and nothing depends on the answer. */
export function askToPersist() {
  if (askedToPersist) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => false);
}
