// The coach's advice on the decision that is due in a game against bots.

import { askCoach } from "./api.js";
import { loadStyles } from "./styles.js";
import { verdictPanel } from "./verdict.js";

/** @param {string} room */
export async function fetchHint(room) {
  /** @type {[Assessment & {decision: Decision["id"]}, unknown]} */
  const [hint] = await Promise.all([askCoach("GET", `rooms/${room}/hint`), loadStyles("verdict")]);
  return { decision: hint.decision, panel: verdictPanel(hint) };
}
