import { h } from "../lib/dom.js";

/** @param {string} className @param {string} title @param {...Child} content */
export const titledCard = (className, title, ...content) =>
  h("section", { class: `coach-card stack ${className}` }, h("h2", title), ...content);

/** Stands where there is nothing else to show. @param {...Child} content */
export const emptyCard = (...content) => h("div.coach-card.coach-empty", ...content);
