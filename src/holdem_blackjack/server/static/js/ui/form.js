import { h } from "../lib/dom.js";
import { messageOf } from "../lib/format.js";

/** @import { Child } from "../lib/dom.js" */

/**
 * A form that runs one submission at a time and shows what `submit` throws.
 * @param {Child[]} fields
 * @param {HTMLElement[]} buttons
 * @param {(submitter: HTMLElement | null) => Promise<unknown>} submit
 */
export function form(fields, buttons, submit) {
  const problem = h("p", { class: "problem", role: "alert" });
  const foot = h("div", { class: "form-foot" }, problem, h("div", { class: "row" }, ...buttons));
  const element = h("form", { class: "stack" }, ...fields, foot);
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (element.hasAttribute("aria-busy")) return;
    element.setAttribute("aria-busy", "true");
    problem.textContent = "";
    try {
      await submit(event.submitter);
    } catch (error) {
      problem.textContent = messageOf(error);
    }
    element.removeAttribute("aria-busy");
  });
  // The browser cannot point at a bad field that is folded away.
  /** @param {Event} event */
  const unfold = ({ target }) =>
    /** @type {Element} */ (target).closest("details")?.setAttribute("open", "");
  element.addEventListener("invalid", unfold, true);
  return element;
}

/** @param {string} label @param {string} [look] */
export const submitButton = (label, look = "primary") =>
  h("button", { class: `button ${look}` }, label);

/** @param {string} label @param {HTMLElement} control */
export const field = (label, control) =>
  h("label", { class: "field" }, h("span", {}, label), control);

/** @param {string} label @param {HTMLInputElement} box */
export const checkField = (label, box) => h("label", { class: "check" }, box, label);

/** @param {number | ""} value @param {number} min @param {number} [max] */
export const numberInput = (value, min, max) =>
  h("input", { type: "number", inputmode: "numeric", required: true, value, min, max });

/** @param {[string | number, string][]} options @param {string | number} chosen */
export const select = (options, chosen) =>
  h(
    "select",
    {},
    ...options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );

/** @param {string} value @param {number} maxlength */
export const nameInput = (value, maxlength) =>
  h("input", {
    value,
    maxlength,
    required: true,
    pattern: ".*\\S.*",
    autofocus: !value,
    autocomplete: "nickname",
    autocapitalize: "words",
    spellcheck: "false",
  });
