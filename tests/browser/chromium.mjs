import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** The same engine without the browser's windows, so it starts a profile sooner. It cannot install a page. */
const HEADLESS_SHELL = "chromium-headless-shell";

/** The browser that CHROMIUM names, or else the first on the PATH. */
export function chromiumOptions(names = NAMES) {
  const folders = process.env.PATH.split(path.delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? candidates.find((file) => existsSync(file));
  if (!executablePath) throw new Error("Install Chromium, or set CHROMIUM to its path.");
  return { executablePath };
}

/** Long enough for the next test of a file to take the browser over. */
const LINGER_MS = 250;

let shared;
let users = 0;
let closing;

/** A fresh profile in the browser that one file's tests share, and the function that ends it. */
export async function openProfile(options) {
  clearTimeout(closing);
  users++;
  shared ??= chromium.launch(chromiumOptions([HEADLESS_SHELL, ...NAMES]));
  const browser = await shared;
  const context = await browser.newContext(options);
  const close = async () => {
    await context.close();
    if (--users > 0) return;
    closing = setTimeout(() => {
      shared = undefined;
      browser.close();
    }, LINGER_MS);
  };
  return { context, close };
}
