// Ways to the coach. Each opens a new tab, so that a live table keeps its player.

import { h } from "../lib/dom.js";
import { coachUrl } from "../net/api.js";
import { icon } from "../ui/icons.js";

/** @param {string} room */
export const openReview = (room) => void open(coachUrl(`sessions/${room}`));

/** @param {string} room @param {string} variant */
export const reviewLink = (room, variant) =>
  h(
    "a",
    { class: variant, href: coachUrl(`sessions/${room}`), target: "_blank" },
    icon("review"),
    "Review my hands",
  );

/** @param {string} room @param {number} number */
export const handReviewLink = (room, number) =>
  h(
    "a",
    {
      class: "hand-review",
      href: coachUrl(`sessions/${room}/${number}`),
      target: "_blank",
      "aria-label": `Review hand ${number}`,
    },
    "Review",
  );
