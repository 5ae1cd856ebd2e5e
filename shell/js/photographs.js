// Keeps photographs in IndexedDB, and moves them in and out of files. The program knows only their ids.

import { ifReadInTime, resultOf, storeOpener } from "./database.js";
import { holdsEverything } from "./storage.js";

/**
 * @typedef {object} Photograph
 * @property {string} id
 * @property {Blob} base64 Of a JPEG. As a blob it can go into a file within a tap, without being read first.
 * @property {number} [unusedSince]
 */

/** So that a backup of them all is still a file that can be opened. */
const MOST_PHOTOGRAPHS = 600;
/** Long after any tab could undo the deleting of its battle. */
const UNUSED_KEPT_MS = 7 * 86_400_000;
/** As core/saves/photographs.hpp has it. */
const OPENING = "{PHOTOGRAPH:";
const BLOCK = /\{PHOTOGRAPH:([0-9a-f]{16}):([^{}]*)\}/g;
/** Round an id, as photograph_gap writes it. */
const GAP = "\u0001";

const photographStore = storeOpener("adjutant-photographs", "photographs", "id");

/** @type {Map<string, Photograph>} */
const kept = new Map();
/** @type {Map<string, Photograph>} Those of the last file, which has yet to be accepted. */
let arriving = new Map();

/** Also for what another tab has added. */
export async function loadPhotographs() {
  const stored = await ifReadInTime(photographStore("readonly").then((store) => resultOf(store.getAll())));
  for (const photograph of stored ?? []) kept.set(photograph.id, photograph);
}

/** @type {(changed: Photograph[], erased?: Photograph[]) => Promise<void>} */
async function write(changed, erased = []) {
  if (changed.length + erased.length === 0) return;
  const store = await photographStore("readwrite");
  for (const photograph of changed) store.put(photograph);
  for (const { id } of erased) store.delete(id);
  await new Promise((resolve, reject) => {
    store.transaction.oncomplete = resolve;
    store.transaction.onabort = () => reject(store.transaction.error);
  });
}

/** @param {string} id */
export const hasPhotograph = (id) => kept.has(id);

/**
 * @param {string} base64
 * @returns {Promise<{ id: string } | { problem: string }>}
 */
export async function addPhotograph(base64) {
  if (kept.size >= MOST_PHOTOGRAPHS) {
    return { problem: `This device can keep ${MOST_PHOTOGRAPHS} photographs. Deleted ones make room after a week.` };
  }
  const id = [...crypto.getRandomValues(new Uint8Array(8))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const photograph = { id, base64: new Blob([base64]) };
  try {
    await write([photograph]);
  } catch {
    return { problem: "The photograph was not kept, because this browser's storage is full or blocked." };
  }
  kept.set(id, photograph);
  return { id };
}

/** @param {string[]} ids Every one that a stored battle has. Rejects if a new one could not be stored. */
export async function keepPhotographs(ids) {
  const wanted = new Set(ids);
  const fresh = [...arriving.values()].filter(({ id }) => wanted.has(id) && !kept.has(id));
  for (const photograph of fresh) kept.set(photograph.id, photograph);
  const now = Date.now();
  const all = holdsEverything() ? [...kept.values()] : [];
  const changed = all.filter(({ id, unusedSince }) => wanted.has(id) === (unusedSince !== undefined));
  for (const photograph of changed) photograph.unusedSince = wanted.has(photograph.id) ? undefined : now;
  const erased = all.filter(({ unusedSince = now }) => unusedSince < now - UNUSED_KEPT_MS);
  for (const { id } of erased) kept.delete(id);
  write(changed, erased).catch(() => {});
  await write(fresh);
}

/**
 * @param {string} id
 * @returns {Promise<string>} Empty if it is not here.
 */
export async function photographUrl(id) {
  const base64 = await kept.get(id)?.base64.text();
  return base64 ? `data:image/jpeg;base64,${base64}` : "";
}

/**
 * @param {string} text Of a file that the program has made.
 * @returns {BlobPart[]}
 */
export const withPhotographs = (text) =>
  text.split(GAP).map((part, place) => (place % 2 === 0 ? part : (kept.get(part)?.base64 ?? "")));

/** For a backup that the program did not make. */
export const gapsForAllPhotographs = () =>
  [...kept.keys()].map((id) => `${OPENING}${id}:${GAP}${id}${GAP}}\n`).join("");

/** @type {(file: Blob) => Promise<string>} Unlike Blob.text, a FileReader also reads UTF-16. */
const textOf = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });

/**
 * Takes a file's photographs out of it, to be stored if the player accepts the rest.
 * @param {Blob} file
 * @returns {Promise<Blob>}
 */
export async function withoutPhotographs(file) {
  const text = await textOf(file);
  if (!text.includes(OPENING)) return file;
  arriving = new Map();
  const rest = text.replace(BLOCK, (_, id, base64) => {
    // Mail breaks lines, and quotes them.
    arriving.set(id, { id, base64: new Blob([base64.replace(/[^A-Za-z0-9+/=]/g, "")]) });
    return "";
  });
  return new Blob([rest]);
}
