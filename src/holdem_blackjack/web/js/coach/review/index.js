import { ApiError } from "../../net/api.js";
import { showOwnHand, showSharedHand } from "./hand.js";
import { showRetry } from "./retry.js";
import { showSession } from "./session.js";
import { showSessions } from "./sessions.js";

/** @param {HTMLElement} main @param {string[]} rest @param {AbortSignal} leaving */
export async function show(main, rest, leaving) {
  const [kind, id, number, mode, action] = rest;
  if (!id && kind !== "h") return showSessions(main, leaving);
  if (kind === "h" && rest.length === 2) return showSharedHand(main, id, leaving);
  if (rest.length === 2) return showSession(main, id, leaving);
  if (rest.length === 3 && isCount(number)) return showOwnHand(main, id, +number, leaving);
  if (rest.length === 5 && isCount(number) && mode === "retry" && isCount(action)) {
    return showRetry(main, id, +number, +action, leaving);
  }
  throw new ApiError(404, "Check that you have the whole link.");
}

/** @param {string} text */
const isCount = (text) => /^\d{1,9}$/.test(text);
