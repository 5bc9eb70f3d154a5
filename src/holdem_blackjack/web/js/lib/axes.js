// The axes of charts.

const TICKS = 4;

/** Where a value lies from `low` to `high`, as a percentage for a coordinate.
 * @param {number} low @param {number} high */
export const scale = (low, high) => (/** @type {number} */ value) =>
  `${((100 * (value - low)) / (high - low)).toFixed(2)}%`;

/** A few round whole numbers in that range. @param {number} low @param {number} high */
export function ticks(low, high) {
  const least = Math.max((high - low) / (TICKS + 1), 1);
  const unit = 10 ** Math.floor(Math.log10(least));
  const step = unit * ([1, 2, 5].find((times) => times * unit >= least) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, n) => (first + n) * step);
}
