// Forms and their fields. An error names a field by the label that it has on the page.

import { readAmount } from "../lib/amounts.js";
import { h } from "../lib/dom.js";
import { chips, messageOf } from "../lib/format.js";
import { buttonRow } from "./buttons.js";
import { openDialog } from "./dialog.js";

/** A quotation, which is the user's own text; a key with an underscore; or a plain word where
 * only a key can stand, as in "stack must be" and "ante (5)". */
const KEYS = /"[^"]*"|“[^”]*”|\b[a-z]+(?:_[a-z]+)+\b|^[A-Za-z]+(?= must| cannot| is | \()/g;

export const problemLine = () => h("p.problem", { role: "alert" });

/**
 * A form that runs one submission at a time and shows what `submit` throws.
 * @param {Child[]} fields
 * @param {HTMLElement[]} buttons
 * @param {(submitter: HTMLElement | null) => Promise<unknown>} submit
 * @param {HTMLElement} [problem] Where mistakes are shown, for a caller that finds some itself
 */
export function form(fields, buttons, submit, problem = problemLine()) {
  const foot = h("div.form-foot", problem, buttonRow(...buttons));
  const element = h("form.stack", { novalidate: true }, ...fields, foot);
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (element.hasAttribute("aria-busy")) return;
    problem.textContent = mistakeIn(element);
    const invalid = firstInvalid(element);
    invalid?.closest("details")?.setAttribute("open", "");
    if (invalid) return invalid.focus();
    element.setAttribute("aria-busy", "true");
    try {
      await submit(event.submitter);
    } catch (error) {
      problem.textContent = explain(error, element);
    }
    element.removeAttribute("aria-busy");
  });
  return element;
}

/** A form in a dialog, which closes once `submit` has succeeded.
 * @param {string} title @param {Child[]} fields @param {HTMLElement[]} buttons
 * @param {(submitter: HTMLElement | null) => Promise<unknown>} submit */
export function openForm(title, fields, buttons, submit) {
  const content = form(fields, buttons, (pressed) => submit(pressed).then(() => dialog.close()));
  const dialog = openDialog(title, content);
  return dialog;
}

/** @param {Element} within @returns {HTMLInputElement | null} */
function firstInvalid(within) {
  // Reading a number field checks it again, against limits that may have changed.
  for (const input of within.querySelectorAll("input")) void input.valueAsNumber;
  return within.querySelector("input:invalid");
}

/** What is wrong with the first field that cannot be read, or "". @param {Element} within */
export function mistakeIn(within) {
  const input = firstInvalid(within);
  if (!input) return "";
  const { customError, valueMissing, patternMismatch } = input.validity;
  if (customError || !(valueMissing || patternMismatch)) return input.validationMessage;
  return `${labelOf(input)} is empty.`;
}

/** @param {string} label @param {string} [variant] */
export const submitButton = (label, variant = "primary") =>
  h("button", { class: `button ${variant}` }, label);

/** @param {string} label @param {HTMLElement} control */
export const field = (label, control) => h("label.field.stack", h("span", label), control);

/** @param {string} label @param {HTMLInputElement} box */
export const checkField = (label, box) => h("label.check.inline", box, label);

/** @param {boolean} checked */
export const checkbox = (checked) => h("input", { type: "checkbox", checked });

/** @param {...Child} fields */
export const columns = (...fields) => h("div.columns", ...fields);

/** @param {string} title @param {...Child} content */
export const collapsible = (title, ...content) =>
  h("details", h("summary", title), h("div.stack", ...content));

/**
 * A field for a whole number as people type it, which a browser's own number field misreads.
 * Its `valueAsNumber` is NaN while the text is unreadable, or outside its `min` and `max`.
 * @param {number | ""} value @param {number} min @param {number} [max]
 * @param {typeof readAmount} [reader] Such as `readSeconds`, for a length
 */
export function numberInput(value, min, max, reader = readAmount) {
  const input = h("input", { inputmode: "numeric", autocomplete: "off", required: true, min, max });

  function read() {
    input.setCustomValidity("");
    if (!input.value) return NaN;
    const limits = { least: Number(input.min), most: input.max ? Number(input.max) : undefined };
    try {
      return reader(labelOf(input), input.value, limits);
    } catch (error) {
      input.setCustomValidity(`${messageOf(error)}.`);
      return NaN;
    }
  }

  /** @param {number} number */
  function show(number) {
    input.value = chips(number);
    read();
  }

  input.addEventListener("input", read);
  // Shows how the text was read.
  input.addEventListener("change", () => Number.isNaN(read()) || show(read()));
  if (value !== "") input.value = chips(value);
  return Object.defineProperty(input, "valueAsNumber", { get: read, set: show });
}

/** @typedef {[value: string | number | null, label: string]} Option */

/** @param {Option[]} options @param {Option[0]} chosen */
export function select(options, chosen) {
  const items = options.map(([value, label]) =>
    h("option", { value: value ?? "", selected: value === chosen }, label),
  );
  return h("select", ...items);
}

/** Radio buttons for a remembered choice.
 * @param {string} name @param {Record<string, string>} titles by value
 * @param {{value: string, set(value: string): void}} chosen */
export const radios = (name, titles, chosen) =>
  Object.entries(titles).map(([value, title]) => {
    const [checked, onchange] = [value === chosen.value, () => chosen.set(value)];
    return h("label", h("input", { type: "radio", name, checked, onchange }), title);
  });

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

/** For the name of a thing, where a browser should not suggest the player's own.
 * @param {string} value @param {Defaults} defaults */
export const titleInput = (value, { limits }) =>
  Object.assign(nameInput(value, limits.room_name), { autocomplete: "off" });

/** In quotes. @param {Element} control */
export function labelOf(control) {
  const label = control.closest("label");
  const text = control.ariaLabel ?? (label?.querySelector("span") ?? label)?.textContent;
  return text ? `“${text}”` : "This";
}

/** An error's message, with the labels of a form's controls in place of their names.
 * @param {unknown} error @param {Element} within */
export function explain(error, within) {
  const controls = [...within.querySelectorAll("[name]")];
  if (!controls.length) return messageOf(error);
  return messageOf(error).replace(KEYS, (found) => {
    if (/^["“]/.test(found)) return found;
    const control = controls.find((other) => other.getAttribute("name") === found.toLowerCase());
    return control ? labelOf(control) : found.replaceAll("_", " ");
  });
}
