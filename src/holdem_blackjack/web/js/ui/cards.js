import { h } from "../lib/dom.js";
import { shape } from "./icons.js";

export const FACE_DOWN = "??";

/** @type {Record<string, string>} */
const SUIT_NAMES = { s: "spades", h: "hearts", d: "diamonds", c: "clubs" };

/** Drawn, because phones turn the suit characters into emoji. @type {Record<string, string>} */
const SUIT_OUTLINES = {
  s: "M12 1C9 6 2 9 2 14.3c0 4.7 5.8 6.2 8.8 2.7-.2 2.6-1.2 4.5-3 6h8.4c-1.8-1.5-2.8-3.4-3-6 3 3.5 8.8 2 8.8-2.7C22 9 15 6 12 1z",
  h: "M12 22.5C9 17.5 1.5 13.5 1.5 7.8 1.5 1.5 9.8.3 12 6.3c2.2-6 10.5-4.8 10.5 1.5 0 5.7-7.5 9.7-10.5 14.7z",
  d: "M12 .5q4 6.5 9 11.5-5 5-9 11.5Q8 17 3 12 8 7 12 .5z",
  c: "M8.3 9.6a5.1 5.1 0 1 1 7.4 0 5.1 5.1 0 1 1-2.6 6.9c.2 2.9 1.2 5 3.1 6.5H7.8c1.9-1.5 2.9-3.6 3.1-6.5a5.1 5.1 0 1 1-2.6-6.9z",
};

/** @type {Record<string, string>} */
const RANK_NAMES = { A: "ace", K: "king", Q: "queen", J: "jack", T: "10" };

/** @param {string} code such as "Th" */
export function card(code) {
  const [rank, suit] = code;
  const [name, outline] = [SUIT_NAMES[suit], SUIT_OUTLINES[suit]];
  const label = name ? `${RANK_NAMES[rank] ?? rank} of ${name}` : "face down";
  const attributes = { role: "img", "data-card": code, "aria-label": label };
  if (!name) return h("span.card.back", attributes);
  const corner = rank === "T" ? h("span.rank.ten", "10") : h("span.rank", rank);
  return h(`span.card.${name}`, attributes, corner, shape("suit", outline), shape("pip", outline));
}

/** A fixed row of cards, as an illustration. @param {string} codes separated by spaces */
export function cardRow(codes) {
  const row = h("span.cards", ...codes.split(" ").map(card));
  spaceCards(row, codes.split(" "));
  return row;
}

/** Tell cards.css what it has to fit. @param {HTMLElement} row @param {string[]} codes */
export function spaceCards(row, codes) {
  const covered = codes.slice(0, -1);
  const faces = covered.filter((code) => code !== FACE_DOWN).length;
  row.style.setProperty("--covered-faces", String(faces));
  row.style.setProperty("--covered-backs", String(covered.length - faces));
  row.classList.toggle("tight", faces > 3);
}
