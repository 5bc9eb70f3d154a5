// Ways to the coach. Each opens a new tab, so that a live table keeps its player.

import { h } from "../lib/dom.js";
import { coachUrl } from "../net/api.js";
import { icon } from "../ui/icons.js";

/** @param {string} room */
export const openReview = (room) => void open(coachUrl(`sessions/${room}`));

/** @param {string} path */
const inNewTab = (path) => ({ href: coachUrl(`sessions/${path}`), target: "_blank" });

/** @param {string} room @param {string} variant */
export const reviewLink = (room, variant) =>
  h(`a.${variant}`, inNewTab(room), icon("review"), "Review my hands");

/** A link's attributes. @param {string} room @param {number} number
 * @param {number} [action] The decision to open at */
export const handReview = (room, number, action) =>
  inNewTab(`${room}/${number}${action ? `?action=${action}` : ""}`);

/** @param {string} room @param {number} number */
export function handReviewLink(room, number) {
  const attributes = { ...handReview(room, number), "aria-label": `Review hand ${number}` };
  return h("a.hand-review", attributes, "Review");
}
