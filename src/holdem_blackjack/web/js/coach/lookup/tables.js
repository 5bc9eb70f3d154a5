import { h } from "../../lib/dom.js";

/** @import { Child } from "../../lib/dom.js" */

/** A table whose first column names the rows.
 * @param {string} look @param {Child[]} columns @param {Child[][]} rows */
export function labelledTable(look, columns, rows) {
  const row = (/** @type {Child[]} */ [label, ...cells]) =>
    h("tr", {}, h("th", { scope: "row" }, label), ...cells.map((cell) => h("td", {}, cell)));
  return h(
    "table",
    { class: look },
    h("thead", {}, h("tr", {}, ...columns.map((name) => h("th", { scope: "col" }, name)))),
    h("tbody", {}, ...rows.map(row)),
  );
}

/** Side by side in proportion, each painted by its `paint` in lookup.css.
 * @param {{paint: string, share: number}[]} parts */
export function band(parts) {
  const strips = parts
    .filter(({ share }) => share > 0.002)
    .map(({ paint, share }) => {
      const strip = h("i", { "data-paint": paint });
      strip.style.flexGrow = String(1000 * share);
      return strip;
    });
  return h("span", { class: "paint-band", "aria-hidden": "true" }, ...strips);
}

/** @param {string} paint */
export const swatch = (paint) => h("i", { class: "swatch", "data-paint": paint });

/** Never 0% for what can happen, nor 100% for what may not. @param {number} chance */
export function finePercent(chance, digits = 1) {
  if (chance === 0 || chance === 1) return `${100 * chance}%`;
  const least = 10 ** -digits;
  const shown = Math.min(Math.max(100 * chance, least), 100 - least);
  const sign = shown > 100 * chance ? "<" : shown < 100 * chance ? ">" : "";
  return `${sign}${shown.toFixed(digits)}%`;
}
