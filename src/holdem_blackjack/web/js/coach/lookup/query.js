import { h } from "../../lib/dom.js";
import { messageOf } from "../../lib/format.js";
import { ApiError } from "../../net/api.js";
import { button } from "../../ui/buttons.js";
import { callCoach, abortRequests, withLoadingNotice } from "../api.js";
import { emptyCard } from "../cards.js";

export const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "A"];

const MOST_REMEMBERED = 100;

/** Earlier answers, so that Back shows its screen at once. @type {Map<string, unknown>} */
const answers = new Map();

/** "?a=1", without what is empty. @param {Record<string, string>} values */
export function queryText(values) {
  const given = new URLSearchParams(Object.entries(values).filter(([, value]) => value));
  return given.size ? `?${String(given).replaceAll("%2C", ",")}` : "";
}

/**
 * Asks a route with a query that is also kept in the address, so that the screen can be shared
 * and reloaded. Only the answer to the latest question is passed on.
 * @param {string} route @param {HTMLElement} busy @param {AbortSignal} leaving
 * @param {(answer: any) => void} onAnswer @param {(error: unknown) => void} onError
 */
export function queryLoader(route, busy, leaving, onAnswer, onError) {
  let asked = 0;
  /** @param {Record<string, string>} values */
  return async (values) => {
    const query = queryText(values);
    const path = route + query;
    const mine = ++asked;
    const isWanted = () => mine === asked && !leaving.aborted;
    if (!isWanted()) return;
    abortRequests();
    history.replaceState(history.state, "", location.pathname + query);
    busy.setAttribute("aria-busy", "true");
    try {
      const answer = answers.get(path) ?? (await withLoadingNotice(callCoach("GET", path)));
      answers.set(path, answer);
      if (answers.size > MOST_REMEMBERED) answers.delete([...answers.keys()][0]);
      if (isWanted()) onAnswer(answer);
    } catch (error) {
      if (isWanted()) onError(error);
    }
    if (isWanted()) busy.removeAttribute("aria-busy");
  };
}

/** @param {unknown} error */
export const isBadQuery = (error) =>
  error instanceof ApiError && [400, 409].includes(error.status) && !isAtATable(error);

/** @param {unknown} error */
const isAtATable = (error) => error instanceof ApiError && error.code === "in_a_live_hand";

/** @param {string} title @param {unknown} error @param {HTMLElement} wayOut */
export const errorCard = (title, error, wayOut) =>
  emptyCard(h("h2", title), h("p", { role: "alert" }, messageOf(error)), wayOut);

/** For a failure that is no fault of the question's. @param {unknown} error @param {() => unknown} retry */
export const tryLaterCard = (error, retry) =>
  errorCard(
    isAtATable(error) ? "Finish your hand first" : "Something went wrong",
    error,
    button("Try again", retry, { variant: "primary" }),
  );
