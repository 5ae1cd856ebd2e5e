// The three ways out for a file: download, share sheet and clipboard.

import { withPhotographs } from "./photographs.js";

/** @import { ExportedFile, Way } from "./adjutant_web.js" */

const TYPES = new Map([
  [".html", "text/html"],
  [".csv", "text/csv"],
  [".png", "image/png"],
  [".toml", "application/toml"],
]);

/** Safari reads the blob only once the user has confirmed the download. */
const DOWNLOAD_LIFETIME_MS = 600_000;

/** An app on an iPad's Home Screen starts a download, and then saves nothing. */
const canDownload = () => Reflect.get(navigator, "standalone") !== true;

/** @param {string} name */
const typeOf = (name) => TYPES.get(name.slice(name.lastIndexOf("."))) ?? "text/plain";

/** @type {(file: ExportedFile) => BlobPart[]} */
const contentsOf = ({ name, text }) =>
  typeOf(name) === "image/png"
    ? [Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))]
    : withPhotographs(text);

/** @param {ExportedFile} file */
function download(file) {
  const { name } = file;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(contentsOf(file), { type: typeOf(name) }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFETIME_MS);
}

/** @param {ExportedFile} file Android shares only a few types, and plain text is one. */
const shareData = (file) => ({
  files: [new File(contentsOf(file), file.name, { type: canDownload() ? "text/plain" : typeOf(file.name) })],
});

export const canShare = () => navigator.canShare?.(shareData({ name: "battle.txt", text: "battle" })) ?? false;

/** @param {ExportedFile} file */
async function copy(file) {
  const { text, plain } = file;
  if (plain) {
    const rich = new Blob(contentsOf(file), { type: "text/html" });
    return navigator.clipboard.write([
      new ClipboardItem({ "text/html": rich, "text/plain": new Blob([plain], { type: "text/plain" }) }),
    ]);
  }
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  // Plain HTTP has no clipboard, but may still copy a selection.
  const area = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  document.body.append(area);
  area.select();
  const copied = document.execCommand("copy");
  area.remove();
  if (!copied) throw new Error("Nothing was copied");
}

/**
 * Must be called within a click. What the browser will not share or copy is downloaded instead, where that works.
 * @param {ExportedFile} file
 * @param {Way} asked
 * @returns {Promise<Way | "cancelled" | "failed">} How it left, if it did.
 */
export async function deliver(file, asked) {
  if (!file.name) return "cancelled";
  const way = asked === "export" && !canDownload() ? "share" : asked;
  if (way !== "export") {
    try {
      await (way === "share" ? navigator.share(file.isLink ? { url: file.text } : shareData(file)) : copy(file));
      return way;
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return "cancelled";
      if (!canDownload()) return "failed";
    }
  }
  download(file);
  return "export";
}
