import { h, spoken } from "../../lib/dom.js";
import { bigBlinds } from "../words.js";

/** @param {number} value */
export const total = (value) => bigBlinds(value, { signed: true, digits: 1 });

/** @param {string} figure @param {boolean} meaningful */
export const greyedUnless = (figure, meaningful) =>
  h(
    "span",
    { class: meaningful ? "figure" : "figure greyed" },
    figure,
    !meaningful && spoken(" (means little so far)"),
  );

/** "+0.25 ± 0.40". @param {Winnings} winnings */
export function perHand({ bb_per_hand, ci95, meaningful }) {
  const margin = ci95 === null ? "" : ` ±\u00a0${bigBlinds(ci95)}`;
  return greyedUnless(bigBlinds(bb_per_hand, { signed: true }) + margin, meaningful);
}
