// Registers the service worker, and offers a newer build when it holds one.

import { element } from "./dom.js";

const LOOK_EVERY_MS = 3_600_000;

let ready = false;

/** Whether the worker has said that this copy holds a whole build. */
export const isReadyOffline = () => ready;

/** @param {() => void} onReadiness Called when isReadyOffline has changed. */
export function workOffline(onReadiness) {
  // There is none over plain HTTP, except on localhost.
  if (!("serviceWorker" in navigator)) return;
  const workers = navigator.serviceWorker;
  const offer = element("update", HTMLElement);
  /** "Later" holds until there is a newer build still. */
  let offered = "";
  const askForNewest = () => workers.controller?.postMessage("which-build");

  workers.addEventListener("message", ({ data }) => {
    if (data.accepted) return location.reload();
    if (data.newest !== offered) offer.hidden = data.newest === document.documentElement.dataset.build;
    offered = data.newest;
    if (ready === data.whole) return;
    ready = data.whole;
    onReadiness();
  });
  workers.addEventListener("controllerchange", askForNewest);
  workers.startMessages();
  askForNewest();

  element("update-now", HTMLElement).onclick = () => workers.controller?.postMessage("accept-update");
  element("update-later", HTMLElement).onclick = () => {
    offer.hidden = true;
  };
  workers.register("sw.js").catch((error) => console.warn("Adjutant will not work offline:", error));

  // A browser looks only when a page is opened, and an installed app may be left running for weeks.
  const look = async () => {
    if (document.hidden) return;
    askForNewest();
    await (await workers.getRegistration())?.update().catch(() => {});
  };
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);
  setInterval(look, LOOK_EVERY_MS);
}
