// A session's costliest mistakes, which its review leads with.

import { h, paragraph, smallPrint } from "../../lib/dom.js";
import { capitalised, dotted, suitsAsText } from "../../lib/format.js";
import { recentNotes } from "../../lib/preferences.js";
import { bigBlinds } from "../format.js";
import { gradeMark, gradeWord } from "../verdict.js";
import { retryUrl } from "./api.js";

const FEW = 5;
const BEFORE_TOTAL = / (?=\d+$)/;

/** @typedef {ListedMistake & {number: number}} Mistake */

/** How each retry went, by its address: "Solved" or "Answer seen". */
export const tried = recentNotes("tried", 1000);

/** @param {SessionDetail} session @returns {Mistake[]} */
export const costliest = ({ list }) =>
  list
    .flatMap(({ number, review }) => review?.mistakes.map((each) => ({ ...each, number })) ?? [])
    .sort((a, b) => b.loss_bb - a.loss_bb)
    .slice(0, FEW);

/** It says what was played and what that cost, but not what was better.
 * @param {string} id Of the session @param {Mistake} mistake */
export function mistakeRow(id, mistake) {
  const { number, phase, holding, played, loss_bb, grade, exact } = mistake;
  const href = retryUrl(id, mistake);
  const outcome = tried.get(href);
  return h(
    "li",
    { "data-grade": grade },
    h(
      "a.coach-card.mistake",
      { href },
      gradeMark(grade),
      h(
        "div",
        paragraph(h("b", played), ` with ${suitsAsText(holding).replace(BEFORE_TOTAL, "\u00a0")}`),
        h("p.mistake-cost", `${gradeWord(grade)}: cost ${bigBlinds(loss_bb)} big blinds`),
        smallPrint(dotted(`Hand ${number}`, capitalised(phase), !exact && "Estimate", outcome)),
      ),
      h("span", { class: outcome ? "button" : "button primary" }, "Try again"),
    ),
  );
}
