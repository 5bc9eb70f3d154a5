/** Returns a function that says whether the screen should stay awake.
 * @param {AbortSignal} [leaving] */
export function wakeLockSwitch(leaving) {
  let wanted = false;
  /** @type {Promise<WakeLockSentinel | null> | undefined} */
  let wakeLock;

  function hold() {
    wakeLock?.then((lock) => lock?.release());
    const needed = wanted && !document.hidden && !leaving?.aborted;
    // Missing over plain http, and refused on a low battery.
    wakeLock = needed ? navigator.wakeLock?.request("screen").catch(() => null) : undefined;
  }

  document.addEventListener("visibilitychange", hold, { signal: leaving });
  leaving?.addEventListener("abort", hold);
  return (/** @type {boolean} */ awake) => {
    if (awake === wanted) return;
    wanted = awake;
    hold();
  };
}
