// Stepping through a hand, with the coach's verdict at each of the player's decisions.

import { fill, h, redraw, smallPrint } from "../../lib/dom.js";
import { capitalised, counted, dotted, messageOf } from "../../lib/format.js";
import { button } from "../../ui/buttons.js";
import { icon } from "../../ui/icons.js";
import { bigBlinds } from "../format.js";
import { inAddress, keepInAddress, setTitle } from "../navigation.js";
import { mountPracticeTable } from "../practice-table.js";
import { mountAssumption } from "../rivals.js";
import { isMistake, verdictPanel } from "../verdict.js";
import { reviews } from "./api.js";
import { mountMoves } from "./moves.js";
import { mountSteps } from "./steps.js";

// Safari refuses to change the address as fast as a held key steps.
const SETTLE_MS = 300;

const LEAST_PX = 40;

/** @param {Replay} replay @param {string} hand Its path
 * @param {string | null} saved What my reviews assume of people; null for a shared hand
 * @param {AbortSignal} leaving */
export function mountReplay(replay, hand, saved, leaving) {
  const last = replay.frames.length - 1;
  let index = 0;
  let remembering = 0;
  let timesAsked = 0;
  /** @type {VerdictView[]} */
  let verdicts = [];
  const assumption = mountAssumption(replay, saved, askForReview);
  const { table, show } = mountPracticeTable(leaving);
  const moves = mountMoves(replay, goTo);
  const controls = mountSteps(replay, goTo, leaving);
  const summary = h("div.replay-summary", { role: "status" });
  const caption = smallPrint("Step with the arrow keys, or swipe. ");
  const story = h("div.replay-story", summary, caption, moves.element);
  const verdict = h("div.replay-verdict", { "aria-live": "polite", tabindex: 0 });
  const notes = h("div.replay-notes", assumption.element, verdict, story);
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
    if (leaving.aborted) return;
    keepInAddress("action", null);
    keepInAddress("step", index);
  }

  function drawNotes() {
    const step = moves.mark(index);
    controls.mark(index, step?.action);
    const found = verdicts.find(({ action }) => action === step?.action);
    const changed = redraw(verdict, found ?? null, () => [found && verdictPanel(found)]);
    if (changed) verdict.scrollTo(0, 0);
    step?.button.scrollIntoView({ block: "nearest" });
    // On a phone the verdict and the moves scroll as one.
    if (found) notes.scrollTo(0, 0);
  }

  async function askForReview() {
    const [turn, people] = [++timesAsked, assumption.style()];
    const first = moves.mark(index)?.action ?? replay.frames.find((f) => f.decision)?.decision?.id;
    fill(summary, "The coach is looking at this hand…");
    verdict.setAttribute("aria-busy", "true");
    try {
      // The decision on screen comes first, since a long hand against slow bots takes a while.
      for (const query of first ? [{ people, only: String(first) }, { people }] : [{ people }]) {
        const review = await reviews.review(hand, query);
        if (turn !== timesAsked || leaving.aborted) return;
        if (!query.only) fill(summary, summarise(review));
        showVerdicts(review.decisions);
      }
    } catch (error) {
      if (turn !== timesAsked) return;
      showVerdicts([]);
      fill(summary, h("p.problem", messageOf(error)), button("Try again", askForReview));
      summary.scrollIntoView({ block: "nearest" });
    }
  }

  /** In place of all earlier ones, which may have assumed another style.
   * @param {VerdictView[]} latest */
  function showVerdicts(latest) {
    verdicts = latest;
    verdict.removeAttribute("aria-busy");
    for (const part of [moves, controls]) part.showGrades(verdicts);
    drawNotes();
  }

  /** Call this once the parts are in the page. */
  function start() {
    const [wanted, step] = ["action", "step"].map((key) => Number(inAddress(key)));
    const found = replay.frames.findIndex(({ decision }) => decision?.id === wanted);
    index = replay.frames[step] ? Math.max(found, step) : 0;
    show(replay, index);
    drawNotes();
    askForReview();
  }

  if (replay.net_bb !== null)
    caption.append(`Result: ${bigBlinds(replay.net_bb, { signed: true })} BB. `);
  if (!replay.frames[last].hand.result) caption.append("The record stops before the end. ");
  return { parts: [table, controls.element, notes], caption, start, assumed: assumption.style };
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

/** @param {IconName} symbol @param {string} label @param {string} [href] */
export const iconLink = (symbol, label, href) =>
  h("a.icon-button", { href, "aria-label": label, title: label }, icon(symbol));

/**
 * @param {HTMLElement} main @param {Replay} replay
 * @param {{title: string, exit: HTMLElement, tools?: HTMLElement[]}} heading
 * @param {...HTMLElement} parts
 */
export function showReplayLayout(main, replay, { title, exit, tools = [] }, ...parts) {
  const rules = dotted(capitalised(replay.stakes), ...replay.house_rules);
  const titles = h("div.title", h("h1", title), h("p", { title: rules }, rules));
  setTitle(main, title);
  main.classList.add("fills", "replay");
  fill(main, h("header.replay-head", exit, titles, ...tools), ...parts);
}

/** A finger that moves left goes forward, as in turning a page.
 * @param {HTMLElement} element @param {(step: 1 | -1) => void} turn */
function onSwipe(element, turn) {
  /** @type {PointerEvent | null} */
  let start = null;
  element.addEventListener("pointerdown", (event) => {
    // A mouse drags to select text, and a second finger means a pinch.
    start = event.pointerType !== "mouse" && event.isPrimary ? event : null;
  });
  element.addEventListener("pointerup", (end) => {
    if (end.pointerId !== start?.pointerId) return;
    const [across, down] = [end.clientX - start.clientX, end.clientY - start.clientY];
    if (Math.abs(across) >= Math.max(LEAST_PX, Math.abs(down))) turn(across < 0 ? 1 : -1);
  });
}
