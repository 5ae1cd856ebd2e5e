// The three ways in for a file: picker, drop and paste.

import { takesText } from "./dom.js";
import { withoutPhotographs } from "./photographs.js";

/** Far above any real battle, and far below what would exhaust a tablet's memory. */
const MAX_FILE_MEGABYTES = 16;
/** Above a backup with all the photographs that a device can keep. */
const MAX_WITH_PHOTOGRAPHS = 256;
const TOO_LARGE = `That file is too large to be a battle: the limit is ${MAX_FILE_MEGABYTES} MB, or ${MAX_WITH_PHOTOGRAPHS} MB with its photographs.`;

/**
 * Bytes, because only the core can tell UTF-8 from what else a spreadsheet saves.
 * @param {Blob} file
 * @returns {Promise<{ bytes: Uint8Array } | { problem: string }>}
 */
export async function readBytes(file) {
  if (file.size > MAX_WITH_PHOTOGRAPHS * 1024 * 1024) return { problem: TOO_LARGE };
  try {
    const rest = await withoutPhotographs(file);
    if (rest.size > MAX_FILE_MEGABYTES * 1024 * 1024) return { problem: TOO_LARGE };
    return { bytes: new Uint8Array(await rest.arrayBuffer()) };
  } catch {
    return { problem: "That file could not be read. If it is kept in the cloud, download it and try again." };
  }
}

/**
 * @param {HTMLInputElement} picker
 * @param {(file: Blob) => void} receive
 */
export function onPicked(picker, receive) {
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    if (file) receive(file);
    // Otherwise choosing the same file again would be no change.
    picker.value = "";
  });
}

/**
 * @param {HTMLInputElement} picker It has no `accept` filter, because iPads grey out good files under one.
 * @param {(file: Blob) => void} receive
 */
export function onIncomingFile(picker, receive) {
  onPicked(picker, receive);

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const text = takesText(event.target) ? "" : event.dataTransfer?.getData("text/plain");
    const file = event.dataTransfer?.files[0] ?? (text && new Blob([text]));
    if (!file) return;
    event.preventDefault();
    receive(file);
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (event.target instanceof HTMLTextAreaElement) return;
    // A field is one line, and would lose the line breaks of a save.
    if (!text || (event.target instanceof HTMLInputElement && !text.trim().includes("\n"))) return;
    event.preventDefault();
    receive(new Blob([text]));
  });
}
