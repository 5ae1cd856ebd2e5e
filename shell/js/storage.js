// Local storage that never throws. It can be full, or blocked so that even naming it is an error.

import { ifReadInTime } from "./database.js";
import { forget, mirror, mirroredChanges } from "./mirror.js";

/** @import { Store } from "./adjutant_web.js" */
/** @import { Change } from "./mirror.js" */

/** Other sites on the same host share the storage. */
const PREFIX = "adjutant:";
/** That of the last change which local storage holds. It is a time, so that it rises even after storage is emptied. */
const REVISION = "revision";
/** By then local storage has long been written to disk, and the mirror need not remember that a key was erased. */
const ERASURE_KEPT_MS = 86_400_000;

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

/** @type {Store["read"]} */
const read = (key) => attempt(() => localStorage.getItem(PREFIX + key), null);

/** @type {(key: string, value: string | null) => boolean} */
const store = (key, value) =>
  attempt(() => {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    return true;
  }, false);

const storedRevision = () => Number(read(REVISION)) || 0;
/** False where it is blocked, or has been emptied and not yet mended. */
export const holdsEverything = () => storedRevision() > 0;

let lastRevision = 0;
/** With no revision, local storage is new or has been emptied. It must not claim one until the mirror has been read. */
let isNew = false;

/** @type {(key: string, value: string | null) => void} */
function record(key, value) {
  lastRevision = Math.max(Date.now(), storedRevision() + 1, lastRevision + 1);
  if (isNew || storedRevision() > 0) store(REVISION, String(lastRevision));
  isNew = false;
  mirror({ key, value, revision: lastRevision });
}

/** @type {Store} */
export const storage = {
  read,
  write(key, value) {
    const taken = store(key, value);
    if (taken) record(key, value);
    return taken;
  },
  erase(key) {
    if (read(key) !== null && store(key, null)) record(key, null);
  },
  keys: () =>
    attempt(() => Object.keys(localStorage), [])
      .filter((key) => key.startsWith(PREFIX) && key !== PREFIX + REVISION)
      .map((key) => key.slice(PREFIX.length))
      .sort(),
};

/**
 * Makes again the changes that local storage has missed. In their order, so that it is whole if one is refused.
 * @param {Change[]} changes
 */
function catchUp(changes) {
  const reached = storedRevision();
  return changes
    .filter(({ revision }) => revision > reached)
    .every(({ key, value, revision }) => store(key, value) && store(REVISION, String(revision)));
}

/** Mends each of local storage and its mirror from the other. Call it before anything is read. */
export async function mendStorage() {
  const changes = await ifReadInTime(mirroredChanges());
  if (!changes || !catchUp(changes)) return;
  const mirrored = new Map(changes.map(({ key, value }) => [key, value]));
  isNew = storedRevision() === 0;
  for (const key of new Set([...storage.keys(), ...mirrored.keys()])) {
    if (read(key) !== mirrored.get(key)) record(key, read(key));
  }
  const stale = changes.filter(({ value, revision }) => value === null && revision < Date.now() - ERASURE_KEPT_MS);
  if (stale.length > 0) forget(stale).catch(() => {});
}

/** @param {() => void} listener Called when another tab has written or cleared our keys. */
export function onStorageChange(listener) {
  addEventListener("storage", ({ key }) => {
    if (key === null || (key.startsWith(PREFIX) && key !== PREFIX + REVISION)) listener();
  });
}

let askedToPersist = false;

/** Asks the browser, once a visit, not to evict the saves. A refusal is usual, and nothing depends on the answer. */
export function askToPersist() {
  if (askedToPersist) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => false);
}
