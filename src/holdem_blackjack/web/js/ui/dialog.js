import { h, paragraph, setText } from "../lib/dom.js";
import { closeOnBack } from "../lib/history.js";
import { button, buttonRow, iconButton, menuItem } from "./buttons.js";
import { disableBriefly } from "./tap-guard.js";

/** @typedef {{label: string, variant?: "primary" | "danger", run?: () => unknown}} Answer */

/** Open a modal dialog, which rises from the foot of a phone. After an `input` event in a form of its own,
 * it asks before the player dismisses it. `close` never asks.
 * @param {string} title @param {...Child} content */
export function openDialog(title, ...content) {
  const body = h("div.dialog-body.stack", ...content);
  // Focus starts on the title unless a field asks for it, so reading starts at the top.
  const heading = h("h2", { tabindex: -1, autofocus: !body.querySelector("[autofocus]") }, title);
  const closing = new AbortController();
  const { signal } = closing;
  // Escape and Back are dealt with here, since a browser lets a page refuse them only once.
  const element = h(
    "dialog",
    { "aria-label": title, closedby: "none" },
    h("div.dialog-head.inline", heading, iconButton("close", "Close", dismiss)),
    body,
  );
  const releaseBack = closeOnBack(dismiss);
  let edited = false;

  function close() {
    releaseBack();
    element.close();
  }

  function dismiss() {
    if (!edited) return close();
    const question = ask(
      "Discard your changes?",
      `What you entered in “${title}” will be lost.`,
      { label: "Keep editing", variant: "primary" },
      { label: "Discard", variant: "danger", run: close },
    );
    signal.addEventListener("abort", question.close);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key !== "Escape" || event.defaultPrevented || element !== topDialog()) return;
    event.preventDefault();
    if (!event.repeat && !event.isComposing) dismiss();
  }

  element.addEventListener("close", () => (releaseBack(), element.remove(), closing.abort()));
  element.addEventListener("cancel", (event) => {
    // A file picker's own `cancel` bubbles up to here.
    if (event.target !== element || !event.cancelable) return;
    event.preventDefault();
    dismiss();
  });
  element.addEventListener("input", ({ target }) => {
    edited ||= Boolean(/** @type {Element} */ (target).closest("form"));
  });
  element.addEventListener("click", ({ target }) => target === element && dismiss());
  addEventListener("keydown", onKey, { signal });
  addEventListener("beforeunload", (event) => edited && element.open && event.preventDefault(), {
    signal,
  });
  // Nobody has asked for this one, so a finger may be on its way to something else.
  if (navigator.userActivation?.isActive === false) disableBriefly(element);
  document.body.append(element);
  element.showModal();
  return {
    element,
    body,
    close,
    closed: signal,
    /** @param {string} text */
    retitle: (text) => (setText(heading, text), element.setAttribute("aria-label", text)),
    /** @param {() => void} then */
    onClose: (then) => element.addEventListener("close", then),
  };
}

export const topDialog = () => [...document.querySelectorAll("dialog[open]")].at(-1);

/** Ask a question with a button for each answer.
 * @param {string} title @param {string} detail @param {...Answer} answers */
export function ask(title, detail, ...answers) {
  const buttons = answers.map(({ label, variant, run }) =>
    button(label, () => (dialog.close(), run?.()), { variant }),
  );
  const dialog = openDialog(title, paragraph(detail), buttonRow(...buttons));
  dialog.element.classList.add("question");
  buttons.find((answer) => answer.classList.contains("primary"))?.focus();
  return dialog;
}

/** A dialog whose rows close it before they act.
 * @param {string} title @param {(row: MenuRow) => Child[]} draw */
export function openMenu(title, draw) {
  /** @type {MenuRow} */
  const row = (symbol, label, run) => menuItem(symbol, label, () => (dialog.close(), run()));
  const dialog = openDialog(title, ...draw(row));
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
