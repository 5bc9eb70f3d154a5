import { h } from "../lib/dom.js";
import { messageOf } from "../lib/format.js";
import { topDialog } from "./dialog.js";

const SHOWN_MS = 4500;
const MS_PER_CHARACTER = 60;
const MOST_STACKED = 3;

const stack = h("div.toasts");

/** Say something briefly, clear of every icon and button. In a room it lies over the room's name,
 * where it hides no cards, unless it needs more space.
 * @param {string} text @param {"status" | "alert" | "none"} [role]
 * @param {{mayCut?: boolean}} [options] For a chat line, whose rest is in the panel */
export function toast(text, role = "status", { mayCut = false } = {}) {
  const words = h("span", text);
  const element = h("div", { class: mayCut ? "toast cut" : "toast", role }, words);
  setTimeout(
    () => element.remove(),
    Math.max(SHOWN_MS, mayCut ? 0 : MS_PER_CHARACTER * text.length),
  );
  // An open dialog covers everything outside itself.
  const dialog = topDialog();
  const title = dialog ? null : document.querySelector(".header .title");
  if (title && title.clientWidth > 100) {
    title.querySelector(".toast")?.remove();
    title.append(element);
    if (mayCut || words.scrollHeight <= words.clientHeight + 1) return;
  }
  const parent = dialog ?? document.querySelector(".room") ?? document.body;
  if (stack.parentElement !== parent) parent.append(stack);
  for (const other of [...stack.children]) if (other.textContent === text) other.remove();
  if (stack.childElementCount === MOST_STACKED) stack.firstElementChild?.remove();
  stack.append(element);
}

/** For a tap that has no form to show its failure. @param {unknown} error */
export const toastError = (error) => toast(messageOf(error), "alert");
