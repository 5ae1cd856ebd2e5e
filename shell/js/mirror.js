// A copy of local storage in IndexedDB. Browsers write local storage to disk late, so a crash can lose a minute of play.

import { resultOf, storeOpener } from "./database.js";

/**
 * The last change to one key.
 * @typedef {object} Change
 * @property {string} key
 * @property {string | null} value Null when the key was erased.
 * @property {number} revision Later changes have higher ones.
 */

const changesStore = storeOpener("adjutant", "changes", "key");

/** @returns {Promise<Change[]>} Oldest first. */
export async function mirroredChanges() {
  const changes = await resultOf((await changesStore("readonly")).getAll());
  return changes.sort((a, b) => a.revision - b.revision);
}

/** @type {Map<string, Change>} */
const unwritten = new Map();

/** All or none, so the copy is whole at every moment, as local storage is. What fails goes again with the next. */
async function writeChanges() {
  const store = await changesStore("readwrite");
  const changes = [...unwritten.values()];
  for (const change of changes) store.put(change);
  store.transaction.oncomplete = () => {
    for (const change of changes) if (unwritten.get(change.key) === change) unwritten.delete(change.key);
  };
}

let due = false;

/** @param {Change} change It is written with all the others that the running task makes. */
export function mirror(change) {
  unwritten.set(change.key, change);
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    // Local storage is the store, and has said whether it took the change.
    writeChanges().catch(() => {});
  });
}

/** @param {Change[]} changes */
export async function forget(changes) {
  const store = await changesStore("readwrite");
  for (const { key, revision } of changes) {
    const present = await resultOf(store.get(key));
    if (present?.revision === revision) store.delete(key);
  }
}
