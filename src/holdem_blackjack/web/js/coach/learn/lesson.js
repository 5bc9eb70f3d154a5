import { main } from "../../dock/idle.js";
import { pointOut, stopPointing } from "./pointing.js";

/** @import { PracticeTable } from "../practice-table.js" */
/** @import { Caption } from "./caption.js" */

const TURN_MS = 850;

/**
 * @typedef {object} Classroom
 * @property {HTMLElement} page
 * @property {PracticeTable} table
 * @property {Caption} caption
 * @property {() => void} advance Call after each of the lesson's steps
 * @property {AbortSignal} leaving
 */

/** Each move is a step, and so is the moral. @param {Lesson} lesson */
export const stepsIn = (lesson) => Object.keys(lesson.moves).length + 1;

/** Resolves once the learner has played the hand and read its moral.
 * @param {Lesson} lesson @param {Classroom} classroom */
export async function teach({ replay, moves, moral }, classroom) {
  const { page, table, caption, advance, leaving } = classroom;
  /** @param {Frame} frame */
  const moveAt = ({ decision }) => decision && moves[decision.id];

  /** @param {number} index @param {LessonMove} move @param {Decision} decision */
  async function askFor(index, move, decision) {
    caption.say(move.caption);
    for (let animate = true; ; animate = false) {
      const played = await new Promise((ask) => {
        table.show(replay, index, { animate, ask });
        pointOut(page, move, decision);
      });
      stopPointing(page);
      if (played === move.action) return advance();
      caption.say(move.nudge, { nudge: true });
    }
  }

  const last = replay.frames.length - 1;
  for (let index = replay.frames.findIndex(moveAt); index < last; index++) {
    const frame = replay.frames[index];
    const move = moveAt(frame);
    if (move && frame.decision) {
      await askFor(index, move, frame.decision);
    } else {
      table.show(replay, index, { animate: true });
      caption.report(frame.events);
      await pause(leaving);
    }
  }
  caption.say(moral);
  await new Promise((done) => {
    const next = main("Next", () => done(null), "n");
    table.show(replay, last, { animate: true, slots: [null, null, next] });
  });
  advance();
}

/** It never ends for a learner who has left. @param {AbortSignal} leaving */
const pause = (leaving) =>
  new Promise((resume) => setTimeout(() => leaving.aborted || resume(null), TURN_MS));
