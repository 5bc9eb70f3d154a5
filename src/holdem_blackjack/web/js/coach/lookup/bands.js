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
