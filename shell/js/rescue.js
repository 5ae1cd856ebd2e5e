// Gets the saved battles out of a page that has stopped, with a fresh copy of the program.

import load from "./adjutant_web.js";
import { deliver } from "./delivery.js";
import { element } from "./dom.js";
import { storage } from "./storage.js";

/** The file is made beforehand, because a download must start within the click. With nothing stored there is none. */
export async function offerBackup() {
  const button = element("back-up", HTMLButtonElement);
  button.hidden = true;
  const file = await load({})
    .then((module) => module.backUp(storage))
    .catch(() => null);
  if (file) Object.assign(button, { hidden: false, onclick: () => deliver(file, "export") });
}

/** So that a battle which stops the page as it opens cannot do so at every visit. See imgui_ui/state/settings.cpp. */
export function startAtFirstScreen() {
  storage.erase("settings/on-screen");
}
