// Reads cues and results aloud, where the browser can.

const LANGUAGE = "en-GB";

let wanted = false;
let unlocked = false;

export const canSpeak = () => Boolean(window.speechSynthesis && window.SpeechSynthesisUtterance);

// Safari stays silent until something has been said within a tap, and a frame always comes after one. A drag does not
// count, so it is tried at every release until an utterance has really begun.
addEventListener("pointerup", () => {
  if (!wanted || unlocked) return;
  speechSynthesis.speak(utteranceOf(""));
});

/** @param {string} words */
function utteranceOf(words) {
  const utterance = new SpeechSynthesisUtterance(words);
  utterance.onstart = () => {
    unlocked = true;
  };
  return utterance;
}

/** A voice on the device needs no signal, and sends the battle to no server. */
function localVoice() {
  const voices = speechSynthesis.getVoices().filter((voice) => voice.localService && voice.lang.startsWith("en"));
  return voices.find((voice) => voice.lang === LANGUAGE) ?? voices[0] ?? null;
}

/** @param {string} words They replace whatever is still being said, so that speech never lags behind play. */
export function speak(words) {
  if (!canSpeak()) return;
  wanted = true;
  const utterance = utteranceOf(words);
  utterance.lang = LANGUAGE;
  utterance.voice = localVoice();
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}
