// Has a session's hands reviewed, a request for each.

import { messageOf } from "../../lib/format.js";
import { ApiError } from "../../net/api.js";
import { isMistake, labelOf } from "../verdict.js";
import { handPath, reviews } from "./api.js";

// With a second request waiting, the coach never idles while the page draws.
const AT_ONCE = 2;
const REDRAW_MS = 300;

/**
 * Fills in each hand's `review`, the latest first. A hand that the coach refuses is added to the
 * session's `problems`; trouble that would recur with the next hand is thrown.
 * @param {SessionDetail} session @param {ListedHand[]} hands
 * @param {(done: number) => void} onProgress @param {AbortSignal} stop
 */
export async function reviewHands(session, hands, onProgress, stop) {
  const waiting = [...hands];
  let done = 0;
  let reportedAt = -Infinity;

  async function takeTurns() {
    for (let hand; !stop.aborted && (hand = waiting.pop());) {
      try {
        hand.review = listed(await reviews.review(handPath(session.id, hand.number)));
      } catch (error) {
        if (!(error instanceof ApiError && [400, 500].includes(error.status))) {
          waiting.length = 0;
          throw error;
        }
        session.problems.push(`Hand ${hand.number}: ${messageOf(error)}`);
      }
      done += 1;
      if (performance.now() - reportedAt < REDRAW_MS) continue;
      reportedAt = performance.now();
      onProgress(done);
    }
  }

  for (const turns of await Promise.allSettled(Array.from({ length: AT_ONCE }, takeTurns))) {
    if (turns.status === "rejected") throw turns.reason;
  }
}

/** @param {HandReview} review @returns {ListedHand["review"]} */
function listed({ decisions, loss_bb }) {
  const mistakes = decisions
    .filter((verdict) => isMistake(verdict.grade))
    .map((verdict) => ({ ...verdict, played: labelOf(verdict, verdict.played) }));
  return { decisions: decisions.length, loss_bb, mistakes };
}
