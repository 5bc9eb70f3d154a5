import { h } from "../lib/dom.js";
import { button, iconButton } from "./buttons.js";

/** @import { Child } from "../lib/dom.js" */
/** @typedef {ReturnType<typeof openDialog>} Dialog */

/** Open a modal dialog, which is a sheet on a phone.
 * @param {string} title @param {...Child} content */
export function openDialog(title, ...content) {
  /** @type {() => void} */
  const close = () => element.close();
  const body = h("div", { class: "dialog-body" }, ...content);
  // Focus starts on the title unless a field asks for it, so reading starts at the top.
  const heading = h("h2", { tabindex: -1, autofocus: !body.querySelector("[autofocus]") }, title);
  const closing = new AbortController();
  const element = h(
    "dialog",
    { "aria-label": title, onclose: () => (element.remove(), closing.abort()) },
    h("div", { class: "dialog-head" }, heading, iconButton("close", "Close", close)),
    body,
  );
  // A drag that starts in a field and ends outside is not a tap on the backdrop.
  let pressedBackdrop = false;
  element.addEventListener("pointerdown", (event) => (pressedBackdrop = event.target === element));
  element.addEventListener("click", ({ target, detail }) => {
    if (pressedBackdrop && target === element && detail < 2) close();
  });
  document.body.append(element);
  element.showModal();
  return {
    element,
    body,
    close,
    closed: closing.signal,
    /** @param {() => void} then */
    onClose: (then) => element.addEventListener("close", then),
  };
}

/**
 * Ask a question with a button for each answer.
 * @param {string} title @param {string} detail
 * @param {...{label: string, look?: "primary" | "danger", run?: () => unknown}} answers
 */
export function ask(title, detail, ...answers) {
  const buttons = answers.map(({ label, look, run }) =>
    button(label, () => (dialog.close(), run?.()), { look }),
  );
  const dialog = openDialog(title, h("p", {}, detail), h("div", { class: "row" }, ...buttons));
  dialog.element.classList.add("question");
  buttons.find((answer) => answer.classList.contains("primary"))?.focus();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
