import { noteAddress } from "../lib/back.js";
import { h } from "../lib/dom.js";
import { homeUrl } from "../net/api.js";
import { button } from "../ui/buttons.js";
import { cardRow } from "../ui/cards.js";
import { closeDialogs } from "../ui/dialog.js";

/** @import { Child } from "../lib/dom.js" */

export const PRODUCT = "Hold’em Blackjack";

/** @param {string | null} title @param {HTMLElement} page */
export function showPage(title, page) {
  closeDialogs();
  noteAddress();
  document.title = title ? `${title} · ${PRODUCT}` : PRODUCT;
  document.getElementById("page")?.replaceChildren(page);
  /** @type {HTMLElement | null} */ (page.querySelector("[autofocus]"))?.focus();
}

/** A page that is one small box on the felt. @param {string} title @param {...Child} content */
export function showBox(title, ...content) {
  const brand = h("a", { class: "brand", href: homeUrl }, PRODUCT);
  const box = h("div", { class: "box stack" }, h("h1", {}, title), ...content);
  showPage(title, h("main", { class: "boxed cloth" }, cardRow("As Jh"), box, brand));
}

/** @param {string} title @param {string} detail */
export function showNotice(title, detail) {
  showBox(
    title,
    h("p", {}, detail),
    h(
      "div",
      { class: "row" },
      button("Try again", () => location.reload()),
      h("a", { class: "button primary", href: homeUrl }, "Home"),
    ),
  );
}

/** Browsers remember a module that failed to load until the page is reloaded. @returns {never} */
export function failedToLoad() {
  throw new Error("Part of the page did not load. Check your connection and reload.");
}
