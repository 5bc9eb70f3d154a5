// Numbers, times and names as the page writes them.

const SUIT_SIGN = /[♠♥♦♣]/g;
const AS_TEXT_NOT_EMOJI = "$&\uFE0E";

const exact = new Intl.NumberFormat("en-US");
const rounded = new Intl.NumberFormat("en-US", {
  notation: "compact",
  maximumSignificantDigits: 3,
});

/** @param {number} amount */
export const chips = (amount) => exact.format(amount);

/** For the felt, where there is room for five digits. @param {number} amount */
export const shortChips = (amount) => shortBeside(amount, amount);

/** Shortened only if `larger` is, so that the two read alike.
 * @param {number} amount @param {number} larger */
export const shortBeside = (amount, larger) => (larger < 100_000 ? exact : rounded).format(amount);

/** @param {number} amount */
export const signed = (amount) =>
  (amount > 0 ? "+" : amount < 0 ? "−" : "") + chips(Math.abs(amount));

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${chips(count)} ${noun}${count === 1 ? "" : "s"}`;

/** "600 chips" or "1 point". @param {number} amount @param {{prizes_in: string}} settings */
export const prizeWords = (amount, { prizes_in }) => counted(amount, prizes_in.slice(0, -1));

const ordinals = new Intl.PluralRules("en-US", { type: "ordinal" });
/** @type {Partial<Record<Intl.LDMLPluralRule, string>>} */
const ORDINAL_ENDINGS = { one: "st", two: "nd", few: "rd" };

/** @param {number} place */
export const ordinal = (place) => chips(place) + (ORDINAL_ENDINGS[ordinals.select(place)] ?? "th");

/** Short facts on one line, without those that do not apply. @param {...unknown} facts */
export const dotted = (...facts) => facts.filter(Boolean).join(" · ");

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds >= 86_400) return counted(Math.round(seconds / 86_400), "day");
  if (seconds >= 3600) return counted(Math.round(seconds / 3600), "hour");
  if (seconds >= 120) return counted(Math.round(seconds / 60), "minute");
  return counted(Math.round(seconds), "second");
}

/** @param {number} unixSeconds */
export function ago(unixSeconds) {
  const seconds = Date.now() / 1000 - unixSeconds;
  return seconds < 120 ? "just now" : `${duration(seconds)} ago`;
}

/** In the viewer's own zone. @param {number} unixSeconds */
export const timeOfDay = (unixSeconds) =>
  new Date(1000 * unixSeconds).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });

/** As a date field holds it, in the viewer's own zone. @param {Date} date */
export const isoDay = (date) =>
  new Date(date.getTime() - 60_000 * date.getTimezoneOffset()).toISOString().slice(0, 10);

/** "at 19:30", with the day unless it is today. @param {number} unixSeconds */
export function atMoment(unixSeconds) {
  const moment = new Date(1000 * unixSeconds);
  const day = moment.toLocaleDateString([], { weekday: "long", day: "numeric", month: "long" });
  const isToday = moment.toDateString() === new Date().toDateString();
  return `${isToday ? "" : `on ${day} `}at ${timeOfDay(unixSeconds)}`;
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** "17", "soft 17", "bust 25" or "a Charlie". @param {Total} total */
export function totalInWords({ total, soft, bust, charlie }) {
  if (charlie) return "a Charlie";
  return `${bust ? "bust " : soft ? "soft " : ""}${total}`;
}

/** Not "You have 10", which beside a price reads as chips. @param {Total | null} total */
export const yourHand = (total) => (total ? `Your hand is ${totalInWords(total)}.` : "");

/** The first whole character, so that a flag or a joined emoji is not cut in two.
 * @param {string} name */
export function initial(name) {
  const first = Intl.Segmenter && new Intl.Segmenter().segment(name).containing(0)?.segment;
  return (first ?? [...name][0]).toUpperCase();
}

/** @param {string} text */
export const suitsAsText = (text) => text.replace(SUIT_SIGN, AS_TEXT_NOT_EMOJI);
