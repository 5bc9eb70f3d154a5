// Puts a whole page on screen.

import { h, paragraph } from "../lib/dom.js";
import { noteAddress } from "../lib/history.js";
import { homeUrl } from "../net/api.js";
import { button, buttonRow, linkButton } from "./buttons.js";
import { cardRow } from "./cards.js";
import { closeDialogs } from "./dialog.js";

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
  const brand = h("a.brand", { href: homeUrl }, PRODUCT);
  const box = h("div.box.stack", h("h1", title), ...content);
  showPage(title, h("main.boxed.felt.centred", cardRow("As Jh"), box, brand));
}

/** @param {string} title @param {string} detail @param {...Child} extras */
export function showNotice(title, detail, ...extras) {
  const again = button("Try again", () => location.reload());
  showBox(
    title,
    paragraph(detail),
    buttonRow(again, linkButton("Home", homeUrl, "primary")),
    ...extras,
  );
}
