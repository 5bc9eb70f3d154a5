// Speaks of a field by the label that it has on the page.

import { messageOf } from "../lib/format.js";

/** A quotation, which is the user's own text; a key with an underscore; or a plain word where
 * only a key can stand, as in "stack must be" and "ante (5)". */
const KEYS = /"[^"]*"|“[^”]*”|\b[a-z]+(?:_[a-z]+)+\b|^[A-Za-z]+(?= must| cannot| is | \()/g;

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
 * @param {unknown} error @param {Element} form */
export function explain(error, form) {
  const controls = [...form.querySelectorAll("[name]")];
  if (!controls.length) return messageOf(error);
  return messageOf(error).replace(KEYS, (found) => {
    if (/^["“]/.test(found)) return found;
    const control = controls.find((other) => other.getAttribute("name") === found.toLowerCase());
    return control ? labelOf(control) : found.replaceAll("_", " ");
  });
}
