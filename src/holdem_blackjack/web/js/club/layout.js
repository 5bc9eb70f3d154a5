// What every page of a club is built from.

import { h } from "../lib/dom.js";
import { homeUrl } from "../net/api.js";
import { icon } from "../ui/icons.js";

/** A titled card. @param {string} title @param {...Child} content */
export const section = (title, ...content) =>
  h("section.club-section.stack", h("h2", title), ...content);

/** @param {ClubClient | null} parent The club to go back to, or null on its own page
 * @param {HTMLElement} title @param {Child} about @param {Child} [control] */
export function pageHeader(parent, title, about, control) {
  const exit = parent
    ? h("a.icon-button", { href: parent.pageUrl(), "aria-label": "Back to the club" }, icon("back"))
    : h("a.icon-button", { href: homeUrl, "aria-label": "Home" }, icon("home"));
  return h("header.club-header.felt", exit, h("div", title, about), control);
}
