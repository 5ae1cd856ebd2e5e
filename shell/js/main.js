// Checks the browser, loads the program and starts the page.

import load from "./adjutant_web.js";
import { showProblem } from "./cover.js";
import { canShare } from "./delivery.js";
import { element, reducedMotion } from "./dom.js";
import { erasesStorage, isInstalled, learnOfErasure } from "./installation.js";
import { Lab } from "./lab.js";
import { Page } from "./page.js";
import { hasPhotograph, loadPhotographs } from "./photographs.js";
import { encodePicture } from "./pictures.js";
import { offerBackup } from "./rescue.js";
import { play } from "./sound.js";
import { canSpeak, speak } from "./speech.js";
import { mendStorage, storage } from "./storage.js";
import { drawText, measureText } from "./system_text.js";
import { isReadyOffline, workOffline } from "./updates.js";

const dark = matchMedia("(prefers-color-scheme: dark)");

const lab = new Lab();

/** @type {import("./adjutant_web.js").Host} */
const host = {
  storage,
  lab,
  random: () => crypto.getRandomValues(new Uint32Array(1))[0],
  address: () => location.origin + location.pathname,
  prefersDark: () => dark.matches,
  prefersReducedMotion: () => reducedMotion.matches,
  worksOffline: () => "serviceWorker" in navigator,
  readyOffline: isReadyOffline,
  isInstalled,
  erasesStorage,
  measureText,
  drawText,
  canShare,
  canSpeak,
  speak,
  play,
  encodePicture,
  hasPhotograph,
  keepPhotographs: (ids) => page?.keepPhotographs(ids),
};

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/** @type {Page | undefined} */
let page;

async function main() {
  // Whatever goes wrong below, the cover then has a backup to offer.
  const mending = Promise.all([mendStorage().then(offerBackup), loadPhotographs()]);
  if (typeof WebAssembly !== "object" || !("Exception" in WebAssembly)) return; // index.html has said so.
  if (!hasWebGl2()) return showProblem("noGraphics");

  const module = await load({ canvas: element("canvas", HTMLCanvasElement) }).catch((cause) =>
    showProblem("notLoaded", { cause }),
  );
  if (!module) return;
  await Promise.all([mending, learnOfErasure()]);

  page = new Page(new module.Program(host));
  for (const preference of [dark, reducedMotion]) preference.addEventListener("change", () => page?.redraw());
  lab.onReply = (reply) => page?.takeFromLab(reply);
  page.start();
}

main()
  .catch((cause) => {
    showProblem("crashed", { cause });
    throw cause;
  })
  // Even after a failure, which a newer build may cure.
  .finally(() => workOffline(() => page?.redraw()));
