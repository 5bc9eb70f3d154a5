import { h, setText } from "../lib/dom.js";
import { counted } from "../lib/format.js";

const TICK_MS = 250;
const HOUR_MS = 3_600_000;
const NEARLY_OVER_MS = 30_000;

/** The time, or the hands, left in a level or a break. @param {AbortSignal} [leaving] */
export function mountCountdown(leaving) {
  const element = h("span.countdown", { role: "timer" });
  /** @type {LevelClock | undefined} */
  let clock;
  let readAt = 0;
  /** @type {number | null} */
  let stoppedAt = null;

  function tick() {
    if (!clock) return;
    const elapsed = clock.running ? (stoppedAt ?? performance.now()) - readAt : 0;
    const left = clock.left_ms === null ? null : Math.max(0, clock.left_ms - elapsed);
    element.classList.toggle("low", clock.running && left !== null && left <= NEARLY_OVER_MS);
    element.classList.toggle("worded", left === null);
    element.classList.toggle("long", left !== null && left > HOUR_MS - 1000);
    setText(
      element,
      left === null ? counted(clock.hands_left ?? 0, "hand") : clockDigits(Math.ceil(left / 1000)),
    );
  }

  const ticking = setInterval(tick, TICK_MS);
  leaving?.addEventListener("abort", () => clearInterval(ticking));
  return {
    element,
    /** @param {LevelClock} reading @param {number} at when it came, by `performance.now()`
     * @param {number | null} [until] when the server went away */
    set(reading, at, until = null) {
      [clock, readAt, stoppedAt] = [reading, at, until];
      tick();
    },
    /** Show the last reading as it came, until the next. */
    stop() {
      stoppedAt = readAt;
      tick();
    },
  };
}

/** "4:05" or "1:04:05". @param {number} seconds */
export function clockDigits(seconds) {
  const parts = [Math.floor(seconds / 60) % 60, seconds % 60];
  if (seconds >= 3600) parts.unshift(Math.floor(seconds / 3600));
  return parts.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":");
}
