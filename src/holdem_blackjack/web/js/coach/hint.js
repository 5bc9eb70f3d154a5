// The coach's advice on the decision that is due in a game against bots.

import { loadFiles } from "../ui/page.js";
import { callCoach, withLoadingNotice } from "./api.js";
import { verdictPanel } from "./verdict.js";

/** @param {string} room */
export async function fetchHint(room) {
  const asked = withLoadingNotice(callCoach("GET", `rooms/${room}/hint`));
  /** @type {[AssessmentView & {decision: DecisionView["id"]}, unknown]} */
  const [hint] = await Promise.all([asked, loadFiles("hint")]);
  return { decision: hint.decision, panel: verdictPanel(hint) };
}
