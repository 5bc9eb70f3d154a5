// Forms and their fields. An error names a field by the label that it has on the page.

import { readAmount } from "../lib/amounts.js";
import { h } from "../lib/dom.js";
import { chips, messageOf } from "../lib/format.js";
import { buttonRow } from "./buttons.js";

/** A quotation, which is the user's own text; a key with an underscore; or a plain word where
 * only a key can stand, as in "stack must be" and "ante (5)". */
const KEYS = /"[^"]*"|“[^”]*”|\b[a-z]+(?:_[a-z]+)+\b|^[A-Za-z]+(?= must| cannot| is | \()/g;

export const problemLine = () => h("p", { class: "problem", role: "alert" });

/**
 * A form that runs one submission at a time and shows what `submit` throws.
 * @param {Child[]} fields
 * @param {HTMLElement[]} buttons
 * @param {(submitter: HTMLElement | null) => Promise<unknown>} submit
 * @param {HTMLElement} [problem] Where mistakes are shown, for a caller that finds some itself
 */
export function form(fields, buttons, submit, problem = problemLine()) {
  const foot = h("div", { class: "form-foot" }, problem, buttonRow(...buttons));
  const element = h("form", { class: "stack", novalidate: true }, ...fields, foot);
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (element.hasAttribute("aria-busy")) return;
    problem.textContent = pointAtMistake(element);
    if (problem.textContent) return;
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

/** @param {Element} within */
function pointAtMistake(within) {
  const input = firstInvalid(within);
  input?.closest("details")?.setAttribute("open", "");
  input?.focus();
  return mistakeIn(within);
}

/** @param {string} label @param {string} [variant] */
export const submitButton = (label, variant = "primary") =>
  h("button", { class: `button ${variant}` }, label);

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
export const collapsible = (title, ...content) =>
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

/** @param {[string | number, string][]} options @param {string | number} chosen */
export const select = (options, chosen) =>
  h(
    "select",
    {},
    ...options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );

/** Radio buttons for a remembered choice.
 * @param {string} name @param {Record<string, string>} titles by value
 * @param {{value: string, set(value: string): void}} chosen */
export const radios = (name, titles, chosen) =>
  Object.entries(titles).map(([value, title]) => {
    const [checked, onchange] = [value === chosen.value, () => chosen.set(value)];
    return h("label", {}, h("input", { type: "radio", name, checked, onchange }), title);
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

/** In quotes. @param {Element} control */
export function labelOf(control) {
  const label = control.closest("label");
  const text = control.ariaLabel ?? (label?.querySelector("span") ?? label)?.textContent;
  return text ? `“${text}”` : "This";
}

/** Tell `explain` which setting each control is for.
 * @template {Record<string, HTMLElement>} Controls @param {Controls} controls by their keys */
export function named(controls) {
  for (const [key, control] of Object.entries(controls)) control.setAttribute("name", key);
  return controls;
}

/** An error's message, with the labels of a form's `named` controls in place of their keys.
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
