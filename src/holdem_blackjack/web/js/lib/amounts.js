// Amounts and lengths of time as people type them. Each reader gives the value meant, or throws
// an Error that calls the value `name`. This is the twin of model/amounts.py, and
// tests/data/amounts.json holds the two together.

const LARGEST = 1e15;
const LONGEST = 100;
const QUOTE_LENGTH = 60;

/** @type {Record<string, string>} */
const MARKS = { "−": "-", "’": "'", "‘": "'", "′": "'", "٬": ",", "،": ",", "٫": "." };
const NUMBER = new RegExp(
  String.raw`^(?<sign>[-+]?)(?<whole>\d*|[1-9]\d{0,2}(?<gap>[,. _'])(?:\d{2,3}\k<gap>)*\d{3})` +
    String.raw`(?:(?<point>[.,])(?<part>\d*))?(?:e(?<power>[-+]?\d{1,3})| ?(?<scale>[km]))?$`,
);
const EVEN_GROUPS = /^(\d*|\d{1,3}(\D\d{3})+|\d{1,2}(\D\d\d)+\D\d{3})$/; // The last is India's.
const TWO_WAYS = /^[-+]?[1-9]\d{0,2}([.,])\d{3}(?![\d.,])(.*)$/;
const MISCOUNTED = /^([1-9]\d*[.,]0{3,}|[1-9]\d{0,2},00?)$/; // A zero too many, or too few.
/** @type {Record<string, number>} */
const SCALES = { k: 3, m: 6 };
const CURRENCY = /^[$€£] ?| ?(?:[$€£]|chips?)$/g;

const SECONDS = { days: 86_400, hours: 3600, minutes: 60, seconds: 1, ms: 0.001 };
const FIGURE = String.raw`(\d+(?:[.,]\d+)*|[.,]\d+)`;
const UNITS = ["d|days?", "h|hrs?|hours?", "m|mins?|minutes?|'", "s|secs?|seconds?", "ms"];
const PARTS = UNITS.map((unit) => `(?:${FIGURE}[ -]?(?:${unit})(?![a-z])\\.?,? ?(?:and )?)?`);
const SPAN = new RegExp(`^${PARTS.join("")}(\\d{1,2})?$`);
const CLOCK_FACE = /^(\d{1,3}):([0-5]\d)(?::([0-5]\d))?$/;

/** @typedef {{least?: number, most?: number}} Limits */

/** A whole number, of chips or of anything else: "2,000", "2.000", "2k".
 * @param {string} name @param {string} typed @param {Limits} [limits] */
export function readAmount(name, typed, limits = {}) {
  const found = number(name, typed, plain(name, typed).replace(CURRENCY, ""), true);
  if (Number.isNaN(found) || found % 1)
    throw new Error(`${name} must be a whole number, not ${shown(typed)}`);
  return within(name, typed, found, limits);
}

/** A number that need not be whole, such as a percentage: "12.5", "12,5".
 * @param {string} name @param {string} typed @param {Limits} [limits] */
export function readNumber(name, typed, limits = {}) {
  const found = number(name, typed, plain(name, typed), false, limits.most);
  if (Number.isNaN(found)) throw new Error(`${name} must be a number, not ${shown(typed)}`);
  return within(name, typed, found, limits);
}

/** Whole minutes: "90", "90 min", "1h30", "1.5 hours", "1:30".
 * `short` is for a level or a break, where a clock's "20:00" is twenty minutes.
 * @param {string} name @param {string} typed @param {Limits & {short?: boolean}} [limits] */
export const readMinutes = (name, typed, limits = {}) =>
  within(name, typed, length(name, typed, "minutes", limits.short), limits, " minutes");

/** Whole seconds: "90", "90s", "1m30", "1:30".
 * @param {string} name @param {string} typed @param {Limits} [limits] */
export const readSeconds = (name, typed, limits = {}) =>
  within(name, typed, length(name, typed, "seconds"), limits, " seconds");

/** In lower case, with ASCII digits, marks and single spaces.
 * @param {string} name @param {string} typed */
function plain(name, typed) {
  if (typed.length > LONGEST) throw new Error(`${name} is too long to be a number`);
  const text = typed
    .replace(/\p{Nd}/gu, digitValue)
    .replace(/\p{Cf}/gu, "")
    .replace(/\p{No}/gu, "?") // Normalising would turn 10² into 102.
    .normalize("NFKC")
    .replace(/./g, (char) => MARKS[char] ?? char)
    .trim();
  if (!text) throw new Error(`${name} is empty`);
  return text.toLowerCase().replace(/\s+/g, " ");
}

/** Unicode keeps each script's digits in one run from 0 to 9. @param {string} digit */
function digitValue(digit) {
  const code = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - before - 1))) before += 1;
  return String(before % 10);
}

/** In "1.500" and "1,500" the mark may set off thousands or decimals. NaN if it is no number.
 * @param {string} name @param {string} typed @param {string} text @param {boolean} whole */
