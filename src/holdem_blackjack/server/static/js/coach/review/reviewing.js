// Has a session's hands reviewed, one request after another.

import { messageOf } from "../../lib/format.js";
import { ApiError } from "../../net/api.js";
import { isMistake, labelOf } from "../verdict.js";
import { handPath, reviews } from "./api.js";

/**
 * Fills in each hand's `review`, the latest first. A hand that the coach refuses is added to the
 * session's `problems`; trouble that would recur with the next hand is thrown.
 * @param {SessionDetail} session @param {ListedHand[]} hands
 * @param {(done: number) => void} onProgress @param {AbortSignal} stop
 */
export async function reviewHands(session, hands, onProgress, stop) {
  for (const [done, hand] of [...hands].reverse().entries()) {
    if (stop.aborted) return;
    try {
      hand.review = listed(await reviews.review(handPath(session.id, hand.number)));
    } catch (error) {
      if (!(error instanceof ApiError && [400, 500].includes(error.status))) throw error;
      session.problems.push(`Hand ${hand.number}: ${messageOf(error)}`);
    }
    onProgress(done + 1);
  }
}

/** @param {HandReview} review @returns {ListedHand["review"]} */
function listed({ decisions, loss_bb }) {
  const mistakes = decisions
    .filter((verdict) => isMistake(verdict.grade))
    .map((verdict) => ({ ...verdict, played: labelOf(verdict, verdict.played) }));
  return { decisions: decisions.length, loss_bb, mistakes };
}
