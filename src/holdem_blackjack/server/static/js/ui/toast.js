import { h } from "../lib/dom.js";

const SHOWN_MS = 4500;

/** @type {HTMLElement | undefined} */
let current;

/** Say something briefly at the top of the screen, clear of the buttons.
 * @param {string} text @param {"status" | "alert" | "none"} [role] */
export function toast(text, role = "status") {
  current?.remove();
  const element = (current = h("div", { class: "toast", role }, h("span", {}, text)));
  // An open dialog covers everything outside itself.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(element);
  setTimeout(() => element.remove(), SHOWN_MS);
}
