// Stepping through a hand, with the coach's verdict at each of the player's decisions.

import { fill, h, redraw } from "../../lib/dom.js";
import { counted, messageOf } from "../../lib/format.js";
import { listenForShortcuts } from "../../room/keys.js";
import { button, iconButton } from "../../ui/buttons.js";
import { mountPracticeTable } from "../practice-table.js";
import { isMistake, verdictPanel } from "../verdict.js";
import { bigBlinds } from "../words.js";
import { reviews } from "./api.js";
import { mountMoves } from "./moves.js";
import { onSwipe } from "./swipe.js";

/** @param {Replay} replay @param {string} hand Its path @param {AbortSignal} leaving */
export function mountReplay(replay, hand, leaving) {
  const last = replay.frames.length - 1;
  let index = 0;
  /** @type {HandReview | undefined} */
  let review;
  const { table, show } = mountPracticeTable(leaving);
  const moves = mountMoves(replay, goTo);
  const controls = mountControls(last, () => index, goTo, leaving);
  const summary = h("div", { class: "stage-summary", role: "status" });
  const footnote = h("p", { class: "hint" });
  const story = h("div", { class: "stage-story" }, summary, moves.element, footnote);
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
  }

  function drawNotes() {
    controls.update();
    const step = moves.mark(index);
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
      return fill(summary, h("p", { class: "problem" }, messageOf(error)), again);
    }
    fill(summary, summarise(review));
    moves.showGrades(review.decisions);
    drawNotes();
  }

  /** Call this once the parts are in the page. */
  function start() {
    const wanted = Number(new URLSearchParams(location.search).get("action"));
    const found = replay.frames.findIndex(({ decision }) => decision?.id === wanted);
    index = Math.max(found, 0);
    show(replay, index);
    drawNotes();
    askForReview();
  }

  if (!replay.frames[last].hand.result) footnote.append("The record stops here. ");
  return { parts: [table, controls.element, notes], footnote, start };
}

/** @param {HandReview} review */
function summarise({ decisions, loss_bb }) {
  const choices = decisions.filter(({ grade }) => grade !== "forced").length;
  const mistakes = decisions.filter(({ grade }) => isMistake(grade)).length;
  if (!choices) return "No decision to judge in this hand.";
  if (!mistakes) return `No mistakes in ${counted(choices, "decision")}.`;
  const cost = `${bigBlinds(loss_bb)} big blinds`;
  return `${counted(mistakes, "mistake")} in ${counted(choices, "decision")} cost ${cost}.`;
}

/**
 * @param {number} last @param {() => number} current @param {(frame: number) => void} goTo
 * @param {AbortSignal} leaving
 */
function mountControls(last, current, goTo, leaving) {
  const steps = /** @type {const} */ ([
    ["home", "skip", "Start of the hand", () => 0],
    ["arrowleft", "back", "Step back", () => current() - 1],
    ["arrowright", "next", "Step forward", () => current() + 1],
    ["end", "skip", "End of the hand", () => last],
  ]).map(([key, symbol, label, target]) => {
    return { key, target, control: iconButton(symbol, label, () => goTo(target())) };
  });
  listenForShortcuts((key) => {
    const step = steps.find((each) => each.key === key);
    if (step) goTo(step.target());
    return Boolean(step);
  }, leaving);
  const place = h("span");
  const buttons = steps.map(({ control }) => control);
  const element = h(
    "div",
    { class: "stage-steps", role: "group", "aria-label": "Steps" },
    ...buttons.slice(0, 2),
    place,
    ...buttons.slice(2),
  );

  function update() {
    place.textContent = `${current() + 1} / ${last + 1}`;
    // Not `disabled`, which would drop the focus.
    buttons.forEach((control, order) => {
      control.setAttribute("aria-disabled", String(current() === (order < 2 ? 0 : last)));
    });
  }

  return { element, update };
}
