// Registers the service worker, and offers a newer build when it holds one.

import { element } from "./dom.js";

export function workOffline() {
  // There is none over plain HTTP, except on localhost.
  if (!("serviceWorker" in navigator)) return;
  const workers = navigator.serviceWorker;
  const offer = element("update", HTMLElement);
  const askForNewest = () => workers.controller?.postMessage("which-build");

  workers.addEventListener("message", ({ data }) => {
    if (data.accepted) location.reload();
    else offer.hidden = data.newest === document.documentElement.dataset.build;
  });
  workers.addEventListener("controllerchange", askForNewest);
  workers.startMessages();
  askForNewest();

  element("update-now", HTMLElement).onclick = () => workers.controller?.postMessage("accept-update");
  element("update-later", HTMLElement).onclick = () => {
    offer.hidden = true;
  };
  workers.register("sw.js").catch((error) => console.warn("Adjutant will not work offline:", error));
}
