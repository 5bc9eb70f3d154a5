/** "1.40", or "+1.40" with `signed`; never "−0.00". @param {number} value */
export function bigBlinds(value, { signed = false, digits = 2 } = {}) {
  const size = Math.abs(value).toFixed(digits);
  if (Number(size) === 0) return size;
  return (value < 0 ? "−" : signed ? "+" : "") + size;
}

/** Rounded, but never to a certainty that it is not. @param {number} chance from 0 to 1 */
export function percent(chance) {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 1e-6) return "<1%";
  if (whole === 100 && chance < 1 - 1e-6) return ">99%";
  return `${whole}%`;
}
