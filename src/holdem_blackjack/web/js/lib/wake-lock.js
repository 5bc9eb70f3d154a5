// Keeps the screen on: by a wake lock where there is one, and elsewhere by playing a silent video.

import { GESTURES, h } from "./dom.js";
import { wakeVideo } from "./preferences.js";
import { SILENT_VIDEO } from "./silent-video.js";

/** Plain http has no wake lock. On an iPhone's home screen, it does nothing before iOS 18.4. */
export const needsWakeVideo = () => !navigator.wakeLock || navigator.standalone === true;

/** The parts of the page that want the screen on. @type {Set<unknown>} */
const wanting = new Set();
/** @type {((awake: boolean) => void) | undefined} */
let hold;

function update() {
  hold ??= needsWakeVideo() ? byVideo() : byWakeLock();
  hold(wanting.size > 0 && !document.hidden);
}

// Safari allows either way only in a gesture at first, so every gesture is another try.
for (const gesture of GESTURES) addEventListener(gesture, update);
document.addEventListener("visibilitychange", () => hold && update());

/** Returns a function that says whether the screen should stay awake.
 * @param {AbortSignal} [leaving] */
export function wakeLockSwitch(leaving) {
  /** @param {boolean} awake */
  function want(awake) {
    const isWanted = awake && !leaving?.aborted;
    if (isWanted === wanting.has(want)) return;
    if (isWanted) wanting.add(want);
    else wanting.delete(want);
    update();
  }

  leaving?.addEventListener("abort", () => want(false));
  return want;
}

function byWakeLock() {
  /** @type {WakeLockSentinel | null} */
  let lock = null;
  // Safari remembers that it granted one, so a lock is taken at the first tap even if unwanted.
  let wasGranted = false;
  let queue = Promise.resolve();

  /** @param {boolean} awake */
  async function set(awake) {
    if ((awake || !wasGranted) && (!lock || lock.released)) {
      lock = await navigator.wakeLock.request("screen");
      wasGranted = true;
    }
    if (!awake && lock && !lock.released) await lock.release();
  }

  // It is refused on a low battery.
  return (/** @type {boolean} */ awake) => {
    queue = queue.then(() => set(awake)).catch(() => {});
  };
}

/** WebKit keeps the screen on only for a video that has a sound track, is not muted and does not
 * loop. See `HTMLMediaElement::shouldDisableSleep` in its source. */
function byVideo() {
  const video = h("video.wake-video", {
    src: SILENT_VIDEO,
    playsinline: true,
    disableremoteplayback: true,
    "aria-hidden": "true",
    ontimeupdate: () => video.currentTime > video.duration / 2 && (video.currentTime = 0),
  });
  document.body.append(video);
  // A video that was loaded in a gesture may later be played without one.
  video.load();
  // Otherwise it would stop the player's music, and the game's sounds would ignore the silent switch.
  if (navigator.audioSession) navigator.audioSession.type = "ambient";

  return (/** @type {boolean} */ awake) => {
    if (awake && wakeVideo.isOn()) video.play().catch(() => {});
    else video.pause();
  };
}
