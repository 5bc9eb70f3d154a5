import { h } from "../lib/dom.js";
import { messageOf } from "../lib/format.js";

/** @import { Child } from "../lib/dom.js" */

export const problemLine = () => h("p", { class: "problem", role: "alert" });

/**
 * A form that runs one submission at a time and shows what `submit` throws.
 * @param {Child[]} fields
 * @param {HTMLElement[]} buttons
 * @param {(submitter: HTMLElement | null) => Promise<unknown>} submit
 * @param {HTMLElement} [problem] Where mistakes are shown, for a caller that finds some itself
 */
export function form(fields, buttons, submit, problem = problemLine()) {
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

/** @param {boolean} checked */
export const checkbox = (checked) => h("input", { type: "checkbox", checked });

/** @param {...Child} fields */
export const columns = (...fields) => h("div", { class: "columns" }, ...fields);

/** @param {string} title @param {...Child} content */
export const folded = (title, ...content) =>
  h("details", {}, h("summary", {}, title), h("div", { class: "stack" }, ...content));

/** The value of each number field or checkbox, under its key.
 * @param {Record<string, HTMLInputElement>} inputs */
export const readInputs = (inputs) =>
  Object.fromEntries(
    Object.entries(inputs).map(([key, input]) => [
      key,
      input.type === "checkbox" ? input.checked : input.valueAsNumber,
    ]),
  );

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
