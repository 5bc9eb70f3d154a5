// Big blinds and chances as the coach writes them.

/** "1.40", or "+1.40" with `signed`; never "−0.00". @param {number} value */
export function bigBlinds(value, { signed = false, digits = 2 } = {}) {
  const places = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  const size = Math.abs(value).toLocaleString("en-US", places);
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

/** Never 0% for what can happen, nor 100% for what may not. @param {number} chance */
export function finePercent(chance, digits = 1) {
  if (chance === 0 || chance === 1) return `${100 * chance}%`;
  const least = 10 ** -digits;
  const shown = Math.min(Math.max(100 * chance, least), 100 - least);
  const sign = shown > 100 * chance ? "<" : shown < 100 * chance ? ">" : "";
  return `${sign}${shown.toFixed(digits)}%`;
}
