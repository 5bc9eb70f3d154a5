import { h } from "../lib/dom.js";

/** A titled card on the club's page. @param {string} title @param {...Child} content */
export const section = (title, ...content) =>
  h("section.club-section.stack", h("h2", title), ...content);
