// A hand in words, with my decisions graded.

import { fill, h, srOnly } from "../../lib/dom.js";
import { suitsAsText } from "../../lib/format.js";
import { bigBlinds } from "../format.js";
import { gradeMark, gradeWord, isMistake } from "../verdict.js";

/**
 * The lines that go with each frame. A move of mine goes with the frame in which I chose it, so
 * that it is judged beside the table as I saw it.
 * @param {Replay} replay
 */
export function linesByFrame({ frames }) {
  const told = frames.map(({ events }) => events.filter((event) => event.type === "narration"));
  return frames.map(({ decision }, index) => ({
    lines: told[index].slice(frames[index - 1]?.decision ? 1 : 0),
    move: decision && told[index + 1]?.[0],
  }));
}

/** @param {{kind: string, text: string}} line */
export const storyLine = ({ kind, text }) => h("span", { "data-kind": kind }, suitsAsText(text));

/** @param {Replay} replay @param {(frame: number) => void} goTo */
export function mountMoves(replay, goTo) {
  const steps = linesByFrame(replay).flatMap(({ lines, move }, frame) => {
    if (!lines.length && !move) return [];
    const grade = h("span.move-grade");
    const own = move && h("span.own-move", h("b", move.text), grade);
    const onclick = () => goTo(frame);
    const button = h("button", { type: "button", onclick }, ...lines.map(storyLine), own);
    return [{ frame, button, grade, action: replay.frames[frame].decision?.id }];
  });
  const items = steps.map(({ button }) => h("li", button));
  const element = h("ol.moves", { "aria-label": "Moves" }, ...items);

  /** Mark the step that a frame belongs to, and return it. @param {number} frame */
  function mark(frame) {
    const current = steps.filter((step) => step.frame <= frame).at(-1);
    for (const step of steps) {
      step.button.setAttribute("aria-current", String(step === current && "step"));
      step.button.classList.toggle("to-come", step.frame > frame);
    }
    return current;
  }

  /** @param {VerdictView[]} verdicts */
  function showGrades(verdicts) {
    for (const step of steps) {
      const verdict = verdicts.find(({ action }) => action === step.action);
      fill(step.grade);
      if (!verdict || verdict.grade === "forced") continue;
      const word = gradeWord(verdict.grade);
      const cost = isMistake(verdict.grade) && `${word}, ${bigBlinds(-verdict.loss_bb)} BB`;
      step.grade.dataset.grade = verdict.grade;
      fill(step.grade, cost || srOnly(word), gradeMark(verdict.grade));
    }
  }

  return { element, mark, showGrades };
}
