// A second go at one of my decisions. The answer is not even fetched until it is due.

import { fill, h, smallPrint } from "../../lib/dom.js";
import { ApiError } from "../../net/api.js";
import { button, linkButton } from "../../ui/buttons.js";
import { toastError } from "../../ui/toast.js";
import { bigBlinds } from "../format.js";
import { inAddress, keepInAddress } from "../navigation.js";
import { mountPracticeTable } from "../practice-table.js";
import { mountAssumption } from "../rivals.js";
import { isMistake, verdictPanel } from "../verdict.js";
import { handPath, handUrl, retryUrl, reviews, sessionUrl } from "./api.js";
import { costliest, tried } from "./mistakes.js";
import { linesByFrame, storyLine } from "./moves.js";
import { iconLink, showReplayLayout } from "./replay.js";

/** Stands in the address for a choice, once the learner has given up. */
const GAVE_UP = "answer";

/** @param {HTMLElement} main @param {string} id @param {number} number @param {number} action
 * @param {AbortSignal} leaving */
export async function showRetry(main, id, number, action, leaving) {
  const hand = handPath(id, number);
  const [replay, session] = await Promise.all([reviews.replay(hand), reviews.session(id)]);
  if (leaving.aborted) return;
  const index = replay.frames.findIndex(({ decision }) => decision?.id === action);
  const steps = linesByFrame(replay).slice(0, index + 1);
  const original = steps[index]?.move;
  if (!original) throw new ApiError(404, "You made no such decision in this hand.");
  const worst = costliest(session);
  const place = worst.findIndex((each) => each.number === number && each.action === action);
  const mistake = worst[place];
  const next = mistake && worst[place + 1];
  const address = retryUrl(id, { number, action });

  const { table, actionBar, show } = mountPracticeTable(leaving);
  const notes = h("div.replay-notes.replay-retry", { tabindex: 0 });
  const assumption = mountAssumption(replay, session.people, () => attempt(inAddress("tried")));
  const remark = smallPrint();
  const answer = h("div", { tabindex: -1, "aria-live": "polite" });
  let attempts = 0;
  const toReplay = linkButton("Replay the hand", handUrl(id, number, action));
  const onward = h(
    "div.replay-next.row",
    toReplay,
    next
      ? linkButton("Next mistake", retryUrl(id, next), "primary")
      : linkButton("Back to the review", sessionUrl(id), "primary"),
  );

  function ask() {
    const story = steps.flatMap(({ lines, move }, frame) =>
      move && frame < index ? [...lines, move] : lines,
    );
    const giveUp = button("Show the answer", () => attempt(GAVE_UP));
    onward.replaceWith(actionBar);
    fill(
      notes,
      h("div.replay-task", h("p", { role: "status" }, task), giveUp),
      assumption.element,
      h("div.moves", ...story.map(storyLine)),
    );
    notes.scrollTo(0, notes.scrollHeight);
    show(replay, index, { ask: attempt });
  }

  /** @param {string | null} choice Null while the learner has yet to make one */
  async function attempt(choice) {
    if (!choice) return;
    const turn = ++attempts;
    keepInAddress("tried", choice);
    answer.setAttribute("aria-busy", "true");
    try {
      const verdict = await verdictOn(choice, assumption.style());
      if (turn === attempts && !leaving.aborted) reveal(verdict, choice);
    } catch (error) {
      if (turn !== attempts || leaving.aborted) return;
      keepInAddress("tried", null);
      toastError(error);
      ask();
    }
  }

  /** @param {string} choice @param {string} people */
  async function verdictOn(choice, people) {
    if (choice !== GAVE_UP) return reviews.retry(hand, action, choice, people);
    const { decisions } = await reviews.review(hand, { people, only: String(action) });
    return decisions[0];
  }

  /** @param {VerdictView} verdict @param {string} choice */
  function reveal(verdict, choice) {
    // The mistake and its cost belong to the usual assumption, so only that can solve it.
    const isUsual = assumption.isUsual();
    const isSolved = isUsual && choice !== GAVE_UP && !isMistake(verdict.grade);
    if (isSolved || !tried.get(address)) tried.set(address, isSolved ? "Solved" : "Answer seen");
    const style = isUsual ? "" : `&${new URLSearchParams({ people: assumption.style() })}`;
    toReplay.href = handUrl(id, number, action) + style;
    remark.hidden = choice === GAVE_UP;
    remark.textContent =
      mistake && isUsual
        ? `In the game you chose “${mistake.played}”, which cost ${bigBlinds(mistake.loss_bb)} BB.`
        : `In the game: ${original?.text}`;
    fill(answer, verdictPanel(verdict));
    answer.removeAttribute("aria-busy");
    if (answer.isConnected) return;
    actionBar.replaceWith(onward);
    fill(notes, assumption.element, remark, answer);
    notes.scrollTo(0, 0);
    answer.focus({ preventScroll: true });
  }

  const task = mistake ? `You chose “${mistake.played}”. Find a better move.` : "Choose again.";
  const title = mistake ? `Mistake ${place + 1} of ${worst.length}` : `Hand ${number} again`;
  const exit = iconLink("close", "Session review", sessionUrl(id));
  showReplayLayout(main, replay, { title, exit }, table, actionBar, notes);
  ask();
  await attempt(inAddress("tried"));
}
