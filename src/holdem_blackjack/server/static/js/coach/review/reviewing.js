// Has a session's hands reviewed, one request after another.

import { messageOf } from "../../lib/format.js";
import { ApiError } from "../../net/api.js";
import { isMistake, labelOf } from "../verdict.js";
import { handPath, reviews } from "./api.js";

const BREATHER_MS = 1000;

/**
 * Fills in each hand's `review`, the latest first. A hand that the coach refuses is added to the
 * session's `problems`; trouble that would recur with the next hand is thrown.
 * @param {SessionDetail} session @param {ListedHand[]} hands
 * @param {(done: number) => void} onProgress @param {AbortSignal} stop
 */
export async function reviewHands(session, hands, onProgress, stop) {
  for (let done = 0; done < hands.length && !stop.aborted;) {
    const hand = hands[hands.length - 1 - done];
    try {
      hand.review = listed(await reviews.review(handPath(session.id, hand.number)));
    } catch (error) {
      const status = error instanceof ApiError ? error.status : 0;
      if (status === 429) {
        await new Promise((resume) => setTimeout(resume, BREATHER_MS));
        continue;
      }
      if (![400, 409, 500].includes(status)) throw error;
      session.problems.push(`Hand ${hand.number}: ${messageOf(error)}`);
    }
    onProgress(++done);
  }
}

/** @param {HandReview} review @returns {ListedHand["review"]} */
function listed({ decisions, loss_bb }) {
  const mistakes = decisions
    .filter((verdict) => isMistake(verdict.grade))
    .map((verdict) => ({ ...verdict, played: labelOf(verdict, verdict.played) }));
  const choices = decisions.filter((verdict) => verdict.grade !== "forced");
  return { decisions: choices.length, loss_bb, mistakes };
}
