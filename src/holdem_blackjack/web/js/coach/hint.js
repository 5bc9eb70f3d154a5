// The coach's advice on the decision that is due in a game against bots.

import { callCoach, withLoadingNotice } from "./api.js";
import { verdictPanel } from "./verdict.js";

/** @param {string} room */
export async function fetchHint(room) {
  /** @type {AssessmentView & {decision: DecisionView["id"]}} */
  const hint = await withLoadingNotice(callCoach("GET", `rooms/${room}/hint`));
  return { decision: hint.decision, panel: verdictPanel(hint) };
}
