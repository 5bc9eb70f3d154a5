// The coach's advice on the decision that is due in a game against bots.

import { askCoach, fromExpert } from "./api.js";
import { loadStyles } from "./styles.js";
import { verdictPanel } from "./verdict.js";

/** @param {string} room */
export async function fetchHint(room) {
  const asked = fromExpert(askCoach("GET", `rooms/${room}/hint`));
  /** @type {[Assessment & {decision: Decision["id"]}, unknown]} */
  const [hint] = await Promise.all([asked, loadStyles("verdict")]);
  return { decision: hint.decision, panel: verdictPanel(hint) };
}
