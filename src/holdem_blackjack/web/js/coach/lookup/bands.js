import { dataRow, dataTable } from "../../ui/data-table.js";
import { h } from "../../lib/dom.js";

/** @param {Child[]} headings @param {Child[][]} rows */
export const lookupTable = (headings, rows) =>
  dataTable(headings, rows.map(dataRow), { class: "coach-table" });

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
  return h("span.paint-band", { "aria-hidden": "true" }, ...strips);
}

/** @param {string} paint */
export const swatch = (paint) => h("i.swatch", { "data-paint": paint });