function number(name, typed, text, whole, most = LARGEST) {
  const both = TWO_WAYS.exec(text);
  if (both) {
    const [grouped, decimal] = [exact(text.replace(both[1], "")), exact(text)];
    if (!Number.isNaN(grouped) && !Number.isNaN(decimal)) {
      if (both[2].includes("e")) return decimal;
      if (whole && !both[2]) return grouped;
      if (!whole && (both[1] === "." || grouped > most)) return decimal;
      throw unclear(name, typed, `if the mark sets off thousands, write ${grouped}`);
    }
  }
  if (whole && MISCOUNTED.test(text)) {
    const [digits, zeros] = text.split(/[.,]/);
    throw unclear(name, typed, `write ${digits} or ${digits}${zeros.padEnd(3, "0")}`);
  }
  return exact(text);
}

/** A lone point or comma is taken for a decimal mark. @param {string} text */
function exact(text) {
  const { sign, whole, gap, point, part, power, scale } = NUMBER.exec(text)?.groups ?? {};
  if (!(whole || part) || !EVEN_GROUPS.test(whole) || (point && point === gap)) return NaN;
  const digits = whole.replace(/\D/g, "");
  return Number(`${sign}0${digits}.${part || 0}e${power ?? SCALES[scale] ?? 0}`) + 0;
}

/** @param {string} name @param {string} typed @param {"minutes" | "seconds"} unit */
function length(name, typed, unit, short = false) {
  const signed = plain(name, typed);
  const text = signed.replace(/^[-+]+/, "");
  const [face, span] = [CLOCK_FACE.exec(text), SPAN.exec(text)];
  let seconds = NaN;
  if (face) seconds = onClock(name, typed, face, unit, short);
  else if (span?.slice(1, -1).some(Boolean)) seconds = inUnits(name, typed, span);
  else if (!text.endsWith("m")) seconds = number(name, typed, text, true) * SECONDS[unit];
  if (Number.isNaN(seconds)) {
    const example = unit === "seconds" ? '30, "45s" or "2 min"' : '20, "45 min" or "1h30"';
    throw new Error(`${name} must be a length such as ${example}, not ${shown(typed)}`);
  }
  // In binary, 1.1 hours is a little over 66 minutes.
  const found = Number((seconds / SECONDS[unit]).toPrecision(15));
  if (found % 1) throw new Error(`${name} must be a whole number of ${unit}, not ${shown(typed)}`);
  return signed.startsWith("-") ? 0 - found : found;
}

/** In seconds. A number at the end is in the next smaller unit, as in "1h30".
 * @param {string} name @param {string} typed @param {string[]} span */
function inUnits(name, typed, span) {
  const [figures, rest] = [span.slice(1, -1), span.at(-1)];
  const sizes = Object.values(SECONDS);
  if (rest) {
    const last = figures.map(Boolean).lastIndexOf(true);
    if (sizes[last] < 60 || /\D/.test(figures[last]) || Number(rest) >= 60) return NaN;
    figures[last + 1] = rest;
  }
  return sizes.reduce(
    (total, size, index) => total + size * number(name, typed, figures[index] ?? "0", false),
    0,
  );
}

/** In seconds. Two figures are hours and minutes, or minutes and seconds.
 * @param {string} name @param {string} typed @param {string[]} face @param {string} unit
 * @param {boolean} short */
function onClock(name, typed, face, unit, short) {
  const [left, right, third] = face.slice(1).map((figure) => Number(figure ?? 0));
  const smaller = 60 * left + right;
  if (face[3]) {
    // A spreadsheet turns a typed 20:00 into 20:00:00.
    if (!(short && left >= 5)) return 60 * smaller + third;
  } else if (unit === "seconds" || (short && left >= 5 && !right)) return smaller;
  else if (short ? left === 0 || (left === 1 && right) : left <= 12) return 60 * smaller;
  throw new Error(`${name} is unclear as ${shown(typed)}, hours or minutes: write it in minutes`);
}

/** @param {string} name @param {string} typed @param {number} found @param {Limits} limits */
function within(name, typed, found, { least = 0, most = LARGEST }, unit = "") {
  if (least <= found && found <= most) return found;
  const [word, limit] = found > most ? ["most", most] : ["least", least];
  if (limit === 0 && word === "least")
    throw new Error(`${name} cannot be negative, as ${shown(typed)} is`);
  const bound = limit.toLocaleString("en-US") + (limit === 1 ? unit.slice(0, -1) : unit);
  throw new Error(`${name} must be at ${word} ${bound}, not ${shown(typed)}`);
}

/** @param {string} typed */
function shown(typed) {
  const text = typed.trim();
  return `"${text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}...` : text}"`;
}

/** @param {string} name @param {string} typed @param {string} advice */
const unclear = (name, typed, advice) =>
  new Error(`${name} is unclear as ${shown(typed)}: ${advice}`);
