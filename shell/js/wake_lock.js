// Keeps the screen on during a battle, where the browser allows it.

let wanted = false;
/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;

function renew() {
  lock?.then((sentinel) => sentinel?.release());
  const possible = "wakeLock" in navigator && document.visibilityState === "visible";
  // A browser refuses when the battery is low, and play goes on without.
  lock = wanted && possible ? navigator.wakeLock.request("screen").catch(() => null) : null;
}

// The browser drops the lock whenever the page is hidden.
document.addEventListener("visibilitychange", renew);

// Safari grants it only after a gesture, which a battle resumed by a reload has not had.
addEventListener("pointerup", async () => {
  if (wanted && (await lock)?.released !== false) renew();
});

/** @param {boolean} awake */
export function keepAwake(awake) {
  if (awake === wanted) return;
  wanted = awake;
  renew();
}
