// Renders assets/icons/icon.svg as the PNG files that launchers need: node tools/icons.mjs
// It needs ImageMagick, whose small palette makes them a quarter of the size.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { launchChromium } from "../tests/browser/chromium.mjs";

const icons = new URL("../assets/icons/", import.meta.url);
const svg = await readFile(new URL("icon.svg", icons), "utf8");
const browser = await launchChromium();
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:0;line-height:0">${svg}`);
  const file = fileURLToPath(new URL(`icon-${size}.png`, icons));
  const palette = ["-strip", "+dither", "-colors", "24", "-define", "png:compression-level=9"];
  execFileSync("convert", ["png:-", ...palette, `PNG8:${file}`], { input: await page.screenshot() });
}
await browser.close();
