import { coachUrl } from "../../net/api.js";
import { tableQuery } from "./table-choice.js";

/** @import { Table } from "./table-choice.js" */

/** @typedef {Theme | "mixed" | "mistakes"} Topic */

/** @type {Record<Topic, {title: string, about: string, cards: string}>} */
export const TOPICS = {
  opening: { title: "Opening", about: "Fold, call or raise on your first cards.", cards: "?? Ks" },
  draw: { title: "Hit or stand", about: "Another card, or what you have?", cards: "Td 6c" },
  bluffing: { title: "Bluffing a bust", about: "Bet it, or give it up?", cards: "9d 4c Qs" },
  facing: {
    title: "Facing a bet",
    about: "Have they got it, or are they bust?",
    cards: "?? 7h ??",
  },
  mixed: { title: "Mixed", about: "A little of everything.", cards: "As 5h Jc" },
  mistakes: {
    title: "My mistakes",
    about: "They come back until you get them right.",
    cards: "Qh Kc 8s",
  },
};

/** @param {string} name @returns {name is Topic} */
export const isTopic = (name) => Object.hasOwn(TOPICS, name);

/** @param {Topic | HabitName} subject @param {Partial<Table>} table */
export function drillUrl(subject, table) {
  const query = tableQuery(table);
  return coachUrl(`drills/${isTopic(subject) ? "" : "habit/"}${subject}${query && `?${query}`}`);
}
