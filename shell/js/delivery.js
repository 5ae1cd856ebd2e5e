// The three ways out for a file: download, share sheet and clipboard.

/** @import { ExportedFile, Way } from "./adjutant_web.js" */

const TYPES = new Map([
  [".html", "text/html"],
  [".csv", "text/csv"],
  [".toml", "application/toml"],
]);

/** Safari reads the blob only once the user has confirmed the download. */
const DOWNLOAD_LIFETIME_MS = 600_000;

/**
 * Must be called within a click.
 * @param {ExportedFile} file
 */
export function download({ name, text }) {
  const link = document.createElement("a");
  const type = TYPES.get(name.slice(name.lastIndexOf("."))) ?? "text/plain";
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFETIME_MS);
}

/** @param {ExportedFile} file Android shares only a few types, and plain text is one. */
const shareData = ({ name, text }) => ({ files: [new File([text], name, { type: "text/plain" })] });

export const canShare = () => navigator.canShare?.(shareData({ name: "battle.txt", text: "battle" })) ?? false;

/** @param {string} text */
async function copy(text) {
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
 * Must be called within a click. What the browser will not share or copy is downloaded instead.
 * @param {ExportedFile} file
 * @param {Way} way
 * @returns {Promise<Way | null>} How it left, if it did.
 */
export async function deliver(file, way) {
  if (!file.name) return null;
  if (way !== "export") {
    try {
      await (way === "share" ? navigator.share(shareData(file)) : copy(file.text));
      return way;
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return null;
    }
  }
  download(file);
  return "export";
}
