// The figures and the small drawings that the cards of statistics share.

import { dataRow, dataTable } from "../../ui/data-table.js";
import { h, srOnly, svg } from "../../lib/dom.js";
import { bigBlinds } from "../format.js";

/** @param {number} value */
export const total = (value) => bigBlinds(value, { signed: true, digits: 1 });

/** @param {string} figure @param {boolean} meaningful */
export const greyedUnless = (figure, meaningful) =>
  h(
    "span",
    { class: meaningful ? "figure" : "figure greyed" },
    figure,
    !meaningful && srOnly(" (means little so far)"),
  );

/** "+0.25 ± 0.40". @param {Winnings} winnings */
export function perHand({ bb_per_hand, ci95, meaningful }) {
  const margin = ci95 === null ? "" : ` ±\u00a0${bigBlinds(ci95)}`;
  return greyedUnless(bigBlinds(bb_per_hand, { signed: true }) + margin, meaningful);
}

/** "34.5 ± 12.0". @param {Cost} cost */
export function per100({ bb_per_100, ci95, meaningful }) {
  const margin = ci95 ? ` ±\u00a0${bigBlinds(ci95, { digits: 1 })}` : "";
  return greyedUnless(bigBlinds(bb_per_100, { digits: 1 }) + margin, meaningful);
}

/** A picture that repeats the words beside it. @param {string} name @param {...Node} shapes */
export const decoration = (name, ...shapes) =>
  svg("svg", { class: name, "aria-hidden": "true" }, ...shapes);

/** The first cell of each row is its heading.
 * @param {string} label @param {string[]} headings @param {Child[][]} rows */
export const table = (label, headings, rows) =>
  dataTable(headings, rows.map(dataRow), { class: "coach-table", "aria-label": label });
