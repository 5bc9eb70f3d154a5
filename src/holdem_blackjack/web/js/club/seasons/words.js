// How seasons and results are written.

import { h } from "../../lib/dom.js";
import { counted, dotted } from "../../lib/format.js";

const decimal = new Intl.NumberFormat("en-US", { maximumFractionDigits: 2 });
const days = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const names = new Intl.ListFormat("en-US");
const MOST_NAMED = 3;

/** @type {Record<Formula, {name: string, about: string}>} */
export const FORMULAS = {
  linear: {
    name: "Players beaten",
    about: "1 point for playing, and 1 for each player you beat. Nine players get 9, 8, 7 … 1.",
  },
  square_root: {
    name: "Square root",
    about: "10 × √(players ÷ place). Nine players get 30, 21.21, 17.32 … 10.",
  },
  logarithmic: {
    name: "Logarithmic",
    about: "10 × ln((players + 1) ÷ place). Nine players get 23.03, 16.09, 12.04 … 1.05.",
  },
  top_ten: {
    name: "Top ten",
    about: "25, 18, 15, 12, 10, 8, 6, 4, 2 and 1 for the first ten places, however many play.",
  },
};

/** @type {Record<RoomKind, {title: string, unit: string}>} */
export const TABLES = {
  tournament: { title: "Tournaments", unit: "Points" },
  cash: { title: "Cash games", unit: "Net BB" },
};

/** @param {number} value */
export const plain = (value) => decimal.format(value);

/** Points, or net big blinds with their sign. @param {RoomKind} kind @param {number} value */
export const figure = (kind, value) =>
  (value < 0 ? "−" : kind === "cash" && value > 0 ? "+" : "") + plain(Math.abs(value));

/** "12.5 points" or "+40 big blinds". @param {RoomKind} kind @param {number} value */
export function earned(kind, value) {
  const unit = kind === "cash" ? "big blind" : "point";
  return `${figure(kind, value)} ${unit}${Math.abs(value) === 1 ? "" : "s"}`;
}

/** A table's cell. @param {RoomKind} kind @param {number} value */
export const figureCell = (kind, value) =>
  h("td.net", { "data-sign": kind === "cash" && Math.sign(value) }, figure(kind, value));

/** @param {number} unixSeconds */
export const day = (unixSeconds) => days.format(1000 * unixSeconds).replaceAll(" ", "\u00a0");

/** @param {string[]} people */
export const listed = (people) =>
  people.length > MOST_NAMED ? counted(people.length, "player") : names.format(people);

/** @param {GameListing} game */
export const aboutGame = ({ played_at, kind, is_real_cards }) =>
  dotted(
    day(played_at),
    `${kind === "cash" ? "cash game" : "tournament"}${is_real_cards ? " with real cards" : ""}`,
  );

/** @param {GameListing} game */
export const gameBadges = ({ left_out, is_corrected, is_open }) =>
  [left_out && "left out", is_corrected && "corrected", is_open && "not ended"].flatMap((word) =>
    word ? [" ", h("span.badge.amended", word)] : [],
  );

/** @param {SeasonInfo} season */
export const scoringWords = ({ formula, best }) =>
  `${FORMULAS[formula].about}${best ? ` Your best ${counted(best, "result")} count${best === 1 ? "s" : ""}.` : ""}`;
