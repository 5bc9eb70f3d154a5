/**
 * Where a turn's clock stands, `elapsed` milliseconds after the server described it.
 * @param {TurnClock} clock @param {number} elapsed
 */
export function readClock({ seconds, left_ms, bank_ms }, elapsed) {
  const banking = elapsed >= left_ms && bank_ms > 0;
  const left = Math.max(0, left_ms - elapsed + (banking ? bank_ms : 0));
  return {
    banking,
    seconds: Math.ceil(left / 1000),
    fraction: Math.min(1, left / (banking ? bank_ms : seconds * 1000)),
  };
}

/** @typedef {ReturnType<typeof readClock>} ClockReading */
