// A second go at one of my decisions. The answer is not even fetched until it is due.

import { fill, h, smallPrint } from "../../lib/dom.js";
import { messageOf } from "../../lib/format.js";
import { ApiError } from "../../net/api.js";
import { button, linkButton } from "../../ui/buttons.js";
import { toast } from "../../ui/toast.js";
import { bigBlinds } from "../format.js";
import { mountPracticeTable } from "../practice-table.js";
import { isMistake, verdictPanel } from "../verdict.js";
import { handPath, handUrl, retryUrl, reviews, sessionUrl } from "./api.js";
import { costliest, tried } from "./mistakes.js";
import { linesByFrame, storyLine } from "./moves.js";
import { iconLink, showReplayLayout } from "./replay.js";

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
  const onward = h(
    "div.replay-next.row",
    linkButton("Replay the hand", handUrl(id, number, action)),
    next
      ? linkButton("Next mistake", retryUrl(id, next), "primary")
      : linkButton("Back to the review", sessionUrl(id), "primary"),
  );

  function ask() {
    const story = steps.flatMap(({ lines, move }, frame) =>
      move && frame < index ? [...lines, move] : lines,
    );
    const giveUp = button("Show the answer", () => attempt(seeAnswer));
    fill(
      notes,
      h("div.replay-task", h("p", { role: "status" }, task), giveUp),
      h("div.moves", ...story.map(storyLine)),
    );
    notes.scrollTo(0, notes.scrollHeight);
    show(replay, index, { ask: (choice) => attempt(() => judge(choice)) });
  }

  /** @param {() => Promise<void>} request */
  async function attempt(request) {
    try {
      await request();
    } catch (error) {
      if (leaving.aborted) return;
      toast(messageOf(error), "alert");
      ask();
    }
  }

  /** @param {string} choice */
  async function judge(choice) {
    const verdict = await reviews.retry(hand, action, choice);
    const before = mistake
      ? `In the game you chose “${mistake.played}”, which cost ${bigBlinds(mistake.loss_bb)} BB.`
      : `In the game: ${original?.text}`;
    reveal(verdict, isMistake(verdict.grade) ? "Answer seen" : "Solved", before);
  }

  async function seeAnswer() {
    const { decisions } = await reviews.review(hand);
    const verdict = decisions.find((each) => each.action === action);
    if (!verdict) throw new Error("The coach has no verdict on this decision.");
    reveal(verdict, "Answer seen", "");
  }

  /** @param {VerdictView} verdict @param {"Solved" | "Answer seen"} outcome @param {string} remark */
  function reveal(verdict, outcome, remark) {
    tried.set(address, outcome);
    actionBar.replaceWith(onward);
    const answer = h("div", { tabindex: -1 }, verdictPanel(verdict));
    fill(notes, remark && smallPrint(remark), answer);
    notes.scrollTo(0, 0);
    answer.focus({ preventScroll: true });
  }

  const task = mistake ? `You chose “${mistake.played}”. Find a better move.` : "Choose again.";
  const title = mistake ? `Mistake ${place + 1} of ${worst.length}` : `Hand ${number} again`;
  const exit = iconLink("close", "Session review", sessionUrl(id));
  showReplayLayout(main, replay, { title, exit }, table, actionBar, notes);
  ask();
}
