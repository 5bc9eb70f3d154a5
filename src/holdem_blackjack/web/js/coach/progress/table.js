import { h } from "../../lib/dom.js";

/** @import { Child } from "../../lib/dom.js" */

/** The first cell of each row is its heading.
 * @param {string} label @param {string[]} headings @param {Child[][]} rows */
export const table = (label, headings, rows) =>
  h(
    "table",
    { "aria-label": label },
    h("thead", {}, h("tr", {}, ...headings.map((text) => h("th", { scope: "col" }, text)))),
    h(
      "tbody",
      {},
      ...rows.map(([name, ...cells]) =>
        h("tr", {}, h("th", { scope: "row" }, name), ...cells.map((cell) => h("td", {}, cell))),
      ),
    ),
  );
