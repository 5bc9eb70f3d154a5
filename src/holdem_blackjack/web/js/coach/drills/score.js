import { fill, h } from "../../lib/dom.js";
import { bigBlinds } from "../words.js";
import { gradeMark, isMistake } from "../verdict.js";

const MARKS_SHOWN = 10;

/** The running score of one sitting. */
export function mountScore() {
  const words = h("p", { class: "score" }, "Lose as little as you can.");
  const marks = h("p", { class: "score-marks" });
  /** @type {Verdict[]} */
  const verdicts = [];

  /** @param {Verdict} verdict */
  function add(verdict) {
    verdicts.push(verdict);
    const right = verdicts.filter(({ grade }) => !isMistake(grade)).length;
    const lost = verdicts.reduce((sum, { loss_bb }) => sum + loss_bb, 0);
    fill(words, `${right} of ${verdicts.length} right · ${bigBlinds(lost)} big blinds lost`);
    fill(marks, ...verdicts.slice(-MARKS_SHOWN).map(({ grade }) => gradeMark(grade)));
  }

  return { words, marks, add };
}
