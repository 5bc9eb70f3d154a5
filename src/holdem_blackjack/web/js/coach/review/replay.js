// Stepping through a hand, with the coach's verdict at each of the player's decisions.

import { fill, h, redraw } from "../../lib/dom.js";
import { counted, messageOf } from "../../lib/format.js";
import { button } from "../../ui/buttons.js";
import { mountPracticeTable } from "../practice-table.js";
import { isMistake, verdictPanel } from "../verdict.js";
import { bigBlinds } from "../words.js";
import { reviews } from "./api.js";
import { mountMoves } from "./moves.js";
import { mountSteps } from "./steps.js";
import { onSwipe } from "./swipe.js";

// Safari refuses to change the address as fast as a held key steps.
const SETTLE_MS = 300;

/** @param {Replay} replay @param {string} hand Its path @param {AbortSignal} leaving */
export function mountReplay(replay, hand, leaving) {
  const last = replay.frames.length - 1;
  let index = 0;
  let remembering = 0;
  /** @type {HandReview | undefined} */
  let review;
  const { table, show } = mountPracticeTable(leaving);
  const moves = mountMoves(replay, goTo);
  const controls = mountSteps(replay, goTo, leaving);
  const summary = h("div", { class: "stage-summary", role: "status" });
  const caption = h("p", { class: "hint" }, "Step with the arrow keys, or swipe. ");
  const story = h("div", { class: "stage-story" }, summary, caption, moves.element);
  const verdict = h("div", { class: "stage-verdict", "aria-live": "polite", tabindex: 0 });
  const notes = h("div", { class: "stage-notes" }, verdict, story);
  for (const area of [table, notes]) onSwipe(area, (step) => goTo(index + step));

  /** @param {number} frame */
  function goTo(frame) {
    if (frame < 0 || frame > last || frame === index) return;
    const animate = frame === index + 1;
    index = frame;
    show(replay, index, { animate });
    drawNotes();
    clearTimeout(remembering);
    remembering = setTimeout(rememberStep, SETTLE_MS);
  }

  function rememberStep() {
    if (!leaving.aborted)
      history.replaceState(history.state, "", `${location.pathname}?step=${index}`);
  }

  function drawNotes() {
    const step = moves.mark(index);
    controls.mark(index, step?.action);
    const found = review?.decisions.find(({ action }) => action === step?.action);
    const changed = redraw(verdict, found?.action ?? null, () => [found && verdictPanel(found)]);
    if (changed) verdict.scrollTo(0, 0);
    step?.button.scrollIntoView({ block: "nearest" });
    // On a phone the verdict and the moves scroll as one.
    if (found) notes.scrollTo(0, 0);
  }

  async function askForReview() {
    fill(summary, "The coach is looking at this hand…");
    try {
      review = await reviews.review(hand);
    } catch (error) {
      const again = button("Try again", askForReview);
      fill(summary, h("p", { class: "problem" }, messageOf(error)), again);
      return summary.scrollIntoView({ block: "nearest" });
    }
    fill(summary, summarise(review));
    for (const part of [moves, controls]) part.showGrades(review.decisions);
    drawNotes();
  }

  /** Call this once the parts are in the page. */
  function start() {
    const query = new URLSearchParams(location.search);
    const [wanted, step] = ["action", "step"].map((key) => Number(query.get(key)));
    const found = replay.frames.findIndex(({ decision }) => decision?.id === wanted);
    index = replay.frames[step] ? Math.max(found, step) : 0;
    show(replay, index);
    drawNotes();
    askForReview();
  }

  if (!replay.frames[last].hand.result) caption.append("The record stops before the end. ");
  return { parts: [table, controls.element, notes], caption, start };
}

/** @param {HandReview} review */
function summarise({ decisions, loss_bb }) {
  const choices = decisions.length;
  const mistakes = decisions.filter(({ grade }) => isMistake(grade)).length;
  if (!choices) return "No decision to judge in this hand.";
  if (!mistakes) return `No mistakes in ${counted(choices, "decision")}.`;
  const cost = `${bigBlinds(loss_bb)} big blinds`;
  return `${counted(mistakes, "mistake")} in ${counted(choices, "decision")} cost ${cost}.`;
}
