// One scripted hand of the tutorial, with its captions and highlights.

import { animate, fill, h } from "../../lib/dom.js";
import { primary } from "../../table/actions/idle.js";

/** @import { PracticeTable } from "../practice-table.js" */

const TURN_MS = 850;

/**
 * @typedef {object} LessonContext
 * @property {HTMLElement} page
 * @property {PracticeTable} table
 * @property {Caption} caption
 * @property {() => void} advance Call after each of the lesson's steps
 * @property {AbortSignal} leaving
 */

/** @type {Record<Pointer, string>} */
const ON_THE_TABLE = {
  pot: ".pot",
  "your cards": ".seat.mine .cards",
  "your total": ".seat.mine .total",
  "their cards": ".seat:not(.mine) .card:not(.back)",
  "their draw": ".seat:not(.mine) .note",
};

/** Each move is a step, and so is the moral. @param {LessonView} lesson */
export const stepsIn = (lesson) => Object.keys(lesson.moves).length + 1;

/** Resolves once the learner has played the hand and read its moral.
 * @param {LessonView} lesson @param {number} done How many of its steps came before a reload
 * @param {LessonContext} context */
export async function teach({ replay, moves, moral }, done, context) {
  const { page, table, caption, advance, leaving } = context;
  /** @param {Frame} frame */
  const moveAt = ({ decision }) => decision && moves[Number(decision.id)];

  /** @param {number} index @param {Move} move @param {DecisionView} decision */
  async function askFor(index, move, decision) {
    caption.say(move.caption);
    for (let isFirst = true; ; isFirst = false) {
      const played = await new Promise((ask) => {
        table.show(replay, index, { animate: isFirst, ask });
        pointOut(page, move, decision);
      });
      stopPointing(page);
      if (played === move.action) return advance();
      caption.say(move.nudge, { nudge: true });
    }
  }

  const last = replay.frames.length - 1;
  const due = replay.frames.filter(moveAt)[done];
  for (let index = due ? replay.frames.indexOf(due) : last; index < last; index++) {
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
  await new Promise((resume) => {
    const next = primary("Next", () => resume(null), "n");
    table.show(replay, last, { animate: true, specs: [null, null, next] });
  });
  advance();
}

/** It never ends for a learner who has left. @param {AbortSignal} leaving */
const pause = (leaving) =>
  new Promise((resume) => setTimeout(() => leaving.aborted || resume(null), TURN_MS));

/** @param {string} text in which stars mark the words to stress */
export const stressed = (text) =>
  text.split("*").map((words, index) => (index % 2 ? h("b", words) : words));

/** The tutorial's text, between the table and the buttons. */
export function mountCaption() {
  const words = h("p", { role: "status" });
  // Only for the eye: the table's narrator reads these aloud.
  const news = h("p.news", { "aria-hidden": "true" });
  const element = h("div.caption", words, news);

  /** @param {string} text */
  function say(text, { nudge = false } = {}) {
    element.classList.toggle("nudge", nudge);
    fill(words, ...stressed(text));
    fill(news);
    const shake = [0, -5, 5, 0].map((x) => ({ translate: `${x}px` }));
    animate(words, nudge ? shake : [{ opacity: 0 }, {}], { duration: 260 });
  }

  /** @param {AnyEvent[]} events */
  function report(events) {
    const line = events.find((event) => event.type === "narration");
    say("");
    fill(news, line?.text);
  }

  return { element, say, report };
}

/** @typedef {ReturnType<typeof mountCaption>} Caption */

/** @param {HTMLElement} page */
function stopPointing(page) {
  for (const element of page.querySelectorAll("[data-pointed]")) {
    element.removeAttribute("data-pointed");
  }
}

/** @param {HTMLElement} page @param {Move} move @param {DecisionView} decision */
function pointOut(page, { action, points_at }, decision) {
  const [verb, amount] = action.split(" ");
  const variant = { f: "fold", cc: "call", stand: "call" }[verb] ?? "raise";
  const preset = decision.presets.findIndex((offered) => offered.amount === Number(amount));
  const targets = [
    ON_THE_TABLE[points_at],
    `.action.${variant}`,
    `.presets > :nth-child(${preset + 1})`,
  ];
  for (const element of page.querySelectorAll(targets.join())) {
    element.setAttribute("data-pointed", "");
  }
}
