// Gets the saved battles out of a page whose program has stopped, or will not start. It needs nothing but JavaScript.

import { deliver } from "./delivery.js";
import { element } from "./dom.js";
import { gapsForAllPhotographs } from "./photographs.js";
import { storage } from "./storage.js";

/** As core/saves/backup.cpp reads it. */
const HEADING = "Adjutant backup, unpacked";

/** All that the program stores is ASCII, and one spoilt value must not make the whole backup unreadable. */
function storedItems() {
  /** @param {string} key */
  const isOfDeletedBattle = (key) => storage.read(key.replace(/[^/]*$/, "discarded")) !== null;
  return storage
    .keys()
    .map((key) => ({ key, value: storage.read(key) ?? "" }))
    .filter(({ key, value }) => !isOfDeletedBattle(key) && /^[ -~]*$/.test(key + value));
}

export function offerBackup() {
  const backUp = () => {
    const text = `${HEADING}\n${JSON.stringify({ backup: storedItems() })}\n${gapsForAllPhotographs()}`;
    return deliver({ name: "Adjutant-backup.adjutant.txt", text }, "export");
  };
  Object.assign(element("back-up", HTMLButtonElement), { hidden: storedItems().length === 0, onclick: backUp });
}

/** So that a battle which stops the page as it opens cannot do so at every visit. See imgui_ui/state/settings.cpp. */
export function startAtFirstScreen() {
  storage.erase("settings/on-screen");
  storage.erase("settings/campaign-on-screen");
}
