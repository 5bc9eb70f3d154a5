// What the coach makes of one decision.

import { dataTable } from "../ui/data-table.js";
import { h, paragraph, srOnly } from "../lib/dom.js";
import { suitsAsText } from "../lib/format.js";
import { bigBlinds, percent } from "./format.js";
import { explorerLink } from "./lookup/address.js";

/** The marks are those of chess annotation. */
const GRADES = {
  forced: { mark: "·", word: "The only move" },
  best: { mark: "✓", word: "Best play" },
  fine: { mark: "≈", word: "Fine" },
  unclear: { mark: "~", word: "Hard to tell" },
  inaccuracy: { mark: "?!", word: "Inaccuracy" },
  mistake: { mark: "?", word: "Mistake" },
  blunder: { mark: "??", word: "Blunder" },
};

/** Each has a pattern of its own, so that colour is never needed. */
const OUTCOMES = { loses: "You win", ties: "Tie", wins: "You lose", mixed: "Could go either way" };

/** Less than this gets neither a figure nor a place in the key. */
const NEGLIGIBLE = 0.005;

/** @param {VerdictView["grade"]} grade */
export const isMistake = (grade) => ["inaccuracy", "mistake", "blunder"].includes(grade);

/** @param {VerdictView["grade"]} grade */
export const gradeWord = (grade) => GRADES[grade].word;

/** A small sign that stands beside the grade's word. @param {VerdictView["grade"]} grade */
export const gradeMark = (grade) =>
  h("span.grade", { "data-grade": grade, "aria-hidden": "true" }, GRADES[grade].mark);

/** @param {AssessmentView} assessment @param {string} action */
export const labelOf = ({ actions }, action) =>
  actions.find((weighed) => weighed.action === action)?.label ?? action;

/** @param {AssessmentView | VerdictView} verdict */
export function verdictPanel(verdict) {
  const graded = "grade" in verdict ? verdict : null;
  const head = h(
    "div.verdict-head",
    graded && gradeMark(graded.grade),
    h(
      "div",
      h("h2", graded ? title(graded) : labelOf(verdict, verdict.best)),
      paragraph(suitsAsText(graded ? cost(graded) : `The coach’s choice with ${verdict.holding}.`)),
    ),
    !verdict.exact && h("span.estimate", "Estimate"),
  );
  const body = h(
    "div.verdict-body",
    h("p.verdict-why", suitsAsText(verdict.why)),
    actionTable(verdict, graded),
    h("p.verdict-assumes", verdict.assumes),
    verdict.rivals.length > 0 && likelyTotals(verdict),
  );
  const attributes = { "aria-label": "Verdict", "data-grade": graded?.grade };
  const notes = h("p.verdict-note", note(verdict));
  return h("section.verdict-panel", attributes, head, body, notes, graded && explorerLink(graded));
}

/** Where the values are unsure, no play can be called the best. @param {VerdictView} verdict */
const title = ({ grade, certainty }) =>
  grade === "best" && certainty === "unsure" ? "A fair choice" : gradeWord(grade);

/** @param {VerdictView} verdict */
function cost(verdict) {
  const played = `${labelOf(verdict, verdict.played)} with ${verdict.holding}`;
  const best = labelOf(verdict, verdict.best);
  if (verdict.grade === "unclear")
    return `${played}: not counted as a mistake. Coach’s choice: ${best}.`;
  if (verdict.grade === "forced") return `${played}.`;
  if (verdict.grade === "fine") return `${played}: next to nothing lost.`;
  if (verdict.grade === "best") return `${played}: no better play found.`;
  return `${played}: cost ${bigBlinds(verdict.loss_bb)} BB. Best: ${best}.`;
}

/** @param {AssessmentView} assessment @param {VerdictView | null} graded */
function actionTable({ actions, best: usual }, graded) {
  const played = graded?.played;
  const best = graded?.grade === "best" ? played : usual;
  const rows = actions.map(({ action, label, chance, value_bb }) => {
    const bar = h("span.mix-bar");
    bar.style.setProperty("--share", String(chance));
    const tags = [action === played && "played", action === best && "best"].map(
      (tag) => tag && h("small", { class: `tag-${tag}` }, srOnly(", "), tag),
    );
    return h(
      "tr",
      { "data-played": action === played },
      h("th", { scope: "row" }, label, " ", ...tags),
      h("td", h("span.mix", bar, percent(chance))),
      h("td", bigBlinds(value_bb, { signed: true })),
    );
  });
  return dataTable(["Action", "Coach plays", "Value, BB"], rows, { class: "verdict-actions" });
}

/** @param {AssessmentView} assessment */
function note({ exact }) {
  const values = "Values are the big blinds (BB) that you win from here on, on average.";
  return exact ? values : `${values} They are estimates, as this spot is not solved exactly.`;
}

/** A bar chart for each rival, over one key. @param {AssessmentView} assessment */
function likelyTotals({ rivals, phase }) {
  // One card is not yet a hand to compare with theirs.
  const compared = phase !== "round 1";
  const bars = rivals.flatMap((rival) => rival.bars).filter((bar) => bar.chance >= NEGLIGIBLE);
  const tallest = Math.max(...bars.map((bar) => bar.chance));
  const key = Object.entries(OUTCOMES)
    .filter(([outcome]) => bars.some((bar) => bar.against_you === outcome))
    .map(([outcome, words]) => h("span", h("i", { "data-outcome": outcome }), words));
  return h(
    "div.likely",
    { "data-many": rivals.length > 2 },
    ...rivals.map((rival) => chart(rival, tallest, compared)),
    compared && h("p.likely-key", phase !== "round 3" && "If you stand:", ...key),
  );
}

/** @param {LikelyTotals} rival @param {number} tallest @param {boolean} compared */
function chart({ name, drawn, bars }, tallest, compared) {
  const columns = bars.map(({ label, chance, against_you }) => {
    const column = h(
      "li",
      h("span.likely-total", label),
      h("i", { "data-outcome": compared ? against_you : "open" }),
      h("span", { class: chance < NEGLIGIBLE ? "sr-only" : "likely-chance" }, percent(chance)),
      compared && srOnly(OUTCOMES[against_you]),
    );
    column.style.setProperty("--share", String(chance / tallest));
    return column;
  });
  const caption = drawn ? " probably holds" : ", hitting to 17, ends on";
  return h("figure", h("figcaption", h("b", h("bdi", name)), caption), h("ol", ...columns));
}
